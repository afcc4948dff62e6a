"""Model-written: terse names, tuple assignment and one linked pot."""


def insert_back_deck(head, card):
    t = head
    while t.nextptr: t = t.nextptr
    t.nextptr = card
    return head


def move_card_back(head):
    if not head: return head
    h, t = head.nextptr, head
    while t.nextptr: t = t.nextptr
    t.nextptr = head; head.nextptr = None
    return h


def add(h, c):
    return insert_back_deck(h, c) if h else c


def mv(src, dst, n):
    for _ in range(n):
        c, src = src, remove_deck(src, 0)
        dst = add(dst, c)
    return src, dst


def play_round():
    d = open_card_deck(); h = [None, None]; sz = deck_size
    N = sz(d)
    print(DECK_HAS.format(count=N))
    for i in range(N):
        j = random.randrange(sz(d) - 1) if sz(d) > 1 else 0
        c = search(d, j); d = remove_deck(d, j)
        h[i % 2] = add(h[i % 2], c)
    a, b = h
    t = 0
    while sz(a) < 52 and sz(b) < 52 and t < TRICK_LIMIT:
        t += 1; pot = None; n = 1; w = 0
        while not w:
            x, y = search(a, n - 1), search(b, n - 1)
            a, pot = mv(a, pot, n)
            b, pot = mv(b, pot, n)
            print(PLAYS.format(card1=x.type, card2=y.type))
            w = compare_card(x, y)
            if not w:
                print(TIE); n = 4
                if min(sz(a), sz(b)) < 4:
                    l = 1 if sz(a) < sz(b) else 2
                    print(CANNOT_FINISH.format(loser=l))
                    clean_up(a); clean_up(b)
                    return l
        if w == 1: pot, a = mv(pot, a, sz(pot))
        else: pot, b = mv(pot, b, sz(pot))
        print((WINS_TRICK if n == 1 else WINS_WAR).format(winner=w))
        print(PILES.format(count1=sz(a), count2=sz(b)))
    if a and b: print(LIMIT_REACHED)
    w = 1 if sz(a) >= sz(b) else 2
    clean_up(a); clean_up(b)
    return w
