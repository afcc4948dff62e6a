"""A helper for every line."""


def deck_size(head):
    total = 0
    cur = head
    while not empty(cur):
        cur = cur.nextptr
        total = total + 1
    return total


def search(head, spot):
    if head is None or spot < 0:
        return None
    if spot == 0:
        return head
    return search(head.nextptr, spot - 1)


def copy_card(card):
    new_card = card
    return new_card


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
    if card1.rank > card2.rank:
        return 1
    elif card1.rank < card2.rank:
        return 2
    else:
        return 0


def move_card_back(head):
    if head is None:
        return None
    front = head.nextptr
    t = head
    while t.nextptr is not None:
        t = t.nextptr
    t.nextptr = head
    head.nextptr = None
    return front


def clean_up(head):
    while head != None:
        nxt = head.nextptr
        head.nextptr = None
        head = nxt


def show_cards(a, b):
    print(PLAYS.format(card1=a.type, card2=b.type))


def show_piles(a, b):
    print(PILES.format(count1=deck_size(a), count2=deck_size(b)))


def rotate(pile):
    top = pile
    return insert_back_deck(remove_deck(pile, 0), top)


def steal(winner, loser):
    top = loser
    loser = remove_deck(loser, 0)
    return insert_back_deck(rotate(winner), top), loser


def too_short(pile):
    return deck_size(pile) < 5


def bigger(a, b):
    return 1 if deck_size(a) >= deck_size(b) else 2


def deal_one(deck, pile):
    n = random.randrange(deck_size(deck))
    card = search(deck, n)
    deck = remove_deck(deck, n)
    return deck, insert_back_deck(pile, card)


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    a = b = None
    for i in range(1, deck_size(deck)):
        if i % 2:
            deck, b = deal_one(deck, b)
        else:
            deck, a = deal_one(deck, a)
    for i in range(TRICK_LIMIT):
        if empty(a):
            return 1
        if empty(b):
            return 2
        show_cards(a, b)
        w = compare_card(a, b)
        if w == 0:
            print(TIE)
            if too_short(a) or too_short(b):
                print(CANNOT_FINISH.format(loser=bigger(a, b)))
                return 3 - bigger(a, b)
            for k in range(FACE_DOWN):
                a, b = rotate(a), rotate(b)
            continue
        if w == 1:
            a, b = steal(a, b)
        else:
            b, a = steal(b, a)
        print(WINS_TRICK.format(winner=w))
        show_piles(a, b)
    print(LIMIT_REACHED)
    return bigger(a, b)
