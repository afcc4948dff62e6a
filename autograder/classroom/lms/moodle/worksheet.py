"""Moodle's offline grading worksheet, as a roster."""

import re
from dataclasses import replace

from autograder.classroom.roster.people import Identity
from autograder.classroom.roster.reading import Member, Roster, read_members
from autograder.classroom.tables import Row, Table, parse_number
from autograder.classroom.times import parse_local_time

_PARTICIPANT = re.compile(r"(\D{2,})(\d+)")
_TIME_OR_NEVER = re.compile(r"-|.*\d{4}.*\d[:.h]\d\d.*")
_EXTENSION = re.compile(r"Extension granted until:? *(.*?)(?: - |$)", re.IGNORECASE | re.MULTILINE)
_OTHER_LANGUAGE = (
    "is not in English, so its hand-in times, extensions and drafts were not read. "
    "To have them read, switch Moodle to English and download the worksheet again."
)


def read_roster(table: Table) -> Roster | None:
    identifier = table.column("identifier")
    rows = [row for row in table.rows if _PARTICIPANT.fullmatch(row[identifier or 0])]
    if not rows:
        return None
    if identifier is not None and table.column("maximum grade", "scale") is not None:
        return Roster("Moodle", table, [_member(table, each) for each in read_members(table, rows)])
    if _is_translated(table, rows):
        return Roster(
            "Moodle", table, _by_position(table, rows), [f"{table.path} {_OTHER_LANGUAGE}"]
        )
    return None


def maximum_column(table: Table) -> int | None:
    """The grade stands just before it. In translation it is known by its one repeated number."""
    if table.column("grade") is not None:
        return table.column("maximum grade")
    for column in reversed(range(2, len(table.header))):
        values = {points_in(row[column]) for row in table.rows}
        if len(values) == 1 and None not in values:
            return column
    return None


def points_in(cell: str) -> float | None:
    """Moodle never marks thousands, so a comma is a decimal comma."""
    return parse_number(cell.replace(",", "."))


def _member(table: Table, listed: Member) -> Member:
    row, who = listed.row, listed.who
    identifier, status = row[table.column("identifier")], row[table.column("status")]
    extension = _EXTENSION.search(status)
    due = extension[1] if extension else row[table.column("due date")].strip("-")
    doubts = []
    if status.casefold().startswith("draft"):
        doubts.append("In Moodle this is still a draft: the student did not press Submit.")
    if due and not parse_local_time(due):
        doubts.append(f"Moodle's due date {due!r} could not be read. Put it in the extensions.")
    number = _number(identifier)
    sid = "" if who.sid == identifier else who.sid
    name = who.name or identifier
    return replace(
        listed,
        who=Identity(
            key=number, name=name, lms_id=number, login=who.login, email=who.email, sid=sid
        ),
        submitted_at=parse_local_time(row[table.column("last modified (submission)")]),
        due=parse_local_time(due),
        doubts=tuple(doubts),
    )


def _is_translated(table: Table, rows: list[Row]) -> bool:
    """Moodle translates the headings and the word Participant, so only the shape tells."""
    words = {row[0].rstrip("0123456789") for row in rows}
    has_times = any(
        all(_TIME_OR_NEVER.fullmatch(row[column]) for row in rows)
        for column in range(5, len(table.header))
    )
    is_english = table.column("name", "full name", "last name", "username") is not None
    return len(rows) == len(table.rows) and len(words) == 1 and has_times and not is_english


def _by_position(table: Table, rows: list[Row]) -> list[Member]:
    # Anonymous marking leaves out the names, and the status takes their place.
    has_names = 2 * len({row[1] for row in rows}) > len(rows)
    grade = (maximum_column(table) or len(table.header)) - 1
    members = []
    for row in rows:
        details = [row[column] for column in range(2, grade) if row[column]]
        number, email = _number(row[0]), next((cell for cell in details if "@" in cell), "")
        who = Identity(key=number, name=row[1 if has_names else 0], lms_id=number, email=email)
        # The group is one of these cells. Only a name in the download can show which.
        members.append(Member(who, row, groups=tuple(cell for cell in details if cell != email)))
    return members


def _number(identifier: str) -> str:
    return re.sub(r"\D", "", identifier)
