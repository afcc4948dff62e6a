import copy
from functools import reduce

WAR_COST = FACE_DOWN + 1


def deck_size(head):
    return 0 if head is None else deck_size(head.nextptr) + 1


def search(head, spot):
    if spot < 0:
        return None
    return reduce(lambda node, _: node and node.nextptr, range(min(spot, deck_size(head))), head)


def copy_card(card):
    clone = copy.copy(card)
    clone.nextptr = None
    return clone


def remove_deck(head, spot):
    prev, node = search(head, spot - 1), search(head, spot)
    if not node:
        return head
    rest, node.nextptr = node.nextptr, None
    if not prev:
        return rest
    prev.nextptr = rest
    return head


def insert_back_deck(head, card):
    tail = search(head, deck_size(head) - 1)
    if tail:
        tail.nextptr = card
    return head or card


def compare_card(card1, card2):
    return (card1.rank > card2.rank) + 2 * (card1.rank < card2.rank)


def move_card_back(head):
    return head and insert_back_deck(remove_deck(head, 0), head)


def clean_up(head):
    for spot in reversed(range(deck_size(head))):
        search(head, spot).nextptr = None


def say(template, **fields):
    print(template.format(**fields))


def dealt(deck, mine=None, yours=None, flipped=False):
    # the two piles trade places at every card
    if deck is None:
        return (yours, mine) if flipped else (mine, yours)
    spot = random.randrange(deck_size(deck))
    card = search(deck, spot)
    return dealt(remove_deck(deck, spot), yours, insert_back_deck(mine, card), not flipped)


def take(pile, n):
    cards = [search(pile, i) for i in range(n)]
    return cards, reduce(remove_deck, [0] * n, pile)


def contest(a, b, depth=0):
    # -> (winner, cards laid by each); the winner is 0 if the war cannot be finished
    x, y = search(a, depth), search(b, depth)
    if not (x and y):
        return 0, depth
    say(PLAYS, card1=x, card2=y)
    verdict = compare_card(x, y)
    if verdict:
        return verdict, depth + 1
    say(TIE)
    return contest(a, b, depth + WAR_COST)


def collect(a, b, winner, n):
    (from_a, a), (from_b, b) = take(a, n), take(b, n)
    spoils = from_a + from_b
    if winner == 1:
        return reduce(insert_back_deck, spoils, a), b
    return a, reduce(insert_back_deck, spoils, b)


def finish(a, b, template=None):
    winner = 1 + (deck_size(b) > deck_size(a))
    if template:
        say(template, loser=3 - winner)
    list(map(clean_up, (a, b)))
    return winner


def play_round():
    deck = open_card_deck()
    say(DECK_HAS, count=deck_size(deck))
    a, b = dealt(deck)
    for _ in range(TRICK_LIMIT):
        winner, n = contest(a, b)
        if not winner:
            return finish(a, b, CANNOT_FINISH)
        a, b = collect(a, b, winner, n)
        say(WINS_WAR if n > 1 else WINS_TRICK, winner=winner)
        say(PILES, count1=deck_size(a), count2=deck_size(b))
        if not (a and b):
            return finish(a, b)
    return finish(a, b, LIMIT_REACHED)
