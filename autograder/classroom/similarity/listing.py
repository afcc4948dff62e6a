"""Two programs as they are shown side by side: shared lines marked, given code folded away."""

from itertools import groupby
from typing import NamedTuple

from autograder.classroom.similarity.prints import lines_by_run

_MOST_SHOWN = 600
_SHORTEST_FOLD = 8


class Line(NamedTuple):
    number: int | None
    """None for a remark in place of lines that are not shown."""
    text: str
    is_shared: bool = False


def listing(
    first: str, second: str, skeleton: str, given: set[int]
) -> tuple[list[Line], list[Line]]:
    """`given` holds the skeleton's runs."""
    left, right = lines_by_run(first), lines_by_run(second)
    shared = (left.keys() & right.keys()) - given
    familiar = {line.strip() for line in skeleton.split("\n")} | {""}
    return (
        _lines(first, {number for run in shared for number in left[run]}, familiar),
        _lines(second, {number for run in shared for number in right[run]}, familiar),
    )


def _lines(source: str, shared: set[int], familiar: set[str]) -> list[Line]:
    lines = [
        Line(number, text.expandtabs(4), number in shared)
        for number, text in enumerate(source.rstrip().split("\n"), start=1)
    ]
    shown = []
    for is_given, run in groupby(lines, lambda line: line.text.strip() in familiar):
        stretch = list(run)
        if is_given and len(stretch) >= _SHORTEST_FOLD:
            stretch = _folded(stretch)
        shown += stretch
    if len(shown) > _MOST_SHOWN:
        shown[_MOST_SHOWN:] = [Line(None, f"{len(shown) - _MOST_SHOWN} more lines")]
    return shown


def _folded(stretch: list[Line]) -> list[Line]:
    """Keeps what is shared, and the `def` that the next lines belong to."""
    last_def = next((line for line in reversed(stretch) if line.text.startswith("def ")), None)
    shown = []
    for is_kept, run in groupby(stretch, lambda line: line.is_shared or line is last_def):
        lines = list(run)
        is_short = len(lines) < _SHORTEST_FOLD
        shown += lines if is_kept or is_short else [Line(None, f"{len(lines)} skeleton lines")]
    return shown
