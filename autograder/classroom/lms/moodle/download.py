"""Moodle: `NAME_NUMBER_assignsubmission_file`, as a folder or before each file's name."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from autograder.classroom.lms.handin import Claim, Handin
from autograder.submission.files.entries import Entry

_ENTRY = re.compile(
    r"(?P<name>.+?)(?:_(?P<number>\d+))?_assignsubmission_[a-z]+(?:_(?P<file>.*))?", re.DOTALL
)
# Nothing but its name marks a group, and its number must not be taken for a participant's.
_GROUP = re.compile(r"(group|team|grupo|gruppe|groupe|équipe) ?(\d+|[a-z])", re.IGNORECASE)


def claims(entries: list[Entry]) -> Iterator[Claim]:
    for entry in entries:
        if match := _ENTRY.fullmatch(entry.name):
            name, number = match["name"], match["number"] or ""
            is_group = not number or _GROUP.fullmatch(name) is not None
            files = [replace(entry, name=match["file"])] if match["file"] else entry.contents()
            handin = Handin(
                key=f"group-{number or name}" if is_group else number,
                name=f"{name} {number}" if name == "Participant" else name,
                lms_id="" if is_group else number,
                is_group=is_group,
                attempts=[files],
            )
            yield entry, handin
