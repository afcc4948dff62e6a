"""Brightspace: `NUMBER-NUMBER - NAME - TIME`, as a folder or before ` - FILE`."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime

from msgspec.structs import replace

from autograder.classroom.lms.handin import Claim, Handin
from autograder.classroom.roster.people import Identity
from autograder.submission.files.entries import Entry

_ENTRY = re.compile(
    r"(?P<first>\d+)-(?P<second>\d+) ?- (?P<name>.+?) ?- (?P<time>(?:(?! - ).)*\d{4}.*?)"
    r"(?: - (?P<file>.+))?",
    re.DOTALL,
)
_CLOCK = r",?\s(?P<year>\d{4})\s(?P<hour>\d\d?)[:_]?(?P<minute>\d\d)(?:\s?(?P<half>[AP])\.?M\.?)?"
_TIMES = [
    re.compile(rf"(?P<month>[a-z]+)\.?\s(?P<day>\d\d?){_CLOCK}", re.IGNORECASE),
    re.compile(rf"(?P<day>\d\d?)\s(?P<month>[a-z]+)\.?{_CLOCK}", re.IGNORECASE),
]
# strptime would want the months in the language of the grader's machine.
_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]


def claims(entries: list[Entry]) -> Iterator[Claim]:
    for entry in entries:
        if match := _ENTRY.fullmatch(entry.name):
            time = _time(match["time"])
            files = [replace(entry, name=match["file"])] if match["file"] else entry.contents()
            key = f"{match['first']}-{match['second']}"
            handin = Handin(
                who=Identity(key=key, name=match["name"], lms_id=match["first"]),
                submitted_at=time,
                notes=[] if time else [f"The time {match['time']!r} could not be read."],
                attempts=[files],
            )
            yield entry, handin


def _time(text: str) -> datetime | None:
    for pattern in _TIMES:
        if time := pattern.match(text):
            hour = int(time["hour"])
            if time["half"]:
                hour = hour % 12 + (12 if time["half"].upper() == "P" else 0)
            with suppress(ValueError):
                month = _MONTHS.index(time["month"][:3].lower()) + 1
                day, minute = int(time["day"]), int(time["minute"])
                return datetime(int(time["year"]), month, day, hour, minute)
    return None
