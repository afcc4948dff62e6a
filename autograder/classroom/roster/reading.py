"""The class list: Canvas's gradebook export, Moodle's grading worksheet, or any plain CSV."""

import re
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from autograder.classroom.roster.people import Identity
from autograder.classroom.tables import Row, Table, parse_number, read_table
from autograder.classroom.times import parse_local_time
from autograder.errors import UserError

_NAME = ("full name", "name", "student name", "student", "display name")
_GIVEN = ("first name", "given name", "given names", "first", "forename")
_FAMILY = ("last name", "surname", "family name", "last")
_LMS_ID = ("id", "canvas id", "user id", "lms id")
_LOGIN = ("SIS login id", "login", "login id", "username", "netid", "github username")
_EMAIL = ("email", "email address", "student email", "mail")
_SID = ("SIS user id", "sid", "student id", "student number", "id number", "org defined id")
# Brightspace writes #123, and a data frame writes 123.0.
_ID_PADDING = re.compile(r"^#|(?<=\d)\.0$")
HEADINGS = (*_NAME, *_GIVEN, *_FAMILY, *_LMS_ID, *_LOGIN, *_EMAIL, *_SID, "identifier")
"""Every heading under which a table may name a student."""

CANVAS_ASSIGNMENT = re.compile(r"(.*) \((\d+)\)")


@dataclass(frozen=True)
class Member:
    who: Identity
    row: Row
    group: str = ""
    submitted_at: datetime | None = None


@dataclass(frozen=True)
class Roster:
    lms: str
    """Canvas, Moodle or "plain"."""
    table: Table
    members: list[Member]
    others: list[Row] = field(default_factory=list)
    """Rows that are no student, such as Canvas's Points Possible."""


def read_roster(path: Path) -> Roster:
    table = read_table(path, HEADINGS)
    if _is_canvas(table):
        roster = _canvas(table)
    elif _is_moodle(table):
        roster = _moodle(table)
    else:
        table.refuse_overflow()
        roster = Roster("plain", table, _members(table, table.rows))
    if not roster.members:
        raise UserError(
            f"{path} lists no student. It needs a header with one of the columns name, "
            "first name and last name, id, username or email, and then a row a student."
        )
    return roster


def student_column(table: Table) -> int:
    """Where a table of overrides or extensions names its student."""
    return table.require("student", *_LMS_ID, *_SID, *_LOGIN, *_EMAIL, *_NAME)


def moodle_maximum_column(table: Table) -> int | None:
    """The grade stands just before it. In translation it is known by its one repeated number."""
    if table.column("grade") is not None:
        return table.column("maximum grade")
    for column in reversed(range(2, len(table.header))):
        values = {parse_number(row[column]) for row in table.rows}
        if len(values) == 1 and None not in values:
            return column
    return None


def _is_canvas(table: Table) -> bool:
    if any(
        table.column(*names) is None for names in (["student", "last name"], ["id"], ["section"])
    ):
        return False
    has_points_row = any("Points Possible" in cell for row in table.rows[:3] for cell in row.cells)
    has_assignment = any(CANVAS_ASSIGNMENT.fullmatch(cell) for cell in table.header)
    return has_points_row or has_assignment or table.column("SIS login id") is not None


def _canvas(table: Table) -> Roster:
    number, name = table.column("id"), table.column("student")
    # Canvas's own test student has no place in the class.
    students = [row for row in table.rows if row[number] and row[name] != "Student, Test"]
    others = [row for row in table.rows if not row[number]]
    return Roster("Canvas", table, _members(table, students), others)


def _is_moodle(table: Table) -> bool:
    if table.column("identifier") is not None:
        return table.column("grade") is not None
    # The headings and the word Participant are translated.
    participants = all(re.fullmatch(r"\D{4,}\d+", row[0]) for row in table.rows)
    has_times = any("-" in row.cells or ":" in "".join(row.cells) for row in table.rows)
    wide = len(table.header) >= 7
    return participants and has_times and wide and moodle_maximum_column(table) is not None


def _moodle(table: Table) -> Roster:
    identifier, name, email = (
        table.column("identifier"),
        table.column(*_NAME),
        table.column(*_EMAIL),
    )
    if identifier is None:
        identifier, name, email = 0, 1, 2
    login, sid, group = table.column(*_LOGIN), table.column(*_SID), table.column("group")
    time = table.column("last modified (submission)")
    members = []
    for row in table.rows:
        if number := re.search(r"\d+$", row[identifier]):
            who = Identity(
                key=number[0],
                name=row[name] or row[identifier],
                lms_id=number[0],
                login=row[login],
                email=row[email] if "@" in row[email] else "",
                sid=row[sid],
            )
            members.append(Member(who, row, row[group], parse_local_time(row[time])))
    return Roster("Moodle", table, _distinct(members))


def _members(table: Table, rows: list[Row]) -> list[Member]:
    name, given, family = (table.column(*names) for names in (_NAME, _GIVEN, _FAMILY))
    # Beside a column of names, `student` holds logins.
    logins = _LOGIN if name == table.column("student") else (*_LOGIN, "student")
    id_columns = [table.column(*names) for names in (_LMS_ID, logins, _SID, _EMAIL)]
    group = table.column("group", "team", "group name")
    members = []
    for row in rows:
        lms_id, login, sid, email = (_ID_PADDING.sub("", row[column]) for column in id_columns)
        in_parts = row[family] and f"{row[given]} {row[family]}"
        full_name = " ".join((in_parts if row[given] else row[name] or in_parts).split())
        if key := lms_id or login or sid or email or full_name:
            who = Identity(
                key=key, name=full_name, lms_id=lms_id, login=login, email=email, sid=sid
            )
            members.append(Member(who, row, row[group]))
    return _distinct(members)


def _distinct(members: list[Member]) -> list[Member]:
    """A student in two sections is listed twice. Two students with one id are an error."""
    seen: dict[str, Member] = {}
    for member in members:
        first = seen.setdefault(member.who.key, member)
        if first.who != member.who:
            raise member.row.error(
                f"{member.who.key!r} also stands for another student, at {first.row.where}."
            )
    return list(seen.values())
