"""Dates and times as people, spreadsheets and learning systems write them."""

import re
from datetime import datetime, timezone, tzinfo
from zoneinfo import ZoneInfo

from dateutil import parser

from autograder.errors import UserError

_EXAMPLE = "2026-02-20 23:59 America/New_York"
# dateutil knows no zone names, and reads GMT+2 as two hours behind GMT.
_ZONE_NAME = re.compile(r" ([A-Za-z]+/[\w/+-]+)$")
_GMT_BEFORE_OFFSET = re.compile(r"(GMT|UTC) ?(?=[+-]\d)")
_YEARS = range(1970, 3000)
# What a text leaves out is taken from these, which differ in every part.
_EARLY, _LATE = datetime(2000, 1, 1), datetime(2004, 3, 3, 23, 59, 59)


def parse_time(text: str) -> datetime:
    """The moment that `text` names. It has a zone only if `text` has one."""
    return _span(text)[0]


def parse_local_time(text: str) -> datetime | None:
    """None unless `text` has exactly one reading."""
    try:
        return parse_time(text)
    except UserError:
        return None


def parse_deadline(text: str, default_zone: tzinfo | None = None) -> datetime:
    """The last moment that is on time: 23:59 includes its minute, and a date its whole day."""
    last = _span(text)[1]
    if not (zone := last.tzinfo or default_zone):
        raise UserError(f"{text!r} needs a time zone, as in {_EXAMPLE} or 2026-02-20 23:59-05:00.")
    return last.replace(tzinfo=zone)


def _span(text: str) -> tuple[datetime, datetime]:
    """The first and the last moment of the day, minute or second that `text` names."""
    rest, zone = _split_zone(_GMT_BEFORE_OFFSET.sub("", " ".join(text.split())))
    try:
        firsts, lasts = _readings(rest, _EARLY), _readings(rest, _LATE)
    except (ValueError, ArithmeticError):
        firsts = lasts = set()
    if len(firsts) > 1:
        raise UserError(f"{text!r} can be read in two ways. Write the year first: {_EXAMPLE}.")
    if not firsts or min(firsts).date() != min(lasts).date() or min(firsts).year not in _YEARS:
        raise UserError(f"{text!r} is not a date and time. Write it like {_EXAMPLE}.")
    first, last = (min(one).replace(tzinfo=zone or min(one).tzinfo) for one in (firsts, lasts))
    if first.hour == last.hour:  # 5 PM is 17:00, and not that whole hour.
        last = last.replace(minute=first.minute)
    return first, last.replace(microsecond=999_999)


def _split_zone(text: str) -> tuple[str, tzinfo | None]:
    if text.endswith((" UTC", " GMT")):
        return text[:-4], timezone.utc
    if not (found := _ZONE_NAME.search(text)):
        return text, None
    try:
        return text[: found.start()], ZoneInfo(found[1])
    except (KeyError, ValueError, OSError) as error:
        raise UserError(
            f"There is no time zone {found[1]!r}. Use a name such as America/New_York."
        ) from error


def _readings(text: str, default: datetime) -> set[datetime]:
    """`text` in each order of day, month and year that its form allows."""
    if re.match(r"\d{4}", text):
        orders = [(False, True)]
    elif re.match(r"\d\d?\.\d\d?\.", text):
        orders = [(True, False)]
    else:
        orders = [(False, False), (True, False), (False, bool(re.match(r"\d\d-\d\d-", text)))]
    return {
        parser.parse(text, default=default, dayfirst=day, yearfirst=year, tzinfos=_offset_only)
        for day, year in orders
    }


def _offset_only(name: str | None, offset: int | None) -> int | None:
    """An abbreviation such as CST stands for several zones."""
    if (name and offset is None) or abs(offset or 0) >= 24 * 3600:
        raise ValueError(name)
    return offset
