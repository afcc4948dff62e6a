"""Model-written: a separate war function, good for a single short war."""


def deck_size(head):
    n = 0
    while head:
        head = head.nextptr
        n = n + 1
    return n


def search(head, spot):
    i = 0
    while head and i < spot:
        head = head.nextptr
        i = i + 1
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
    if deck_size(head) < 2:
        return head
    c = copy_card(head)
    head = remove_deck(head, 0)
    return insert_back_deck(head, c)


def clean_up(head):
    while head:
        head = remove_deck(head, 0)


def war(a, b, x, y):
    down1 = a
    a = remove_deck(a, 0)
    up1 = a
    a = remove_deck(a, 0)
    down2 = b
    b = remove_deck(b, 0)
    up2 = b
    b = remove_deck(b, 0)
    print(PLAYS.format(card1=up1.type, card2=up2.type))
    prize = [x, down1, up1, y, down2, up2]
    if compare_card(up1, up2) == 1:
        for c in prize:
            a = insert_back_deck(a, c)
        print(WINS_WAR.format(winner=1))
    else:
        for c in prize:
            b = insert_back_deck(b, c)
        print(WINS_WAR.format(winner=2))
    return a, b


def play_round():
    d = open_card_deck()
    print(DECK_HAS.format(count=deck_size(d)))
    a = b = None
    flag = True
    while d:
        r = random.randrange(deck_size(d))
        c = search(d, r)
        d = remove_deck(d, r)
        if flag:
            a = insert_back_deck(a, c)
        else:
            b = insert_back_deck(b, c)
        flag = not flag
    for t in range(TRICK_LIMIT):
        x = a
        y = b
        a = remove_deck(a, 0)
        b = remove_deck(b, 0)
        print(PLAYS.format(card1=x.type, card2=y.type))
        w = compare_card(x, y)
        if w == 0:
            print(TIE)
            if deck_size(a) < 2 or deck_size(b) < 2:
                out = 1 if deck_size(a) < 2 else 2
                print(CANNOT_FINISH.format(loser=out))
                clean_up(a)
                clean_up(b)
                return 3 - out
            a, b = war(a, b, x, y)
        else:
            if w == 1:
                a = insert_back_deck(insert_back_deck(a, x), y)
            else:
                b = insert_back_deck(insert_back_deck(b, x), y)
            print(WINS_TRICK.format(winner=w))
            print(PILES.format(count1=deck_size(a), count2=deck_size(b)))
        if not a:
            clean_up(b)
            return 2
        if not b:
            clean_up(a)
            return 1
    print(LIMIT_REACHED)
    if deck_size(a) >= deck_size(b):
        return 1
    return 2
