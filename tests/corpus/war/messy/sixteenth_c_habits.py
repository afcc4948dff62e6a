"""Writes like C: declarations first, flags, and brackets round every test."""


def deck_size(head):
    count = 0
    while head != None:
        count += 1
        head = head.nextptr
    return count


def search(head, spot):
    if spot < 0:
        return None
    ptr = head
    while ptr and spot > 0:
        ptr = ptr.nextptr
        spot -= 1
    return ptr


def copy_card(card):
    tmp = Card(card.rank, card.type, None)
    return tmp


def remove_deck(head, spot):
    prev = None
    ptr = head
    count = 0
    while ptr != None and count != spot:
        prev = ptr
        ptr = ptr.nextptr
        count += 1
    if ptr == None:
        return head
    if prev == None:
        head = ptr.nextptr
    else:
        prev.nextptr = ptr.nextptr
    ptr.nextptr = None
    return head


def insert_back_deck(head, card):
    card = Card(card.rank, card.type)
    if head == None:
        return card
    ptr = head
    while ptr.nextptr != None:
        ptr = ptr.nextptr
    ptr.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    elif card1.rank < card2.rank:
        return 2
    return 0


def move_card_back(head):
    if head.nextptr == None:
        return head
    tmp = head.nextptr
    ptr = head
    while ptr.nextptr != None:
        ptr = ptr.nextptr
    ptr.nextptr = head
    head.nextptr = None
    return tmp


def clean_up(head):
    ptr = head
    while ptr:
        tmp = ptr
        ptr = ptr.nextptr
        tmp.nextptr = None


def play_round():
    deck = None
    pA = None
    pB = None
    pPot = None
    iRet = 0
    iTricks = 0
    bWar = 0
    bDone = 0
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    i = 0
    while i < 52:
        iSpot = random.randrange(deck_size(deck))
        pTmp = copy_card(search(deck, iSpot))
        deck = remove_deck(deck, iSpot)
        if i < 26:
            pA = insert_back_deck(pA, pTmp)
        else:
            pB = insert_back_deck(pB, pTmp)
        i = i + 1
    while bDone == 0:
        print(PLAYS.format(card1=pA.type, card2=pB.type))
        iCmp = compare_card(pA, pB)
        iTricks = iTricks + 1
        iLay = 1
        if iCmp == 0:
            print(TIE)
            bWar = 1
            iLay = 4
            if (deck_size(pA) < 5) or (deck_size(pB) < 5):
                print(CANNOT_FINISH.format(loser=(1 if deck_size(pA) < deck_size(pB) else 2)))
                break
        i = 0
        while i < iLay:
            pPot = insert_back_deck(pPot, copy_card(pA))
            pPot = insert_back_deck(pPot, copy_card(pB))
            pA = remove_deck(pA, 0)
            pB = remove_deck(pB, 0)
            i = i + 1
        if iCmp != 0:
            while pPot != None:
                if iCmp == 1:
                    pA = insert_back_deck(pA, copy_card(pPot))
                else:
                    pB = insert_back_deck(pB, copy_card(pPot))
                pPot = remove_deck(pPot, 0)
            print((WINS_WAR if bWar == 1 else WINS_TRICK).format(winner=iCmp))
            print(PILES.format(count1=deck_size(pA), count2=deck_size(pB)))
            bWar = 0
            if (pA == None) or (pB == None):
                bDone = 1
                iRet = iCmp
            elif iTricks >= TRICK_LIMIT:
                print(LIMIT_REACHED)
                bDone = 1
                iRet = 1 if deck_size(pA) >= deck_size(pB) else 2
    clean_up(pA)
    clean_up(pB)
    clean_up(pPot)
    return iRet
