"""Walks lists with a generator, and the game is a generator of lines."""

from itertools import cycle, islice


def nodes(head):
    while head is not None:
        following = head.nextptr
        yield head
        head = following


def deck_size(head):
    return sum(1 for _ in nodes(head))


def search(head, spot):
    return next((node for i, node in enumerate(nodes(head)) if i == spot), None)


def copy_card(card):
    return type(card)(card.rank, card.type)


def remove_deck(head, spot):
    target = search(head, spot)
    if target is None:
        return head
    for node in nodes(head):
        if node.nextptr is target:
            node.nextptr = target.nextptr
    first = target.nextptr if target is head else head
    target.nextptr = None
    return first


def insert_back_deck(head, card):
    for node in nodes(head):
        if node.nextptr is None:
            node.nextptr = card
    return head or card


def compare_card(card1, card2):
    return (card1.rank > card2.rank) + 2 * (card1.rank < card2.rank)


def move_card_back(head):
    return head and insert_back_deck(remove_deck(head, 0), head)


def clean_up(head):
    for node in nodes(head):
        node.nextptr = None


def shuffled(deck):
    while deck:
        spot = random.choice(range(deck_size(deck)))
        card = search(deck, spot)
        deck = remove_deck(deck, spot)
        yield card


def take(piles, seat, count):
    cards = list(islice(nodes(piles[seat]), count))
    piles[seat] = cards[-1].nextptr
    cards[-1].nextptr = None
    clean_up(cards[0])
    return cards


def ahead(piles):
    return max((0, 1), key=lambda seat: deck_size(piles[seat])) + 1


def commentary(piles):
    for _ in range(TRICK_LIMIT):
        laid = [take(piles, seat, 1) for seat in (0, 1)]
        yield PLAYS.format(card1=laid[0][-1], card2=laid[1][-1])
        while not (winner := compare_card(laid[0][-1], laid[1][-1])):
            yield TIE
            if any(deck_size(pile) <= FACE_DOWN for pile in piles):
                yield CANNOT_FINISH.format(loser=3 - ahead(piles))
                return
            laid = [laid[seat] + take(piles, seat, FACE_DOWN + 1) for seat in (0, 1)]
            yield PLAYS.format(card1=laid[0][-1], card2=laid[1][-1])
        for card in sum(laid, []):
            piles[winner - 1] = insert_back_deck(piles[winner - 1], card)
        yield [WINS_TRICK, WINS_WAR][len(laid[0]) > 1].format(winner=winner)
        yield PILES.format(count1=deck_size(piles[0]), count2=deck_size(piles[1]))
        if not all(piles):
            return
    yield LIMIT_REACHED


def play_round():
    deck, piles = open_card_deck(), [None, None]
    print(DECK_HAS.format(count=deck_size(deck)))
    for card, seat in zip(shuffled(deck), cycle((0, 1))):
        piles[seat] = insert_back_deck(piles[seat], card)
    try:
        for line in commentary(piles):
            print(line)
        return ahead(piles)
    finally:
        for pile in piles:
            clean_up(pile)
