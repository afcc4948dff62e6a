"""The overrides files, in which staff change a score. No run writes to them."""

from dataclasses import dataclass, field
from pathlib import Path

from autograder.classroom.rubric import FINAL, Rubric
from autograder.classroom.sheets import SheetReader
from autograder.classroom.tables import Row
from autograder.report.text import format_points

_POINTS = ("points", "score", "grade")
_ADJUST = ("adjust", "adjustment")
_ITEM = ("function", "item")
_REASON = ("reason", "comment", "note")


@dataclass
class Override:
    """All the rows about one student."""

    points: dict[str, float] = field(default_factory=dict)
    """By item of the rubric."""
    adjustment: float = 0
    reasons: list[str] = field(default_factory=list)
    """Each row in words, as the student is told."""


def read_overrides(paths: list[Path], reader: SheetReader, rubric: Rubric) -> dict[str, Override]:
    overrides: dict[str, Override] = {}
    first_seen: dict[tuple[str, str], Path] = {}
    for path in paths:
        table = reader.table(path, (*_POINTS, *_ADJUST), (*_ITEM, *_REASON))
        points, adjust, item, reason = (
            table.column(*names) for names in (_POINTS, _ADJUST, _ITEM, _REASON)
        )
        for who, row in reader.rows(table):
            name, value = _read_row(row, points, adjust, item, rubric)
            told = describe(name, value, row[reason])
            override = overrides.setdefault(who.key, Override())
            if (other := first_seen.setdefault((who.key, told), path)) != path:
                reader.warnings.append(f"{row.where} repeats a row of {other}. It counts once.")
                continue
            if not name:
                override.adjustment += value
            elif name not in override.points:
                override.points[name] = value
            else:
                raise row.error(
                    f"an earlier row already sets {_in_words(name)}. "
                    f"The rows disagree about {who.key!r}, so keep one."
                )
            override.reasons.append(told)
    return overrides


def describe(item: str, points: float, reason: str) -> str:
    """An override as the student is told. Without an item, it is an adjustment."""
    what = f"{'Score' if item == FINAL else item} set to {format_points(points)}"
    parts = [what if item else f"Score adjusted by {points:+g}", " ".join(reason.split())]
    told = ": ".join(filter(None, parts))
    return told if told.endswith((".", "!", "?")) else f"{told}."


def _read_row(
    row: Row, points: int | None, adjust: int | None, item: int | None, rubric: Rubric
) -> tuple[str, float]:
    """The item and its new points, or no item and the adjustment."""
    value, change = row.number(points), row.number(adjust)
    # A spreadsheet saves +5 as 5, so a sign cannot be what tells the two apart.
    if row[points].startswith("+") or (value or 0) < 0:
        raise row.error(f"`points` is the new score. Put {row[points]} in a column `adjust`.")
    if change is not None and value is None:
        return "", change
    if value is None or change is not None:
        raise row.error("fill in either `points` or `adjust`.")
    name = rubric.item_in(row, row[item] or FINAL)
    if value > (most := rubric.limits[name]):
        raise row.error(
            f"{_in_words(name)} is worth at most {most:g} points. Put a bonus in `adjust`."
        )
    return name, value


def _in_words(item: str) -> str:
    return "the score" if item == FINAL else item
