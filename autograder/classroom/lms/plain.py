"""No LMS: one folder or file a student, named for the student."""

from collections.abc import Iterator
from contextlib import suppress

from autograder.classroom.lms.handin import Claim, Handin
from autograder.submission.files import limits, names
from autograder.submission.files.decoding import text_of
from autograder.submission.files.entries import Entry, Unreadable
from autograder.submission.files.skimming import defined_functions
from autograder.submission.files.walking import is_zip


def claims(entries: list[Entry]) -> Iterator[Claim]:
    for entry in filter(may_be_work, entries):
        name = entry.name if entry.is_folder else names.stem(entry.name)
        email = name if "@" in name else ""
        yield entry, Handin(key=name, name=name, email=email, attempts=[entry.contents()])


def may_be_work(entry: Entry) -> bool:
    """False for what staff keep beside the submissions, such as a roster or an index page."""
    if entry.is_folder or entry.problem or is_zip(entry) or names.is_code(entry.name):
        return True
    if names.may_be_code(entry.name):
        with suppress(Unreadable):
            return bool(defined_functions(text_of(entry.read(limits.CODE_BYTES))))
    return bool(names.kind_of(entry.name)) and not entry.name.lower().endswith((".html", ".htm"))
