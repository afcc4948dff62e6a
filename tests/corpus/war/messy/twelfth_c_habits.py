"""Written like C, with declarations first and status codes."""


def deck_size(head):
    n = 1
    while head.nextptr != None:
        head = head.nextptr
        n += 1
    return n


def search(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return None
    for n in range(spot):
        head = head.nextptr
    return head


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    trail = None
    this = head
    while this != None and spot != 0:
        trail = this
        this = this.nextptr
        spot -= 1
    if this == None:
        return head
    if trail == None:
        head = this.nextptr
    else:
        trail.nextptr = this.nextptr
    this.nextptr = None
    return head


def insert_back_deck(head, card):
    if head == None:
        return card
    this = head
    while this.nextptr != None:
        this = this.nextptr
    this.nextptr = card
    return head


def compare_card(card1, card2):
    other = 0
    if card1.rank > card2.rank:
        other = 1
    if card2.rank > card1.rank:
        other = 2
    return other


def move_card_back(head):
    if head is None or head.nextptr is None:
        return head
    other = head.nextptr
    this = other
    while this.nextptr is not None:
        this = this.nextptr
    this.nextptr = head
    head.nextptr = None
    return other


def clean_up(head):
    while head is not None:
        other = head
        head = head.nextptr
        del other


def length(h):
    if h == None:
        return 0
    return deck_size(h)


def play_round():
    pA = None
    pB = None
    pPot = None
    iTurn = 0
    iStatus = -1
    pDeck = open_card_deck()
    while pDeck != None:
        iR = random.randrange(length(pDeck))
        if iTurn % 2 == 0:
            pA = insert_back_deck(pA, copy_card(search(pDeck, iR)))
        else:
            pB = insert_back_deck(pB, copy_card(search(pDeck, iR)))
        pDeck = remove_deck(pDeck, iR)
        iTurn += 1
    print(DECK_HAS.format(count=length(pDeck)))
    iTurn = 0
    while iStatus == -1:
        cA = copy_card(pA)
        cB = copy_card(pB)
        pA = remove_deck(pA, 0)
        pB = remove_deck(pB, 0)
        print(PLAYS.format(card1=cA.type, card2=cB.type))
        iCmp = compare_card(cA, cB)
        if iCmp == 1:
            pA = insert_back_deck(insert_back_deck(pA, cA), cB)
            print(WINS_TRICK.format(winner=1))
        elif iCmp == 2:
            pB = insert_back_deck(insert_back_deck(pB, cA), cB)
            print(WINS_TRICK.format(winner=2))
        else:
            pPot = insert_back_deck(insert_back_deck(pPot, cA), cB)
            while iCmp == 0:
                print(TIE)
                if length(pA) < 4 or length(pB) < 4:
                    iStatus = 1 if length(pA) >= length(pB) else 2
                    print(CANNOT_FINISH.format(loser=3 - iStatus))
                    break
                for i in range(0, 4, 1):
                    cA = copy_card(pA)
                    cB = copy_card(pB)
                    pPot = insert_back_deck(insert_back_deck(pPot, cA), cB)
                    pA = remove_deck(pA, 0)
                    pB = remove_deck(pB, 0)
                print(PLAYS.format(card1=cA.type, card2=cB.type))
                iCmp = compare_card(cA, cB)
            if iStatus != -1:
                break
            pCur = pPot
            while pCur != None:
                if iCmp == 1:
                    pA = insert_back_deck(pA, copy_card(pCur))
                else:
                    pB = insert_back_deck(pB, copy_card(pCur))
                pCur = pCur.nextptr
            print(WINS_WAR.format(winner=iCmp))
        print(PILES.format(count1=length(pA), count2=length(pB)))
        iTurn += 1
        if length(pA) == 52:
            iStatus = 1
        elif length(pB) == 52:
            iStatus = 2
        elif iTurn >= TRICK_LIMIT:
            print(LIMIT_REACHED)
            iStatus = 1 if length(pA) > length(pB) else 2
    clean_up(pA)
    clean_up(pB)
    return iStatus
