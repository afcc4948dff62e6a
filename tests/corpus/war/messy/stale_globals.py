"""Model-written: everything in globals, some of which are never set back."""


def deck_size(head):
    n = 0
    while head:
        head = head.nextptr
        n = n + 1
    return n


def search(head, spot):
    if spot < 0:
        return None
    for i in range(spot):
        if head:
            head = head.nextptr
    return head


def copy_card(card):
    r = card.rank
    t = card.type
    return Card(r, t)


def remove_deck(head, spot):
    p = None
    c = head
    i = 0
    while c:
        if i == spot:
            if p:
                p.nextptr = c.nextptr
            else:
                head = c.nextptr
            c.nextptr = None
            break
        p = c
        c = c.nextptr
        i = i + 1
    return head


def insert_back_deck(head, card):
    if head:
        t = head
        while t.nextptr:
            t = t.nextptr
        t.nextptr = card
    else:
        head = card
    return head


def compare_card(card1, card2):
    w = 0
    if card1.rank > card2.rank:
        w = 1
    if card1.rank < card2.rank:
        w = 2
    return w


def move_card_back(head):
    if deck_size(head) > 1:
        c = head
        head = remove_deck(head, 0)
        head = insert_back_deck(head, c)
    return head


def clean_up(head):
    while head and head.nextptr:
        head.nextptr = head.nextptr.nextptr


P1 = None


P2 = None


TRICKS = 0


def deal():
    global P1, P2
    P1 = None
    P2 = None
    d = open_card_deck()
    print(DECK_HAS.format(count=deck_size(d)))
    while d:
        x = random.randrange(deck_size(d))
        c = search(d, x)
        d = remove_deck(d, x)
        if deck_size(P1) == deck_size(P2):
            P1 = insert_back_deck(P1, c)
        else:
            P2 = insert_back_deck(P2, c)


def lay(t1, t2):
    global P1, P2
    t1.append(P1)
    t2.append(P2)
    P1 = remove_deck(P1, 0)
    P2 = remove_deck(P2, 0)


def finish():
    w = 1
    if deck_size(P2) > deck_size(P1):
        w = 2
    clean_up(P1)
    clean_up(P2)
    print("Player", w, "wins the game!")
    return w


def play_round():
    global P1, P2, TRICKS
    deal()
    while True:
        t1 = []
        t2 = []
        lay(t1, t2)
        print(PLAYS.format(card1=t1[0], card2=t2[0]))
        while compare_card(t1[-1], t2[-1]) == 0:
            print(TIE)
            if deck_size(P1) < 4 or deck_size(P2) < 4:
                print(CANNOT_FINISH.format(loser=1 if deck_size(P1) < deck_size(P2) else 2))
                return finish()
            for i in range(4):
                lay(t1, t2)
            print(PLAYS.format(card1=t1[-1], card2=t2[-1]))
        w = compare_card(t1[-1], t2[-1])
        for c in t1 + t2:
            if w == 1:
                P1 = insert_back_deck(P1, c)
            else:
                P2 = insert_back_deck(P2, c)
        if len(t1) == 1:
            print(WINS_TRICK.format(winner=w))
        else:
            print(WINS_WAR.format(winner=w))
        print(PILES.format(count1=deck_size(P1), count2=deck_size(P2)))
        TRICKS = TRICKS + 1
        if not P1 or not P2:
            return finish()
        if TRICKS >= TRICK_LIMIT:
            print(LIMIT_REACHED)
            return finish()
