"""Gradescope: a folder for each submission, and submission_metadata.yml to say whose it is."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from typing import Any

from msgspec.structs import replace

from autograder.classroom.lms.handin import Claim, Handin
from autograder.classroom.roster.people import Identity
from autograder.errors import UserError
from autograder.files import decode
from autograder.submission.files import limits
from autograder.submission.files.entries import Entry, Unreadable, tidy_name

METADATA = "submission_metadata.yml"

_RECORD_START = re.compile(r"^(?=[^\s#])", re.MULTILINE)
# Nearly all of the file, and of no use here.
_RESULTS = re.compile(r"^  :(?:results|history):.*\n(?:(?:   |  -).*\n|\n)*", re.MULTILINE)
_TIME = re.compile(r"(\d{4}-\d\d-\d\d)[ T](\d\d:\d\d:\d\d)(?:\.\d+)? ?(Z|UTC|[+-]\d\d:?\d\d)?")


def claims(entries: list[Entry]) -> Iterator[Claim]:
    metadata = next((entry for entry in entries if entry.name == METADATA), None)
    if metadata is None:
        return
    records = dict(_records(metadata))
    for entry in entries:
        if entry.name in records or re.fullmatch(r"submission_\d+", entry.name):
            yield entry, _handin(entry.name, records.pop(entry.name, {}), entry.contents())
    for name, record in records.items():
        yield Entry(name), _handin(tidy_name(name), record, [])


def _records(metadata: Entry) -> Iterator[tuple[str, dict[str, Any]]]:
    """Parsed one by one, so that a damaged record or a stray `...` line loses no other."""
    import yaml

    try:
        text = decode(metadata.read(limits.METADATA_BYTES))
    except Unreadable as problem:
        raise UserError(f"{METADATA} {problem}.") from problem
    # The base loader leaves an id such as 0012345 a string, and ignores Ruby's tags.
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    for block in _RECORD_START.split(text):
        with suppress(yaml.YAMLError, RecursionError):
            parsed = yaml.load(_RESULTS.sub("", block), loader)
            for name, record in parsed.items() if isinstance(parsed, dict) else []:
                yield name, record if isinstance(record, dict) else {}


def _handin(folder: str, record: dict[str, Any], files: list[Entry]) -> Handin:
    listed = record.get(":submitters")
    submitters = listed if isinstance(listed, list) else []
    people = [_person(fields, folder) for fields in submitters if isinstance(fields, dict)]
    first, *others = people or [Identity(key=folder, name=folder)]
    return Handin(
        who=replace(first, lms_id=folder.removeprefix("submission_")),
        submitted_at=_time(str(record.get(":created_at"))),
        is_group=bool(others),
        co_submitters=[replace(one, key=one.sid or one.email or one.name) for one in others],
        notes=[] if people else [f"{METADATA} does not say who handed this in."],
        attempts=[files],
    )


def _person(fields: dict[str, Any], folder: str) -> Identity:
    values = (tidy_name(str(fields.get(key, ""))) for key in (":name", ":email", ":sid"))
    name, email, sid = ("" if value in ("null", "~") else value for value in values)
    # The folder comes last, because its number changes with every attempt.
    return Identity(key=sid or email or folder, name=name or email or folder, email=email, sid=sid)


def _time(text: str) -> datetime | None:
    if time := _TIME.match(text):
        day, clock, zone = time.groups("")
        with suppress(ValueError):
            form = "%Y-%m-%d %H:%M:%S" + ("%z" if zone else "")
            return datetime.strptime(f"{day} {clock}{zone.replace('UTC', 'Z')}", form)
    return None
