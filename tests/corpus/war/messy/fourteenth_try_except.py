"""Lets exceptions end the game."""


def deck_size(head):
    total = 0
    cur = head
    while not empty(cur):
        cur = cur.nextptr
        total = total + 1
    return total


def search(head, spot):
    i = 0
    while head != None:
        if i == spot:
            return head
        head = head.nextptr
        i += 1
    return None


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    if head is None:
        return None
    if spot == 0:
        rest = head.nextptr
        head.nextptr = None
        return rest
    head.nextptr = remove_deck(head.nextptr, spot - 1)
    return head


def insert_back_deck(head, card):
    if head == None:
        return card
    cur = head
    while cur.nextptr != None:
        cur = cur.nextptr
    cur.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    if card1.rank > card2.rank:
        return 1
    return 2


def move_card_back(head):
    if deck_size(head) < 2:
        return head
    top = head
    head = top.nextptr
    top.nextptr = None
    return insert_back_deck(head, top)


def clean_up(head):
    while head != None:
        nxt = head.nextptr
        head.nextptr = None
        head = nxt


def pop(pile):
    rest = pile.nextptr
    pile.nextptr = None
    return pile, rest


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    left = right = None
    try:
        while True:
            n = random.randrange(deck_size(deck))
            left = insert_back_deck(left, copy_card(search(deck, n)))
            deck = remove_deck(deck, n)
            n = random.randrange(deck_size(deck))
            right = insert_back_deck(right, copy_card(search(deck, n)))
            deck = remove_deck(deck, n)
    except ValueError:
        pass
    try:
        for trick in range(TRICK_LIMIT):
            ls, rs = [], []
            need = 1
            w = 0
            while w == 0:
                for i in range(need):
                    x, left = pop(left)
                    y, right = pop(right)
                    ls.insert(0, x)
                    rs.insert(0, y)
                print(PLAYS.format(card1=x, card2=y))
                w = compare_card(x, y)
                if w == 0:
                    print(TIE)
                    need = 4
            for c in ls + rs:
                if w == 1:
                    left = insert_back_deck(left, c)
                else:
                    right = insert_back_deck(right, c)
            print((WINS_TRICK if need == 1 else WINS_WAR).format(winner=w))
            print(PILES.format(count1=deck_size(left), count2=deck_size(right)))
    except AttributeError:
        if right is None:
            print(CANNOT_FINISH.format(loser=2))
            return 1
        print(CANNOT_FINISH.format(loser=1))
        return 2
    print(LIMIT_REACHED)
    return 1 if deck_size(left) >= deck_size(right) else 2
