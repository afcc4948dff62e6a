"""A course and its assignments: their settings, and where their files are."""

import glob
import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import msgspec

from autograder.course.settings import AssignmentSettings, CourseSettings
from autograder.errors import CourseError, UserError
from autograder.files import read_text

COURSE_FILE = "course.toml"


def is_hidden(path: Path, folder: Path | None = None) -> bool:
    """Whether a file below `folder`, of checks or of expected outputs, is kept from students."""
    return any("hidden" in part for part in path.relative_to(folder or path.parent).parts)


@dataclass(frozen=True)
class Course:
    root: Path
    settings: CourseSettings

    @cached_property
    def assignments(self) -> dict[str, "Assignment"]:
        return {
            name: Assignment(self, name, settings)
            for name, settings in self.settings.assignments.items()
        }

    def assignment(self, name: str) -> "Assignment":
        if name not in self.assignments:
            known = ", ".join(self.assignments)
            raise UserError(f"There is no assignment {name!r}. This course has: {known}.")
        return self.assignments[name]

    def assignments_with(self, functions: Iterable[str]) -> list["Assignment"]:
        """Those that have all of these functions. If none has, every assignment."""
        every = list(self.assignments.values())
        return [each for each in every if each.rubric.keys() >= set(functions)] or every


@dataclass(frozen=True)
class Assignment:
    course: Course
    name: str
    settings: AssignmentSettings

    @property
    def files(self) -> list[str]:
        """The names of the files that students get, the main one first."""
        return [self.settings.file, *self.settings.modules]

    @property
    def solution(self) -> Path:
        """Missing in a student kit."""
        return self.course.root / "solution" / self.settings.file

    @property
    def skeleton(self) -> Path:
        return self.course.root / "skeleton" / self.settings.file

    @property
    def checks(self) -> Path:
        return self.course.root / "checks" / self.name

    @property
    def expected_outputs(self) -> Path:
        return self.course.root / "expected_outputs" / self.name

    @property
    def handout(self) -> Path:
        return self.course.root / "handouts" / f"{self.name}.md"

    @property
    def handout_source(self) -> Path:
        return self.course.root / "handouts" / "source" / f"{self.name}.md"

    @property
    def figures(self) -> Path:
        return self.course.root / "handouts" / "figures" / self.name

    @property
    def staff(self) -> Path:
        """What only instructors use: the staging script, alternative solutions, audit notes."""
        return self.course.root / "solution" / self.name

    @property
    def has_classes(self) -> bool:
        """Whether students write classes, or are free to."""
        return self.settings.free_design or any("." in name for name in self.rubric)

    @property
    def own_skeleton(self) -> Path:
        """If it exists, students get this, and not the solution with its marked parts taken out."""
        return self.staff / "skeleton.py"

    @property
    def rubric(self) -> dict[str, float]:
        """Every student function with its points, extra credit last."""
        return self.settings.functions | self.settings.extra_credit

    def modules_beside(self, main: Path) -> dict[str, str]:
        """The source of each other file, by module name: the solution's or the skeleton's."""
        paths = [main.with_name(file) for file in self.settings.modules]
        for path in paths:
            if not path.is_file():
                raise CourseError(f"{path} is missing. It is among the `modules` of course.toml.")
        return {path.stem: read_text(path) for path in paths}

    def data_file(self, name: str) -> Path:
        """A student kit keeps the original in skeleton/, since students try out their own."""
        original = self.skeleton.with_name(name)
        return original if original.is_file() else self.course.root / name

    @cached_property
    def data_files(self) -> dict[str, str]:
        return {name: read_text(self.data_file(name)) for name in self.settings.data_files}

    @cached_property
    def fingerprint(self) -> str:
        """Changes whenever something that decides a grade does."""
        course = self.course.settings
        source = self.solution if self.solution.exists() else self.skeleton
        paths = [
            *(source.with_name(file) for file in self.files),
            *sorted(self.checks.rglob("*.py")),
            *sorted(self.expected_outputs.glob("*.in")),
            *(
                path
                for name in self.settings.data_files
                for path in sorted(self.expected_outputs.glob(f"*.{glob.escape(name)}"))
            ),
        ]
        paths += [
            path
            for path in sorted(self.checks.rglob("*"))
            if path.is_file() and path.suffix not in (".py", ".pyc") and path.name[0] != "."
        ]
        parts = [
            [self.settings, course.deductions, course.limits, self.data_files],
            [(path.name, path.read_bytes().replace(b"\r\n", b"\n")) for path in paths],
        ]
        return hashlib.sha256(msgspec.json.encode(parts)).hexdigest()[:16]
