"""Plays War the way it is played at home."""


def deck_size(head):
    n = 0
    while head != None:
        n += 1
        head = head.nextptr
    return n


def search(head, spot):
    while head and spot > 0:
        head = head.nextptr
        spot -= 1
    return head


def copy_card(card):
    new = Card(card.rank, card.type, None)
    return new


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
    if head == None or head.nextptr == None:
        return head
    second = head.nextptr
    head.nextptr = None
    last = second
    while last.nextptr != None:
        last = last.nextptr
    last.nextptr = head
    return second


def clean_up(head):
    while head.nextptr != None:
        old = head
        head = head.nextptr
        old.nextptr = None


def play_round():
    deck = open_card_deck()
    total = deck_size(deck)
    print(DECK_HAS.format(count=total))
    hand = [None, None]
    won = [None, None]
    for i in range(total):
        side = 0 if i < total / 2 else 1
        hand[side] = insert_back_deck(hand[side], copy_card(search(deck, i)))

    def has(p):
        return deck_size(hand[p]) + deck_size(won[p])

    def flip(p):
        if hand[p] is None:
            hand[p], won[p] = won[p], None
        card = hand[p]
        hand[p] = remove_deck(hand[p], 0)
        return card

    for go in range(TRICK_LIMIT):
        middle = [flip(0), flip(1)]
        print(PLAYS.format(card1=middle[-2], card2=middle[-1]))
        while middle[-2].rank == middle[-1].rank:
            print(TIE)
            if has(1) < 2:
                return 1
            if has(0) < 2:
                return 2
            middle += [flip(0), flip(1), flip(0), flip(1)]
            print(PLAYS.format(card1=middle[-2], card2=middle[-1]))
        w = compare_card(middle[-2], middle[-1])
        if abs(middle[-2].rank - middle[-1].rank) == 12:
            w = 3 - w
        for card in middle:
            won[w - 1] = insert_back_deck(won[w - 1], card)
        if len(middle) > 2:
            print(WINS_WAR.format(winner=w))
        else:
            print(WINS_TRICK.format(winner=w))
        print(PILES.format(count1=has(0), count2=has(1)))
        if has(0) == 0:
            return 2
        if has(1) == 0:
            return 1
    return 1
