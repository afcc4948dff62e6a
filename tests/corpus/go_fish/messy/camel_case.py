"""Model-written: Java habits, with camelCase and index loops."""


def draw_cards(player, deck, count):
    numDrawn = 0
    while (numDrawn < count and len(deck) > 0):
        add_card(player, deck.pop())
        numDrawn = numDrawn + 1
    return count


def take_turn(players, me, deck):
    thisPlayer = players[me]
    turnOver = False
    gameOn = True
    while (not turnOver and gameOn):
        if (me == 0):
            theRequest = human_request(players, me)
        else:
            theRequest = computer_request(players, me)
        thatPlayer = players[theRequest[0]]
        theRank = theRequest[1]
        print(ASKS.format(asker=thisPlayer.name, asked=thatPlayer.name, rank=rank_name(theRank)))
        theResult = remove_rank(thatPlayer.hand, theRank)
        thatPlayer.hand = theResult[0]
        if (theResult[1] != None):
            thatPlayer.hand_count = thatPlayer.hand_count - 1
            print(HANDS_OVER.format(name=thatPlayer.name, card=str(theResult[1])))
            add_card(thisPlayer, theResult[1])
        else:
            print(GO_FISH.format(name=thisPlayer.name))
            turnOver = True
            if (len(deck) == 0):
                gameOn = False
            else:
                newCard = deck.pop()
                isPair = add_card(thisPlayer, newCard)
                if (me == 0):
                    print(YOU_DRAW.format(card=str(newCard)))
                    if (isPair):
                        print(LUCKY_DRAW)
        if (thisPlayer.hand == None):
            draw_cards(thisPlayer, deck, HAND_SIZE)
        if (thatPlayer.hand == None):
            draw_cards(thatPlayer, deck, HAND_SIZE)
        if (thisPlayer.hand == None or thatPlayer.hand == None):
            gameOn = False
    return gameOn


def play_game(players, deck):
    deck = new_deck()
    numPlayers = len(players)
    for i in range(0, numPlayers):
        draw_cards(players[i], deck, HAND_SIZE)
    while (len(deck) > 0):
        show_table(players)
        for i in range(0, numPlayers):
            if (take_turn(players, i, deck) == False):
                break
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
    maxPairs = players[winnerList[0]].pair_count
    if (len(winnerList) == 1):
        print(WINNER.format(name=nameList[0], count=maxPairs))
    else:
        print(TIE.format(ways=len(winnerList), names=join_names(nameList), count=maxPairs))
    for i in range(0, numPlayers):
        clean_up(players[i].hand)
        clean_up(players[i].pairs)
        players[i].hand = None
        players[i].pairs = None
    return winnerList
