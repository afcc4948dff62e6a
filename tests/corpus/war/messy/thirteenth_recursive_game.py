"""Plays each trick by calling itself again."""


def deck_size(head):
    if empty(head):
        return 0
    return deck_size(head.nextptr) + 1


def search(head, spot):
    if head == None or spot == 0:
        return head
    return search(head.nextptr, spot - 1)


def copy_card(card):
    tmp = Card(card.rank, card.type, None)
    return tmp


def remove_deck(head, spot):
    if empty(head):
        return None
    if spot == 0:
        tmp = head.nextptr
        head.nextptr = None
        return tmp
    head.nextptr = remove_deck(head.nextptr, spot - 1)
    return head


def insert_back_deck(head, card):
    if empty(head):
        head = card
    else:
        current = head
        while current.nextptr:
            current = current.nextptr
        current.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    if card1.type > card2.type:
        return 1
    return 2


def move_card_back(head):
    if head is None or head.nextptr is None:
        return head
    tmp = head.nextptr
    current = tmp
    while current.nextptr is not None:
        current = current.nextptr
    current.nextptr = head
    head.nextptr = None
    return tmp


def clean_up(head):
    while head != None:
        head.nextptr = None
        head = head.nextptr


def turn(x, y, pot, n):
    if x is None or y is None:
        clean_up(x)
        clean_up(y)
        return 1 if x else 2
    if n == TRICK_LIMIT:
        print(LIMIT_REACHED)
        w = 1 if deck_size(x) >= deck_size(y) else 2
        clean_up(x)
        clean_up(y)
        return w
    print(PLAYS.format(card1=x.type, card2=y.type))
    w = compare_card(x, y)
    pot = pot + [x, y]
    x = remove_deck(x, 0)
    y = remove_deck(y, 0)
    if w == 0:
        print(TIE)
        if deck_size(x) < FACE_DOWN or deck_size(y) < FACE_DOWN:
            w = 1 if deck_size(x) >= deck_size(y) else 2
            print(CANNOT_FINISH.format(loser=3 - w))
            return w
        for i in range(1, FACE_DOWN):
            pot = pot + [x, y]
            x = remove_deck(x, 0)
            y = remove_deck(y, 0)
        turn(x, y, pot, n)
    else:
        for c in pot:
            if w == 1:
                x = insert_back_deck(x, c)
            else:
                y = insert_back_deck(y, c)
        print(WINS_TRICK.format(winner=w))
        print(PILES.format(count1=deck_size(x), count2=deck_size(y)))
        return turn(x, y, [], n + 1)


def play_round():
    d = open_card_deck()
    print(DECK_HAS.format(count=deck_size(d)))
    both = [None, None]
    for i in range(deck_size(d)):
        s = random.randrange(deck_size(d))
        both[i % 2] = insert_back_deck(both[i % 2], copy_card(search(d, s)))
        d = remove_deck(d, s)
    return turn(both[0], both[1], [], 0)
