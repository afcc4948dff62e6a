"""Model-written: one long loop steered by boolean flags."""


def compare_card(card1, card2):
    firstIsBigger = card1.rank > card2.rank
    isSame = card1.rank == card2.rank
    if isSame == True:
        return 0
    if firstIsBigger == True:
        return 1
    return 2


def clean_up(head):
    finished = False
    while finished == False:
        nextOne = head.nextptr
        head.nextptr = None
        head = nextOne
        if head == None:
            finished = True


def play_round():
    mainDeck = open_card_deck()
    playerOne = None
    playerTwo = None
    warPile = None
    onesTurn = True
    while empty(mainDeck) == False:
        randomSpot = random.randrange(deck_size(mainDeck))
        newCard = copy_card(search(mainDeck, randomSpot))
        mainDeck = remove_deck(mainDeck, randomSpot)
        if onesTurn == True:
            playerOne = insert_back_deck(playerOne, newCard)
            onesTurn = False
        else:
            playerTwo = insert_back_deck(playerTwo, newCard)
            onesTurn = True
    print(DECK_HAS.format(count=deck_size(mainDeck)))

    gameOver = False
    inWar = False
    oneWon = False
    trickCount = 0
    while gameOver == False:
        cardOne = copy_card(playerOne)
        cardTwo = copy_card(playerTwo)
        playerOne = remove_deck(playerOne, 0)
        playerTwo = remove_deck(playerTwo, 0)
        warPile = insert_back_deck(warPile, cardOne)
        warPile = insert_back_deck(warPile, cardTwo)
        print(PLAYS.format(card1=cardOne.type, card2=cardTwo.type))
        if compare_card(cardOne, cardTwo) == 0:
            print(TIE)
            inWar = True
            if deck_size(playerOne) < 4 or deck_size(playerTwo) < 4:
                gameOver = True
                if deck_size(playerOne) >= deck_size(playerTwo):
                    print(CANNOT_FINISH.format(loser=2))
                else:
                    print(CANNOT_FINISH.format(loser=1))
            else:
                for i in range(3):
                    warPile = insert_back_deck(warPile, copy_card(playerOne))
                    warPile = insert_back_deck(warPile, copy_card(playerTwo))
                    playerOne = remove_deck(playerOne, 0)
                    playerTwo = remove_deck(playerTwo, 0)
        else:
            oneWon = compare_card(cardOne, cardTwo) == 1
            while empty(warPile) == False:
                if oneWon == True:
                    playerOne = insert_back_deck(playerOne, copy_card(warPile))
                else:
                    playerTwo = insert_back_deck(playerTwo, copy_card(warPile))
                warPile = remove_deck(warPile, 0)
            if inWar == True:
                print(WINS_WAR.format(winner=compare_card(cardOne, cardTwo)))
            else:
                print(WINS_TRICK.format(winner=compare_card(cardOne, cardTwo)))
            print(PILES.format(count1=deck_size(playerOne), count2=deck_size(playerTwo)))
            trickCount = trickCount + 1
            if empty(playerOne) == True or empty(playerTwo) == True:
                gameOver = True
            elif trickCount == TRICK_LIMIT:
                print(LIMIT_REACHED)
                gameOver = True
                oneWon = deck_size(playerOne) >= deck_size(playerTwo)

    if empty(playerOne) == False:
        clean_up(playerOne)
    if empty(playerTwo) == False:
        clean_up(playerTwo)
    if oneWon == True:
        return 1
    return 2
