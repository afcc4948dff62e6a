"""Model-written: Java habits, with getters, camelCase and brackets round conditions."""


class Player:
    def __init__(self):
        self.pileHead = None
        self.laidCards = []

    def getSize(self):
        return deck_size(self.pileHead)

    def addCard(self, theCard):
        self.pileHead = insert_back_deck(self.pileHead, theCard)

    def layCard(self):
        theCard = self.pileHead
        self.pileHead = remove_deck(self.pileHead, 0)
        self.laidCards.append(theCard)

    def getFaceUp(self):
        return self.laidCards[len(self.laidCards) - 1]

    def takeFrom(self, other):
        for i in range(0, len(other.laidCards)):
            self.addCard(other.laidCards[i])
        other.laidCards = []


def showCards(playerOne, playerTwo):
    print(PLAYS.format(card1=playerOne.getFaceUp().type, card2=playerTwo.getFaceUp().type))
    return compare_card(playerOne.getFaceUp(), playerTwo.getFaceUp())


def endGame(playerOne, playerTwo):
    returnValue = 1
    if (playerTwo.getSize() > playerOne.getSize()):
        returnValue = 2
    clean_up(playerOne.pileHead)
    clean_up(playerTwo.pileHead)
    return returnValue


def play_round():
    theDeck = open_card_deck()
    numCards = deck_size(theDeck)
    playerOne = Player()
    playerTwo = Player()
    print(DECK_HAS.format(count=numCards))
    for i in range(0, numCards):
        index = random.randrange(numCards - i)
        theCard = search(theDeck, index)
        theDeck = remove_deck(theDeck, index)
        if (i % 2 == 1):
            playerOne.addCard(theCard)
        else:
            playerTwo.addCard(theCard)
    # end for

    numTricks = 0
    while (playerOne.getSize() > 0 and playerTwo.getSize() > 0):
        if (numTricks > TRICK_LIMIT):
            print(LIMIT_REACHED)
            break
        message = WINS_TRICK
        playerOne.layCard()
        playerTwo.layCard()
        result = showCards(playerOne, playerTwo)
        while (result == 0):
            print(TIE)
            message = WINS_WAR
            if (playerOne.getSize() <= 4 or playerTwo.getSize() <= 4):
                gameWinner = endGame(playerOne, playerTwo)
                print(CANNOT_FINISH.format(loser=3 - gameWinner))
                return gameWinner
            for i in range(0, 4):
                playerOne.layCard()
                playerTwo.layCard()
            result = showCards(playerOne, playerTwo)
        if (result == 1):
            playerOne.takeFrom(playerOne)
            playerOne.takeFrom(playerTwo)
        else:
            playerTwo.takeFrom(playerTwo)
            playerTwo.takeFrom(playerOne)
        print(message.format(winner=result))
        print(PILES.format(count1=playerOne.getSize(), count2=playerTwo.getSize()))
        numTricks = numTricks + 1
    # end while
    return endGame(playerOne, playerTwo)
