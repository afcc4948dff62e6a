"""Hands the piles to helpers that return as little as they can."""


def deck_size(head):
    k = 0
    p = head
    while p:
        p = p.nextptr
        k = k + 1
    return k


def search(head, spot):
    if spot < 0:
        return None
    p = head
    while p and spot > 0:
        p = p.nextptr
        spot -= 1
    return p


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return head
    if spot == 0:
        temp = head.nextptr
        head.nextptr = None
        return temp
    p = head
    for i in range(spot - 1):
        p = p.nextptr
    temp = p.nextptr
    p.nextptr = temp.nextptr
    temp.nextptr = None
    return head


def insert_back_deck(head, card):
    if empty(head):
        head = card
    else:
        p = head
        while p.nextptr:
            p = p.nextptr
        p.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank == card2.rank:
        return 0
    return 1 if card1.rank > card2.rank else 2


def move_card_back(head):
    if head is None or head.nextptr is None:
        return head
    temp = head.nextptr
    head.nextptr = None
    return insert_back_deck(temp, head)


def clean_up(head):
    while head is not None:
        temp = head.nextptr
        head.nextptr = None
        head = temp


def deal_out(deck):
    left = None
    right = None
    for dealt in range(deck_size(deck)):
        spot = random.randrange(deck_size(deck))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        if dealt % 2 == 0:
            left = insert_back_deck(left, card)
        else:
            right = insert_back_deck(right, card)
    return left, right


def do_war(left, right):
    a = [left]
    b = [right]
    left = remove_deck(left, 0)
    right = remove_deck(right, 0)
    while a[-1].rank == b[-1].rank:
        print(TIE)
        for i in range(4):
            a.append(left)
            b.append(right)
            left = remove_deck(left, 0)
            right = remove_deck(right, 0)
        print(PLAYS.format(card1=a[-1].type, card2=b[-1].type))
    who = compare_card(a[-1], b[-1])
    for card in a + b:
        if who == 1:
            left = insert_back_deck(left, copy_card(card))
        else:
            right = insert_back_deck(right, copy_card(card))
    print(WINS_WAR.format(winner=who))


def show(who, left, right):
    print(WINS_TRICK.format(winner=who))
    print(PILES.format(count1=deck_size(left), count2=deck_size(right)))


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    left, right = deal_out(deck)
    n = 0
    while left and right and n < TRICK_LIMIT:
        n += 1
        print(PLAYS.format(card1=left.type, card2=right.type))
        if left.rank > right.rank:
            left = insert_back_deck(move_card_back(left), copy_card(right))
            right = remove_deck(right, 0)
            show(1, left, right)
        elif left.rank < right.rank:
            right = insert_back_deck(move_card_back(right), copy_card(left))
            left = remove_deck(left, 0)
            show(2, left, right)
        else:
            do_war(left, right)
    if left and right:
        print(LIMIT_REACHED)
    return 2 if deck_size(right) < deck_size(left) else 1
