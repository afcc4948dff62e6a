"""Deals and fights wars by recursion, passing tuples back."""


def deck_size(head):
    total = 1
    while head.nextptr is not None:
        total += 1
        head = head.nextptr
    return total


def search(head, spot):
    total = 0
    while head is not None:
        if total == spot:
            return head
        head = head.nextptr
        total += 1
    return None


def copy_card(card):
    hold = Card(card.rank, card.type, None)
    return hold


def remove_deck(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return head
    if spot == 0:
        hold = head.nextptr
        head.nextptr = None
        return hold
    cur = head
    for i in range(spot - 1):
        cur = cur.nextptr
    hold = cur.nextptr
    cur.nextptr = hold.nextptr
    hold.nextptr = None
    return head


def insert_back_deck(head, card):
    if empty(head):
        head = card
    else:
        cur = head
        while cur.nextptr:
            cur = cur.nextptr
        cur.nextptr = card
    return head


def compare_card(card1, card2):
    if card1.rank > card2.rank:
        return 1
    elif card1.rank < card2.rank:
        return 2
    return 0


def move_card_back(head):
    if head is None or head.nextptr is None:
        return head
    hold = head.nextptr
    cur = head
    while cur.nextptr is not None:
        cur = cur.nextptr
    cur.nextptr = head
    head.nextptr = None
    return hold


def clean_up(head):
    while head is not None:
        hold = head.nextptr
        head.nextptr = None
        head = hold


def deal(deck, a, b, first):
    if deck is None:
        return a, b
    k = random.randrange(deck_size(deck))
    c = search(deck, k)
    deck = remove_deck(deck, k)
    if first:
        return deal(deck, insert_back_deck(a, c), b, False)
    return deal(deck, a, insert_back_deck(b, c), True)


def take(pile, n):
    if n == 0:
        return [], pile
    rest, after = take(remove_deck(pile, 0), n - 1)
    return [pile] + rest, after


def give(pile, cards):
    if not cards:
        return pile
    return give(insert_back_deck(pile, cards[0]), cards[1:])


def battle(a, b, n):
    xs, a = take(a, n)
    ys, b = take(b, n)
    print(PLAYS.format(card1=xs[-1].type, card2=ys[-1].type))
    w = compare_card(xs[-1], ys[-1])
    if w == 0:
        print(TIE)
        if deck_size(a) < 4:
            return a, b, 1
        if deck_size(b) < 4:
            return a, b, 2
        return battle(a, b, 4)
    if w == 1:
        a = give(a, xs + ys)
    else:
        b = give(b, xs + ys)
    print((WINS_TRICK if n == 1 else WINS_WAR).format(winner=w))
    print(PILES.format(count1=deck_size(a), count2=deck_size(b)))
    return a, b, 0


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    a, b = deal(deck, None, None, True)
    n = 0
    while n <= TRICK_LIMIT:
        a, b, stuck = battle(a, b, 1)
        if stuck:
            print(CANNOT_FINISH.format(loser=stuck))
            return 3 - stuck
        if a is None:
            return 2
        if b is None:
            return 1
        n += 1
    print(LIMIT_REACHED)
    w = 1 if deck_size(a) >= deck_size(b) else 2
    clean_up(a)
    clean_up(b)
    return w
