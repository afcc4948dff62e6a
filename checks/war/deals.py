"""Finding out how a program deals, from the cards that it turns up in a game with no ties."""

import random
from itertools import chain
from typing import NamedTuple

from .piles import war
from .plans import SEED

FEWEST_SEEDS, MOST_SEEDS = 6, 40
# In place of a seed, for a deal that gives cards twice: it removes no card, or not the one picked.
PICKS = {
    "random picks 0, 1, 2 and so on": range,
    "random picks 0 every time": lambda size: [0] * size,
}


class Deal(NamedTuple):
    seed: int | str
    places: dict[int, list[int]]
    """In the deck, of each player's cards."""
    spares: int = 0
    """How many cards stay in the deck."""


def distinct_cards(size):
    """With ranks beyond the Ace if need be, so that no two tie."""
    faces = [*war.FACES, *map(str, range(len(war.FACES) + 2, size + 2))]
    return [f"{face} of {war.SUITS[0]}" for face in faces[:size]]


def find_deal(turned_up, size, known=None):
    """A way to get two equal piles of `size` cards in all. `turned_up` plays a deck with a seed.

    `known` is the deal that was found for another size.
    """
    if known and (known.spares or known.seed in PICKS):
        return try_deal(turned_up, size, known.seed, known.spares)[0]
    lengths = []
    for seed in range(MOST_SEEDS):
        deal, pairs = try_deal(turned_up, size, seed)
        if deal:
            return deal
        lengths.append(len(pairs))
        repeats_at_once = not seed and len(set(chain(*pairs[:2]))) < 4
        if not known and (repeats_at_once or lengths == [len(pairs)] * FEWEST_SEEDS):
            break  # only piles of chance sizes can come out better with another seed
    ways = [(SEED, 1)] * (len(set(chain(*pairs))) >= size - 2)
    ways += [(picks, 0) for picks in PICKS if pairs]
    return next(filter(None, (try_deal(turned_up, size, *way)[0] for way in ways)), None)


def try_deal(turned_up, size, seed, spares=0):
    """The deal, if it gave equal piles; and the pairs that showed a card for the first time."""
    deck = distinct_cards(size + spares)
    if seed in PICKS:
        random.Random(SEED).shuffle(deck)  # so that each player wins some tricks
    shown = turned_up(deck, seed)
    pairs = [pair for at, pair in enumerate(shown) if set(pair).difference(*shown[:at])]
    if not 2 * len(pairs) == len(set(chain(*pairs)).intersection(deck)) == size:
        return None, pairs
    places = {player: [deck.index(pair[player - 1]) for pair in pairs] for player in (1, 2)}
    return Deal(seed, places, spares), pairs
