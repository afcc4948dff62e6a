"""The student's source, with a mark at each line that the report speaks of."""

from msgspec import Struct

from autograder.report.text import clip
from autograder.result import Result

_LONGEST_LINE = 800
_MOST_CHARACTERS = 60_000
_MOST_LINES = 1500
_AROUND = 8


class Annotation(Struct, frozen=True):
    kind: str
    """"fault", "noticed" or "comment"."""
    line: int
    text: str


class ListingLine(Struct, frozen=True):
    number: int
    shown_number: int
    """As the author knows it: in a notebook the numbers start again in each cell."""
    code: str
    heading: str
    annotations: list[Annotation]


def listing(result: Result, annotations: list[Annotation]) -> list[ListingLine]:
    """All of an ordinary file, and of a huge one the lines around the annotations."""
    lines = result.source.rstrip("\n").split("\n")
    shown = set(range(1, len(lines) + 1))
    if len(result.source) > _MOST_CHARACTERS or len(lines) > _MOST_LINES:
        marked = [1, *(each.line for each in annotations)]
        shown &= {line + step for line in marked for step in range(-_AROUND, _AROUND + 1)}
    cells = {cell.first_line: f"cell {cell.number}" for cell in result.cells}
    return [
        ListingLine(
            line,
            line - max((start - 1 for start in cells if start <= line), default=0),
            clip(lines[line - 1].expandtabs(4), _LONGEST_LINE),
            cells.get(line, "" if line == 1 or line - 1 in shown else "lines left out"),
            [each for each in annotations if each.line == line],
        )
        for line in sorted(shown)
    ]
