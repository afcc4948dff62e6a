"""What the marking page shows for one student, among those whom the marker chose."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from autograder.classroom.marking.combining import Marking
from autograder.classroom.marking.folder import Work
from autograder.classroom.marking.marker import Marker
from autograder.classroom.marking.marks import MarkRow
from autograder.classroom.mistakes import SharedMistake, mistakes_in
from autograder.result import Finding, Result


@dataclass
class MarkingPage:
    marker: Marker
    student: str = ""
    section: str = ""
    mistake: str = ""

    def __post_init__(self) -> None:
        self.folder = self.marker.folder
        self.rubric = self.folder.rubric

    @cached_property
    def sections(self) -> list[str]:
        return sorted({grade.section for grade in self.folder.state.grades} - {""})

    @cached_property
    def in_section(self) -> list[Work]:
        return [
            work
            for work in self.folder.works.values()
            if self.section in ("", *(student.section for student in work.students))
        ]

    @cached_property
    def mistakes(self) -> Counter[SharedMistake]:
        return Counter(mistake for work in self.in_section for mistake in work.mistakes)

    @cached_property
    def statuses(self) -> dict[str, str]:
        """For each chosen piece of work, why it needs a marker."""
        makers = [work for work, _ in self.makers_of(self.mistake)]
        works = makers if self.mistake else self.in_section
        return {work.key: self.folder.status(work) for work in works}

    @cached_property
    def work(self) -> Work | None:
        """The one asked for, else the first that needs a marker."""
        waiting = [key for key, status in self.statuses.items() if status]
        keys = [self.student, *waiting, *self.statuses]
        return next(filter(None, map(self.folder.works.get, keys)), None)

    @cached_property
    def others(self) -> list[str]:
        """The other chosen students, starting after this one and going round."""
        keys = list(self.statuses)
        if not self.work or self.work.key not in keys:
            return keys
        at = keys.index(self.work.key)
        return keys[at + 1 :] + keys[:at]

    @property
    def next_unmarked(self) -> str:
        return next((key for key in self.others if self.statuses[key]), "")

    @cached_property
    def marking(self) -> Marking:
        assert self.work
        return self.folder.marking(self.work)

    @cached_property
    def result(self) -> Result | None:
        summary = self.work.entry.result if self.work and self.work.entry else None
        return self.folder.store.load(summary.digest) if summary else None

    @cached_property
    def lines(self) -> list[str]:
        return self.result.source.rstrip("\n").split("\n") if self.result else []

    @cached_property
    def findings(self) -> dict[SharedMistake, Finding]:
        return mistakes_in(self.result) if self.result else {}

    @cached_property
    def comments(self) -> dict[int | None, list[MarkRow]]:
        """By line. Those for another version, or a line that is not there, are under None."""
        comments: dict[int | None, list[MarkRow]] = {}
        for mark in self.marking.marks:
            if mark.is_comment(self.rubric):
                fits = mark not in self.marking.stale and (mark.line or 0) <= len(self.lines)
                comments.setdefault(mark.line if fits else None, []).append(mark)
        return comments

    def points_for(self, item: str, own: bool) -> list[MarkRow]:
        """The points that this marker gave, or those that the others gave."""
        scored = [one for one in self.marking.marks if one.item == item and one.points is not None]
        return [mark for mark in scored if (mark.marker == self.marker.name) == own]

    def makers_of(self, mistake: str) -> list[tuple[Work, int | None]]:
        """Everyone in the section who made it, each with their own line."""
        return [
            (work, line)
            for work in self.in_section
            for made, line in work.mistakes.items()
            if str(made) == mistake
        ]
