def list_size(head):
    if head == None:
        return 0
    numberOfNodes = 1
    currentNode = head
    while currentNode.next != None:
        numberOfNodes = numberOfNodes + 1
        currentNode = currentNode.next
    return numberOfNodes


def insert_sorted(head, card):
    newNode = Node(card)
    # empty list
    if head == None:
        return newNode
    # goes at the front
    if card.rank < head.card.rank:
        newNode.next = head
        return newNode
    # goes somewhere else
    currentNode = head
    inserted = False
    while inserted == False:
        if currentNode.next == None:
            currentNode.next = newNode
            inserted = True
        elif currentNode.next.card.rank > card.rank:
            newNode.next = currentNode.next
            currentNode.next = newNode
            inserted = True
        else:
            currentNode = currentNode.next
    return head


def find_rank(head, rank):
    foundNode = None
    currentNode = head
    while currentNode != None and foundNode == None:
        if currentNode.card.rank == rank:
            foundNode = currentNode
        currentNode = currentNode.next
    return foundNode


def remove_rank(head, rank):
    if head == None:
        return head, None
    if head.card.rank == rank:
        newHead = head.next
        head.next = None
        return newHead, head.card
    previousNode = head
    currentNode = head.next
    while currentNode != None:
        if currentNode.card.rank == rank:
            previousNode.next = currentNode.next
            currentNode.next = None
            return head, currentNode.card
        previousNode = currentNode
        currentNode = currentNode.next
    return head, None


def clean_up(head):
    currentNode = head
    while currentNode != None:
        nextNode = currentNode.next
        currentNode.next = None
        currentNode = nextNode


def add_card(player, card):
    madeAPair = False
    if find_rank(player.hand, card.rank) != None:
        result = remove_rank(player.hand, card.rank)
        player.hand = result[0]
        player.hand_count = player.hand_count - 1
        player.pairs = insert_sorted(player.pairs, result[1])
        player.pairs = insert_sorted(player.pairs, card)
        player.pair_count = player.pair_count + 1
        madeAPair = True
    else:
        player.hand = insert_sorted(player.hand, card)
        player.hand_count = player.hand_count + 1
    return madeAPair


def draw_cards(player, deck, count):
    cardsDrawn = 0
    while cardsDrawn < count and len(deck) > 0:
        topCard = deck.pop()
        if add_card(player, topCard) == False:
            cardsDrawn = cardsDrawn + 1
    return cardsDrawn


def ask_int(prompt, low, high):
    validAnswer = False
    while validAnswer == False:
        userInput = read_line(prompt)
        isNumber = True
        try:
            userNumber = int(userInput)
        except ValueError:
            isNumber = False
        if isNumber == False:
            print(NOT_A_NUMBER)
        elif userNumber < low or userNumber > high:
            print(OUT_OF_RANGE.format(low=low, high=high))
        else:
            validAnswer = True
    return userNumber


def create_players():
    numberOfOpponents = ask_int(ASK_OPPONENTS.format(most=MOST_OPPONENTS), 1, MOST_OPPONENTS)
    playerList = [Player(read_line(ASK_YOUR_NAME))]
    playerList.append(Player(read_line(ASK_OPPONENT_NAME.format(seat=1))))
    if numberOfOpponents >= 2:
        playerList.append(Player(read_line(ASK_OPPONENT_NAME.format(seat=2))))
    if numberOfOpponents >= 3:
        playerList.append(Player(read_line(ASK_OPPONENT_NAME.format(seat=3))))
    return playerList


def show_table(players):
    print(TABLE)
    seatNumber = 0
    for player in players:
        if player.pairs == None:
            pairText = NO_PAIRS
        else:
            pairText = ""
            currentNode = player.pairs
            while currentNode != None:
                pairText = pairText + rank_name(currentNode.card.rank) + ", "
                currentNode = currentNode.next.next
            pairText = pairText[:-2]
        print(SEAT.format(seat=seatNumber, name=player.name, count=player.hand_count, pairs=pairText))
        seatNumber = seatNumber + 1


def human_request(players, me):
    handText = ""
    currentNode = players[me].hand
    while currentNode != None:
        handText = handText + str(currentNode.card) + ", "
        currentNode = currentNode.next
    print(YOUR_HAND.format(cards=handText[:-2]))
    chosenSeat = ask_int(ASK_SEAT, 1, len(players) - 1)
    chosenRank = ask_int(ASK_RANK, 1, 13)
    while find_rank(players[me].hand, chosenRank) == None:
        print(NOT_IN_HAND)
        chosenRank = ask_int(ASK_RANK, 1, 13)
    return chosenSeat, chosenRank


def computer_request(players, me):
    otherSeats = []
    for seatNumber in range(len(players)):
        if seatNumber != me:
            otherSeats.append(seatNumber)
    position = random.randrange(players[me].hand_count)
    chosenSeat = otherSeats[random.randrange(len(otherSeats))]
    currentNode = players[me].hand
    for step in range(position):
        currentNode = currentNode.next
    return chosenSeat, currentNode.card.rank


def find_winners(players):
    mostPairs = 0
    winnerList = []
    for seatNumber in range(len(players)):
        if players[seatNumber].pair_count > mostPairs:
            mostPairs = players[seatNumber].pair_count
        if players[seatNumber].pair_count == mostPairs:
            winnerList.append(seatNumber)
    return winnerList


def take_turn(players, me, deck):
    if me == 0:
        show_table(players)
    while True:
        if me == 0:
            seat, wanted = human_request(players, me)
            enemy = players[1]
        else:
            seat, wanted = computer_request(players, me)
            enemy = players[0]
        print(ASKS.format(asker=players[me].name, asked=enemy.name, rank=rank_name(wanted)))
        hadIt = find_rank(enemy.hand, wanted) != None
        if hadIt:
            enemy.hand, prize = remove_rank(enemy.hand, wanted)
            enemy.hand_count = list_size(enemy.hand)
            print(HANDS_OVER.format(name=enemy.name, card=prize))
            add_card(players[me], prize)
        else:
            print(GO_FISH.format(name=enemy.name))
            if len(deck) == 0:
                return False
            draw_cards(players[me], deck, 1)
        if players[me].hand_count == 0 or enemy.hand_count == 0:
            return False
        if not hadIt:
            return True


def play_game(players, deck):
    user = players[0]
    computer = players[1]
    startingCards = 5
    if len(players) == 2:
        startingCards = 7
    for player in players:
        draw_cards(player, deck, startingCards)
    turn = 0
    while take_turn(players, turn, deck):
        turn = 1 - turn
    for player in players:
        if player.pair_count != 1:
            print(HAS_PAIRS.format(name=player.name, count=player.pair_count))
        else:
            print(HAS_ONE_PAIR.format(name=player.name))
        clean_up(player.hand)
        player.hand = None
        clean_up(player.pairs)
        player.pairs = None
    if user.pair_count > computer.pair_count:
        print(WINNER.format(name=user.name, count=user.pair_count))
        return [0]
    elif computer.pair_count > user.pair_count:
        print(WINNER.format(name=computer.name, count=computer.pair_count))
        return [1]
    else:
        print(TIE.format(ways=2, names=user.name + " and " + computer.name, count=user.pair_count))
        return [0, 1]
