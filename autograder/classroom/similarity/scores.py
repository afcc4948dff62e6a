"""How much each program has in common with each other one, counting rare code for more."""

import math
import struct
from collections import Counter, defaultdict
from collections.abc import Sequence

_FULL_WEIGHT = 100
# Above zero, or a solution that most of a class has copied would vanish as common code.
_LEAST_WEIGHT = 20
_ENOUGH = 200
"""A program with fewer fingerprints scores less in proportion: short functions prove little."""


def percent_shared(prints: Sequence[set[int]], rows: int) -> list[list[int]]:
    """For each of the first `rows` programs and each program: how much of the smaller is in both.

    Weights are whole numbers, so that no order of adding them can change a score.
    """
    holders = Counter(value for own in prints for value in own)
    weights = {value: _weight(count, len(prints)) for value, count in holders.items()}
    totals = [_total([weights[value] for value in own]) for own in prints]
    # One long integer holds a counter for each row, so one addition serves the whole class.
    counters = struct.Struct(f"<{rows}I")
    packed: dict[int, int] = defaultdict(int)
    for row, own in enumerate(prints[:rows]):
        for value in own:
            if holders[value] > 1:
                packed[value] += weights[value] << (32 * row)
    scores: list[list[int]] = [[] for _ in range(rows)]
    for own, total in zip(prints, totals, strict=True):
        added = sum(packed[value] for value in own if value in packed)
        for row, shared in enumerate(counters.unpack(added.to_bytes(counters.size, "little"))):
            scores[row].append(100 * shared // min(total, totals[row]))
    return scores


def _total(weights: list[int]) -> int:
    return sum(weights) * max(len(weights), _ENOUGH) // len(weights) if weights else 1


def _weight(holders: int, programs: int) -> int:
    if holders <= 2:
        return _FULL_WEIGHT
    rarity = math.log((programs + 1) / holders) / math.log((programs + 1) / 2)
    return max(_LEAST_WEIGHT, round(_FULL_WEIGHT * rarity))
