"""The positions from which take_turn is played. Each shows one rule, and as few others as can be.

Most decks end with the same rank as they begin, so that a draw from the wrong end spoils nothing.
"""

import random

from .cards import CODES, RANKS, go_fish, rank_of
from .turns import Position

SPARE = go_fish.HAND_SIZE + 3  # so that a refill which is too big shows

MISS = Position(("3C JD", "5H KS", "4D QC"), ((1, 11),), "2C 8S 7H")
LUCKY = Position(("3C 9D", "5H KS", "4D QC"), ((1, 3), (1, 3)), "9S 8S 9H")
LUCKY_AS_ASKED = Position(("3C 9D", "5H KS", "4D QC"), ((2, 3), (1, 9)), "3S 8S 3H")
HIT = Position(("3C 9D JH", "3H 5H", "4D QC"), ((1, 3), (1, 9)), "2C KS", pairs=("3S 3D", "", ""))
HITS = Position(("AS 6D KH", "AC 8D KS", "5D QC KC"), ((2, 13), (1, 1), (2, 6)), "2C 10S")
ALL_HITS = Position(("AC 4C 6C 9C", "AD 4D 6D 9D QD", "AH 4H 6H 9H KH"), ((1, 1),), "7S 2S")
ASKER_EMPTY = Position(("3C", "3H 5H", "QC"), ((1, 3), (2, 8)), "8S", stock=SPARE)
LUCKY_EMPTY = Position(("3C", "5H", "QC"), ((1, 3), (2, 8)), "8S 3H", stock=SPARE)
ASKED_EMPTY = Position(("3C 9D", "3H", "QC"), ((1, 3), (2, 9)), "8S 8D", stock=SPARE)
BOTH_EMPTY = Position(("3C", "QC", "3H"), ((2, 3), (1, 8)), "8S", stock=2 * SPARE)
SHORT_REFILL = Position(("3C 9D", "3H", "QC"), ((1, 3), (1, 9)), "8S 5D")
NO_CARD = Position(("3C 9D", "5H", "QC"), ((1, 3),))
LAST_CARD = Position(("3C", "5H", "QC"), ((1, 3),), "8S")
HIT_WITH_NO_DECK = Position(("3C 9D", "3H 5H", "QC"), ((1, 3), (2, 9)))
STILL_EMPTY = (
    Position(("3C", "3H 5H", "QC"), ((1, 3),)),
    Position(("3C 9D", "3H", "QC"), ((1, 3),)),
    Position(("3C", "3H 5H", "QC"), ((1, 3),), "8S 8D"),
    Position(("3C 9D", "3H", "QC"), ((1, 3),), "8S 8D"),
    Position(("3C", "QC", "3H"), ((2, 3),), "8S"),
    Position(("3C", "5H", "QC"), ((1, 3),), "3H"),
)
POSITIONS = (
    *(MISS, LUCKY, LUCKY_AS_ASKED, HIT, HITS, ALL_HITS),
    *(ASKER_EMPTY, LUCKY_EMPTY, ASKED_EMPTY, BOTH_EMPTY, SHORT_REFILL),
    *(NO_CARD, LAST_CARD, HIT_WITH_NO_DECK, *STILL_EMPTY),
)
SECOND_PAIR = Position(("3C 9D", "5H", "QC"), ((1, 3), (1, 3)), "8S 9H", ("9C 9S", "", ""))
EXACT_REFILLS = tuple(
    Position(hands, ((1, 3),), stock=go_fish.HAND_SIZE)
    for hands in (("3C", "3H 5H", "QC"), ("3C 9D", "3H", "QC"))
)
REFILLS_WITH_PAIRS = tuple(
    Position(hands, ((1, 3),), "8S 8D 7S 7D", stock=SPARE)
    for hands in (("3C", "3H 5H", "QC"), ("3C 9D", "3H", "QC"))
)
TWO_ASKED_EMPTY = Position(("3C 9D KD", "3H", "9C"), ((1, 3), (2, 9)), stock=2 * SPARE)
RARE = (SECOND_PAIR, *EXACT_REFILLS, *REFILLS_WITH_PAIRS, TWO_ASKED_EMPTY)
LONG_TURN = Position(
    tuple(" ".join(CODES[rank, suit] for rank in RANKS[:9]) for suit in go_fish.SUITS[:3]),
    ((1, 1),),
    "KS QS",
)


def crowded(seed):
    """All the cards of a few ranks, laid out by chance. Then rules meet that no plan combines."""
    chance = random.Random(seed)
    hands, pairs, deck = ([], [], []), ([], [], []), []
    for rank in sorted(chance.sample(RANKS, 4)):
        cards = [CODES[rank, suit] for suit in chance.sample(go_fish.SUITS, len(go_fish.SUITS))]
        if chance.random() < 0.5:
            chance.choice(pairs).extend([cards.pop(), cards.pop()])
        for hand in chance.sample(hands, chance.randint(1, 2)):
            hand.append(cards.pop())
        deck += cards
    if not all(hands):
        return crowded(chance.getrandbits(32))
    chance.shuffle(deck)
    request = chance.choice((1, 2)), rank_of(chance.choice(hands[0]))
    hands, pairs = (tuple(map(" ".join, each)) for each in (hands, pairs))
    return Position(hands, (request,), " ".join(deck), pairs)


CROWDED = [crowded(seed) for seed in range(16)]
