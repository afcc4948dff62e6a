"""Java habits: a Game class, getters and camelCase."""


def deck_size(head):
    if empty(head):
        return 0
    return 1 + deck_size(head.nextptr)


def search(head, spot):
    if head is None or spot < 0:
        return None
    if spot == 0:
        return head
    return search(head.nextptr, spot - 1)


def copy_card(card):
    saved = Card(card.rank, card.type, None)
    return saved


def remove_deck(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return head
    if spot == 0:
        saved = head.nextptr
        head.nextptr = None
        return saved
    cur = head
    for i in range(spot - 1):
        cur = cur.nextptr
    saved = cur.nextptr
    cur.nextptr = saved.nextptr
    saved.nextptr = None
    return head


def insert_back_deck(head, card):
    if head is None:
        return card
    cur = head
    while cur.nextptr is not None:
        cur = cur.nextptr
    cur.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    return 1 if card1.rank > card2.rank else 2


def move_card_back(head):
    if head is None or head.nextptr is None:
        return head
    saved = head.nextptr
    head.nextptr = None
    return insert_back_deck(saved, head)


def clean_up(head):
    while head is not None:
        saved = head.nextptr
        head.nextptr = None
        head = saved


def deal_out(deck):
    firstPile = None
    secondPile = None
    for dealt in range(deck_size(deck)):
        spot = random.randrange(deck_size(deck))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        if dealt % 2 == 0:
            firstPile = insert_back_deck(firstPile, card)
        else:
            secondPile = insert_back_deck(secondPile, card)
    return firstPile, secondPile


class WarGame:
    trickCount = 0

    def __init__(self, deck):
        self.firstPile, self.secondPile = deal_out(deck)

    def getFirstSize(self):
        return deck_size(self.firstPile)

    def getSecondSize(self):
        return deck_size(self.secondPile)

    def getLeader(self):
        if self.getFirstSize() > self.getSecondSize():
            return 1
        return 2

    def layCards(self, cardCount):
        for i in range(cardCount):
            self.firstTable.append(self.firstPile)
            self.secondTable.append(self.secondPile)
            self.firstPile = remove_deck(self.firstPile, 0)
            self.secondPile = remove_deck(self.secondPile, 0)
        print(PLAYS.format(card1=self.firstTable[-1], card2=self.secondTable[-1]))
        return compare_card(self.firstTable[-1], self.secondTable[-1])

    def playTrick(self):
        WarGame.trickCount += 1
        self.firstTable = []
        self.secondTable = []
        theWinner = self.layCards(1)
        theMessage = WINS_TRICK
        if theWinner == 0:
            print(TIE)
            theMessage = WINS_WAR
        while theWinner == 0:
            if self.getFirstSize() < 4 or self.getSecondSize() < 4:
                print(CANNOT_FINISH.format(loser=3 - self.getLeader()))
                return False
            theWinner = self.layCards(4)
        print(theMessage.format(winner=theWinner))
        print(PILES.format(count1=self.getFirstSize(), count2=self.getSecondSize()))
        for aCard in self.firstTable + self.secondTable:
            if theWinner == 1:
                self.firstPile = insert_back_deck(self.firstPile, aCard)
            else:
                self.secondPile = insert_back_deck(self.secondPile, aCard)
        return self.getFirstSize() > 0 and self.getSecondSize() > 0


def play_round():
    theDeck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(theDeck)))
    theGame = WarGame(theDeck)
    while theGame.playTrick() == True:
        if WarGame.trickCount >= TRICK_LIMIT:
            print(LIMIT_REACHED)
            break
    theResult = theGame.getLeader()
    clean_up(theGame.firstPile)
    clean_up(theGame.secondPile)
    return theResult
