"""What the files for any LMS are made from."""

import io
import zipfile
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from autograder.classroom.policy.grades import Grade
from autograder.classroom.roster.reading import Roster
from autograder.course.layout import Assignment


@dataclass(frozen=True)
class UploadRequest:
    lms: str
    """That of the download."""
    roster: Roster | None
    assignment: Assignment
    column: str
    """As --column gives it."""
    grades: Sequence[Grade] = ()
    reports: Path = Path()

    @property
    def max_score(self) -> float:
        settings = self.assignment.settings
        return settings.points + sum(settings.manual.values()) or 1

    def export_of(self, lms: str) -> Roster | None:
        """The roster, if that LMS wrote it."""
        return self.roster if self.roster and self.roster.lms == lms else None


@dataclass
class Uploads:
    files: dict[str, str | bytes] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)

    def add_feedback(
        self, file: str, request: UploadRequest, name_of: Callable[[Grade], str], note: bytes = b""
    ) -> None:
        """A zip of the reports that `name_of` names. A group has one name, and one report."""
        readers: dict[str, list[Grade]] = defaultdict(list)
        for grade in request.grades:
            if grade.report and (name := name_of(grade)):
                readers[name].append(grade)
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w") as archive:
            for name, group in readers.items():
                if len({grade.score for grade in group}) > 1:
                    self.warnings.append(
                        f"{file} has no report for the group of {group[0].who}. Its members have "
                        "different scores, and all would see the same report."
                    )
                else:
                    report = note + (request.reports / group[0].report).read_bytes()
                    archive.writestr(name, report, zipfile.ZIP_DEFLATED)
        self.files[file] = packed.getvalue()
