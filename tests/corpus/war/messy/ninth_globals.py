"""Model-written: global piles and small procedures that change them."""

P1 = None
P2 = None
TRICKS = 0


def deal():
    global P1, P2
    P1 = None
    P2 = None
    d = open_card_deck()
    print(DECK_HAS.format(count=deck_size(d)))
    while d != None:
        s = random.randrange(deck_size(d))
        P1 = insert_back_deck(P1, copy_card(search(d, s)))
        d = remove_deck(d, s)
        s = random.randrange(deck_size(d))
        P2 = insert_back_deck(P2, copy_card(search(d, s)))
        d = remove_deck(d, s)


def one_takes():
    global P1, P2
    P1 = move_card_back(P1)
    P1 = insert_back_deck(P1, copy_card(P2))
    P2 = remove_deck(P2, 0)


def two_takes():
    global P1, P2
    P2 = insert_back_deck(P2, copy_card(P1))
    P1 = remove_deck(P1, 0)
    P2 = move_card_back(P2)


def war(n):
    print(TIE)
    if search(P1, n) == None:
        print(CANNOT_FINISH.format(loser=1))
        return 2
    if search(P2, n) == None:
        print(CANNOT_FINISH.format(loser=2))
        return 1
    print(PLAYS.format(card1=search(P1, n), card2=search(P2, n)))
    w = compare_card(search(P1, n), search(P2, n))
    if w == 0:
        return war(n + 4)
    for i in range(n + 1):
        if w == 1:
            one_takes()
        else:
            two_takes()
    print(WINS_WAR.format(winner=w))
    return 0


def play_round():
    global TRICKS
    deal()
    over = 0
    while over == 0:
        print(PLAYS.format(card1=P1, card2=P2))
        w = compare_card(P1, P2)
        if w == 1:
            one_takes()
            print(WINS_TRICK.format(winner=1))
        elif w == 2:
            two_takes()
            print(WINS_TRICK.format(winner=2))
        else:
            over = war(4)
        print(PILES.format(count1=deck_size(P1), count2=deck_size(P2)))
        TRICKS += 1
        if P1 == None:
            over = 2
        elif P2 == None:
            over = 1
        elif over == 0 and TRICKS >= TRICK_LIMIT:
            print(LIMIT_REACHED)
            TRICKS = 0
            over = 1 if deck_size(P1) >= deck_size(P2) else 2
    clean_up(P1)
    clean_up(P2)
    return over
