"""Model-written: splices pointers by hand and avoids the list functions."""


def move_card_back(head):
    cur = head
    while cur is not None and cur.nextptr is not None:
        nxt = cur.nextptr
        cur.rank, nxt.rank = nxt.rank, cur.rank
        cur.type, nxt.type = nxt.type, cur.type
        cur = nxt
    return head


def join(front, back):
    if front is None:
        return back
    tail = front
    while tail.nextptr is not None:
        tail = tail.nextptr
    tail.nextptr = back
    return front


def play_round():
    dummy = Card(0, "dummy", open_card_deck())
    left = deck_size(dummy.nextptr)
    print(DECK_HAS.format(count=left))
    h1 = h2 = None
    to_first = True
    while left > 1:
        prev = dummy
        for hop in range(random.randrange(left)):
            prev = prev.nextptr
        node = prev.nextptr
        prev.nextptr = node.nextptr
        node.nextptr = None
        if to_first:
            h1 = join(h1, node)
        else:
            h2 = join(h2, node)
        to_first = not to_first
        left -= 1
    dummy.nextptr = None

    tricks = 0
    while h1 is not None and h2 is not None:
        if tricks == TRICK_LIMIT:
            print(LIMIT_REACHED)
            return 1 if deck_size(h1) >= deck_size(h2) else 2
        tricks += 1
        f1, f2 = h1, h2  # the face-up cards
        print(PLAYS.format(card1=f1.type, card2=f2.type))
        while f1.rank == f2.rank:
            print(TIE)
            n1, n2 = deck_size(f1), deck_size(f2)
            if n1 < 4 or n2 < 4:
                who = 1 if n1 < n2 else 2
                print(CANNOT_FINISH.format(loser=who))
                clean_up(h1)
                clean_up(h2)
                return who
            f1 = f1.nextptr.nextptr.nextptr.nextptr
            f2 = f2.nextptr.nextptr.nextptr.nextptr
            print(PLAYS.format(card1=f1.type, card2=f2.type))
        won = h1
        r1, r2 = f1.nextptr, f2.nextptr
        f1.nextptr = h2
        f2.nextptr = None
        if f1 is h1:
            if f1.rank > f2.rank:
                h1, h2 = join(r1, won), r2
            else:
                h1, h2 = r1, join(r2, won)
            print(WINS_TRICK.format(winner=compare_card(f1, f2)))
        else:
            if f1.rank > f2.rank:
                h1, h2 = join(won, r1), r2
            else:
                h1, h2 = r1, join(won, r2)
            print(WINS_WAR.format(winner=compare_card(f1, f2)))
        print(PILES.format(count1=deck_size(h1), count2=deck_size(h2)))

    result = 2 if h1 is None else 1
    clean_up(h1)
    clean_up(h2)
    return result
