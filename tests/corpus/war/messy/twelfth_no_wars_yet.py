"""A draft that treats a tie as a trick that nobody wins."""


def deck_size(head):
    idx = 0
    ptr = head
    while ptr != None:
        idx = idx + 1
        ptr = ptr.nextptr
    return idx


def search(head, spot):
    if empty(head):
        return None
    idx = 0
    while head.nextptr != None and idx != spot:
        head = head.nextptr
        idx += 1
    return head


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    if empty(head):
        return None
    if spot == 0:
        hold = head.nextptr
        head.nextptr = None
        return hold
    head.nextptr = remove_deck(head.nextptr, spot - 1)
    return head


def insert_back_deck(head, card):
    if head == None:
        return card
    ptr = head
    while ptr.nextptr != None:
        ptr = ptr.nextptr
    ptr.nextptr = card
    return head


def compare_card(card1, card2):
    hold = 0
    if card1.rank > card2.rank:
        hold = 1
    if card2.rank > card1.rank:
        hold = 2
    return hold


def move_card_back(head):
    if head.nextptr == None:
        return head
    hold = head.nextptr
    head.nextptr = None
    return insert_back_deck(hold, head)


def clean_up(head):
    while head:
        hold = head.nextptr
        head.nextptr = None
        head = hold


def play_round():
    cards = open_card_deck()
    size = deck_size(cards)
    print(DECK_HAS.format(count=size))
    first = None
    second = None
    for i in range(size):
        pick = random.randrange(size - i)
        new = copy_card(search(cards, pick))
        cards = remove_deck(cards, pick)
        if i % 2 == 0:
            first = insert_back_deck(first, new)
        else:
            second = insert_back_deck(second, new)
    turn = 0
    while turn < TRICK_LIMIT and not empty(first) and not empty(second):
        turn = turn + 1
        print(PLAYS.format(card1=first.type, card2=second.type))
        if compare_card(first, second) == 1:
            first = move_card_back(first)
            first = insert_back_deck(first, copy_card(second))
            second = remove_deck(second, 0)
            print(WINS_TRICK.format(winner=1))
        elif compare_card(first, second) == 2:
            second = move_card_back(second)
            second = insert_back_deck(second, copy_card(first))
            first = remove_deck(first, 0)
            print(WINS_TRICK.format(winner=2))
        else:
            print(TIE)
            first = move_card_back(first)
            second = move_card_back(second)
        print(PILES.format(count1=deck_size(first), count2=deck_size(second)))
    print(LIMIT_REACHED)
    if deck_size(first) > deck_size(second):
        return 1
    if deck_size(first) < deck_size(second):
        return 2
    return 0
