"""Model-written: cuts and splices runs of cards by hand."""


def copy_card(card):
    return Card(card.rank, card.type, card.nextptr)


def clean_up(head):
    if head is not None:
        head.nextptr = None
        clean_up(head.nextptr)


def tail(h):
    while h.nextptr is not None:
        h = h.nextptr
    return h


def play_round():
    d = open_card_deck()
    print(DECK_HAS.format(count=deck_size(d)))
    half = deck_size(d) // 2
    mixed = None
    while d is not None:
        r = random.randrange(deck_size(d))
        c = search(d, r)
        d = remove_deck(d, r)
        mixed = insert_back_deck(mixed, c)
    # cut the deck
    a = mixed
    cut = search(mixed, half - 1)
    b = cut.nextptr
    cut.nextptr = None

    n = 0
    while a is not None and b is not None and n < TRICK_LIMIT:
        ea = a
        eb = b
        print(PLAYS.format(card1=ea.type, card2=eb.type))
        while ea.rank == eb.rank:
            print(TIE)
            if deck_size(ea) < 5 and deck_size(eb) < 5:
                lost = 1 if deck_size(a) < deck_size(b) else 2
                print(CANNOT_FINISH.format(loser=lost))
                clean_up(a)
                clean_up(b)
                return lost
            ea = ea.nextptr.nextptr.nextptr.nextptr
            eb = eb.nextptr.nextptr.nextptr.nextptr
            print(PLAYS.format(card1=ea.type, card2=eb.type))
        run = a
        a = ea.nextptr
        ea.nextptr = b
        b = eb.nextptr
        eb.nextptr = None
        if ea.rank > eb.rank:
            w = 1
            tail(a).nextptr = run
        else:
            w = 2
            tail(b).nextptr = run
        if ea is run:
            print(WINS_TRICK.format(winner=w))
        else:
            print(WINS_WAR.format(winner=w))
        print(PILES.format(count1=deck_size(a), count2=deck_size(b)))
        n += 1

    if a is not None and b is not None:
        print(LIMIT_REACHED)
    w = 1 if deck_size(a) >= deck_size(b) else 2
    clean_up(a)
    clean_up(b)
    return w
