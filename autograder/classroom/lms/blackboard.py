"""Blackboard: `TITLE_LOGIN_attempt_TIME_FILE`, with a receipt for each attempt."""

import os.path
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime

from msgspec.structs import replace

from autograder.classroom.lms.handin import Claim, Handin
from autograder.classroom.roster.people import Identity
from autograder.files import decode
from autograder.submission.files import limits
from autograder.submission.files.entries import Entry, Unreadable, tidy_name

_ENTRY = re.compile(
    r"(?P<head>.+?)_attempt_(?P<time>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|\.txt)", re.DOTALL
)
_NAME_LINE = re.compile(r"\s*[^:\n]+: *(?P<name>.*?) *\((?P<login>[^()\n]+)\) *$", re.MULTILINE)
# `Original filename:` and `Filename:`, in any language.
_FILE_LINES = re.compile(r"^[ \t]+[^:\n]+: *(.+?) *\n[ \t]+[^:\n]+: *(.+?) *$", re.MULTILINE)
_HEADING = re.compile(r"^\S.*: *$", re.MULTILINE)


def claims(entries: list[Entry]) -> Iterator[Claim]:
    named = {entry.name: match for entry in entries if (match := _ENTRY.fullmatch(entry.name))}
    people: dict[str, tuple[str, str]] = {}
    originals: dict[str, str] = {}
    for entry in entries:
        if (match := named.get(entry.name)) and entry.name == match[0] and not match["file"]:
            receipt = _read(entry)
            if line := _NAME_LINE.match(receipt[:500]):
                people[match["head"]] = line["name"] or line["login"], line["login"]
            # Only the last block lists files. The student writes the comments above it.
            for original, stored in _FILE_LINES.findall(_HEADING.split(receipt)[-1]):
                originals[tidy_name(stored)] = original
                named.setdefault(tidy_name(stored), match)
    title = _title({match["head"] for match in named.values()}, people)
    for entry in entries:
        if match := named.get(entry.name):
            login = match["head"].removeprefix(title)
            name, login = people.get(match["head"], (login, login))
            file = originals.get(entry.name) or match["file"]
            handin = Handin(
                who=Identity(key=login, name=name, login=login),
                submitted_at=_time(match["time"]),
                attempts=[[replace(entry, name=tidy_name(file))] if file else []],
            )
            yield entry, handin


def _read(receipt: Entry) -> str:
    with suppress(Unreadable):
        return decode(receipt.read(limits.CODE_BYTES))
    return ""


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
