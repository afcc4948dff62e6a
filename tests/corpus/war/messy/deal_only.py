"""Model-written: ran out of time: the deal and one trick."""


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
    c = search(head, spot)
    if spot == 0:
        head = c.nextptr
    else:
        search(head, spot - 1).nextptr = c.nextptr
    c.nextptr = None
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
    raise NotImplementedError  # replace this line with your code


def clean_up(head):
    head = None


def play_round():
    d = open_card_deck()
    n = deck_size(d)
    print(DECK_HAS.format(count=n))
    a = None
    b = None
    for i in range(n):
        s = random.randrange(deck_size(d))
        c = search(d, s)
        d = remove_deck(d, s)
        if i % 2 == 0:
            a = insert_back_deck(a, c)
        else:
            b = insert_back_deck(b, c)
    # TODO loop
    print(PLAYS.format(card1=a.type, card2=b.type))
    w = compare_card(a, b)
    if w == 0:
        print(TIE)
        # TODO war
    else:
        print(WINS_TRICK.format(winner=w))
    return w
