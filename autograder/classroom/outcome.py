"""The record of a class run. The files and the summary are views of it."""

from dataclasses import dataclass, field
from pathlib import Path
from statistics import mean, median
from typing import get_args

from autograder.classroom.lms.handin import Download
from autograder.classroom.policy.grades import Grade
from autograder.classroom.policy.options import Policy
from autograder.classroom.records import Change, GradeStatus
from autograder.classroom.roster.reading import Roster
from autograder.classroom.rubric import Rubric
from autograder.course.layout import Assignment
from autograder.report.text import count, format_points


@dataclass(kw_only=True)
class ClassOutcome:
    assignment: Assignment
    rubric: Rubric
    out: Path
    download: Download
    roster: Roster | None
    policy: Policy
    grades: list[Grade]
    changes: list[Change] | None
    """None on a first run."""
    graded: int
    reused: int
    kept_options: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    uploads: list[str] = field(default_factory=list)
    seconds: float = 0
    similar_pairs: int | None = None
    """None if programs were not compared."""
    similarity_seconds: float = 0

    @property
    def uploadable(self) -> list[Grade]:
        return [grade for grade in self.grades if not grade.on_hold]

    @property
    def scores(self) -> list[float]:
        return [score for grade in self.grades if (score := grade.score) is not None]

    @property
    def queue(self) -> list[Grade]:
        """Those who need a person. Those without a result come first, and the unmarked last."""
        doubtful = [grade for grade in self.grades if grade.doubts]
        return sorted(doubtful, key=lambda one: (one.only_needs_marks, one.score is not None))

    @property
    def machine_failure(self) -> str:
        """What to tell the user if the machine kept anyone from getting a score."""
        faults = [one.machine_fault for one in self.grades if one.machine_fault and one.on_hold]
        if not faults:
            return ""
        return (
            f"A fault of this machine left {count(len(faults), 'student')} without a score, and "
            f"out of the uploads: {faults[0]}\nFix the cause, then run the same command again."
        )

    @property
    def headline(self) -> str:
        statuses = [grade.status for grade in self.grades]
        counts = ", ".join(
            f"{statuses.count(status)} {status}"
            for status in get_args(GradeStatus)
            if status in statuses
        )
        text = f"{count(len(statuses), 'student')}: {counts}."
        if scores := self.scores:
            middle, average = (format_points(round(f(scores), 1)) for f in (median, mean))
            text += f" Median {middle}, mean {average}, of {self.rubric.max_score:g}."
        return text
