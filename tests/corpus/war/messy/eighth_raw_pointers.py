"""Model-written: moves the links by hand and hardly calls the list functions."""


def move_card_back(head):
    if head is None:
        return None
    last = head
    while last.nextptr is not None:
        last = last.nextptr
    rest = head.nextptr
    last.nextptr = head
    head.nextptr = None
    return rest


def join(front, back):
    if front is None:
        return back
    p = front
    while p.nextptr is not None:
        p = p.nextptr
    p.nextptr = back
    return front


def play_round():
    d = open_card_deck()
    n = deck_size(d)
    h1 = None
    h2 = None
    while n > 0:
        k = random.randrange(n)
        c = search(d, k)
        d = remove_deck(d, k)
        if deck_size(h1) < deck_size(h2):
            h1 = join(h1, c)
        else:
            h2 = join(h2, c)
        n -= 1

    t = 0
    while h1 is not None and h2 is not None and t < TRICK_LIMIT:
        t += 1
        e1 = h1
        e2 = h2
        print(PLAYS.format(card1=e1.type, card2=e2.type))
        while e1.rank == e2.rank:
            print(TIE)
            s1 = deck_size(e1.nextptr)
            s2 = deck_size(e2.nextptr)
            if s1 < 4 or s2 < 4:
                print(CANNOT_FINISH.format(loser=1 if s1 < s2 else 2))
                return
            e1 = e1.nextptr.nextptr.nextptr.nextptr
            e2 = e2.nextptr.nextptr.nextptr.nextptr
            print(PLAYS.format(card1=e1.type, card2=e2.type))

        # cut the laid cards off both piles
        run1, h1 = h1, e1.nextptr
        run2, h2 = h2, e2.nextptr
        e1.nextptr = None
        e2.nextptr = None
        msg = WINS_TRICK if run1 is e1 else WINS_WAR
        if e1.rank > e2.rank:
            h1 = join(h1, join(run1, run2))
            print(msg.format(winner=1))
        else:
            h2 = join(h2, join(run2, run1))
            print(msg.format(winner=2))
        print(PILES.format(count1=deck_size(h1), count2=deck_size(h2)))

    if h1 is not None and h2 is not None:
        print(LIMIT_REACHED)
    w = 1 if deck_size(h1) > deck_size(h2) else 2
    h1 = None
    h2 = None
    return w
