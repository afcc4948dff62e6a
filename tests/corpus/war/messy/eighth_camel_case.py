"""Model-written: camelCase names and one loop with a chain of ifs."""


def search(head, spot):
    currentCard = head
    while currentCard != None:
        if currentCard.rank == spot:
            return currentCard
        currentCard = currentCard.nextptr
    return None


def move_card_back(head):
    if empty(head):
        return head
    topCard = head
    head = remove_deck(head, 0)
    head = insert_back_deck(head, topCard)
    return head


def clean_up(head):
    while head != None:
        head = head.nextptr


def getCard(someDeck, howFar):
    for step in range(howFar):
        someDeck = someDeck.nextptr
    return Card(someDeck.rank, someDeck.type)


def play_round():
    mainDeck = open_card_deck()
    playerOne = None
    playerTwo = None
    numCards = 52
    print(DECK_HAS.format(count=numCards))
    for cardNum in range(1, numCards + 1):
        randomSpot = random.randrange(deck_size(mainDeck))
        if cardNum % 2 == 0:
            playerOne = insert_back_deck(playerOne, getCard(mainDeck, randomSpot))
        else:
            playerTwo = insert_back_deck(playerTwo, getCard(mainDeck, randomSpot))
        mainDeck = remove_deck(mainDeck, randomSpot)

    gameOver = False
    while gameOver == False:
        print(PLAYS.format(card1=playerOne.type, card2=playerTwo.type))
        whoWon = compare_card(playerOne, playerTwo)
        howMany = 1
        if whoWon == 0:
            while whoWon == 0:
                print(TIE)
                howMany = 5
                warCardOne = getCard(playerOne, howMany - 1)
                warCardTwo = getCard(playerTwo, howMany - 1)
                print(PLAYS.format(card1=warCardOne.type, card2=warCardTwo.type))
                whoWon = compare_card(warCardOne, warCardTwo)
            print(WINS_WAR.format(winner=whoWon))
        if whoWon != 0:
            print(WINS_TRICK.format(winner=whoWon))
        if whoWon == 1:
            for step in range(howMany):
                playerOne = move_card_back(playerOne)
            for step in range(howMany):
                playerOne = insert_back_deck(playerOne, getCard(playerTwo, 0))
                playerTwo = remove_deck(playerTwo, 0)
        if whoWon == 2:
            for step in range(howMany):
                playerTwo = move_card_back(playerTwo)
            for step in range(howMany):
                playerTwo = insert_back_deck(playerTwo, getCard(playerOne, 0))
                playerOne = remove_deck(playerOne, 0)
        print(PILES.format(count1=deck_size(playerOne), count2=deck_size(playerTwo)))
        if empty(playerOne) or empty(playerTwo):
            gameOver = True

    if empty(playerOne):
        return 1
    else:
        return 2
