"""How much each program has in common with each other one, counting rare code for more."""

import math
from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

_FULL_WEIGHT = 100
# Above zero, or a solution that most of a class has copied would vanish as common code.
_LEAST_WEIGHT = 20
_ENOUGH = 200
"""A program with fewer fingerprints scores less in proportion: short functions prove little."""


def percent_shared(prints: Sequence[set[int]], rows: int) -> NDArray[np.int8]:
    """For each of the first `rows` programs and each program: how much of the smaller is in both.

    Weights are whole numbers, so that no order of adding them can change a score.
    """
    holders = defaultdict(list)
    for program, values in enumerate(prints):
        for value in values:
            holders[value].append(program)
    weights = [_weight(count, len(prints)) for count in range(len(prints) + 1)]
    totals = np.array([sum(weights[len(holders[value])] for value in own) for own in prints])
    sizes = np.array([max(len(own), 1) for own in prints])
    totals = np.maximum(totals * np.maximum(sizes, _ENOUGH) // sizes, 1)
    index = {value: np.array(programs) for value, programs in holders.items() if len(programs) > 1}
    scores = np.zeros((rows, len(prints)), np.int8)
    for row in range(rows):
        shared = np.zeros(len(prints), np.int64)
        for value in filter(index.__contains__, prints[row]):
            shared[index[value]] += weights[len(index[value])]
        scores[row] = 100 * shared // np.minimum(totals, totals[row])
    return scores


def _weight(holders: int, programs: int) -> int:
    if holders <= 2:
        return _FULL_WEIGHT
    rarity = math.log((programs + 1) / holders) / math.log((programs + 1) / 2)
    return max(_LEAST_WEIGHT, round(_FULL_WEIGHT * rarity))
