"""Model-written: camelCase globals, copies of cards, and a war function that calls itself."""

handA = None
handB = None
potA = []
potB = []


def deck_size(head):
    if head == None:
        return 0
    return 1 + deck_size(head.nextptr)


def search(head, spot):
    if head == None or spot < 0:
        return None
    if spot == 0:
        return head
    return search(head.nextptr, spot - 1)


def copy_card(card):
    newCard = Card(card.rank, card.type)
    return newCard


def remove_deck(head, spot):
    if head == None or spot < 0:
        return head
    if spot == 0:
        theRest = head.nextptr
        head.nextptr = None
        return theRest
    head.nextptr = remove_deck(head.nextptr, spot - 1)
    return head


def insert_back_deck(head, card):
    if head == None:
        return card
    temp = head
    while temp.nextptr != None:
        temp = temp.nextptr
    temp.nextptr = card
    return head


def compare_card(card1, card2):
    answer = 0
    if card1.rank > card2.rank:
        answer = 1
    if card1.rank < card2.rank:
        answer = 2
    return answer


def move_card_back(head):
    if head == None:
        return None
    oldTop = head
    head = remove_deck(head, 0)
    head = insert_back_deck(head, oldTop)
    return head


def clean_up(head):
    if head != None:
        clean_up(head.nextptr)
        head.nextptr = None


def dealHands(deck):
    global handA, handB
    whoseTurn = 1
    while deck != None:
        randomSpot = random.randrange(deck_size(deck))
        myCopy = copy_card(search(deck, randomSpot))
        deck = remove_deck(deck, randomSpot)
        if whoseTurn == 1:
            handA = insert_back_deck(handA, myCopy)
            whoseTurn = 2
        else:
            handB = insert_back_deck(handB, myCopy)
            whoseTurn = 1


def putDown():
    global handA, handB
    potA.append(copy_card(handA))
    potB.append(copy_card(handB))
    handA = remove_deck(handA, 0)
    handB = remove_deck(handB, 0)


def faceUp():
    putDown()
    print(PLAYS.format(card1=potA[-1].type, card2=potB[-1].type))
    return compare_card(potA[-1], potB[-1])


def doWar():
    # returns who won the war, or 0 if it can't be played
    print(TIE)
    if deck_size(handA) < 4 or deck_size(handB) < 4:
        return 0
    for x in range(3):
        putDown()
    warWinner = faceUp()
    if warWinner == 0:
        return doWar()
    return warWinner


def collect(hand):
    for c in potA:
        hand = insert_back_deck(hand, c)
    for c in potB:
        hand = insert_back_deck(hand, c)
    return hand


def finishUp():
    global handA, handB
    gameWinner = 1
    if deck_size(handB) > deck_size(handA):
        gameWinner = 2
    clean_up(handA)
    clean_up(handB)
    handA = None
    handB = None
    potA.clear()
    potB.clear()
    return gameWinner


def play_round():
    global handA, handB
    fullDeck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(fullDeck)))
    dealHands(fullDeck)
    numTricks = 0
    while handA != None and handB != None and numTricks < TRICK_LIMIT:
        who = faceUp()
        if who != 0:
            print(WINS_TRICK.format(winner=who))
        else:
            who = doWar()
            if who == 0:
                gameWinner = finishUp()
                print(CANNOT_FINISH.format(loser=3 - gameWinner))
                return gameWinner
            print(WINS_WAR.format(winner=who))
        if who == 1:
            handA = collect(handA)
        else:
            handB = collect(handB)
        potA.clear()  # new trick
        potB.clear()
        print(PILES.format(count1=deck_size(handA), count2=deck_size(handB)))
        numTricks = numTricks + 1
    if handA != None and handB != None:
        print(LIMIT_REACHED)
    return finishUp()
