"""What an assignment expects of a program, read once from its skeleton and its solution."""

import re
from collections import Counter
from functools import cached_property
from types import ModuleType

from autograder.course.examples import Example, load_examples
from autograder.course.given import given_module
from autograder.course.layout import Assignment
from autograder.course.loading import course_error
from autograder.errors import CourseError
from autograder.files import read_text
from autograder.submission.program.outline import (
    Outline,
    Statement,
    last_bindings,
    reach,
    uses_by_name,
)


class Specification:
    def __init__(self, assignment: Assignment) -> None:
        self.assignment = assignment
        self.module: ModuleType = given_module(assignment)
        self.skeleton = Outline(read_text(assignment.skeleton), "<given>", compiles=True)
        self.given = [
            statement
            for statement in self.skeleton.statements
            if statement.binds
            and not statement.guarded
            and statement.binds[0] not in assignment.rubric
        ]
        self.given_by_name = last_bindings(self.given)
        self.classes: dict[str, type] = {
            name: getattr(self.module, name)
            for name, statement in self.given_by_name.items()
            if statement.kind == "class"
        }
        self.links = assignment.settings.links
        self._expect_listed_names()

    def _expect_listed_names(self) -> None:
        assignment, defined = self.assignment, self.skeleton.definitions
        words = set(re.findall(r"\w+", " ".join(defined[name].text for name in self.classes)))
        missing = [("functions", n) for n in assignment.settings.functions if n not in defined]
        missing += [("links", name) for name in self.links if name not in defined]
        missing += [
            ("links", f) for fields in self.links.values() for f in fields if f not in words
        ]
        for table, name in missing:
            problem = f"{assignment.skeleton.name} does not define {name}"
            file = assignment.course.root / "course.toml"
            raise course_error(file, ["assignments", assignment.name, table, name], problem)

    def has_function(self, name: str) -> bool:
        return name in self.assignment.rubric or name in self.skeleton.definitions

    @cached_property
    def given_texts(self) -> set[str]:
        """Of the given statements that have their lines to themselves."""
        texts = Counter(statement.text for statement in self.skeleton.statements)
        return {statement.text for statement in self.given if texts[statement.text] == 1}

    @cached_property
    def examples(self) -> dict[str, Example]:
        return load_examples(self.assignment)

    def parameters(self, function: str) -> tuple[str, ...]:
        statement = self.skeleton.definitions.get(function)
        return statement.parameters if statement else ()

    @cached_property
    def templates(self) -> list[str]:
        """The given constants that are lines to print: they have a field or end like a sentence."""
        values = [getattr(self.module, name) for name in self.given_by_name if name.isupper()]
        lines = [line for value in values if isinstance(value, str) for line in value.split("\n")]
        printed = [
            line for line in lines if line.strip() and ("{" in line or not line[-1].isalnum())
        ]
        return [f"{line}{{answer}}" if line.endswith(" ") else line for line in printed]

    @cached_property
    def solution(self) -> Outline | None:
        path = self.assignment.solution
        outline = Outline(read_text(path), "<reference>") if path.is_file() else None
        for statement in outline.statements if outline else ():
            if statement.broken:
                raise CourseError(f"{path}:{statement.broken.line}: {statement.broken.message}.")
        return outline

    def reference_code(self, functions: frozenset[str], judged: str) -> list[Statement]:
        """As little of the solution as runs `functions`, and never the one being judged."""
        assert self.solution is not None
        uses = uses_by_name(self.solution.statements)
        uses.pop(judged, None)
        needed = reach(uses, functions) - {judged}
        return [
            statement
            for statement in self.solution.statements
            if not statement.guarded
            and (needed.intersection(statement.binds) or not statement.binds)
        ]
