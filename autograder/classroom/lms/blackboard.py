"""Blackboard: `TITLE_LOGIN_attempt_TIME_FILE`, with a receipt for each attempt."""

import os.path
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime

from msgspec.structs import replace

from autograder.classroom.lms.handin import Claim, Handin
from autograder.files import decode
from autograder.submission.files import limits
from autograder.submission.files.entries import Entry, Unreadable

_ENTRY = re.compile(
    r"(?P<head>.+?)_attempt_(?P<time>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|\.txt)", re.DOTALL
)
_NAME_LINE = re.compile(r"\s*[^:\n]+: *(?P<name>.*?) *\((?P<login>[^()\n]+)\) *$", re.MULTILINE)


def claims(entries: list[Entry]) -> Iterator[Claim]:
    matches = [(entry, match) for entry in entries if (match := _ENTRY.fullmatch(entry.name))]
    people = {
        match["head"]: person
        for entry, match in matches
        if not match["file"] and (person := _read_receipt(entry))
    }
    title = _title({match["head"] for _, match in matches}, people)
    for entry, match in matches:
        login = match["head"].removeprefix(title)
        name, login = people.get(match["head"], (login, login))
        files = [replace(entry, name=match["file"])] if match["file"] else []
        time = _time(match["time"])
        yield entry, Handin(key=login, name=name, login=login, submitted_at=time, attempts=[files])


def _read_receipt(entry: Entry) -> tuple[str, str] | None:
    with suppress(Unreadable):
        if line := _NAME_LINE.match(decode(entry.read(limits.CODE_BYTES))[:500]):
            return line["name"] or line["login"], line["login"]
    return None


def _title(heads: set[str], people: dict[str, tuple[str, str]]) -> str:
    """With its underscore. Titles and logins may both have more, so a receipt is asked first."""
    for head, (_, login) in people.items():
        if head.endswith(f"_{login}"):
            return head.removesuffix(login)
    shared = os.path.commonprefix(sorted(heads))
    return shared[: shared.rfind("_") + 1]


def _time(text: str) -> datetime | None:
    with suppress(ValueError):
        return datetime.strptime(text, "%Y-%m-%d-%H-%M-%S")
    return None
