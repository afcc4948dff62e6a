"""Cards and piles for the checks."""

import re
from itertools import cycle, islice, pairwise

from autograder import given

war = given(__file__)

NAMES = [f"{face} of {suit}" for suit in war.SUITS for face in reversed(war.FACES)]
CARD_NAME = re.compile(rf"\b(?:\d+|{'|'.join(war.FACES)}) of (?:{'|'.join(war.SUITS)})\b")
LONG = 60  # more than a deck, so some cards look alike and only identity tells them apart
FAR = 260  # from 257 on, `is` no longer finds that two equal numbers are the same


def card(name):
    return war.Card(war.FACES.index(name.split()[0]) + 2, name)


def pile(*names):
    """The cards of a new linked list, top card first."""
    cards = [card(name) for name in names]
    for first, second in pairwise(cards):
        first.nextptr = second
    return cards


def pile_of(count):
    """Ace, King, Queen and so on."""
    return pile(*islice(cycle(NAMES), count))


def twins():
    """Three cards that are equal in all but identity."""
    return pile("7 of Hearts", "7 of Hearts", "7 of Hearts")
