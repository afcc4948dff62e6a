"""Java habits: camelCase names, a class with getters, and boolean flags."""


def deck_size(head):
    numCards = 0
    currNode = head
    while currNode != None:
        numCards = numCards + 1
        currNode = currNode.nextptr
    return numCards


def search(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return None
    currNode = head
    for i in range(spot):
        currNode = currNode.nextptr
    return currNode


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    tempNode = None
    currNode = head
    numCards = 0
    while currNode != None and numCards != spot:
        tempNode = currNode
        currNode = currNode.nextptr
        numCards += 1
    if currNode == None:
        return head
    if tempNode == None:
        head = currNode.nextptr
    else:
        tempNode.nextptr = currNode.nextptr
    currNode.nextptr = None
    return head


def insert_back_deck(head, card):
    if empty(head):
        head = card
    else:
        currNode = head
        while currNode.nextptr:
            currNode = currNode.nextptr
        currNode.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    elif card2.rank > card1.rank:
        return 2
    return 0


def move_card_back(head):
    newHead = head.nextptr
    head.nextptr = None
    return insert_back_deck(newHead, head)


def clean_up(head):
    while head != None:
        tempNode = head.nextptr
        head.nextptr = None
        head = tempNode


class PlayerHand:
    def __init__(self):
        self.topCard = None

    def getSize(self):
        return deck_size(self.topCard)

    def addCard(self, theCard):
        self.topCard = insert_back_deck(self.topCard, theCard)

    def drawCard(self):
        theCard = self.topCard
        self.topCard = remove_deck(self.topCard, 0)
        return theCard


def play_round():
    mainDeck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(mainDeck)))
    handOne = PlayerHand()
    handTwo = PlayerHand()
    isFirst = True
    while empty(mainDeck) == False:
        randIndex = random.randrange(deck_size(mainDeck))
        theCard = search(mainDeck, randIndex)
        mainDeck = remove_deck(mainDeck, randIndex)
        isFirst = not isFirst
        if isFirst == True:
            handOne.addCard(theCard)
        else:
            handTwo.addCard(theCard)
    numTricks = 0
    while handOne.getSize() > 0 and handTwo.getSize() > 0 and numTricks < TRICK_LIMIT:
        numTricks += 1
        laidOne = [handOne.drawCard()]
        laidTwo = [handTwo.drawCard()]
        print(PLAYS.format(card1=laidOne[-1], card2=laidTwo[-1]))
        while compare_card(laidOne[-1], laidTwo[-1]) == 0:
            print(TIE)
            if handOne.getSize() <= 4:
                print(CANNOT_FINISH.format(loser=1))
                return 2
            if handTwo.getSize() <= 4:
                print(CANNOT_FINISH.format(loser=2))
                return 1
            for i in range(4):
                laidOne.append(handOne.drawCard())
                laidTwo.append(handTwo.drawCard())
            print(PLAYS.format(card1=laidOne[-1], card2=laidTwo[-1]))
        theWinner = compare_card(laidOne[-1], laidTwo[-1])
        if theWinner == 1:
            for theCard in laidOne + laidTwo:
                handOne.addCard(theCard)
        else:
            for theCard in laidTwo + laidOne:
                handTwo.addCard(theCard)
        if len(laidOne) > 1:
            print(WINS_WAR.format(winner=theWinner))
        else:
            print(WINS_TRICK.format(winner=theWinner))
        print(PILES.format(count1=handOne.getSize(), count2=handTwo.getSize()))
    if numTricks == TRICK_LIMIT and handOne.getSize() > 0 and handTwo.getSize() > 0:
        print(LIMIT_REACHED)
    theWinner = 1 if handOne.getSize() >= handTwo.getSize() else 2
    clean_up(handOne.topCard)
    clean_up(handTwo.topCard)
    return theWinner
