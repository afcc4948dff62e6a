"""A student's grade: the automatic score, with marks, lateness and overrides applied."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from autograder.classroom.marking.combining import Marking
from autograder.classroom.policy.lateness import Lateness
from autograder.classroom.policy.overrides import Override, describe
from autograder.classroom.records import GradedHandin, GradeStatus, LastGrade, ResultSummary
from autograder.classroom.roster.enrolment import EnrolledStudent
from autograder.classroom.roster.people import Identity
from autograder.classroom.rubric import FINAL, Rubric


@dataclass(frozen=True, kw_only=True)
class Grade:
    student: EnrolledStudent
    rubric: Rubric
    entry: GradedHandin | None
    """The hand-in that counts, which may be a partner's."""
    partners: list[Identity]
    submitted_at: datetime | None
    lateness: Lateness
    marking: Marking
    override: Override
    machine_fault: str
    """Why a hand-in that bears on this grade has no result, if the machine is to blame."""
    report: str
    """The name of the student's page in reports/. Empty if there is nothing to tell."""

    @property
    def who(self) -> Identity:
        return self.student.who

    @property
    def result(self) -> ResultSummary | None:
        return self.entry.result if self.entry else None

    @property
    def automatic(self) -> float | None:
        return self.result.score if self.result else None

    @cached_property
    def given(self) -> dict[str, float]:
        """The points that people gave, by item. An overrides file has the last word."""
        return self.marking.points | self.override.points

    @property
    def points(self) -> dict[str, float]:
        """By item, before deductions and lateness."""
        return (self.result.functions if self.result else {}) | self.given

    @property
    def manual(self) -> float | None:
        """None until every manual item has its points."""
        items = self.rubric.manual
        return sum(self.given[item] for item in items) if items and not self.unmarked else None

    @property
    def unmarked(self) -> list[str]:
        """The items that wait for a marker, or for the markers to agree."""
        items = dict.fromkeys([*self.rubric.manual, *self.marking.disputes])
        return [item for item in items if item not in self.given]

    @cached_property
    def status(self) -> GradeStatus:
        if FINAL in self.given:
            return "graded"
        if self.machine_fault:
            return "could not be graded"
        if self.result or self.given.keys() & self.rubric.functions:
            return "not marked yet" if self.unmarked else "graded"
        return "could not be graded" if self.entry else "missing"

    @cached_property
    def score(self) -> float | None:
        """None is not 0: this student has no score yet."""
        if self.status != "graded":
            return None
        before = self.result.functions if self.result else {}
        gain = sum(points - before.get(item, 0) for item, points in self.given.items())
        earned = max(0.0, (self.automatic or 0) + gain - self.late_penalty)
        return round(max(0.0, self.given.get(FINAL, earned) + self.override.adjustment), 2)

    @property
    def late_penalty(self) -> float:
        return self.lateness.penalty if self.status == "graded" and FINAL not in self.given else 0

    @property
    def on_hold(self) -> bool:
        """Whether nothing about this student may be uploaded yet, not even the report."""
        return self.score is None and bool(self.machine_fault or self.status == "not marked yet")

    @property
    def reasons(self) -> list[str]:
        """Each override in words, whether from a marker or from a file."""
        from_markers = [
            describe(mark.item, mark.points, mark.comment)
            for mark in self.marking.marks
            if mark.points is not None
            and mark.item in self.marking.points
            and mark.item not in (*self.rubric.manual, *self.override.points)
        ]
        return [*dict.fromkeys(from_markers), *self.override.reasons]

    @cached_property
    def doubts(self) -> list[str]:
        """Why a person should look. Setting the final score settles most of them."""
        doubts = [self.student.unlisted]
        if self.marking.stale and FINAL not in self.override.points:
            doubts.append("Handed in again after marking. The marks are kept: please check them.")
        if FINAL not in self.given:
            doubts = [*self._why_no_score(), *doubts, *self.student.doubts, self.lateness.doubt]
            if self.entry and self.result:
                doubts += self.result.needs_review
                if rivals := ", ".join(self.entry.rivals):
                    doubts.append(f"Graded {self.result.file}, but {rivals} could have been meant.")
        return list(filter(None, doubts))

    @property
    def only_needs_marks(self) -> bool:
        waiting = self.status == "not marked yet" and not self.marking.disputes
        return waiting and len(self.doubts) == 1

    def record(self) -> LastGrade:
        return LastGrade(
            who=self.who,
            status=self.status,
            score=self.score,
            automatic=self.automatic,
            entry=self.entry.who.key if self.entry else "",
            version=self.entry.version if self.entry else "",
            course=self.result.course if self.result else "",
            section=self.student.member.section if self.student.member else "",
            only_named=bool(self.entry and not self.student.entry),
            manual=self.manual,
            overridden=list(self.override.points),
        )

    def _why_no_score(self) -> list[str]:
        if self.score is not None:
            return []
        if self.machine_fault:
            return [f"Not graded, through no fault of the student: {self.machine_fault}"]
        disputes = self.marking.disputes
        reasons = [disputes[item] for item in self.unmarked if item in disputes]
        if self.status == "not marked yet":
            waiting = ", ".join(item for item in self.unmarked if item not in disputes)
            return [*reasons, waiting and f"Not marked yet: {waiting}."]
        if self.given or self.override.reasons:
            reasons.append("There is no score to adjust. Set `points` in the overrides.")
        return [self.entry.problem if self.entry else "", *reasons]
