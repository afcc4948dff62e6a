"""Finding out how a program deals, from the cards that it turns up in a game with no ties."""

import random
from itertools import chain
from typing import NamedTuple

from .piles import war
from .plans import SEED

MOST_SEEDS = 40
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


def find_deal(turned_up, size, patience=MOST_SEEDS):
    """A way to get two equal piles of `size` cards in all. `turned_up` plays a deck with a seed.

    No more seeds are tried once so many as `patience` have all given piles of the same sizes.
    """
    deck, lengths = distinct_cards(size), []
    for seed in range(MOST_SEEDS):
        pairs = with_a_new_card(turned_up(deck, seed))
        if deal := deal_of(pairs, size, deck, seed):
            return deal
        lengths.append(len(pairs))
        if not pairs or lengths == [len(pairs)] * patience:
            break
    mixed = random.Random(SEED).sample(deck, size)  # so that each player wins some tricks
    ways = [(distinct_cards(size + 1), SEED), *((mixed, picks) for picks in PICKS)]
    deals = (deal_of(with_a_new_card(turned_up(*way)), size, *way) for way in ways)
    return next(filter(None, deals), None)


def with_a_new_card(pairs):
    return [pair for at, pair in enumerate(pairs) if set(pair).difference(*pairs[:at])]


def deal_of(pairs, size, deck, seed):
    if not 2 * len(pairs) == len(set(chain(*pairs)).intersection(deck)) == size:
        return None
    places = {player: [deck.index(pair[player - 1]) for pair in pairs] for player in (1, 2)}
    return Deal(seed, places, len(deck) - size)
