"""Model-written: camelCase, brackets and index loops."""


def take_turn(players, me, deck):
    isHuman = (me == 0)
    isDone = False
    returnValue = True
    thisPlayer = players[me]
    if (isHuman == True):
        show_table(players)
    while (isDone == False):
        if (isHuman == True):
            theRequest = human_request(players, me)
        else:
            theRequest = computer_request(players, me)
        thatPlayer = players[theRequest[0]]
        print(ASKS.format(asker=thisPlayer.name, asked=thatPlayer.name, rank=rank_name(theRequest[1])))
        if (find_rank(thatPlayer.hand, theRequest[1]) != None):
            thatPlayer.hand, theCard = remove_rank(thatPlayer.hand, theRequest[1])
            thatPlayer.hand_count = thatPlayer.hand_count - 1
            print(HANDS_OVER.format(name=thatPlayer.name, card=str(theCard)))
            add_card(thisPlayer, theCard)
        else:
            print(GO_FISH.format(name=thatPlayer.name))
            theCard = deck.pop()
            isPair = add_card(thisPlayer, theCard)
            if (isHuman == True):
                print(YOU_DRAW.format(card=str(theCard)))
            if (isHuman == True and isPair == True):
                print(LUCKY_DRAW)
            isDone = True
        if (thatPlayer.hand_count == 0):
            draw_cards(thatPlayer, deck, HAND_SIZE)
        if (thisPlayer.hand_count == 0):
            draw_cards(thisPlayer, deck, HAND_SIZE)
        if (thisPlayer.hand_count == 0 or thatPlayer.hand_count == 0):
            isDone = True
            returnValue = False
    return returnValue


def play_game(players, deck):
    numPlayers = len(players)
    for i in range(0, numPlayers):
        draw_cards(players[i], deck, HAND_SIZE)
    whoseTurn = 0
    while (take_turn(players, whoseTurn, deck) == True):
        whoseTurn = whoseTurn + 1
        if (whoseTurn >= numPlayers - 1):
            whoseTurn = 0
    print(GAME_OVER)
    for i in range(1, numPlayers):
        if (players[i].pair_count == 1):
            print(HAS_ONE_PAIR.format(name=players[i].name))
        else:
            print(HAS_PAIRS.format(name=players[i].name, count=players[i].pair_count))
    winnerList = find_winners(players)
    nameList = []
    for i in range(0, len(winnerList)):
        nameList.append(players[winnerList[i]].name)
    maxPairs = players[winnerList[0]].pair_count
    if (len(winnerList) == 1):
        print(WINNER.format(name=nameList[0], count=maxPairs))
    else:
        print(TIE.format(ways=len(nameList), names=join_names(nameList), count=maxPairs))
    for i in range(0, numPlayers):
        clean_up(players[i].hand)
        clean_up(players[i].pairs)
        players[i].hand = None
        players[i].pairs = None
    return winnerList
