# fmt: off
#############################################
# Lab 6: War
# Piles are kept in an array of heads, like in my C class.
# Slots 0 and 1 are the players, slots 2 and 3 are their table cards.
#############################################

P_ONE = 0
P_TWO = 1
TABLE_OFFSET = 2
NUM_SLOTS = 4

gHeads = [None] * NUM_SLOTS
gNumTricks = 0


def deck_size(pHead):
    nCards = 0
    while (pHead is not None):
        nCards += 1
        pHead = pHead.nextptr
    return (nCards)


def search(pHead, nSpot):
    if (nSpot < 0):
        return (None)
    while (pHead is not None and nSpot > 0):
        pHead = pHead.nextptr
        nSpot -= 1
    return (pHead)


def copy_card(pCard):
    pNew = Card(pCard.rank, pCard.type, None)
    return (pNew)


def remove_deck(pHead, nSpot):
    pVictim = search(pHead, nSpot)
    if (pVictim is not None):
        if (nSpot == 0):
            pHead = pVictim.nextptr
        else:
            pPrev = search(pHead, nSpot - 1)
            pPrev.nextptr = pVictim.nextptr
        pVictim.nextptr = None
    return (pHead)


def insert_back_deck(pHead, pCard):
    if (pHead is None):
        return (pCard)
    pWalk = pHead
    while (pWalk.nextptr is not None):
        pWalk = pWalk.nextptr
    pWalk.nextptr = pCard
    return (pHead)


def compare_card(pCardA, pCardB):
    if (pCardA.rank > pCardB.rank):
        return (1)
    if (pCardA.rank < pCardB.rank):
        return (2)
    return (0)


def move_card_back(pHead):
    if (pHead is None):
        return (None)
    pTail = pHead
    while (pTail.nextptr is not None):
        pTail = pTail.nextptr
    pTail.nextptr = pHead  # a ring for a moment
    pSecond = pHead.nextptr
    pHead.nextptr = None
    return (pSecond)


def clean_up(pHead):
    while (pHead is not None):
        pTemp = pHead
        pHead = pHead.nextptr
        pTemp.nextptr = None


# Moves the top card of one slot to the back of another. Returns that card.
def moveTop(iFrom, iTo):
    pCard = gHeads[iFrom]
    gHeads[iFrom] = remove_deck(gHeads[iFrom], 0)
    gHeads[iTo] = insert_back_deck(gHeads[iTo], pCard)
    return (pCard)


def setUpGame():
    global gNumTricks
    gNumTricks = 0
    pDeck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(pDeck)))
    iSeat = P_ONE
    while (not empty(pDeck)):
        nPick = random.randrange(0, deck_size(pDeck))
        pCard = search(pDeck, nPick)
        pDeck = remove_deck(pDeck, nPick)
        gHeads[iSeat] = insert_back_deck(gHeads[iSeat], pCard)
        iSeat = (iSeat + 1) % 2


def getLeader():
    if (deck_size(gHeads[P_TWO]) > deck_size(gHeads[P_ONE])):
        return (P_TWO)
    return (P_ONE)


# Returns False if somebody could not finish a war.
def doTrick():
    global gNumTricks
    bWasWar = False
    nResult = 0
    while (nResult == 0):
        pUpOne = moveTop(P_ONE, P_ONE + TABLE_OFFSET)
        pUpTwo = moveTop(P_TWO, P_TWO + TABLE_OFFSET)
        print(PLAYS.format(card1=pUpOne, card2=pUpTwo))
        nResult = compare_card(pUpOne, pUpTwo)
        if (nResult == 0):
            print(TIE)
            bWasWar = True
            if (deck_size(gHeads[P_ONE]) < 4 or deck_size(gHeads[P_TWO]) < 4):
                return (False)
            for i in range(0, FACE_DOWN):
                moveTop(P_ONE, P_ONE + TABLE_OFFSET)
                moveTop(P_TWO, P_TWO + TABLE_OFFSET)
    for iSlot in range(TABLE_OFFSET, NUM_SLOTS):
        while (gHeads[iSlot] is not None):
            moveTop(iSlot, nResult - 1)
    if (bWasWar):
        print(WINS_WAR.format(winner=nResult))
    else:
        print(WINS_TRICK.format(winner=nResult))
    print(PILES.format(count1=deck_size(gHeads[P_ONE]), count2=deck_size(gHeads[P_TWO])))
    gNumTricks += 1
    return (True)


def freeAll():
    for iSlot in range(0, NUM_SLOTS):
        clean_up(gHeads[iSlot])
        gHeads[iSlot] = None


def play_round():
    setUpGame()
    bRunning = True
    while (bRunning):
        if (not doTrick()):
            print(CANNOT_FINISH.format(loser=2 - getLeader()))
            bRunning = False
        elif (empty(gHeads[P_ONE]) or empty(gHeads[P_TWO])):
            bRunning = False
        elif (gNumTricks == TRICK_LIMIT):
            print(LIMIT_REACHED)
            bRunning = False
    nWinner = getLeader() + 1
    freeAll()
    return (nWinner)
