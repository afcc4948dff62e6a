"""Dates and times as people, spreadsheets and Moodle write them."""

import re
from contextlib import suppress
from datetime import datetime, timedelta, tzinfo
from zoneinfo import ZoneInfo

from autograder.errors import UserError

_DATES = ("%Y-%m-%d", "%Y/%m/%d", "%d.%m.%Y", "%d/%m/%Y", "%m/%d/%Y", "%d/%m/%y", "%m/%d/%y")
_NAMED_DATES = ("%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y", "%d-%b-%Y", "%d-%b-%y")
_CLOCK = re.compile(r"[ T](\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)? ?([AP]M)?$", re.IGNORECASE)
_ZONE = re.compile(r"(?: ?(Z|UTC|GMT)| ?([+-]\d\d:?\d\d)| ([A-Za-z]+/[\w/+-]+))$")
_EXAMPLE = "2026-02-20 23:59 America/New_York"


def parse_deadline(text: str, default_zone: tzinfo | None = None) -> datetime:
    """The last moment that is on time: 23:59 includes its minute, and a date its whole day."""
    local, zone = _split_zone(text.strip())
    readings = _readings(local)
    if not readings:
        raise UserError(f"{text!r} is not a date and time. Write it like {_EXAMPLE}.")
    if len(readings) > 1:
        raise UserError(f"{text!r} can be read in two ways. Write the year first: {_EXAMPLE}.")
    if not (zone := zone or default_zone):
        raise UserError(f"{text!r} needs a time zone, as in {_EXAMPLE} or 2026-02-20 23:59-05:00.")
    start, length = readings.pop()
    return (start + (length - timedelta(microseconds=1))).replace(tzinfo=zone)


def parse_local_time(text: str) -> datetime | None:
    """None unless `text` has exactly one reading."""
    readings = _readings(text)
    return readings.pop()[0] if len(readings) == 1 else None


def _split_zone(text: str) -> tuple[str, tzinfo | None]:
    if not (found := _ZONE.search(text)) or (found[2] and ":" not in text[: found.start()]):
        return text, None
    try:
        zone = ZoneInfo(found[3]) if found[3] else datetime.strptime(found[2] or "Z", "%z").tzinfo
    except (KeyError, ValueError, OSError) as error:
        raise UserError(
            f"There is no time zone {found[0].strip()!r}. Use a name such as America/New_York."
        ) from error
    return text[: found.start()], zone


def _readings(text: str) -> set[tuple[datetime, timedelta]]:
    """Each moment that `text` can mean, with the length of the smallest unit that it names."""
    text = re.sub(r"^[A-Za-z]+day ", "", " ".join(text.replace(",", " ").split()))
    since_midnight, length = timedelta(), timedelta(days=1)
    if clock := _CLOCK.search(text):
        hour, minute, second = (int(part or 0) for part in clock.groups()[:3])
        if hour > (12 if clock[4] else 23) or minute > 59 or second > 59:
            return set()
        if clock[4]:
            hour = hour % 12 + (12 if clock[4].upper() == "PM" else 0)
        since_midnight = timedelta(hours=hour, minutes=minute, seconds=second)
        length = timedelta(seconds=1 if clock[3] else 60)
        text = text[: clock.start()]
    readings = set()
    for form in _NAMED_DATES if re.search("[A-Za-z]", text) else _DATES:
        with suppress(ValueError):
            readings.add((datetime.strptime(text, form) + since_midnight, length))
    return readings
