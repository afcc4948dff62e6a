"""Canvas's gradebook export: who is in the class, and which column is the assignment's."""

import re
from dataclasses import dataclass, replace
from datetime import datetime

from autograder.classroom.roster.reading import Member, Roster, read_members
from autograder.classroom.tables import Row, Table, heading_key
from autograder.errors import UserError

STUDENT_COLUMNS = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"]
POINTS_ROW = "    Points Possible"
PULLED_ROSTER = "canvas-roster.csv"
"""What `canvas pull` writes: an export with one assignment, and then these columns."""
PULLED_COLUMNS = ["Email", "Group", "Submitted At", "Due At"]

_ASSIGNMENT = re.compile(r"(.*) \((\d+)\)", re.DOTALL)
_POINTS = re.compile(r"(?P<whole>\d+|\d[\d.,'\s]*(?=[.,]\d))(?:(?P<mark>[.,])(?P<decimals>\d\d?))?")


@dataclass(frozen=True)
class Column:
    """Where the grades go in Canvas."""

    heading: str
    points: float
    """0 if unknown."""
    index: int | None = None
    """In the roster. None if Canvas is to ask which assignment is meant."""
    assignment_id: str = ""
    decimal_mark: str = "."
    warning: str = ""


def read_roster(table: Table) -> Roster | None:
    if None in (table.column("student", "last name"), table.column("id"), table.column("section")):
        return None
    has_points_row = any(POINTS_ROW.strip() in row.cells[0] for row in table.rows[:3])
    if not (has_points_row or _assignments(table) or table.column("SIS login id") is not None):
        return None
    submitted, due = map(table.column, PULLED_COLUMNS[2:])
    members = [
        replace(one, submitted_at=_time(one.row, submitted), due=_time(one.row, due))
        for one in read_members(table, table.rows)
        if one.who.lms_id and not _is_test_student(one)
    ]
    return Roster("Canvas", table, members)


def choose_column(table: Table, title: str, wanted: str) -> Column:
    """The column that `wanted` names, else the one with exactly the assignment's title."""
    titles = _assignments(table)
    if not wanted and len(titles) == 1 and table.column(PULLED_COLUMNS[-1]) is not None:
        return _column(table, *titles)
    key = heading_key(wanted or title)
    word = re.compile(r"(?<![^\W_])" + r"[\W_]*".join(key) + r"(?![^\W_])", re.IGNORECASE)
    exact = [n for n, found in titles.items() if key in map(heading_key, found.group(0, 1, 2))]
    fitting = exact or [n for n, found in titles.items() if word.search(found[1])]
    choices = ", ".join(repr(table.header[n]) for n in fitting or titles) or "it has none"
    if len(fitting) > 1 or (wanted and not fitting):
        raise UserError(
            f"{table.path} has {'several columns' if fitting else 'no column'} for "
            f"{wanted or title!r}. Choose one with --column: {choices}."
        )
    if exact:
        return _column(table, *exact)
    if wanted:
        column = _column(table, *fitting)
        warning = f"--column {wanted!r} is taken to mean {choices}. {column.warning}"
        return replace(column, warning=warning.strip())
    warning = (
        f"The roster has no column called {title!r}, so Canvas will ask which assignment is meant, "
        f"and no score is scaled. Choose one with --column: {choices}."
    )
    return Column(title, 0, warning=warning)


def _assignments(table: Table) -> dict[int, re.Match[str]]:
    cells = enumerate(table.header)
    return {n: found for n, cell in cells if (found := _ASSIGNMENT.fullmatch(cell))}


def _column(table: Table, index: int) -> Column:
    column = Column(table.header[index], 0, index, _assignments(table)[index][2])
    for row in table.rows:
        # The row of points has no id. Its numbers are in the user's locale: 1,000.00 or 1.000,00.
        if not row[table.column("id")] and (found := _POINTS.fullmatch(row[index])):
            whole = re.sub(r"\D", "", found["whole"])
            points = float(f"{whole}.{found['decimals'] or 0}")
            return replace(column, points=points, decimal_mark=found["mark"] or ".")
    warning = f"The roster does not say what {column.heading} is worth, so no score is scaled."
    return replace(column, warning=warning)


def _is_test_student(member: Member) -> bool:
    """Its name is translated in some courses, but its login is always a long random number."""
    who = member.who
    is_named_so = who.name in ("Student, Test", "Test Student")
    return not who.sid and (is_named_so or re.fullmatch(r"[0-9a-f]{40}", who.login) is not None)


def _time(row: Row, column: int | None) -> datetime | None:
    try:
        return datetime.fromisoformat(row[column]) if row[column] else None
    except ValueError as error:
        raise row.error(f"{row[column]!r} is not a time like 2026-02-20T23:59:59-05:00.") from error
