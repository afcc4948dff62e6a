"""Two programs side by side: each function beside its counterpart, and each line beside its own."""

from difflib import SequenceMatcher
from itertools import islice, zip_longest
from typing import NamedTuple

from autograder.classroom.similarity.prints import RUN, Block, blocks, runs

_MOST_FUNCTIONS = 100
_MOST_LINES = 150


class Line(NamedTuple):
    number: int = 0
    """0 where the other side has a line and this side has none."""
    text: str = ""
    code: str = ""
    is_shared: bool = False


Listing = list[list[tuple[Line, Line]]]
"""The rows of each pair of functions."""


def side_by_side(first: str, second: str, skeleton: str, given: set[int]) -> Listing:
    """`given` holds the skeleton's runs."""
    familiar = {line.strip() for line in skeleton.split("\n")} | {""}
    others = [
        (block, set(runs(block)) - given) for block in islice(blocks(second), _MOST_FUNCTIONS)
    ]
    first_lines, second_lines = first.split("\n"), second.split("\n")
    listing: Listing = []
    for block in islice(blocks(first), _MOST_FUNCTIONS):
        own = set(runs(block))
        other, shared = max(((b, own & r) for b, r in others), key=lambda pair: len(pair[1]))
        if shared:
            left = _lines(first_lines, block, shared, familiar)
            listing.append(_aligned(left, _lines(second_lines, other, shared, familiar)))
    return listing


def _lines(source: list[str], block: Block, shared: set[int], familiar: set[str]) -> list[Line]:
    """The function's code, and those comments that the skeleton does not have."""
    line_at = [number for number, code in block.items() for _ in code]
    starts = (start for start, run in enumerate(runs(block)) if run in shared)
    marked = {number for start in starts for number in line_at[start : start + RUN]}
    texts = source[min(block) - 1 : max(block)]
    return [
        Line(number, text.expandtabs(4), block.get(number, ""), number in marked)
        for number, text in enumerate(texts, start=min(block))
        if number in block or text.strip() not in familiar
    ][:_MOST_LINES]


def _aligned(left: list[Line], right: list[Line]) -> list[tuple[Line, Line]]:
    matcher = SequenceMatcher(None, [line.code for line in left], [line.code for line in right])
    return [
        row
        for _, start, end, other_start, other_end in matcher.get_opcodes()
        for row in zip_longest(left[start:end], right[other_start:other_end], fillvalue=Line())
    ]
