"""The student's source, with a mark at each line that the report speaks of."""

from msgspec import Struct

from autograder.report.outline import Section, abbreviate
from autograder.report.text import clip, format_points
from autograder.result import CheckResult, Result

_LONGEST_LINE = 240
_MOST_CHARACTERS = 60_000
_MOST_LINES = 1500
_AROUND = 8
_MOST_MARKS_A_LINE = 3


class LineRange(Struct, frozen=True):
    """Lines in a row. A line that has marks is a run by itself."""

    first: int
    numbers: str
    """As the author knows them: in a notebook they start again in each cell."""
    code: str
    heading: str = ""
    marks: list[str] = []


def listing(result: Result, failed: list[Section]) -> list[LineRange]:
    """All of an ordinary file, and of a huge one the lines around the marks."""
    lines = result.source.rstrip("\n").split("\n")
    marks = _marks(result, failed)
    wanted = range(1, len(lines) + 1)
    shown = list(wanted)
    if len(result.source) > _MOST_CHARACTERS or len(lines) > _MOST_LINES:
        near = {line + step for line in [1, *marks] for step in range(-_AROUND, _AROUND + 1)}
        shown = sorted(line for line in near if line in wanted)
    cells = {cell.first_line: f"cell {cell.number}" for cell in result.cells}
    groups: list[list[int]] = []
    for line in shown:
        if (
            not groups
            or groups[-1][-1] != line - 1
            or line in cells
            or marks.keys() & {line, line - 1}
        ):
            groups.append([])
        groups[-1].append(line)
    runs = []
    for index, group in enumerate(groups):
        first = group[0]
        offset = max((start - 1 for start in cells if start <= first), default=0)
        skipped = index and groups[index - 1][-1] != first - 1
        numbers = "\n".join(str(line - offset) for line in group)
        code = "\n".join(clip(lines[line - 1].expandtabs(4), _LONGEST_LINE) for line in group)
        heading = cells.get(first, "lines left out" if skipped else "")
        runs.append(
            LineRange(first, numbers, code, heading, marks.get(first, [])[:_MOST_MARKS_A_LINE])
        )
    return runs


def _problem(check: CheckResult) -> str:
    return (check.message or check.title) + f" ({check.remark})" * bool(check.remark)


def _marks(result: Result, failed: list[Section]) -> dict[int, list[str]]:
    checks = [check for section in failed for check in section.failures]
    found = [(c.line, abbreviate(_problem(c), c)) for c in checks]
    found += [(d.line, f"-{format_points(d.points)}: {d.reason}") for d in result.deductions]
    marks: dict[int, list[str]] = {}
    for line, words in dict.fromkeys(found):
        if line is not None:
            marks.setdefault(line, []).append(clip(words.split("\n")[0], 300))
    return marks
