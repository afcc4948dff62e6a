"""Model-written: C habits, with counters, flags and while loops."""


def search(head, spot):
    p = head
    i = 0
    while p != None and i < spot:
        p = p.nextptr
        i = i + 1
    return p


def play_round():
    p1 = None; p2 = None
    n1 = 0; n2 = 0
    t = 0; ret = 0

    d = open_card_deck()
    n = deck_size(d)
    print(DECK_HAS.format(count=n))
    while n > 0:
        r = random.randint(1, max(n - 1, 1)) - 1
        c = copy_card(search(d, r))
        d = remove_deck(d, r)
        if n1 == n2:
            p1 = insert_back_deck(p1, c); n1 = n1 + 1
        else:
            p2 = insert_back_deck(p2, c); n2 = n2 + 1
        n = n - 1

    while ret == 0:
        buf1 = []; buf2 = []
        k = 1; cmp = 0
        while cmp == 0 and ret == 0:
            i = 0
            while i < k:
                buf1.append(copy_card(p1)); p1 = p1.nextptr
                buf2.append(copy_card(p2)); p2 = p2.nextptr
                i = i + 1
            n1 = n1 - k; n2 = n2 - k
            t = t + 1
            print(PLAYS.format(card1=buf1[-1].type, card2=buf2[-1].type))
            cmp = compare_card(buf1[-1], buf2[-1])
            if cmp == 0:
                print(TIE)
                k = 4
                if n1 < 4 or n2 < 4:
                    if n1 >= n2: ret = 1
                    else: ret = 2
                    print(CANNOT_FINISH.format(loser=3 - ret))
        if ret != 0:
            break
        buf = buf1 + buf2
        i = 0
        while i < len(buf):
            if cmp == 1: p1 = insert_back_deck(p1, buf[i])
            else: p2 = insert_back_deck(p2, buf[i])
            i = i + 1
        if cmp == 1: n1 = n1 + 2
        else: n2 = n2 + 2
        if k == 1: print(WINS_TRICK.format(winner=cmp))
        else: print(WINS_WAR.format(winner=cmp))
        print(PILES.format(count1=n1, count2=n2))
        if n1 == 52:
            ret = 1
        elif n2 == 52:
            ret = 2
        elif t >= TRICK_LIMIT:
            print(LIMIT_REACHED)
            if n1 >= n2: ret = 1
            else: ret = 2

    clean_up(p1)
    clean_up(p2)
    return ret
