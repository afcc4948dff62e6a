"""Model-written: camelCase names, flags and messages typed out by hand."""


def search(head, spot):
    currentNode = head
    currentIndex = 0
    while currentNode.nextptr != None and currentIndex != spot:
        currentNode = currentNode.nextptr
        currentIndex += 1
    return currentNode


def insert_back_deck(head, card):
    newNode = Card(card.rank, card.type)
    if head == None:
        return newNode
    currentNode = head
    while currentNode.nextptr != None:
        currentNode = currentNode.nextptr
    currentNode.nextptr = newNode
    return head


def move_card_back(head):
    topNode = head
    head = head.nextptr
    topNode.nextptr = None
    currentNode = head
    while currentNode.nextptr != None:
        currentNode = currentNode.nextptr
    currentNode.nextptr = topNode
    return head


def play_round():
    mainDeck = open_card_deck()
    print("The deck has " + str(deck_size(mainDeck)) + " cards.")
    playerOne = None
    playerTwo = None
    isPlayerOne = False
    while mainDeck != None:
        randomIndex = random.randint(0, deck_size(mainDeck) - 1)
        newCard = copy_card(search(mainDeck, randomIndex))
        mainDeck = remove_deck(mainDeck, randomIndex)
        if isPlayerOne == True:
            playerOne = insert_back_deck(playerOne, newCard)
        else:
            playerTwo = insert_back_deck(playerTwo, newCard)
        isPlayerOne = not isPlayerOne

    trickCount = 0
    gameOver = False
    while gameOver == False:
        cardIndex = 0
        print("Player 1 plays " + playerOne.type + ". Player 2 plays " + playerTwo.type + ".")
        theResult = compare_card(playerOne, playerTwo)
        while theResult == 0:
            print("Tie! WAR!")
            cardIndex += 3
            cardOne = playerOne
            cardTwo = playerTwo
            for i in range(cardIndex):
                cardOne = cardOne.nextptr
                cardTwo = cardTwo.nextptr
            print("Player 1 plays " + cardOne.type + ". Player 2 plays " + cardTwo.type + ".")
            theResult = compare_card(cardOne, cardTwo)

        wonOne = []
        wonTwo = []
        for i in range(cardIndex + 1):
            wonOne.append(copy_card(playerOne))
            playerOne = remove_deck(playerOne, 0)
            wonTwo.append(copy_card(playerTwo))
            playerTwo = remove_deck(playerTwo, 0)
        if theResult == 1:
            for eachCard in wonOne + wonTwo:
                playerOne = insert_back_deck(playerOne, eachCard)
        if theResult == 2:
            for eachCard in wonTwo + wonOne:
                playerTwo = insert_back_deck(playerTwo, eachCard)
        if cardIndex == 0:
            print("Player " + str(theResult) + " wins the trick.")
        else:
            print("Player " + str(theResult) + " wins the war.")
        print("Piles: player 1 has " + str(deck_size(playerOne)) + ", player 2 has " + str(deck_size(playerTwo)) + ".")

        trickCount += 1
        if playerOne == None or playerTwo == None:
            gameOver = True
        elif trickCount > TRICK_LIMIT:
            print("Trick limit reached.")
            gameOver = True

    theWinner = 1
    if deck_size(playerTwo) > deck_size(playerOne):
        theWinner = 2
    playerOne = None
    playerTwo = None
    return str(theWinner)
