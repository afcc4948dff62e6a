"""Model-written: generators, a dummy node and conditional expressions."""
import random


def _walk(node):
    while node:
        yield node
        node = node.nextptr


def deck_size(head):
    return sum(1 for _ in _walk(head))


def search(head, spot):
    return next((c for i, c in enumerate(_walk(head)) if i == spot), None)


def copy_card(card):
    return Card(card.rank, card.type)


def remove_deck(head, spot):
    if (out := search(head, spot)) is None:
        return head
    dummy = Card(0, "dummy", head)
    search(dummy, spot).nextptr, out.nextptr = out.nextptr, None
    head, dummy.nextptr = dummy.nextptr, None
    return head


def insert_back_deck(head, card):
    if not head:
        return card
    *_, tail = _walk(head)
    tail.nextptr = card
    return head


def compare_card(card1, card2):
    return (card1.rank > card2.rank) - (card1.rank < card2.rank)


def move_card_back(head):
    return head and insert_back_deck(remove_deck(head, 0), head)


def clean_up(head):
    for card in list(_walk(head)):
        card.nextptr = None


def _pop(piles, i):
    top, piles[i] = piles[i], remove_deck(piles[i], 0)
    return top


def _sizes(piles):
    return [deck_size(p) for p in piles]


def play_round():
    deck, piles = open_card_deck(), [None, None]
    print(DECK_HAS.format(count=deck_size(deck)))
    while n := deck_size(deck):
        card = search(deck, k := random.randrange(n))
        deck = remove_deck(deck, k)
        piles[n % 2] = insert_back_deck(piles[n % 2], card)

    while all(piles):
        laid = [[_pop(piles, i)] for i in (0, 1)]
        up = [row[0] for row in laid]
        print(PLAYS.format(card1=up[0], card2=up[1]))
        while up[0].rank == up[1].rank and min(_sizes(piles)) > FACE_DOWN:
            print(TIE)
            for i, row in enumerate(laid):
                row += [_pop(piles, i) for _ in range(FACE_DOWN + 1)]
            up = [row[-FACE_DOWN - 1] for row in laid]
            print(PLAYS.format(card1=up[0], card2=up[1]))
        if up[0].rank == up[1].rank:
            a, b = _sizes(piles)
            print(CANNOT_FINISH.format(loser=2 if a >= b else 1))
            break
        w = int(up[1].rank > up[0].rank)
        for card in laid[0] + laid[1]:
            piles[w] = insert_back_deck(piles[w], card)
        print((WINS_WAR if laid[0][1:] else WINS_TRICK).format(winner=w + 1))
        print(PILES.format(count1=deck_size(piles[0]), count2=deck_size(piles[1])))

    sizes = _sizes(piles)
    map(clean_up, piles)
    return sizes.index(max(sizes)) + 1
