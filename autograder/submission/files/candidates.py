"""Which assignment a file is for, and which of several files is taken."""

from typing import Any

from msgspec import Struct

from autograder.course.layout import Assignment
from autograder.submission.files import names
from autograder.submission.files.notebook import Code
from autograder.submission.files.skimming import defined_functions, written_functions
from autograder.submission.files.walking import File

# In the order of Candidate.rank: why the file that is taken comes before another.
_REASONS = [
    "it has work in it",
    "it is from a later attempt",
    "it is named for the assignment or has most of its functions",
    "the other is marked as old, a backup, a copy, a draft or a test",
    "it has the name that was asked for",
    "it lies in fewer folders",
    "it is named for the assignment",
    "more of its functions are written",
    "it is not a notebook",
    "it was uploaded later",
    "it has the higher number in its name",
    "it comes first in the alphabet",
]


def assignments_in(source: str, assignment: Assignment) -> list[str]:
    """The assignments of the course that `source` is for, going by its functions alone."""
    defined = defined_functions(source)
    rubrics = {name: _def_names(each) for name, each in assignment.course.assignments.items()}
    shares = {}
    for name, rubric in rubrics.items():
        own = rubric.difference(*(rubrics[other] for other in rubrics if other != name)) or rubric
        # One function in common may be chance: many programs have a `search`.
        if own and len(own & defined) >= min(2, len(own)):
            shares[name] = len(own & defined) / len(own)
    return [name for name, share in shares.items() if share > 0.5 or share == max(shares.values())]


def _def_names(assignment: Assignment) -> set[str]:
    """`push` for `Stack.push`."""
    return {name.rpartition(".")[2] for name in assignment.rubric}


class Candidate(Struct, frozen=True, eq=False):
    file: File
    code: Code
    sha256: str
    expected: str
    is_named: bool
    is_complete: bool
    written: int

    @classmethod
    def of(cls, file: File, code: Code, sha256: str, assignment: Assignment) -> "Candidate":
        rubric, expected = _def_names(assignment), assignment.settings.file
        return cls(
            file,
            code,
            sha256,
            expected,
            is_named=names.is_named_for(file.entry.name, expected),
            is_complete=len(rubric & defined_functions(code.source)) > len(rubric) / 2,
            written=len(rubric & written_functions(code.source)),
        )

    @property
    def name(self) -> str:
        entry = self.file.entry
        return entry.alias if entry.alias.lower() == self.expected.lower() else entry.name

    @property
    def rank(self) -> tuple[Any, ...]:
        """Higher is better. File times play no part: copying and unzipping change them."""
        file = self.file
        return (
            (self.written > 0, self.written > 0 or self.is_complete),
            file.attempt,
            self.is_named or self.is_complete,
            not names.is_set_aside(file.path),
            (self.name.lower() == self.expected.lower(), self.name == self.expected),
            -len(file.folder),
            self.is_named,
            self.written,
            not self.code.cells,
            file.entry.upload,
            names.numbers_in(file.path),
            [-ord(letter) for letter in file.path],
        )

    def reason_over(self, other: "Candidate") -> str:
        steps = zip(_REASONS, self.rank, other.rank, strict=True)
        reasons = (reason for reason, mine, theirs in steps if mine != theirs)
        return next(reasons, "it comes first in the zip")
