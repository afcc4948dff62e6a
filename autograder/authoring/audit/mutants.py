"""Wrong programs: the solution with one slip in it, or with one of the course's own mistakes."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise, starmap, zip_longest
from pathlib import Path

import msgspec

from autograder.authoring.audit.slips import Part, Slip, Slips
from autograder.authoring.overlay import overlay
from autograder.course.given import crash_in_course
from autograder.course.layout import Assignment
from autograder.course.loading import read_toml
from autograder.course.settings import SettingsTable
from autograder.errors import CourseError
from autograder.files import read_text
from autograder.submission.program.outline import Outline, Statement, reach, uses_by_name
from autograder.submission.program.program import Program
from autograder.submission.program.specification import Specification, as_the_solution

_AT_FAULT = re.compile(r"^# *at fault:(.*)$", re.IGNORECASE | re.MULTILINE)


@dataclass(frozen=True, kw_only=True)
class Mutant:
    kind: str
    source: str
    at_fault: tuple[str, ...]
    """The student functions that may lose points for it."""
    file: Path
    line: int = 1
    function: str = ""
    """The definition that was changed. Empty for one of the course's mistakes."""
    was: str = ""
    now: str = ""
    also: tuple[tuple[int, str], ...] = ()
    """The `line` and `now` of each other place, if one mistake is made in several."""


def mutants_of(spec: Specification) -> list[Mutant]:
    """The course's mistakes, and then every slip in the student functions and their helpers."""
    paths = map(spec.assignment.solution.with_name, spec.assignment.files)
    found = [*_mistakes(spec), *(mutant for path in paths for mutant in _slipped(spec, path))]
    return list({mutant.source: mutant for mutant in found}.values())


class LabelledSlip(SettingsTable, frozen=True, kw_only=True):
    function: str
    kind: str = "a slip"
    program: str = ""
    """An overlay, from solution/NAME/. By default the slip is in the solution."""
    was: str
    now: str
    also: list[tuple[str, str]] = []
    """The `was` and `now` of other places."""


def labelled_slips(assignment: Assignment, file: Path) -> Iterator[Mutant]:
    try:
        slips = msgspec.convert(read_toml(file).get("slip", []), list[LabelledSlip])
    except msgspec.ValidationError as error:
        raise CourseError(f"{file}: {error}.") from error
    for slip in slips:
        path = assignment.staff / slip.program if slip.program else assignment.solution
        text, changes = read_text(path), [(slip.was, slip.now), *slip.also]
        for old in [old for old, _ in changes if text.count(old) != 1]:
            raise CourseError(f"{file}: {old!r} must be in {path.name} exactly once.")
        versions = [overlaid(assignment, path) if slip.program else text]
        for old, new in sorted(changes, key=lambda change: text.index(change[0])):
            versions.append(new.join(versions[-1].rsplit(old, 1)))  # after any given code
        (line, was, now), *others = starmap(_difference, pairwise(versions))
        yield Mutant(
            kind=slip.kind,
            source=versions[-1],
            also=tuple((line, now) for line, _, now in others),
            at_fault=(slip.function,),
            file=path,
            line=line,
            function=slip.function,
            was=was,
            now=now,
        )


def overlaid(assignment: Assignment, path: Path) -> str:
    text = read_text(path)
    try:
        compile(text, str(path), "exec")
    except SyntaxError as error:
        raise crash_in_course(error, path) from error
    return overlay(assignment, text)


def _mistakes(spec: Specification) -> Iterator[Mutant]:
    assignment = spec.assignment
    for path in sorted((assignment.staff / "mistakes").glob("*.py")):
        source, text = overlaid(assignment, path), read_text(path)
        at_fault = _owners(spec, Outline(source, "").statements, set(Outline(text, "").definitions))
        line = 1
        if stated := _AT_FAULT.search(text):
            at_fault = tuple(stated[1].replace(",", " ").split())
            line += text.count("\n", 0, stated.start())
        if not at_fault or not set(at_fault) <= set(assignment.rubric):
            known = ", ".join(assignment.rubric)
            raise CourseError(f"{path}:{line}: write `# At fault: FUNCTION`, one of: {known}.")
        yield Mutant(kind="a mistake of the course", source=source, at_fault=at_fault, file=path)


