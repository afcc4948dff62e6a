"""What a class run knows of each hand-in and each student, and keeps for the next run."""

from datetime import datetime
from typing import Literal

from msgspec import Struct, field

from autograder.classroom.roster.people import Identity
from autograder.result import FORMAT, Result

Status = Literal["graded", "could not be graded", "missing"]


class ResultSummary(Struct, frozen=True, kw_only=True):
    """The little of a Result that stays in memory. The whole is in the store, under `digest`."""

    digest: str
    file: str
    sha256: str
    course: str
    isolation: str
    score: float
    functions: dict[str, float]
    partners: list[str] = []

    @classmethod
    def of(cls, digest: str, result: Result) -> "ResultSummary":
        return cls(
            digest=digest,
            file=result.file,
            sha256=result.sha256,
            course=result.course,
            isolation=result.isolation,
            score=result.score,
            functions={function.name: function.score for function in result.functions},
            partners=result.partners,
        )


class GradedHandin(Struct, kw_only=True, omit_defaults=True):
    """One hand-in, with either its marks or the reason why it has none."""

    who: Identity
    submitted_at: datetime | None = None
    marked_late: bool = False
    is_group: bool = False
    co_submitters: list[Identity] = []
    feedback_id: str = ""
    """The number under which the LMS takes feedback for this hand-in."""
    notes: list[str] = []
    rivals: list[str] = []
    result: ResultSummary | None = field(default=None, name="marks")
    problem: str = ""


class LastGrade(Struct, frozen=True, kw_only=True):
    """One student after a run, for the next run to compare with."""

    who: Identity
    status: Status
    score: float | None
    automatic: float | None
    entry: str
    """The key of the hand-in that counted."""
    sha256: str
    course: str


class Change(Struct, frozen=True, kw_only=True):
    when: str
    who: Identity
    before: str
    after: str
    cause: str


class Settings(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The options that decide grades. Each holds for later runs until it is given again."""

    roster: str = ""
    column: str = ""
    due: str = ""
    late_penalty: str = ""
    late_cap: str = ""
    extensions: str = ""
    overrides: str = ""
    earlier: list[str] = []


class State(Struct, kw_only=True):
    format: int = FORMAT
    assignment: str
    settings: Settings = Settings()
    entries: list[GradedHandin] = []
    standings: list[LastGrade] = []
    changes: list[Change] = []
    reports: list[str] = []
    gradebook_sha256: str = ""
