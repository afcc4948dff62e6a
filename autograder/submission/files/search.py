"""Which of the files handed in is the program for an assignment."""

import hashlib
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from autograder.course.layout import Assignment
from autograder.errors import Ungradable
from autograder.submission.files import limits, names
from autograder.submission.files.candidates import Candidate, assignments_in
from autograder.submission.files.decoding import check_size, fix_spacing, text_of
from autograder.submission.files.entries import Entry, Unreadable, entry_at
from autograder.submission.files.notebook import Code, is_notebook, read_notebook
from autograder.submission.files.siblings import find_siblings
from autograder.submission.files.walking import File, is_passed_over, is_zip, walk
from autograder.submission.submission import Submission

_PYTHON_LINE = re.compile(r"^(def \w+ *\(|import \w|from \w+ import )", re.MULTILINE)
_MOST_LISTED = 5


def find_submissions(path: Path, assignments: Sequence[Assignment]) -> list[Submission]:
    """One submission for each of `assignments` that a folder, file, zip or notebook holds."""
    entry = entry_at(path)
    if "." not in entry.name and not entry.is_folder:
        entry = _named_as_zip(entry)
    if entry.is_folder or is_zip(entry):
        return find_among([entry.contents()], assignments, str(path))
    file = File(entry)
    others = entry_at(path.parent).contents()
    named = {other.name.lower() for other in others}
    beside = [File(other) for other in others if not is_passed_over(other, named)]
    search = _Search([file], beside, insist=len(assignments) == 1)
    return search.run(assignments, str(path))


def find_among(
    attempts: Sequence[Sequence[Entry]], assignments: Sequence[Assignment], where: str
) -> list[Submission]:
    """The same for the entries of each attempt, oldest first. Messages call them `where`."""
    files = walk(attempts)
    return _Search(files, files).run(assignments, where)


