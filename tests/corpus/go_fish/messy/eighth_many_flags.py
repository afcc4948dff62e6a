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
    isHuman = False
    if me == HUMAN:
        isHuman = True
    turnIsOver = False
    gameIsOver = False
    tableWasShown = False
    while turnIsOver == False and gameIsOver == False:
        gotTheCard = False
        wasLucky = False
        if isHuman == True and tableWasShown == False:
            show_table(players)
            tableWasShown = True
        if isHuman == True:
            request = human_request(players, me)
        if isHuman == False:
            request = computer_request(players, me)
        myself = players[me]
        opponent = players[request[0]]
        print(ASKS.format(asker=myself.name, asked=opponent.name, rank=rank_name(request[1])))
        if find_rank(opponent.hand, request[1]) != None:
            gotTheCard = True
        if gotTheCard == True:
            opponent.hand, theCard = remove_rank(opponent.hand, request[1])
            opponent.hand_count = opponent.hand_count - 1
            print(HANDS_OVER.format(name=opponent.name, card=theCard))
            add_card(myself, theCard)
        if gotTheCard == False:
            print(GO_FISH.format(name=opponent.name))
            if len(deck) == 0:
                gameIsOver = True
        if gotTheCard == False and gameIsOver == False:
            theCard = deck.pop()
            wasLucky = add_card(myself, theCard)
            if isHuman == True:
                print(YOU_DRAW.format(card=theCard))
            if isHuman == True and wasLucky == True:
                print(LUCKY_DRAW)
        if gotTheCard == False and wasLucky == False:
            turnIsOver = True
        if gotTheCard == True and myself.hand == None:
            draw_cards(myself, deck, HAND_SIZE)
        if gotTheCard == True and opponent.hand == None:
            draw_cards(opponent, deck, HAND_SIZE)
        iAmOut = myself.hand == None
        theyAreOut = opponent.hand == None
        if iAmOut == True and theyAreOut == True:
            gameIsOver = True
    if gameIsOver == True:
        return False
    else:
        return True


def play_game(players, deck):
    for player in players:
        draw_cards(player, deck, HAND_SIZE)
    stillPlaying = True
    while stillPlaying == True:
        for seatNumber in range(len(players)):
            keepGoing = take_turn(players, seatNumber, deck)
            if keepGoing == False:
                stillPlaying = False
    print(GAME_OVER)
    for player in players:
        justOne = player.pair_count == 1
        if justOne == True:
            print(HAS_ONE_PAIR.format(name=player.name))
        if justOne == False:
            print(HAS_PAIRS.format(name=player.name, count=player.pair_count))
    winnerList = find_winners(players)
    firstWinner = players[winnerList[0]]
    isTie = False
    haveWinner = False
    if len(winnerList) >= 1:
        haveWinner = True
    if len(winnerList) >= 2:
        isTie = True
    if haveWinner == True:
        print(WINNER.format(name=firstWinner.name, count=firstWinner.pair_count))
    if isTie == True:
        nameList = []
        for seatNumber in winnerList:
            nameList.append(players[seatNumber].name)
        print(TIE.format(ways=len(nameList), names=join_names(nameList), count=firstWinner.pair_count))
    for player in players:
        clean_up(player.hand)
        clean_up(player.pairs)
        player.hand = None
        player.pairs = None
    return winnerList
