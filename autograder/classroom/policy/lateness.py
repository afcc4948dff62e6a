"""How many days late a student is, and what that costs."""

import math
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from autograder.classroom.policy.ledger import Ledger
from autograder.classroom.roster.enrolment import EnrolledStudent


@dataclass(frozen=True)
class Lateness:
    days: int = 0
    doubt: str = ""
    """Why a person should confirm it."""
    penalty: float = 0
    late_days_used: int = 0
    late_days_left: int | None = None
    """None if the course has no budget of late days."""


@dataclass(frozen=True)
class LatePolicy:
    due: datetime | None = None
    grace: timedelta = timedelta()
    per_day: float = 0
    cap: float = math.inf
    extensions: dict[str, datetime | timedelta] = field(default_factory=dict)
    times: dict[str, datetime] = field(default_factory=dict)
    """Hand-in times that count in place of the download's."""
    ledger: Ledger | None = None

    def submitted_at(self, authors: list[EnrolledStudent]) -> datetime | None:
        """When the hand-in that these students share arrived."""
        times = [self.times.get(one.who.key) for one in authors]
        times += [one.entry.submitted_at for one in authors if one.entry]
        times += [one.member.submitted_at for one in authors if one.member]
        return next(filter(None, times), None)

    def due_for(self, student: EnrolledStudent) -> datetime | None:
        """An extension from staff comes first. One from the LMS can only add time."""
        own = student.member.due if student.member else None
        extension = self.extensions.get(student.who.key)
        if isinstance(extension, datetime):
            return extension
        if extension is not None:
            return due + extension if (due := self.due or own) else None
        if own and self.due:
            return max(self.due, _in_zone_of(self.due, own))
        return own or self.due

    def judge(self, student: EnrolledStudent, time: datetime | None, marked_late: bool) -> Lateness:
        """The days alone. `charge` says what they cost."""
        if time and (due := self.due_for(student)):
            # Days go by the wall clock, so a change to summer time moves no boundary.
            over = _in_zone_of(due, time) - due - self.grace
            return Lateness(max(0, math.ceil(over / timedelta(days=1))))
        if not marked_late:
            return Lateness()
        unknown = "The download says late, but not by how much (--times can tell)."
        if student.who.key in self.extensions:
            return Lateness(0, f"{unknown} Counted as within the extension.")
        return Lateness(1, f"{unknown} Counted as one day." if self.per_day or self.ledger else "")

    def charge(self, student: EnrolledStudent, lateness: Lateness) -> Lateness:
        """Late days are spent first. Each further day costs points."""
        available = self.ledger.available(student.who) if self.ledger else 0
        used = min(lateness.days, available)
        return replace(
            lateness,
            penalty=min((lateness.days - used) * self.per_day, self.cap),
            late_days_used=used,
            late_days_left=available - used if self.ledger else None,
        )


def _in_zone_of(due: datetime, time: datetime) -> datetime:
    if due.tzinfo and time.tzinfo:
        return time.astimezone(due.tzinfo)
    return time.replace(tzinfo=due.tzinfo)
