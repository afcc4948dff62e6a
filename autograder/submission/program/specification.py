"""What an assignment expects of a program, read once from its skeleton and its solution."""

import re
from collections import Counter
from collections.abc import Container
from enum import Enum
from functools import cache, cached_property, partial
from types import ModuleType

from msgspec.structs import replace

from autograder.course.examples import load_example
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
    with_methods,
)
from autograder.submission.submission import Submission


class Specification:
    def __init__(self, assignment: Assignment) -> None:
        self.assignment = assignment
        self.module: ModuleType = given_module(assignment)
        self.skeleton = Outline(read_text(assignment.skeleton), "<given>", compiles=True)
        self.modules = assignment.modules_beside(assignment.skeleton)
        """The skeleton's other files."""
        others = _definitions_in(self.modules, "<given>")
        self.definitions = last_bindings(with_methods(others)) | {
            name: statement
            for name, statement in self.skeleton.definitions.items()
            if statement.kind != "import" or name not in last_bindings(others)
        }
        """All that the skeleton's files define, methods too."""
        is_free = assignment.settings.free_design
        self.own_classes = frozenset(
            [name.partition(".")[0] for name in assignment.rubric if "." in name]
            + [name for name, s in self.definitions.items() if is_free and s.kind == "class"]
        )
        """The classes that students write, whole or in part."""
        self.has_objects = assignment.has_classes
        self.given = [
            statement
            for statement in self.skeleton.statements
            if statement.binds
            and not (statement.guarded or is_free)
            and statement.binds[0] not in {*assignment.rubric, *self.own_classes}
        ]
        self.given_by_name = last_bindings(self.given)
        self.classes: dict[str, type] = {
            name: getattr(self.module, name)
            for name, statement in self.definitions.items()
            if statement.kind == "class"
            and not statement.guarded
            and name not in self.own_classes
            and not issubclass(getattr(self.module, name), Enum | tuple)
        }
        """The given classes, whose objects are mirrored."""
        self.links = assignment.settings.links
        self.example = cache(partial(load_example, assignment))
        self._fields: dict[str, set[str]] = {}
        if not is_free:
            self._expect_listed_names()

    def _expect_listed_names(self) -> None:
        assignment, defined = self.assignment, self.definitions
        words = set(re.findall(r"\w+", " ".join(s.text for s in defined.values())))
        missing = [("functions", n) for n in assignment.settings.functions if n not in defined]
        missing += [("links", name) for name in self.links if name not in defined]
        missing += [
            ("links", field)
            for name, fields in self.links.items()
            for field in fields
            if field not in words and name not in self.own_classes
        ]
        for table, name in missing:
            problem = f"{assignment.skeleton.name} does not define {name}"
            file = assignment.course.root / "course.toml"
            raise course_error(file, ["assignments", assignment.name, table, name], problem)

    def has_function(self, name: str) -> bool:
        return name in self.assignment.rubric or name in self.definitions

    def declares(self, kind: str, method: str) -> bool:
        """Whether the assignment asks for this special method of a class, or gives it."""
        found = getattr(self.module, kind, object)
        is_given = isinstance(found, type) and getattr(found, method) is not getattr(object, method)
        return is_given or f"{kind}.{method}" in self.assignment.rubric

    def given_fields(self, kind: str) -> Container[str]:
        """Holds the names of the fields that the skeleton gives to objects of this class."""
        if kind not in self._fields:
            constructor = self.given_methods.get(f"{kind}.__init__")
            given = self.definitions[kind] if kind in self.classes else constructor
            self._fields[kind] = set(re.findall(r"\w+", given.text if given else ""))
        return self._fields[kind]

    @cached_property
    def given_methods(self) -> dict[str, Statement]:
        """What the skeleton has written already, in the classes that students finish."""
        return {
            name: statement
            for name, statement in self.definitions.items()
            if statement.kind == "method" and name.partition(".")[0] in self.own_classes
            if not statement.is_stub and name not in self.assignment.rubric
            if not self.assignment.settings.free_design
        }

    @cached_property
    def given_texts(self) -> set[str]:
        """Of the given statements that have their lines to themselves."""
        texts = Counter(statement.text for statement in self.skeleton.statements)
        return {statement.text for statement in self.given if texts[statement.text] == 1}

    def parameters(self, function: str) -> tuple[str, ...]:
        statement = self.definitions.get(function)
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
        for statement in with_methods(outline.statements) if outline else ():
            if statement.broken:
                raise CourseError(f"{path}:{statement.broken.line}: {statement.broken.message}.")
        return outline

    def reference_code(self, functions: frozenset[str], judged: str) -> list[Statement]:
        """As little of the solution as runs `functions`, and never the one being judged."""
        # The other methods of the rubric stay the student's.
        kept = {judged, *(name for name in self.assignment.rubric if "." in name)} - functions
        uses = {name: used for name, used in self._solution_uses.items() if name not in kept}
        needed = reach(uses, functions) - kept - self.own_classes
        return [
            statement
            for statement in with_methods(self.solution_statements)
            if not statement.guarded
            and (needed.intersection(statement.binds) or not statement.binds)
        ]

    def fields_used_by(self, function: str) -> set[str]:
        """Those fields of the solution's objects that its code for `function` mentions."""
        code = self.reference_code(frozenset([function]), "")
        return self._solution_fields.intersection(name for each in code for name in each.uses)

    @cached_property
    def _solution_fields(self) -> set[str]:
        classes = (s for s in self.solution_statements if self.own_classes.intersection(s.binds))
        return set(
            re.findall(r"\bself\.(\w+)[^=\n(.\[]*=(?!=)", "\n".join(s.text for s in classes))
        )

    @cached_property
    def solution_statements(self) -> list[Statement]:
        """Of all its files."""
        assert self.solution is not None
        modules = self.assignment.modules_beside(self.assignment.solution)
        statements = [*_definitions_in(modules, "<reference>"), *self.solution.statements]
        # They all share one namespace, where an import would bring in the student's file.
        between = re.compile(rf"from ({'|'.join(modules)}) import")
        return [statement for statement in statements if not between.match(statement.text)]

    @cached_property
    def _solution_uses(self) -> dict[str, set[str]]:
        return uses_by_name(self.solution_statements, self.own_classes)


def as_the_solution(assignment: Assignment, source: str = "", file: str = "") -> Submission:
    """The solution, perhaps with this source in place of one file: by default, the main one."""
    main, modules = read_text(assignment.solution), assignment.modules_beside(assignment.solution)
    if file in assignment.settings.modules:
        modules[file.removesuffix(".py")] = source
    elif source:
        main = source
    return replace(Submission.of_source(assignment, main), siblings=modules)


def _definitions_in(modules: dict[str, str], file: str) -> list[Statement]:
    outlines = [Outline(source, file) for source in modules.values()]
    return [s for outline in outlines for s in outline.statements if s.binds and not s.guarded]
