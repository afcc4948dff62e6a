"""Lets exceptions tell it that a pile has run out."""


def deck_size(head):
    k = 0
    walker = head
    while walker != None:
        k = k + 1
        walker = walker.nextptr
    return k


def search(head, spot):
    k = 0
    while k < spot:
        head = head.nextptr
        k += 1
    return head


def copy_card(card):
    saved = Card(card.rank, card.type, None)
    return saved


def remove_deck(head, spot):
    if spot == 0:
        saved = head.nextptr
        head.nextptr = None
        return saved
    trail = head
    for k in range(spot - 1):
        trail = trail.nextptr
    saved = trail.nextptr
    trail.nextptr = saved.nextptr
    saved.nextptr = None
    return head


def insert_back_deck(head, card):
    if empty(head):
        head = card
    else:
        walker = head
        while walker.nextptr:
            walker = walker.nextptr
        walker.nextptr = card
    return head


def compare_card(card1, card2):
    saved = 0
    if card1.rank > card2.rank:
        saved = 1
    if card2.rank > card1.rank:
        saved = 2
    return saved


def move_card_back(head):
    if head is None or head.nextptr is None:
        return head
    saved = head.nextptr
    walker = saved
    while walker.nextptr is not None:
        walker = walker.nextptr
    walker.nextptr = head
    head.nextptr = None
    return saved


def clean_up(head):
    if head != None:
        clean_up(head.nextptr)
        head.nextptr = None


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    a = b = None
    try:
        while True:
            i = random.randrange(deck_size(deck))
            a = insert_back_deck(a, copy_card(search(deck, i)))
            deck = remove_deck(deck, i)
            i = random.randrange(deck_size(deck))
            b = insert_back_deck(b, copy_card(search(deck, i)))
            deck = remove_deck(deck, i)
    except ValueError:
        pass
    try:
        for trick in range(TRICK_LIMIT):
            pot = None
            amount = 1
            while True:
                for i in range(amount):
                    x = copy_card(a)
                    y = copy_card(b)
                    pot = insert_back_deck(insert_back_deck(pot, x), y)
                    a = remove_deck(a, 0)
                    b = remove_deck(b, 0)
                print(PLAYS.format(card1=x.type, card2=y.type))
                w = compare_card(x, y)
                if w:
                    break
                print(TIE)
                amount = 4
            if w == 1:
                a = insert_back_deck(a, pot)
            else:
                b = insert_back_deck(b, pot)
            print((WINS_WAR if amount == 4 else WINS_TRICK).format(winner=w))
            print(PILES.format(count1=deck_size(a), count2=deck_size(b)))
        print(LIMIT_REACHED)
    except AttributeError:
        w = 2 if a is None else 1
        print(CANNOT_FINISH.format(loser=3 - w))
    clean_up(a)
    clean_up(b)
    return w
