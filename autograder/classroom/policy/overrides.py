"""Marks made by a person. They live in a file of their own, which no run writes to."""

from dataclasses import dataclass, field
from pathlib import Path

from autograder.classroom.roster.people import Directory
from autograder.classroom.roster.reading import HEADINGS, student_column
from autograder.classroom.tables import Row, read_table
from autograder.course.layout import Assignment
from autograder.report.text import format_points

_POINTS = ("points", "score", "grade")
_ADJUST = ("adjust", "adjustment")
_REASON = ("reason", "comment", "note")


@dataclass
class Override:
    """All the rows about one student."""

    score: float | None = None
    functions: dict[str, float] = field(default_factory=dict)
    adjustment: float = 0
    reasons: list[str] = field(default_factory=list)
    """Each row in words, as the student is told."""


def read_overrides(path: Path, directory: Directory, assignment: Assignment) -> dict[str, Override]:
    table = read_table(path, (*HEADINGS, *_POINTS, *_ADJUST, *_REASON, "function"))
    table.refuse_overflow()
    table.require(*_POINTS, *_ADJUST)
    student, function = student_column(table), table.column("function")
    points, adjust, reason = (table.column(*names) for names in (_POINTS, _ADJUST, _REASON))
    overrides: dict[str, Override] = {}
    for row in table.rows:
        override = overrides.setdefault(directory.named_in(row, row[student]).key, Override())
        value, change = row.number(points), row.number(adjust)
        # A spreadsheet saves +5 as 5, so a sign cannot be what tells the two apart.
        if row[points].startswith("+") or (value or 0) < 0:
            raise row.error(f"`points` is the new mark. Put {row[points]} in a column `adjust`.")
        if value is not None and change is None:
            told = _set(override, row, row[function], value, assignment)
        elif change is not None and value is None:
            override.adjustment += change
            told = f"Score adjusted by {change:+g}"
        else:
            raise row.error("fill in either `points` or `adjust`.")
        told = ": ".join(filter(None, [told, " ".join(row[reason].split())]))
        override.reasons.append(told if told.endswith((".", "!", "?")) else f"{told}.")
    return overrides


def _set(override: Override, row: Row, function: str, value: float, assignment: Assignment) -> str:
    rubric = assignment.rubric
    if function and function not in rubric:
        raise row.error(f"there is no function {function!r}. There are: {', '.join(rubric)}.")
    what = function or "the score"
    most = rubric[function] if function else sum(rubric.values())
    if value > most:
        raise row.error(f"{what} is worth at most {most:g} points. Put a bonus in `adjust`.")
    if (override.functions.get(function) if function else override.score) is not None:
        raise row.error(f"an earlier row already sets {what} for this student. Keep one.")
    if function:
        override.functions[function] = value
    else:
        override.score = value
    return f"{function or 'Score'} set to {format_points(value)}"
