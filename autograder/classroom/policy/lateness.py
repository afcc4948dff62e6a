"""The due date, extensions, and what lateness costs."""

import math
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from pathlib import Path

from autograder.classroom.roster.people import Directory
from autograder.classroom.roster.reading import HEADINGS, student_column
from autograder.classroom.tables import Row, parse_number, read_table
from autograder.classroom.times import parse_deadline
from autograder.errors import UserError
from autograder.report.text import format_points

_DUE = ("due", "due date", "new due date", "until", "deadline")
_DAYS = ("days", "extra days")


@dataclass(frozen=True)
class Lateness:
    days: int = 0
    penalty: float = 0
    doubt: str = ""
    """Why a person should confirm it."""


@dataclass(frozen=True)
class LatePolicy:
    due: datetime | None = None
    per_day: float = 0
    cap: float = math.inf
    extensions: dict[str, datetime | None] = field(default_factory=dict)
    """By student. None where no due date was given to count the extra days from."""

    def judge(self, student: str, submitted_at: datetime | None, marked_late: bool) -> Lateness:
        due = self.extensions.get(student, self.due)
        if due and submitted_at:
            if submitted_at.tzinfo:
                submitted_at = submitted_at.astimezone(due.tzinfo)
            # Days go by the wall clock, so a change to summer time moves no boundary.
            over = submitted_at.replace(tzinfo=None) - due.replace(tzinfo=None)
            return self._after(max(0, math.ceil(over / timedelta(days=1))))
        if not marked_late:
            return Lateness()
        unknown = "Marked late, and the download does not say by how much:"
        if student in self.extensions:
            return Lateness(doubt=f"{unknown} taken to be within the extension.")
        return self._after(1, f"{unknown} counted as one day." if self.per_day else "")

    def _after(self, days: int, doubt: str = "") -> Lateness:
        return Lateness(days, min(days * self.per_day, self.cap), doubt)


def parse_penalty(option: str, text: str, max_score: float) -> float:
    """Points, or a percentage of the assignment's points."""
    value = parse_number(text.strip().removesuffix("%"))
    if value is None or value < 0:
        raise UserError(f"{option} takes points or a percentage, such as 5 or 10%, not {text!r}.")
    return value * max_score / 100 if "%" in text else value


def read_extensions(
    path: Path, directory: Directory, due: datetime | None
) -> dict[str, datetime | None]:
    table = read_table(path, (*HEADINGS, *_DUE, *_DAYS))
    table.refuse_overflow()
    table.require(*_DUE, *_DAYS)
    student, until, days = student_column(table), table.column(*_DUE), table.column(*_DAYS)
    extensions: dict[str, datetime | None] = {}
    for row in table.rows:
        who = directory.named_in(row, row[student])
        new_due = _extended(row, row[until], row.number(days), due)
        if extensions.setdefault(who.key, new_due) != new_due:
            raise row.error(f"{who} already has another extension. Keep one row.")
    return extensions


def _extended(row: Row, until: str, days: float | None, due: datetime | None) -> datetime | None:
    if bool(until) == (days is not None):
        raise row.error("give either a new `due` date or a number of `days`.")
    if days is not None:
        if not 0 <= days <= 1000:
            raise row.error(f"an extension of {format_points(days)} days is not possible.")
        return due + timedelta(days=days) if due else None
    try:
        return parse_deadline(until, due.tzinfo if due else None)
    except UserError as error:
        raise row.error(str(error)) from error