class _Search(Struct):
    files: list[File]
    beside: list[File]
    insist: bool = False
    """The user named both the file and the assignment."""
    texts: dict[File, tuple[str, str]] = {}
    """The text and the SHA-256 of each file that could be read."""
    problems: dict[File, str] = {}

    def run(self, assignments: Sequence[Assignment], where: str) -> list[Submission]:
        self._read_files()
        found = [
            self._submission(candidates, assignment)
            for assignment in assignments
            if (candidates := self._candidates(assignment))
        ]
        if not found:
            raise Ungradable(self._explanation(assignments, where))
        return found

    def _read_files(self) -> None:
        room = limits.TEXT_BYTES
        # Plain text comes last, so that saved outputs cannot use up the room.
        for file in sorted(self.files, key=lambda file: not names.is_code(file.entry.name)):
            entry = file.entry
            try:
                if entry.problem or (kind := names.kind_of(entry.name)):
                    raise Unreadable(entry.problem or f"is {kind}, not Python source")
                if names.may_be_code(entry.name) or len(self.files) == 1:
                    is_large = ".ipynb" in entry.name.lower()
                    limit = limits.NOTEBOOK_BYTES if is_large else limits.CODE_BYTES
                    if room < entry.size <= limit:
                        total = limits.in_mb(limits.TEXT_BYTES)
                        raise Unreadable(f"takes the files past the limit of {total}")
                    data = entry.read(limit)
                    room -= len(data)
                    self.texts[file] = text_of(data), hashlib.sha256(data).hexdigest()
            except Unreadable as problem:
                self.problems[file] = str(problem)

    def _candidates(self, assignment: Assignment) -> list[Candidate]:
        found = []
        for file, (text, sha256) in self.texts.items():
            self.problems.pop(file, None)  # It may have been no use for another assignment.
            try:
                code = _code_of(text, assignment)
                candidate = Candidate.of(file, code, sha256, assignment)
                if self._is_for(candidate, assignment):
                    found.append(candidate)
            except Unreadable as problem:
                self.problems[file] = str(problem)
        return sorted(found, key=lambda candidate: candidate.rank, reverse=True)

    def _is_for(self, candidate: Candidate, assignment: Assignment) -> bool:
        file, source = candidate.file, candidate.code.source
        if file.from_course and not candidate.written:
            return False
        # Classes share the names of their methods, so there the file's name says more.
        for owner in assignment.course.assignments.values():
            if file.entry.name in owner.files and (owner.has_classes or assignment.has_classes):
                if file.entry.name not in assignment.files:
                    raise Unreadable(f"is a file for {owner.settings.title}")
                return file.entry.name == assignment.settings.file
        by_functions = assignments_in(source, assignment)
        if by_functions and assignment.name not in by_functions:
            other = assignment.course.assignments[by_functions[0]].settings.title
            raise Unreadable(f"is a program for {other}")
        if by_functions:
            return True
        if self.insist:
            return names.is_code(file.entry.name) or _PYTHON_LINE.search(source) is not None
        is_test = file.entry.name.lower().startswith("test")
        return candidate.is_named and names.is_code(file.entry.name) and not is_test

    def _submission(self, candidates: list[Candidate], assignment: Assignment) -> Submission:
        taken, *others = candidates
        source, fixed = fix_spacing(taken.code.source)
        code = replace(taken.code, source=source)
        siblings = find_siblings(taken.file, code, self.beside, assignment.settings.modules)
        rivals = [
            other
            for other in others
            if (other.written or other.file.attempt > taken.file.attempt)
            and other.file.attempt >= taken.file.attempt
            and other.code.source != taken.code.source
            and other.file not in siblings.files
        ]
        unread = [
            file
            for file in self.problems
            if _is_meant(file, assignment) and file.attempt >= taken.file.attempt
        ]
        notes = [
            *self._choice_notes(taken, rivals, others),
            *(f"{file.path} {self.problems[file]}." for file in unread[:_MOST_LISTED]),
            *(f"{taken.name} {what}. Python itself refuses to run it." for what in fixed),
            *siblings.notes[:_MOST_LISTED],
        ]
        return Submission(
            assignment=assignment.name,
            file=taken.name,
            source=source,
            sha256=taken.sha256,
            siblings=siblings.sources,
            cells=taken.code.cells,
            notes=notes,
            rivals=[file.path for file in [*(rival.file for rival in rivals), *unread]],
        )

    def _choice_notes(
        self, taken: Candidate, rivals: list[Candidate], others: list[Candidate]
    ) -> list[str]:
        path, notes = taken.file.path, []
        if path != taken.expected:
            rivals = rivals or [other for other in others if other.file.path == taken.expected]
        if rivals:
            listed = _listed([rival.file.path for rival in rivals])
            notes.append(f"Graded {path} and not {listed}, because {taken.reason_over(rivals[0])}.")
        elif path != taken.expected:
            notes.append(f"Graded {path} as {taken.expected}.")
        if any(file.attempt > taken.file.attempt for file in self.files):
            notes.append(f"{path} is from an earlier attempt: the latest has no work to grade.")
        return notes

    def _explanation(self, assignments: Sequence[Assignment], where: str) -> str:
        if not self.files:
            return f"There is nothing to grade: {where} is empty."
        unrelated = _listed([file.path for file in self.files if file not in self.problems])
        if not self.problems:
            wanted = " or ".join(assignment.settings.file for assignment in assignments)
            return f"No file in {where} is {wanted} or defines its functions. Found: {unrelated}."
        files = sorted(self.problems, key=lambda f: not any(_is_meant(f, a) for a in assignments))
        causes = "; ".join(f"{file.path} {self.problems[file]}" for file in files[:_MOST_LISTED])
        also = f" Also found: {unrelated}." if unrelated else ""
        return f"There is nothing to grade: {causes}.{also}"


def _named_as_zip(entry: Entry) -> Entry:
    """Browsers and upload forms sometimes save a zip without its suffix."""
    with suppress(Unreadable):
        if entry.read(limits.NOTEBOOK_BYTES).startswith(b"PK\x03\x04"):
            return replace(entry, name=f"{entry.name}.zip")
    return entry


def _code_of(text: str, assignment: Assignment) -> Code:
    code = read_notebook(text, assignment.settings.file) if is_notebook(text) else Code(text)
    check_size(code.source)
    return code


def _is_meant(file: File, assignment: Assignment) -> bool:
    """Whether a file that cannot be graded may be the one that the student meant."""
    name = file.entry.name
    is_named = names.is_code(name) and names.is_named_for(name, assignment.settings.file)
    return not file.from_course and (is_named or is_zip(file.entry))


def _listed(paths: list[str]) -> str:
    more = f" and {len(paths) - _MOST_LISTED} more" if len(paths) > _MOST_LISTED else ""
    return ", ".join(paths[:_MOST_LISTED]) + more
