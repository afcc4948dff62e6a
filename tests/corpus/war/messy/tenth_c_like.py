"""Model-written: C habits, with declarations first and helpers that take pointers."""

NULL = None


def remove_deck(head, spot):
    prev = NULL
    cur = head
    i = 0
    while (i < spot):
        prev = cur
        cur = cur.nextptr
        i = i + 1
    if (prev == NULL):
        head = cur.nextptr
    else:
        prev.nextptr = cur.nextptr
    cur.nextptr = NULL
    return head


def clean_up(head):
    tmp = NULL
    while (head != NULL):
        tmp = head
        head = head.nextptr
        del tmp


def add_all(dst, src):
    while (src != NULL):
        dst = insert_back_deck(dst, copy_card(src))
        src = src.nextptr


def play_round():
    deck = NULL
    pA = NULL
    pB = NULL
    potA = NULL
    potB = NULL
    i = 0
    res = 0
    loops = 0
    status = 0

    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    while (deck != NULL):
        i = i + 1
        res = random.randrange(deck_size(deck))
        if (i % 2 == 0):
            pA = insert_back_deck(pA, copy_card(search(deck, res)))
        else:
            pB = insert_back_deck(pB, copy_card(search(deck, res)))
        deck = remove_deck(deck, res)

    while (status == 0):
        potA = copy_card(pA)
        potB = copy_card(pB)
        print(PLAYS.format(card1=pA.type, card2=pB.type))
        res = compare_card(pA, pB)
        pA = remove_deck(pA, 0)
        pB = remove_deck(pB, 0)
        if (res != 0):
            print(WINS_TRICK.format(winner=res))
        while (res == 0):
            print(TIE)
            if (deck_size(pA) < FACE_DOWN or deck_size(pB) < FACE_DOWN):
                if (deck_size(pA) < deck_size(pB)):
                    print(CANNOT_FINISH.format(loser=1))
                    return 2
                print(CANNOT_FINISH.format(loser=2))
                return 1
            i = 0
            while (i <= FACE_DOWN):
                potA = insert_back_deck(potA, copy_card(pA))
                potB = insert_back_deck(potB, copy_card(pB))
                if (i == FACE_DOWN):
                    print(PLAYS.format(card1=pA.type, card2=pB.type))
                    res = compare_card(pA, pB)
                pA = remove_deck(pA, 0)
                pB = remove_deck(pB, 0)
                i = i + 1
            if (res != 0):
                print(WINS_WAR.format(winner=res))
        if (res == 1):
            add_all(pA, potA)
            add_all(pA, potB)
        else:
            add_all(pB, potA)
            add_all(pB, potB)
        print(PILES.format(count1=deck_size(pA), count2=deck_size(pB)))
        loops = loops + 1
        if (pB == NULL):
            status = 1
        elif (pA == NULL):
            status = 2
        elif (loops == TRICK_LIMIT):
            print(LIMIT_REACHED)
            if (deck_size(pA) > deck_size(pB)):
                status = 1
            else:
                status = 2

    clean_up(pA)
    clean_up(pB)
    return status
