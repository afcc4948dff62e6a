"""solution/NAME/audit.toml: the mutants that are right programs too, each with the reason why."""

import re
from pathlib import Path
from typing import Annotated

import msgspec

from autograder.authoring.audit.mutants import Mutant
from autograder.course.layout import Assignment
from autograder.course.loading import read_toml
from autograder.course.settings import SettingsTable
from autograder.errors import CourseError
from autograder.files import read_text


class AcceptedMutant(SettingsTable, frozen=True, kw_only=True):
    """It quotes the lines, and does not number them, so it holds when they move."""

    function: str
    was: str = ""
    """If left out, every line of the function is meant."""
    now: str = ""
    """If left out, every change to `was` is meant."""
    reason: Annotated[str, msgspec.Meta(pattern=r"\S")]

    def covers(self, mutant: Mutant) -> bool:
        return mutant.function == self.function and all(
            quoted.split() in ([], lines.split())
            for quoted, lines in ((self.was, mutant.was), (self.now, mutant.now))
        )


def audit_file(assignment: Assignment) -> Path:
    return assignment.staff / "audit.toml"


def load_accepted(assignment: Assignment) -> dict[AcceptedMutant, int]:
    """Each entry, with its line."""
    file = audit_file(assignment)
    if not file.is_file():
        return {}
    text, table = read_text(file), read_toml(file)
    entries = table.pop("right", [])
    lines = [n for n, line in enumerate(text.split("\n"), 1) if re.match(r"\s*\[\[", line)]
    if table or not isinstance(entries, list) or len(entries) != len(lines):
        raise CourseError(f"{file}:1: this file may only hold tables that are headed [[right]].")
    accepted_mutants = {}
    for entry, line in zip(entries, lines, strict=True):
        try:
            accepted_mutants[msgspec.convert(entry, AcceptedMutant)] = line
        except msgspec.ValidationError as error:
            raise CourseError(f"{file}:{line}: {error}.") from error
    return accepted_mutants
