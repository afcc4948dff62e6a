"""The record of a class run. The files and the summary are views of it."""

from dataclasses import dataclass, field
from pathlib import Path
from statistics import mean, median

from autograder.classroom.lms.handin import Download
from autograder.classroom.policy.grades import Grade
from autograder.classroom.policy.options import Policy
from autograder.classroom.records import Change
from autograder.classroom.roster.reading import Roster
from autograder.course.layout import Assignment
from autograder.report.text import count, format_points


@dataclass(kw_only=True)
class ClassOutcome:
    assignment: Assignment
    out: Path
    download: Download
    roster: Roster | None
    policy: Policy
    grades: list[Grade]
    changes: list[Change] | None
    """None on a first run."""
    kept_options: list[str]
    graded: int
    reused: int
    warnings: list[str] = field(default_factory=list)
    uploads: list[str] = field(default_factory=list)
    seconds: float = 0
    similar_pairs: int | None = None
    """None if programs were not compared."""
    similarity_seconds: float = 0

    @property
    def max_score(self) -> float:
        return self.assignment.settings.points + sum(self.assignment.settings.manual.values())

    @property
    def uploadable(self) -> list[Grade]:
        return self.grades

    @property
    def scores(self) -> list[float]:
        return [score for grade in self.grades if (score := grade.score) is not None]

    @property
    def queue(self) -> list[Grade]:
        """Those who need a person, with the ungraded first."""
        doubtful = [grade for grade in self.grades if grade.doubts]
        return sorted(doubtful, key=lambda grade: grade.score is not None)

    @property
    def headline(self) -> str:
        statuses = [grade.status for grade in self.grades]
        counts = ", ".join(
            f"{statuses.count(status)} {status}"
            for status in ("graded", "could not be graded", "missing")
            if status in statuses
        )
        text = f"{count(len(statuses), 'student')}: {counts}."
        if scores := self.scores:
            middle, average = (format_points(round(f(scores), 1)) for f in (median, mean))
            text += f" Median {middle}, mean {average}, of {self.assignment.settings.points:g}."
        return text
