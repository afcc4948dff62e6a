"""Canvas: `NAME[_LATE]_USER_UPLOAD_FILE`, all in one folder."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from autograder.classroom.lms.handin import Claim, Handin
from autograder.submission.files.entries import Entry

_FILE = r"_(?:(?P<upload>\d{1,20})_(?P<file>.+)|(?P<typed>(?:text|link)\.html))"
_ANONYMOUS = re.compile(rf"(?P<late>(?i:late)_)?(?P<name>anon_(?P<id>[A-Za-z0-9]+)){_FILE}", re.S)
_NAMED = re.compile(rf"(?P<name>\S*?)(?P<late>_(?i:late))?_(?P<id>\d+){_FILE}", re.S)
_CLASH_SUFFIX = re.compile(r"-(\d+|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})(?=\.)")


def claims(entries: list[Entry]) -> Iterator[Claim]:
    for entry in entries:
        anonymous = _ANONYMOUS.fullmatch(entry.name)
        if match := anonymous or _NAMED.fullmatch(entry.name):
            name = match["file"] or match["typed"]
            alias = _CLASH_SUFFIX.sub("", name)
            file = replace(entry, name=name, alias=alias, upload=int(match["upload"] or 0))
            is_test = match["name"] == "studenttest"
            handin = Handin(
                key=match["id"],
                name=match["name"] or match["id"],
                lms_id="" if anonymous else match["id"],
                late=bool(match["late"]),
                notes=["This is Canvas's test student."] if is_test else [],
                attempts=[[file]],
            )
            yield entry, handin
