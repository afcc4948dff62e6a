"""As short as possible, with one-letter names."""


def deck_size(head):
    counter = 0
    while head is not None:
        counter += 1
        head = head.nextptr
    return counter


def search(head, spot):
    here = head
    for i in range(spot):
        here = here.nextptr
    return here


def copy_card(card):
    hold = Card(card.rank, card.type, None)
    return hold


def remove_deck(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return head
    if spot == 0:
        return head.nextptr
    here = head
    for i in range(spot - 1):
        here = here.nextptr
    here.nextptr = here.nextptr.nextptr
    return head


def insert_back_deck(head, card):
    if head is None:
        return card
    here = head
    while here.nextptr is not None:
        here = here.nextptr
    here.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    return 1 if card1.rank > card2.rank else 2


def move_card_back(head):
    if head is None or head.nextptr is None:
        return head
    hold = head.nextptr
    head.nextptr = None
    return insert_back_deck(hold, head)


def clean_up(head):
    while head is not None:
        hold = head
        head = head.nextptr
        del hold


def play_round():
    d = open_card_deck()
    n = deck_size(d)
    print(DECK_HAS.format(count=n))
    a = b = None
    for i in range(n):
        if i % 2:
            b = insert_back_deck(b, copy_card(d))
        else:
            a = insert_back_deck(a, copy_card(d))
        d = d.nextptr
    for i in range(1000):
        print(PLAYS.format(card1=a, card2=b))
        w = compare_card(a, b)
        if w == 0:
            print(TIE)
            a = move_card_back(a)
            b = move_card_back(b)
            continue
        if w == 1:
            a = insert_back_deck(move_card_back(a), copy_card(b))
            b = b.nextptr
        else:
            b = insert_back_deck(move_card_back(b), copy_card(a))
            a = a.nextptr
        print(WINS_TRICK.format(winner=w))
        print(PILES.format(count1=deck_size(a), count2=deck_size(b)))
        if not a or not b:
            return w
    return 1 if deck_size(a) > deck_size(b) else 2
