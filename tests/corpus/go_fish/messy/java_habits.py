"""Model-written: camelCase names, getters and counted while loops from a Java class."""


def getRequest(players, seatIndex):
    if (seatIndex == HUMAN):
        return human_request(players, seatIndex)
    else:
        return computer_request(players, seatIndex)


def isHandEmpty(thePlayer):
    return (thePlayer.hand == None)


def take_turn(players, me, deck):
    currentPlayer = players[me]
    isMyTurn = True
    if (me == HUMAN):
        show_table(players)
    while (isMyTurn == True):
        requestArray = getRequest(players, me)
        targetPlayer = players[requestArray[0]]
        targetRank = requestArray[1]
        print(ASKS.format(asker=currentPlayer.name, asked=targetPlayer.name, rank=rank_name(targetRank)))
        if (find_rank(targetPlayer.hand, targetRank) != None):
            resultArray = remove_rank(targetPlayer.hand, targetRank)
            targetPlayer.hand = resultArray[0]
            print(HANDS_OVER.format(name=targetPlayer.name, card=resultArray[1]))
            add_card(currentPlayer, resultArray[1])
        else:
            print(GO_FISH.format(name=targetPlayer.name))
            if (len(deck) == 0):
                return False
            topCard = deck.pop(len(deck) - 1)
            isPair = add_card(currentPlayer, topCard)
            if (me == HUMAN):
                print(YOU_DRAW.format(card=topCard))
                if (isPair == True):
                    print(LUCKY_DRAW)
            isMyTurn = False
        if (isHandEmpty(currentPlayer)):
            draw_cards(currentPlayer, deck, HAND_SIZE)
        if (isHandEmpty(targetPlayer)):
            draw_cards(targetPlayer, deck, HAND_SIZE)
        if (isHandEmpty(currentPlayer) or isHandEmpty(targetPlayer)):
            return False
    return (len(deck) > 0)


def play_game(players, deck):
    numPlayers = len(players)
    i = 0
    while (i < numPlayers):
        draw_cards(players[i], deck, HAND_SIZE)
        i = i + 1
    turnIndex = 0
    while (take_turn(players, turnIndex, deck) == True):
        turnIndex = turnIndex + 1
        if (turnIndex >= numPlayers):
            turnIndex = 1
    print(GAME_OVER)
    i = 0
    while (i < numPlayers):
        if (players[i].pair_count == 1):
            print(HAS_ONE_PAIR.format(name=players[i].name))
        else:
            print(HAS_PAIRS.format(name=players[i].name, count=players[i].pair_count))
        clean_up(players[i].hand)
        clean_up(players[i].pairs)
        players[i].hand = None
        players[i].pairs = None
        i = i + 1
    winnerList = []
    nameList = []
    for winnerIndex in find_winners(players):
        winnerList.append(players[winnerIndex])
        nameList.append(players[winnerIndex].name)
        highScore = players[winnerIndex].pair_count
    if (len(winnerList) == 1):
        print(WINNER.format(name=nameList[0], count=highScore))
    else:
        print(TIE.format(ways=len(winnerList), names=join_names(nameList), count=highScore))
    return winnerList
