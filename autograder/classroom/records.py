"""What a class run knows of each hand-in and each student, and keeps for the next run."""

from datetime import datetime
from typing import Literal

from msgspec import Struct, field

from autograder.classroom.roster.people import Identity
from autograder.classroom.rubric import Rubric
from autograder.result import FORMAT, Result

GradeStatus = Literal["graded", "not marked yet", "could not be graded", "missing"]

_NOT_STARTED = "No function was started. This may be the untouched skeleton, handed in by mistake."


class ResultSummary(Struct, frozen=True, kw_only=True):
    """The part of a Result that stays in memory. The whole is in the store, under `digest`."""

    digest: str
    file: str
    sha256: str
    course: str
    isolation: str
    score: float
    functions: dict[str, float]
    partners: list[str] = []
    needs_review: list[str] = []

    @classmethod
    def of(cls, digest: str, result: Result) -> "ResultSummary":
        started = any(function.started for function in result.functions)
        return cls(
            digest=digest,
            file=result.file,
            sha256=result.sha256,
            course=result.course,
            isolation=result.isolation,
            score=result.score,
            functions={function.name: function.score for function in result.functions},
            partners=result.partners,
            needs_review=result.needs_review or ([] if started else [_NOT_STARTED]),
        )


class GradedHandin(Struct, kw_only=True, omit_defaults=True):
    """One hand-in, with either its result or the reason why it has none."""

    who: Identity
    submitted_at: datetime | None = None
    marked_late: bool = False
    is_group: bool = False
    co_submitters: list[Identity] = []
    feedback_id: str = ""
    """The number under which the LMS takes feedback for this hand-in."""
    notes: list[str] = []
    rivals: list[str] = []
    version: str = ""
    """Changes whenever the program does. Empty if no program was found."""
    replaces: list[str] = []
    """If it came through --student: the versions that must not take its place again."""
    result: ResultSummary | None = field(default=None, name="marks")
    problem: str = ""
    machine_fault: bool = False
    """The problem is the machine's, and says nothing about the hand-in."""

    def __post_init__(self) -> None:
        if self.result and not self.version:  # The first release stored no version.
            self.version = self.result.sha256


class LastGrade(Struct, frozen=True, kw_only=True):
    """One student after a run, for the marking page to show and the next run to compare with."""

    who: Identity
    status: GradeStatus
    score: float | None
    automatic: float | None
    entry: str
    """The key of the hand-in that counted."""
    version: str = field(name="sha256")
    course: str
    section: str = ""
    only_named: bool = False
    """They handed in nothing, and share the grade of a partner who named them."""
    manual: float | None = None
    overridden: list[str] = []
    """The items that an overrides file sets."""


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
    grace: str = ""
    times: list[str] = []
    late_penalty: str = ""
    late_cap: str = ""
    late_days: str = ""
    ledger: str = ""
    extensions: list[str] | str = []
    overrides: list[str] | str = []
    """The first release stored a single path here, and for `extensions`."""
    earlier: list[str] = []


class State(Struct, kw_only=True):
    format: int = FORMAT
    assignment: str
    rubric: Rubric | None = None
    lms: str = ""
    settings: Settings = Settings()
    entries: list[GradedHandin] = []
    grades: list[LastGrade] = field(default_factory=list, name="standings")
    changes: list[Change] = []
    reports: list[str] = []
    gradebook_sha256: str = ""
    mark_versions: dict[str, list[str]] = {}
    """See marking/versions.py."""
