"""Reading the files of extensions and of hand-in times."""

from collections.abc import Callable
from datetime import datetime, timedelta, tzinfo
from functools import partial
from pathlib import Path

from autograder.classroom.sheets import SheetReader
from autograder.classroom.tables import Row
from autograder.classroom.times import parse_deadline, parse_time
from autograder.errors import UserError

_DUE = ("due", "due date", "new due date", "until", "deadline")
_DAYS = ("days", "extra days")
_SUBMITTED = ("submitted", "submitted at", "submission time", "time", "timestamp")


def read_extensions(
    paths: list[Path], reader: SheetReader, zone: tzinfo | None
) -> dict[str, datetime | timedelta]:
    """By student: a new due date, or the extra time."""
    extensions: dict[str, datetime | timedelta] = {}
    for path in paths:
        table = reader.table(path, (*_DUE, *_DAYS))
        due, days = table.column(*_DUE), table.column(*_DAYS)
        for who, row in reader.rows(table):
            extension = _extension(row, row[due], row.number(days), zone)
            if extensions.setdefault(who.key, extension) != extension:
                raise row.error(f"{who} already has another extension. Keep one row.")
    return extensions


def read_times(paths: list[Path], reader: SheetReader) -> dict[str, datetime]:
    times: dict[str, datetime] = {}
    for path in paths:
        table = reader.table(path, _SUBMITTED)
        submitted = table.column(*_SUBMITTED)
        for who, row in reader.rows(table):
            if row[submitted] not in ("", "-"):
                time = _parse_cell(row, row[submitted], parse_time)
                if times.setdefault(who.key, time) != time:
                    raise row.error(f"{who} already has another time. Keep one row.")
    return times


def _extension(row: Row, due: str, days: float | None, zone: tzinfo | None) -> datetime | timedelta:
    if bool(due) == (days is not None):
        raise row.error("give either a new `due` date or a number of `days`.")
    if days is None:
        return _parse_cell(row, due, partial(parse_deadline, default_zone=zone))
    if not 0 <= days <= 1000:
        raise row.error(f"an extension of {days:g} days is not possible.")
    return timedelta(days=days)


def _parse_cell(row: Row, text: str, parse: Callable[[str], datetime]) -> datetime:
    try:
        return parse(text)
    except UserError as error:
        raise row.error(str(error)) from error
