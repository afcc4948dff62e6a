"""No LMS: one folder or file for each student, and a roster with the usual headings."""

from collections.abc import Iterator
from contextlib import suppress

from autograder.classroom.lms.handin import Claim, Handin
from autograder.classroom.roster.people import Identity
from autograder.classroom.roster.reading import Roster, read_members
from autograder.classroom.tables import Table
from autograder.submission.files import limits, names
from autograder.submission.files.decoding import text_of
from autograder.submission.files.entries import Entry, Unreadable
from autograder.submission.files.skimming import defined_functions
from autograder.submission.files.walking import is_zip

NAME = "plain"
_PARTS_OF_A_PROJECT = ("src", "code", "docs", "tests")


def claims(entries: list[Entry]) -> Iterator[Claim]:
    for entry in filter(may_be_work, entries):
        name = entry.name if entry.is_folder else names.stem(entry.name)
        email = name if "@" in name else ""
        who = Identity(key=name, name=name, email=email)
        yield entry, Handin(who=who, attempts=[entry.contents()])


def is_one_students(handins: list[Handin], file: str) -> bool:
    """Whether these are only the parts of one student's folder, such as src/ and tests/."""
    parts = {names.stem(file).casefold(), *_PARTS_OF_A_PROJECT}
    others = [handin for handin in handins if handin.who.name.casefold() not in parts]
    holds_work = any(entry.name == file for other in others for entry in other.attempts[0])
    return len(others) < min(len(handins), 2) and not holds_work


def may_be_work(entry: Entry) -> bool:
    """False for what staff keep beside the submissions, such as a roster or an index page."""
    if entry.is_folder or entry.problem or is_zip(entry) or names.is_code(entry.name):
        return True
    if names.may_be_code(entry.name):
        with suppress(Unreadable):
            return bool(defined_functions(text_of(entry.read(limits.CODE_BYTES))))
    return bool(names.kind_of(entry.name)) and not entry.name.lower().endswith((".html", ".htm"))


def read_roster(table: Table) -> Roster:
    table.refuse_overflow()
    members = read_members(table, table.rows)
    taken = {member.row.where for member in members}
    left_out = [row.where for row in table.rows if row.where not in taken]
    warning = f"Rows that name no student are left out: {', '.join(left_out[:5])}."
    return Roster(NAME, table, members, [warning] if left_out else [])
