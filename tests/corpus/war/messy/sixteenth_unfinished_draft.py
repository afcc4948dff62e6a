"""A draft handed in with notes to self still in it."""


def deck_size(head):
    n = 0
    walker = head
    while walker:
        walker = walker.nextptr
        n = n + 1
    return n


def search(head, spot):
    n = 0
    while head != None:
        if n == spot:
            return head
        head = head.nextptr
        n += 1
    return None


def copy_card(card):
    temp = Card(card.rank, card.type, None)
    return temp


def remove_deck(head, spot):
    prev = None
    walker = head
    n = 0
    while walker != None and n != spot:
        prev = walker
        walker = walker.nextptr
        n += 1
    if walker == None:
        return head
    if prev == None:
        head = walker.nextptr
    else:
        prev.nextptr = walker.nextptr
    walker.nextptr = None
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
    if card1.rank == card2.rank:
        return 0
    return 1 if card1.rank > card2.rank else 2


def move_card_back(head):
    raise NotImplementedError


def clean_up(head):
    while head != None:
        temp = head
        head = head.nextptr
        del temp


def play_round():
    deck = open_card_deck()
    size = deck_size(deck)
    print(DECK_HAS.format(count=size))
    pile_a = None
    pile_b = None
    for i in range(size):
        card = copy_card(search(deck, random.randrange(size - i)))
        if i % 2 == 0:
            pile_a = insert_back_deck(pile_a, card)
        else:
            pile_b = insert_back_deck(pile_b, card)
    # ask about this in the lab
    while not empty(pile_a) and not empty(pile_b):
        a = pile_a
        b = pile_b
        pile_a = remove_deck(pile_a, 0)
        pile_b = remove_deck(pile_b, 0)
        print(PLAYS.format(card1=a.type, card2=b.type))
        if compare_card(a, b) == 1:
            pile_a = insert_back_deck(pile_a, b)
            print(WINS_TRICK.format(winner=1))
        elif compare_card(a, b) == 2:
            pile_b = insert_back_deck(pile_b, a)
            print(WINS_TRICK.format(winner=2))
        else:
            print(TIE)
    winner = 1
    return winner
