"""The class list, and how to read one from a CSV with the usual headings."""

import re
from dataclasses import dataclass, field
from datetime import datetime

from autograder.classroom.roster.people import Identity
from autograder.classroom.tables import Row, Table

_NAME = ("full name", "name", "student name", "student", "display name")
_GIVEN = ("first name", "given name", "given names", "first", "forename")
_FAMILY = ("last name", "surname", "family name", "last")
_LMS_ID = ("id", "canvas id", "user id", "lms id")
_LOGIN = ("SIS login id", "login", "login id", "username", "netid", "github username")
_EMAIL = ("email", "email address", "student email", "mail")
_SID = (
    *("SIS user id", "sid", "student id", "student number", "id number", "org defined id"),
    *("identifier", "roster identifier"),
)
# Brightspace writes #123, and a data frame writes 123.0.
_ID_PADDING = re.compile(r"^#|(?<=\d)\.0$")
HEADINGS = (*_NAME, *_GIVEN, *_FAMILY, *_LMS_ID, *_LOGIN, *_EMAIL, *_SID)
"""Every heading under which a table may name a student."""


@dataclass(frozen=True)
class Member:
    who: Identity
    row: Row
    groups: tuple[str, ...] = ()
    """Work that is filed under one of these names is this student's too."""
    section: str = ""
    submitted_at: datetime | None = None
    due: datetime | None = None
    """This student's own due date in the LMS."""
    doubts: tuple[str, ...] = ()
    """What a person should know about the student's hand-in."""


@dataclass
class Roster:
    lms: str
    """A name in SYSTEMS, or "plain"."""
    table: Table
    members: list[Member]
    warnings: list[str] = field(default_factory=list)


def student_column(table: Table) -> int:
    """Where a table of overrides or extensions names its student."""
    return table.require("student", *_LMS_ID, *_SID, *_LOGIN, *_EMAIL, *_NAME)


def read_members(table: Table, rows: list[Row]) -> list[Member]:
    """A member for each of `rows` that names a student."""
    name, given, family = (table.column(*names) for names in (_NAME, _GIVEN, _FAMILY))
    # Beside a column of names, `student` holds logins.
    logins = _LOGIN if name == table.column("student") else (*_LOGIN, "student")
    id_columns = [table.column(*names) for names in (_LMS_ID, logins, _SID, _EMAIL)]
    group, section = table.column("group", "team", "group name"), table.column("section")
    members = []
    for row in rows:
        lms_id, login, sid, email = (_ID_PADDING.sub("", row[column]) for column in id_columns)
        in_parts = row[family] and f"{row[given]} {row[family]}"
        full_name = " ".join((in_parts if row[given] else row[name] or in_parts).split())
        if key := lms_id or login or sid or email or full_name or row[given]:
            who = Identity(
                key=key, name=full_name, lms_id=lms_id, login=login, email=email, sid=sid
            )
            members.append(Member(who, row, (row[group],) if row[group] else (), row[section]))
    return members


def distinct(members: list[Member]) -> list[Member]:
    """A student in two sections is listed twice. Two students with one id are an error."""
    seen: dict[str, Member] = {}
    for member in members:
        first = seen.setdefault(member.who.key, member)
        if first.who != member.who:
            raise member.row.error(
                f"{member.who.key!r} also stands for another student, at {first.row.where}."
            )
    return list(seen.values())
