"""Which version of a hand-in each mark was made for, so that a new hand-in is noticed.

A marker's file has no column for this. The marking page records it beside that file, and a class
run records it for the rows that came from a spreadsheet.
"""

from collections.abc import Iterable
from pathlib import Path

import msgspec

from autograder.classroom.marking.marks import FOLDER, MarkRow
from autograder.classroom.records import State
from autograder.errors import UserError
from autograder.files import write_atomically

Versions = dict[str, list[str]]
"""By the id of a mark."""

_SUFFIX = ".versions.json"


def read_versions(out: Path, state: State, marks: list[MarkRow]) -> Versions:
    """A mark without a record was made for the hand-in that the last run knew."""
    records = [state.mark_versions, *map(_read, sorted((out / FOLDER).glob(f"[!.]*{_SUFFIX}")))]
    last = {grade.who.key: [grade.version] for grade in state.grades if grade.version}
    return {
        mark.id: sorted({version for record in records for version in record.get(mark.id, [])})
        or last.get(mark.student, [])
        for mark in marks
    }


def record_versions(out: Path, marker: str, marks: Iterable[tuple[MarkRow, str]]) -> None:
    """Notes that `marker` made or confirmed each mark while looking at that version."""
    path = out / FOLDER / f"{marker}{_SUFFIX}"
    record = _read(path) if path.exists() else {}
    record |= {mark.id: [version] for mark, version in marks}
    write_atomically(path, msgspec.json.format(msgspec.json.encode(record)))


def _read(path: Path) -> Versions:
    try:
        return msgspec.json.decode(path.read_bytes(), type=Versions)
    except msgspec.DecodeError as error:
        raise UserError(f"{path} is damaged ({error}). It holds no marks: delete it.") from error
