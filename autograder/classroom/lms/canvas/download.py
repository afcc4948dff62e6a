"""Canvas: `NAME[_LATE]_USER_ATTACHMENT_FILE`, all in one folder."""

import re
from collections.abc import Iterator
from statistics import median

from msgspec.structs import replace

from autograder.classroom.lms.handin import Claim, Handin
from autograder.classroom.roster.people import Identity
from autograder.submission.files.entries import Entry

_FILE = r"_(?:(?P<upload>\d{1,20})_(?P<file>.+)|(?P<typed>(?:text|link)\.html))"
_NUMBERS = rf"(?P<late>_(?i:late))?_(?P<id>\d+){_FILE}"
_ANONYMOUS = re.compile(rf"(?P<late>(?i:late)_)?(?P<name>anon_(?P<id>[A-Za-z0-9]+)){_FILE}", re.S)
_NAMED = re.compile(rf"(?P<name>\S*?){_NUMBERS}", re.S)
# Canvas removes the underscores around a number inside a name, but not at its end: team_1.
_NAME_ENDS_IN_NUMBER = re.compile(rf"(?P<name>(?:(?!_\d+_)\S)*_\d+){_NUMBERS}", re.S)
_USUAL_DIGITS = (5, 7)
_CLASH_SUFFIX = re.compile(r"-(\d+|[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})(?=\.)")


def claims(entries: list[Entry]) -> Iterator[Claim]:
    readings = [(entry, found) for entry in entries if (found := _readings(entry.name))]
    clear = [_digits(found[0]) for _, found in readings if len(found) == 1 and found[0]["upload"]]
    usual = [median(column) for column in zip(*clear or [_USUAL_DIGITS], strict=True)]

    def oddness(match: re.Match[str]) -> float:
        """Of three numbers in a row, the two ids are about as long as the rest of the class's."""
        return 0 if match["typed"] else sum(map(lambda a, b: abs(a - b), _digits(match), usual))

    for entry, found in readings:
        match = min(found, key=oddness)
        name = match["file"] or match["typed"]
        alias = _CLASH_SUFFIX.sub("", name)
        file = replace(entry, name=name, alias=alias, upload=int(match["upload"] or 0))
        user = "" if match.re is _ANONYMOUS else match["id"]
        handin = Handin(
            who=Identity(key=match["id"], name=match["name"] or match["id"], lms_id=user),
            feedback_id=match["upload"] or "",
            late=bool(match["late"]),
            notes=["This is Canvas's test student."] if match["name"] == "studenttest" else [],
            attempts=[[file]],
        )
        yield entry, handin


def _readings(name: str) -> list[re.Match[str]]:
    if anonymous := _ANONYMOUS.fullmatch(name):
        return [anonymous]
    return list(filter(None, (_NAMED.fullmatch(name), _NAME_ENDS_IN_NUMBER.fullmatch(name))))


def _digits(match: re.Match[str]) -> tuple[int, int]:
    return len(match["id"]), len(match["upload"])
