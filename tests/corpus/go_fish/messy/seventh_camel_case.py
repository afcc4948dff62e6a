"""Model-written: Java habits, with camelCase names, brackets and boolean flags."""


def remove_rank(head, rank):
    if (head == None):
        return (None, None)
    if (head.card.rank == rank):
        newHead = head.next
        return (newHead, head.card)
    prevNode = head
    while (prevNode.next != None):
        currNode = prevNode.next
        if (currNode.card.rank == rank):
            prevNode.next = currNode.next
            currNode.next = None
            return (head, currNode.card)
        prevNode = currNode
    return (head, None)


def ask_int(prompt, low, high):
    isValid = False
    while (isValid == False):
        userInput = read_line(prompt)
        if (userInput.isdigit() == False):
            print(NOT_A_NUMBER)
        elif (int(userInput) < low or int(userInput) > high):
            print(OUT_OF_RANGE.format(low=low, high=high))
        else:
            isValid = True
    return int(userInput)


def take_turn(players, me, deck):
    currPlayer = players[me]
    isHuman = (me == 0)
    turnOver = False
    if (isHuman == True):
        show_table(players)
    while (turnOver == False):
        if (isHuman == True):
            theRequest = human_request(players, me)
        else:
            theRequest = computer_request(players, me)
        otherPlayer = players[theRequest[0]]
        theRank = theRequest[1]
        print(ASKS.format(asker=currPlayer.name, asked=otherPlayer.name, rank=theRank))
        if (find_rank(otherPlayer.hand, theRank) != None):
            otherPlayer.hand, theCard = remove_rank(otherPlayer.hand, theRank)
            print(HANDS_OVER.format(name=otherPlayer.name, card=theCard))
            add_card(currPlayer, theCard)
        else:
            print(GO_FISH.format(name=otherPlayer.name))
            if (len(deck) == 0):
                return False
            theCard = deck.pop()
            madePair = add_card(currPlayer, theCard)
            if (isHuman == True):
                print(YOU_DRAW.format(card=theCard))
                if (madePair == True):
                    print(LUCKY_DRAW)
            turnOver = True
        if (currPlayer.hand == None):
            draw_cards(currPlayer, deck, 5)
        if (otherPlayer.hand == None):
            draw_cards(otherPlayer, deck, 5)
        if (currPlayer.hand == None or otherPlayer.hand == None):
            return False
    return (len(deck) > 0)


def play_game(players, deck):
    numPlayers = len(players)
    for i in range(0, numPlayers):
        draw_cards(players[i], deck, 5)
    gameOver = False
    while (gameOver == False):
        for i in range(0, numPlayers):
            if (take_turn(players, i, deck) == False):
                gameOver = True
    print(GAME_OVER)
    for i in range(0, numPlayers):
        if (players[i].pair_count == 1):
            print(HAS_ONE_PAIR.format(name=players[i].name))
        else:
            print(HAS_PAIRS.format(name=players[i].name, count=players[i].pair_count))
    winnerList = find_winners(players)
    nameList = []
    for i in range(0, len(winnerList)):
        nameList.append(players[winnerList[i]].name)
    highScore = players[winnerList[0]].pair_count
    if (len(winnerList) == 1):
        print(WINNER.format(name=nameList[0], count=highScore))
    else:
        print(TIE.format(ways=len(nameList), names=join_names(nameList), count=highScore))
    for i in range(0, numPlayers):
        clean_up(players[i].hand)
        clean_up(players[i].pairs)
    return winnerList