def _slipped(spec: Specification, path: Path) -> Iterator[Mutant]:
    source = read_text(path)
    rules = (name for name, value in vars(spec.module).items() if type(value) is int)
    slips = Slips(spec.links, frozenset(rules))
    solution = Program(as_the_solution(spec.assignment), spec)
    for name, definition in _definitions(spec, source):
        at_fault = _owners(spec, spec.solution_statements, {name})
        if solution.is_given(name) and name not in spec.assignment.rubric or not at_fault:
            continue
        for slip in slips.within(definition):
            changed = _applied(slip, source)
            line, was, now = _difference(source, changed)
            if was != now and not _only_crashes(slip, definition):
                yield Mutant(
                    kind=slip.kind,
                    source=changed,
                    at_fault=at_fault,
                    file=path,
                    line=line,
                    function=name,
                    was=was,
                    now=now,
                )


def _definitions(spec: Specification, source: str) -> Iterator[tuple[str, ast.stmt]]:
    """Each function and class by name. A class that students write is taken method by method."""
    for node in ast.parse(source).body:
        if isinstance(node, ast.ClassDef) and node.name in spec.own_classes:
            methods = (part for part in node.body if isinstance(part, ast.FunctionDef))
            yield from ((f"{node.name}.{method.name}", method) for method in methods)
        else:
            yield getattr(node, "name", ""), node


def _owners(spec: Specification, statements: list[Statement], names: set[str]) -> tuple[str, ...]:
    """The student functions that are among `names`, or that use one of them as a helper."""
    graded = [name for name, points in spec.assignment.rubric.items() if points]
    uses = uses_by_name(statements, spec.own_classes)
    uses = {name: used.difference(graded) for name, used in uses.items()}
    return tuple(function for function in graded if reach(uses, [function]) & names)


def _only_crashes(slip: Slip, definition: ast.stmt) -> bool:
    """Dropping the first assignment to a local name tells nothing about the checks."""
    part, replacement = slip.changes[0]
    if not isinstance(part, ast.Assign | ast.AnnAssign) or not isinstance(replacement, ast.Pass):
        return False
    known = {node.arg for node in ast.walk(definition) if isinstance(node, ast.arg)}
    known |= {name.id for name in _stored(definition) if name.lineno < part.lineno}
    return any(name.id not in known for name in _stored(part))


def _stored(part: ast.AST) -> list[ast.Name]:
    return [n for n in ast.walk(part) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)]


def _applied(slip: Slip, source: str) -> str:
    """Brackets go round the new text only if it would be read in another way without them."""
    plain, bracketed = (_spliced(slip, source, brackets) for brackets in (False, True))
    meant = _tree(bracketed, slip)
    if meant is None:
        return source
    return plain if _tree(plain, slip) == meant else bracketed


def _tree(source: str, slip: Slip) -> str | None:
    """The top-level definition that holds the slip. None if it is not valid Python."""
    lines = source.split("\n")
    start = slip.changes[0][0].lineno - 1
    while not lines[start].startswith(("def ", "class ", "async ")):
        start -= 1
    starts = (n for n in range(start + 1, len(lines)) if re.match("def |class |@", lines[n]))
    try:
        return ast.dump(ast.parse("\n".join(lines[start : next(starts, None)])))
    except SyntaxError:
        return None


def _spliced(slip: Slip, source: str, brackets: bool) -> str:
    data = source.encode()  # the tree counts columns in bytes
    starts = [0, *(match.end() for match in re.finditer(b"\n", data))]

    def span(part: Part) -> tuple[int, int]:
        end = starts[(part.end_lineno or 1) - 1] + (part.end_col_offset or 0)
        return starts[part.lineno - 1] + part.col_offset, end

    for part, replacement in sorted(slip.changes, key=lambda change: span(change[0]), reverse=True):
        text = ast.unparse(replacement)
        text = f"({text})" if brackets and isinstance(part, ast.expr) else text
        start, end = span(part)
        data = data[:start] + text.encode() + data[end:]
    return data.decode()


def _difference(source: str, changed: str) -> tuple[int, str, str]:
    """The number of the first line that differs, and the lines that do on each side."""
    old, new = source.split("\n"), changed.split("\n")
    while old and new and old[-1] == new[-1]:
        del old[-1], new[-1]
    first = next((n for n, (a, b) in enumerate(zip_longest(old, new)) if a != b), 0)
    was, now = ("\n".join(line.strip() for line in lines[first:]) for lines in (old, new))
    return first + 1, was, now
