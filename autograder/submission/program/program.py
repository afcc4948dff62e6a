"""A submission held against the spec: what is there, what was changed, what is trial code."""

import copy
import difflib
import re
from collections.abc import Iterable
from functools import cached_property
from types import CodeType

from autograder.errors import Ungradable
from autograder.submission.program.compiling import compile_counted, compile_failure
from autograder.submission.program.outline import (
    Outline,
    Statement,
    last_bindings,
    reach,
    uses_by_name,
    with_methods,
)
from autograder.submission.program.parsing import parse
from autograder.submission.program.sameness import same_code
from autograder.submission.program.specification import Specification
from autograder.submission.submission import Submission

_ACTIONS = {"main", "input", "exit", "quit", "_exit"}
_PARTNERS = re.compile(r"""^[ \t#*"'-]*partners?(?:\(s\))?[ \t]*:(.*)$""", re.I | re.M)
_HEADER_LINES = 60


class Program:
    def __init__(self, submission: Submission, spec: Specification) -> None:
        self.submission = submission
        self.spec = spec
        self.file = spec.assignment.settings.file
        self.outline = Outline(submission.source, self.file, given=spec.given_texts)
        self._rubric = spec.assignment.rubric
        self._read_by_functions = set().union(
            *(s.uses for s in self.outline.statements if s.kind in ("function", "class"))
        )
        self.trial = [s for s in self.outline.statements if self._is_trial(s)]
        skipped = set(map(id, self.trial))
        self.statements = [s for s in self.outline.statements if id(s) not in skipped]

    def drop(self, line: int) -> None:
        """Leave out a top-level statement that turned out to stop the program."""
        self.trial += [s for s in self.statements if s.lines.start == line]
        self.statements = [s for s in self.statements if s.lines.start != line]

    def with_statement(self, old: Statement, text: str) -> "Program":
        """This program with one top-level statement rewritten. Raises SyntaxError."""
        edited = copy.copy(self)
        for stale in ("definitions", "_uses", "misspelt"):
            vars(edited).pop(stale, None)
        edited.outline, new = self.outline.with_statement(old, text)
        kept = [s for s in self.statements if s is not old]
        kept += [s for s in new if not self._is_trial(s)]
        edited.statements = sorted(kept, key=lambda statement: statement.lines.start)
        return edited

    @cached_property
    def definitions(self) -> dict[str, Statement]:
        """By name. A function imported from a sibling module is looked up there."""
        own = last_bindings(self._by_method(self.statements))
        borrowed = last_bindings(
            s for s in self._by_method(self._sibling_statements) if s.kind != "import"
        )
        return borrowed | {n: s for n, s in own.items() if s.kind != "import" or n not in borrowed}

    @cached_property
    def misspelt(self) -> dict[str, str]:
        """For a missing function, the student's own function that was plainly meant as it."""
        expected = self.spec.definitions
        found = {}
        settings = self.spec.assignment.settings
        for name in () if settings.free_design else settings.functions:
            if name not in self.definitions:
                count, (owner, _, own_name) = len(self.spec.parameters(name)), name.rpartition(".")
                spare = {
                    other.rpartition(".")[2].lower(): other
                    for other, s in self.definitions.items()
                    if other not in expected and other.rpartition(".")[0] == owner
                    if s.kind in ("function", "method") and len(s.parameters) == count
                }
                for match in difflib.get_close_matches(own_name, spare, n=1, cutoff=0.8):
                    found[name] = spare[match]
        return found

    def definition(self, function: str) -> Statement | None:
        return self.definitions.get(self.misspelt.get(function, function))

    def line_of(self, name: str) -> int | None:
        defined = self.outline.definitions
        statement = defined.get(self.misspelt.get(name, name)) or defined.get(name.split(".")[0])
        return statement.lines.start if statement else None

    @cached_property
    def changed_given(self) -> list[str]:
        """The given names that are gone, or no longer what the skeleton says."""
        return [
            name
            for name, original in self.spec.given_by_name.items()
            if original.kind != "import" and not self._has_same(name, original)
        ]

    @cached_property
    def given_lines(self) -> frozenset[int]:
        found = [self.outline.definitions.get(name) for name in self.spec.given_by_name]
        found += [
            self.outline.definitions.get(name)
            for name, method in self.spec.given_methods.items()
            if self._has_same(name, method)
        ]
        return frozenset(line for statement in found if statement for line in statement.lines)

    @cached_property
    def lacks_given_imports(self) -> bool:
        return any(name not in self.definitions for name in self.spec.given_by_name)

    def is_given(self, name: str) -> bool:
        """Whether the skeleton wrote this, and not the student."""
        original = self.spec.definitions.get(name)
        return original is not None and not original.is_stub and self._has_same(name, original)

    def callees(self, function: str) -> set[str]:
        """The other student functions that this one may call, directly or not."""
        return (reach(self._uses, [function]) & set(self._rubric)) - {function}

    @cached_property
    def is_untouched(self) -> bool:
        """Whether it is the skeleton, apart from comments and layout."""
        originals = [s for s in self.spec.skeleton.statements if not s.guarded]
        own = [s for s in self.outline.statements if not s.guarded]
        is_same = self._siblings == self.spec.modules and len(own) == len(originals)
        return is_same and all(map(same_code, own, originals))

    def may_depend_on(self, function: str) -> set[str]:
        """Its callees. A method is checked through the others, so it may depend on any."""
        return set(self._rubric) - {function} if self.spec.has_objects else self.callees(function)

    def repairable(self, functions: Iterable[str]) -> frozenset[str]:
        """Those whose reference can work here, since the student has the fields that it uses."""
        if not self.spec.own_classes:
            return frozenset(functions)
        own = set().union(*self._uses.values())
        return frozenset(name for name in functions if self.spec.fields_used_by(name) <= own)

    def mentions(self, name: str) -> bool:
        return any(name in each.uses for each in (*self.statements, *self._sibling_statements))

    def lines_with_number(self, number: int) -> list[int]:
        written = re.compile(rf"^[^#]*(?<![\w.]){number}\b")
        return [
            line
            for statement in self.statements
            if statement.lines.start not in self.given_lines and str(number) in statement.text
            for line, text in enumerate(statement.text.split("\n"), statement.lines.start)
            if written.search(text)
        ]

    @cached_property
    def partners(self) -> list[str]:
        if self.spec.assignment.settings.partners == 1:
            return []
        header = "\n".join(self.submission.source.split("\n")[:_HEADER_LINES])
        blank = {match[1].strip() for match in _PARTNERS.finditer(self.spec.module.__doc__ or "")}
        for match in _PARTNERS.finditer(header):
            text = match[1].strip().rstrip("\"'")[:300]
            names = re.split(r";|&|\+|/|\band\b" if ";" in text else r",|&|\+|/|\band\b", text)
            names = [name.strip() for name in names if re.search(r"\w", name)]
            if names and text not in blank and text.lower().strip(" .()") not in ("none", "n/a"):
                return names
        return []

    @cached_property
    def sibling_code(self) -> dict[str, CodeType]:
        return {name: _compile_module(name, text) for name, text in self._siblings.items()}

    @cached_property
    def _siblings(self) -> dict[str, str]:
        """The skeleton's copy stands for a file that is missing, or that has nothing to write."""
        spec, graded = self.spec, {name.partition(".")[0] for name in self._rubric}
        given = {
            name: text
            for name, text in spec.modules.items()
            if graded.isdisjoint(Outline(text, "", compiles=True).definitions)
        }
        is_free = spec.assignment.settings.free_design
        return spec.modules | self.submission.siblings | ({} if is_free else given)

    @cached_property
    def _sibling_statements(self) -> list[Statement]:
        outlines = (Outline(text, f"{name}.py") for name, text in self._siblings.items())
        return [statement for outline in outlines for statement in outline.statements]

    @cached_property
    def _uses(self) -> dict[str, set[str]]:
        uses = uses_by_name([*self.statements, *self._sibling_statements], self.spec.own_classes)
        for name, spelling in self.misspelt.items():
            uses[name] = {spelling}
            uses[spelling].add(name)
        return uses

    def _by_method(self, statements: list[Statement]) -> list[Statement]:
        return with_methods(statements) if self.spec.has_objects else statements

    def _has_same(self, name: str, original: Statement) -> bool:
        return name in self.definitions and same_code(self.definitions[name], original)

    def _is_trial(self, statement: Statement) -> bool:
        """Whether it runs or tries out the program, and sets up nothing that functions need."""
        if statement.kind in ("function", "class", "import"):
            return False
        if statement.broken:
            return True
        defines = any(
            isinstance(c, CodeType) and c.co_name[0] != "<" for c in statement.code.co_consts
        )
        if defines or "lambda" in statement.text and statement.kind == "assignment":
            return False
        # Tests may need any global of a free design, however it is made.
        is_free = self.spec.assignment.settings.free_design and not statement.guarded
        runs = any(
            re.search(rf"(?<!\w){name}\s*\(", statement.text)
            for name in statement.uses & {*_ACTIONS, *(() if is_free else self._rubric)}
        )
        reserved = self.spec.skeleton.definitions
        return runs and not self._read_by_functions.intersection(statement.binds).difference(
            reserved
        )


def read_program(submission: Submission, spec: Specification) -> Program:
    try:
        return Program(submission, spec)
    except RecursionError as error:
        raise Ungradable(f"{submission.file} is too deeply nested to be read.") from error


def _compile_module(name: str, source: str) -> CodeType:
    statements, broken = parse(source)
    try:
        if not broken:
            return compile_counted(statements, f"{name}.py")
        line = broken[0].line
    except SyntaxError as error:
        line = error.lineno or 1
    return compile_failure(None, f"line {line} of {name}.py is not valid Python")
