"""Model-written: C-like, with counters kept beside the piles and look-ahead wars."""


def deck_size(head):
    n = 1
    while (head.nextptr != None):
        n += 1
        head = head.nextptr
    return n


def play_round():
    d = open_card_deck()
    n = deck_size(d)
    a = None
    b = None
    na = 0
    nb = 0
    print(DECK_HAS.format(count=n))
    while (n > 1):
        k = random.randrange(n)
        p = search(d, k)
        d = remove_deck(d, k)
        n -= 1
        if (na == nb):
            a = insert_back_deck(a, p)
            na += 1
        else:
            b = insert_back_deck(b, p)
            nb += 1

    t = 0
    while (na > 0 and nb > 0 and t < TRICK_LIMIT):
        t += 1
        k = 0
        print(PLAYS.format(card1=a.type, card2=b.type))
        w = compare_card(a, b)
        while (w == 0):
            print(TIE)
            k += 4
            if (na < k or nb < k):
                w = 1
                if (nb >= na):
                    w = 2
                print(CANNOT_FINISH.format(loser=3 - w))
                clean_up(a)
                clean_up(b)
                return w
            print(PLAYS.format(card1=search(a, k).type, card2=search(b, k).type))
            w = compare_card(search(a, k), search(b, k))

        m = 1
        if (k > 0):
            m = 5
        if (w == 1):
            for i in range(m):
                a = move_card_back(a)
            for i in range(m):
                a = insert_back_deck(a, copy_card(b))
                b = b.nextptr
            na += m
            nb -= m
        else:
            for i in range(m):
                b = insert_back_deck(b, copy_card(a))
                a = a.nextptr
            for i in range(m):
                b = move_card_back(b)
            nb += m
            na -= m
        if (k == 0):
            print(WINS_TRICK.format(winner=w))
        else:
            print(WINS_WAR.format(winner=w))
        print(PILES.format(count1=na, count2=nb))

    clean_up(a)
    clean_up(b)
    if (na > 0 and nb > 0):
        print(LIMIT_REACHED)
    if (na >= nb):
        return 1
    return 2
