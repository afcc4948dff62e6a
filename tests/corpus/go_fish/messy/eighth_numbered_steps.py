TOTAL_PAIRS = 26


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
        add_card(player, topCard)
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
    chosenSeat = otherSeats[random.randrange(len(otherSeats))]
    position = random.randrange(players[me].hand_count)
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
            winnerList = []
        if players[seatNumber].pair_count == mostPairs:
            winnerList.append(seatNumber)
    return winnerList


def take_turn(players, me, deck):
    """
    Purpose: lets one player have their go
    Inputs: the players, whose go it is, the draw pile
    """
    # STEP 1: work out who is playing
    activePlayer = players[me]

    # STEP 2: get the question
    if me == HUMAN:
        show_table(players)
        targetSeat, targetRank = human_request(players, me)
    else:
        targetSeat, targetRank = computer_request(players, me)
    targetPlayer = players[targetSeat]

    # STEP 3: say the question
    message = ASKS.format(asker=activePlayer.name, asked=targetPlayer.name, rank=rank_name(targetRank))
    print(message)

    # STEP 4: answer the question
    success = find_rank(targetPlayer.hand, targetRank) is not None
    if success:
        # STEP 4a: move the card
        targetPlayer.hand, movedCard = remove_rank(targetPlayer.hand, targetRank)
        targetPlayer.hand_count -= 1
        add_card(activePlayer, movedCard)
        message = HANDS_OVER.format(name=targetPlayer.name, card=movedCard)
        print(message)
    else:
        # STEP 4b: go fishing
        message = GO_FISH.format(name=targetPlayer.name)
        print(message)
        if len(deck) > 0:
            fishedCard = deck.pop()
            if add_card(activePlayer, fishedCard) and me == HUMAN:
                print(LUCKY_DRAW)
            if me == HUMAN:
                print(YOU_DRAW.format(card=fishedCard))

    # STEP 5: new cards for empty hands
    if activePlayer.hand_count == 0:
        draw_cards(activePlayer, deck, HAND_SIZE)
    if targetPlayer.hand_count == 0:
        draw_cards(targetPlayer, deck, HAND_SIZE)

    # STEP 6: done
    return success


def play_game(players, deck):
    """
    Purpose: runs the game
    Inputs: the players, the draw pile
    """
    # STEP 1: deal
    for player in players:
        draw_cards(player, deck, HAND_SIZE)

    # STEP 2: play
    currentSeat = 0
    pairsDown = 0
    smallestHand = HAND_SIZE
    while pairsDown < TOTAL_PAIRS and smallestHand > 0:
        if not take_turn(players, currentSeat, deck):
            currentSeat = (currentSeat + 1) % len(players)
        pairsDown = sum([player.pair_count for player in players])
        smallestHand = min([player.hand_count for player in players])

    # STEP 3: scores
    print(GAME_OVER)
    for player in players:
        if player.pair_count == 1:
            print(HAS_ONE_PAIR.format(name=player.name))
        else:
            print(HAS_PAIRS.format(name=player.name, count=player.pair_count))

    # STEP 4: winners
    winningSeats = find_winners(players)
    winningNames = [players[seat].name for seat in winningSeats]
    winningScore = player.pair_count
    if len(winningSeats) == 1:
        print(WINNER.format(name=winningNames[0], count=winningScore))
    else:
        print(TIE.format(ways=len(winningSeats), names=join_names(winningNames), count=winningScore))

    # STEP 5: tidy up
    for player in players:
        clean_up(player.hand)
        clean_up(player.pairs)
        player.hand = None
        player.pairs = None
    return winningSeats
