"""Keeps the pile sizes in integers beside the lists."""


def deck_size(head):
    if empty(head):
        return 0
    return deck_size(head.nextptr) + 1


def search(head, spot):
    if spot < 0 or spot >= deck_size(head):
        return None
    for count in range(spot):
        head = head.nextptr
    return head


def copy_card(card):
    hold = Card(card.rank, card.type, None)
    return hold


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
    node = head
    while node.nextptr != None:
        node = node.nextptr
    node.nextptr = card
    return head


def compare_card(card1, card2):
    hold = 0
    if card1.rank > card2.rank:
        hold = 1
    if card2.rank > card1.rank:
        hold = 2
    return hold


def move_card_back(head):
    if head is None or head.nextptr is None:
        return head
    hold = head.nextptr
    node = hold
    while node.nextptr is not None:
        node = node.nextptr
    node.nextptr = head
    head.nextptr = None
    return hold


def clean_up(head):
    while head.nextptr != None:
        hold = head
        head = head.nextptr
        hold.nextptr = None


def play_round():
    deck = open_card_deck()
    n = deck_size(deck)
    print(DECK_HAS.format(count=n))
    h = [None, None]
    n1 = n2 = n // 2
    for i in range(n1 + n2):
        j = random.randrange(n)
        h[i % 2] = insert_back_deck(h[i % 2], copy_card(search(deck, j)))
        deck = remove_deck(deck, j)
        n -= 1
    t = 0
    while n1 > 0 and n2 > 0 and t < TRICK_LIMIT:
        used = 1
        while True:
            t += 1
            c1 = search(h[0], used - 1)
            c2 = search(h[1], used - 1)
            print(PLAYS.format(card1=c1.type, card2=c2.type))
            w = compare_card(c1, c2)
            if w != 0:
                break
            print(TIE)
            if n1 - used < 4 or n2 - used < 4:
                print(CANNOT_FINISH.format(loser=1 if n1 < n2 else 2))
                return 2 if n1 < n2 else 1
            used += 4
        for side in (0, 1):
            for i in range(used):
                c = h[side]
                h[side] = remove_deck(h[side], 0)
                h[w - 1] = insert_back_deck(h[w - 1], c)
        gain = 1 if used == 1 else 4
        if w == 1:
            n1 += gain
            n2 -= gain
        else:
            n1 -= gain
            n2 += gain
        print(WINS_TRICK.format(winner=w))
        print(PILES.format(count1=n1, count2=n2))
    if n1 > 0 and n2 > 0:
        print(LIMIT_REACHED)
    for pile in h:
        if pile != None:
            clean_up(pile)
    return 2 if n1 < n2 else 1
