"""A class folder as a marker sees it: the last run's students, and everyone's marks."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path

from autograder.classroom.marking.combining import Marking, combine
from autograder.classroom.marking.marks import FOLDER, MarkRow, marker_files, read_marks
from autograder.classroom.marking.versions import read_versions
from autograder.classroom.mistakes import SharedMistake, mistakes_in
from autograder.classroom.records import GradedHandin, LastGrade
from autograder.classroom.roster.people import Directory
from autograder.classroom.rubric import FINAL, Rubric
from autograder.classroom.sheets import SheetReader
from autograder.classroom.store import Store
from autograder.course.loading import find_course
from autograder.errors import UserError


@dataclass(frozen=True)
class Work:
    """What is marked as one: a student's or a team's hand-in, or the lack of one."""

    students: list[LastGrade]
    """Those who handed in come first."""
    entry: GradedHandin | None
    mistakes: dict[SharedMistake, int | None]
    """Each with its line, if that is known."""

    @property
    def key(self) -> str:
        """The student under whom new marks are written."""
        return self.students[0].who.key

    @property
    def keys(self) -> list[str]:
        """The students whose marks count for all who share this work."""
        return [student.who.key for student in self.students if not student.only_named]

    @property
    def label(self) -> str:
        return " and ".join(student.who.label for student in self.students)

    @property
    def version(self) -> str:
        return self.students[0].version


class ClassFolder:
    """Call `refresh` before use. It reads again whatever has changed on disk."""

    def __init__(self, out: Path, course: Path | None = None) -> None:
        self.out, self.store, self._course = out, Store(out), course
        if not self.store.state_file.exists() or not self.store.read_state().grades:
            raise UserError(f"{out} holds no graded class. Give the --out folder of grade-class.")
        self._stamps: dict[Path, object] = {}
        self._files: dict[Path, list[MarkRow] | UserError] = {}
        self.refresh()

    def refresh(self) -> None:
        stamps = {path: _stamp(path) for path in (self.out / FOLDER).glob("*")}
        stamps[self.store.state_file] = _stamp(self.store.state_file)
        changed = {path for path in stamps if stamps[path] != self._stamps.get(path, ())}
        if self.store.state_file in changed:
            self._read_class()
        if stamps != self._stamps:
            self._read_marks(changed)
        self._stamps = stamps

    def reader(self) -> SheetReader:
        return SheetReader(self._directory)

    def marks(self, work: Work) -> list[MarkRow]:
        return [mark for key in work.keys for mark in self._marks.get(key, [])]

    def marking(self, work: Work) -> Marking:
        return combine(self.marks(work), work.version, self._versions)

    def status(self, work: Work) -> str:
        """Why `work` needs a marker. Empty if it does not."""
        marking = self.marking(work)
        settled = {*marking.points, *work.students[0].overridden}
        if FINAL in work.students[0].overridden:
            return ""
        if marking.stale:
            return "handed in again"
        if FINAL in settled or not work.entry:
            return ""
        if marking.disputes.keys() - settled:
            return "markers disagree"
        is_marked = settled.issuperset(self.rubric.manual) if self.rubric.manual else marking.marks
        return "" if is_marked else "unmarked"

    @property
    def problems(self) -> list[str]:
        return [str(found) for found in self._files.values() if isinstance(found, UserError)]

    @property
    def saved_comments(self) -> list[str]:
        """Every marker's, the most used first. An override's reason is private."""
        marks = [mark for own in self._marks.values() for mark in own if mark.points is None]
        return [text for text, _ in Counter(mark.comment for mark in marks).most_common()]

    def _read_class(self) -> None:
        self.state = self.store.read_state()
        stored = None if self._course else self.state.rubric  # The first release stored none.
        self.rubric: Rubric = stored or Rubric.of(
            find_course(self._course).assignment(self.state.assignment)
        )
        self._directory = Directory(grade.who for grade in self.state.grades)
        self._files = {}
        entries = {entry.who.key: entry for entry in self.state.entries}
        teams: dict[tuple[str, str], list[LastGrade]] = defaultdict(list)
        for grade in self.state.grades:
            teams[grade.entry, "" if grade.entry else grade.who.key].append(grade)
        works = [self._work(team, entries.get(team[0].entry)) for team in teams.values()]
        self.works = {work.key: work for work in works}

    def _work(self, team: list[LastGrade], entry: GradedHandin | None) -> Work:
        result = self.store.find(entry.result.digest) if entry and entry.result else None
        found = mistakes_in(result) if result else {}
        lines = {mistake: finding.line for mistake, finding in found.items()}
        return Work(sorted(team, key=lambda student: student.only_named), entry, lines)

    def _read_marks(self, changed: set[Path]) -> None:
        known = {path: found for path, found in self._files.items() if path not in changed}
        paths = marker_files(self.out)
        self._files = {path: known[path] if path in known else self._read(path) for path in paths}
        marks = [mark for own in self._files.values() if isinstance(own, list) for mark in own]
        self._versions = read_versions(self.out, self.state, marks)
        self._marks: dict[str, list[MarkRow]] = defaultdict(list)
        for mark in marks:
            self._marks[mark.student].append(mark)

    def _read(self, path: Path) -> list[MarkRow] | UserError:
        """A slip in one marker's file does not stop the others."""
        try:
            return read_marks(path, self.reader(), self.rubric)
        except UserError as error:
            return error


def _stamp(path: Path) -> object:
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size
