"""One student's program for one assignment, read into memory."""

import hashlib

from msgspec import Struct

from autograder.course.layout import Assignment
from autograder.result import Cell


class Submission(Struct, frozen=True, kw_only=True):
    assignment: str
    file: str
    """The name that it was handed in under, without folders."""
    source: str
    sha256: str
    siblings: dict[str, str] = {}
    """The source of each module beside it that it imports, by module name."""
    cells: list[Cell] = []
    notes: list[str] = []
    rivals: list[str] = []
    """Other files that could have been meant."""

    @classmethod
    def of_source(cls, assignment: Assignment, source: str, file: str = "") -> "Submission":
        digest = hashlib.sha256(source.encode("utf-8", errors="replace")).hexdigest()
        file = file or assignment.settings.file
        return cls(assignment=assignment.name, file=file, source=source, sha256=digest)

    def code_on(self, line: int | None, module: str = "") -> str:
        """Of the file, or of the sibling of this name. Empty if it has no such line."""
        source = self.siblings.get(module, self.source)
        return "".join(source.split("\n")[line - 1 : line]) if line else ""
