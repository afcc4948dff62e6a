"""Model-written: as short as it gets, with a generator, tuples and players indexed 0 and 1."""


def walk(head):
    while head:
        yield head
        head = head.nextptr


def deck_size(head):
    return sum(1 for _ in walk(head))


def search(head, spot):
    return next((c for i, c in enumerate(walk(head)) if i == spot), None)


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    dummy = Card(0, "dummy", head)
    prev = search(dummy, spot)
    if prev and prev.nextptr:
        card = prev.nextptr
        prev.nextptr, card.nextptr = card.nextptr, None
    head, dummy.nextptr = dummy.nextptr, None
    return head


def insert_back_deck(head, card):
    if head:
        search(head, deck_size(head) - 1).nextptr = card
    return head or card


def compare_card(card1, card2):
    return 0 if card1.rank == card2.rank else 1 if card1.rank > card2.rank else 2


def move_card_back(head):
    return insert_back_deck(remove_deck(head, 0), head) if head else None


def clean_up(head):
    for card in list(walk(head)):
        card.nextptr = None


def pop(head, spot=0):
    return search(head, spot), remove_deck(head, spot)


def lay(piles, table, n):
    for p in (0, 1):
        for _ in range(n):
            card, piles[p] = pop(piles[p])
            table[p].append(card)
    up1, up2 = table[0][-1], table[1][-1]
    print(PLAYS.format(card1=up1, card2=up2))
    return compare_card(up1, up2)


def finish(piles, line=None):
    winner = 2 if deck_size(piles[1]) > deck_size(piles[0]) else 1
    if line:
        print(line.format(loser=3 - winner))
    for pile in piles:
        clean_up(pile)
    return winner


def play_round():
    deck, piles = open_card_deck(), [None, None]
    size = deck_size(deck)
    print(DECK_HAS.format(count=size))
    for i in range(size):
        card, deck = pop(deck, random.randrange(size - i))
        piles[i % 2] = insert_back_deck(piles[i % 2], card)
    for _ in range(TRICK_LIMIT):
        table = ([], [])
        won = lay(piles, table, 1)
        line = WINS_TRICK if won else WINS_WAR
        while not won:
            print(TIE)
            if min(map(deck_size, piles)) <= FACE_DOWN:
                return finish(piles, CANNOT_FINISH)
            won = lay(piles, table, FACE_DOWN + 1)
        for card in table[0] + table[1]:
            piles[won - 1] = insert_back_deck(piles[won - 1], card)
        print(line.format(winner=won))
        print(PILES.format(count1=deck_size(piles[0]), count2=deck_size(piles[1])))
        if not all(piles):
            return finish(piles)
    return finish(piles, LIMIT_REACHED)
