"""Uses generators and lambdas picked up online."""


def deck_size(head):
    if empty(head):
        return 0
    return 1 + deck_size(head.nextptr)


def search(head, spot):
    while head is not None and spot > 0:
        head = head.nextptr
        spot -= 1
    return head


def copy_card(card):
    return Card(card.type, card.rank)


def remove_deck(head, spot):
    prev = None
    ptr = head
    count = 0
    while ptr is not None and count != spot:
        prev = ptr
        ptr = ptr.nextptr
        count += 1
    if ptr is None:
        return head
    if prev is None:
        head = ptr.nextptr
    else:
        prev.nextptr = ptr.nextptr
    ptr.nextptr = None
    return head


def insert_back_deck(head, card):
    if head is None:
        return card
    ptr = head
    while ptr.nextptr is not None:
        ptr = ptr.nextptr
    ptr.nextptr = card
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
    return temp


def clean_up(head):
    while head is not None:
        temp = head.nextptr
        head.nextptr = None
        head = temp


def shuffled(deck):
    print(DECK_HAS.format(count=deck_size(deck)))
    while deck:
        i = random.randrange(deck_size(deck))
        card = search(deck, i)
        deck = remove_deck(deck, i)
        yield card


def tops(piles, p, n):
    for _ in range(n):
        card, piles[p] = piles[p], remove_deck(piles[p], 0)
        yield card


def play_round():
    deck = open_card_deck()
    print(DECK_HAS.format(count=deck_size(deck)))
    piles = {1: None, 2: None}
    size = lambda p: deck_size(piles[p])
    for i, card in enumerate(shuffled(deck)):
        piles[1 + i % 2] = insert_back_deck(piles[1 + i % 2], card)
    done = lambda w: ([clean_up(h) for h in piles.values()], w)[1]
    for _ in range(1, TRICK_LIMIT):
        a, b = list(tops(piles, 1, 1)), list(tops(piles, 2, 1))
        print(PLAYS.format(card1=a[-1], card2=b[-1]))
        while (w := compare_card(a[-1], b[-1])) == 0:
            print(TIE)
            if any(size(p) < 4 for p in piles):
                w = min(piles, key=size)
                print(CANNOT_FINISH.format(loser=3 - w))
                return done(w)
            a += tops(piles, 1, 4)
            b += tops(piles, 2, 4)
            print(PLAYS.format(card1=a[-1], card2=b[-1]))
        for card in sorted(a + b, key=lambda c: -c.rank):
            piles[w] = insert_back_deck(piles[w], card)
        print([WINS_TRICK, WINS_WAR][len(a) > 1].format(winner=w))
        print(PILES.format(count1=size(1), count2=size(2)))
        if not all(piles.values()):
            return done(w)
    print(LIMIT_REACHED)
    return done(max(piles, key=size))
