"""Finding the course in use, and reading its course.toml."""

import copy
import functools
import operator
import re
import sys
from pathlib import Path
from typing import Any

import msgspec

from autograder.course.layout import COURSE_FILE, Course
from autograder.course.settings import FORMAT, CourseSettings
from autograder.errors import CourseError
from autograder.files import read_text

_PACKAGE = Path(__file__).resolve().parent.parent


def bundled_root() -> Path:
    """The course inside the wheel, or around the engine in a checkout or a student kit."""
    inside = _PACKAGE / "bundled"
    return inside if (inside / COURSE_FILE).exists() else _PACKAGE.parent


def find_course(named: Path | None = None, graded: Path | None = None) -> Course:
    """The named course, else the nearest one from here upward, else the bundled one.

    A course inside `graded`, or right beside it, may have come with the submission. Its checks
    would run outside the sandbox, so it is passed over.
    """
    if named is not None:
        return load_course(named)
    here = Path.cwd()
    for folder in (here, *here.parents):
        if not (folder / COURSE_FILE).is_file():
            continue
        if graded is None or folder == bundled_root() or not _came_with(graded.resolve(), folder):
            return load_course(folder)
        advice = "is not used, since it is among the files being graded. To use it, add --course."
        print(f"autograder: {str(folder / COURSE_FILE)!r} {advice}", file=sys.stderr)
    return load_course(bundled_root())


def _came_with(graded: Path, folder: Path) -> bool:
    is_program = graded.suffix.lower() != ".zip" and graded.is_file()
    return folder.is_relative_to(graded) or (is_program and folder == graded.parent)


def find_own_course(named: Path | None = None) -> Course:
    """The course in use, for a command that changes it: so never the one in an installed wheel."""
    course = find_course(named)
    if course.root.is_relative_to(_PACKAGE):
        raise CourseError(
            "The bundled course is part of the installed package, and is never changed."
            " Make your own with `autograder init DIR`, and work in DIR."
        )
    return course


def load_course(path: Path) -> Course:
    file = path / COURSE_FILE if path.is_dir() else path
    if not file.is_file():
        raise CourseError(f"There is no course at {path}: {file} does not exist.")
    table = read_toml(file)
    if not table:
        raise CourseError(f"{file} is empty. Get a fresh copy of it.")
    if "format" not in table:
        raise course_error(file, [], f"the file must begin with `format = {FORMAT}`")
    if table["format"] != FORMAT:
        problem = f"this release reads `format = {FORMAT}`, not {table['format']!r}"
        raise course_error(file, ["format"], problem)
    course = Course(file.parent.resolve(), _validated(file, table))
    _check_assignments(file, course)
    return course


def read_toml(file: Path) -> dict[str, Any]:
    text = read_text(file)
    try:
        return msgspec.toml.decode(text, type=dict[str, Any])
    except msgspec.DecodeError as error:
        stated = re.search(r"at line (\d+)", str(error))
        line = stated[1] if stated else text.rstrip().count("\n") + 1
        raise CourseError(f"{file}:{line}: this is not valid TOML: {error}.") from error


def course_error(file: Path, keys: list[str], problem: str) -> CourseError:
    """An error at the line that `keys` lead to, from table to key."""
    lines = read_text(file).split("\n")
    found = 0
    for key in keys:
        word = re.compile(rf"""^[^#=]*(?<!\w){re.escape(key)}["']?\s*[=.\]]""")
        found = next((n for n in range(found, len(lines)) if word.match(lines[n])), found)
    return CourseError(f"{file}:{found + 1}: {problem}.")


def _validated(file: Path, table: dict[str, object]) -> CourseSettings:
    try:
        return msgspec.convert(table, CourseSettings)
    except msgspec.ValidationError as error:
        problem, _, where = str(error).partition(" - at ")
        keys = re.findall(r"\.(\w+)", where)
        assignments = table.get("assignments")
        if keys[:1] == ["assignments"] and isinstance(assignments, dict) and len(assignments) > 1:
            # msgspec does not say which entry of a table is wrong, so try them one by one.
            for name, settings in assignments.items():
                _validated(file, table | {"assignments": {name: settings}})
        if keys[:1] == ["assignments"] and isinstance(assignments, dict):
            keys[1:1] = assignments
        if unknown := re.search(r"unknown field `(.*)`", problem):
            raise course_error(file, [*keys, unknown[1]], f"unknown key `{unknown[1]}`") from error
        keys += _wrong_entry(table, keys) if where.endswith("[...]`") else []
        problem = problem.replace("Object missing required field", "missing key")
        raise course_error(file, keys, f"{'.'.join(keys) or 'course'}: {problem}") from error


def _wrong_entry(table: dict[str, Any], keys: list[str]) -> list[str]:
    """The key, in the table that `keys` lead to, whose value is refused."""
    trial = copy.deepcopy(table)
    inner = functools.reduce(operator.getitem, keys, trial)
    for key, value in list(inner.items()) if isinstance(inner, dict) else ():
        inner.clear()
        inner[key] = value
        try:
            msgspec.convert(trial, CourseSettings)
        except msgspec.ValidationError:
            return [key]
    return []


def _check_assignments(file: Path, course: Course) -> None:
    if not course.assignments:
        raise course_error(file, ["assignments"], "the course has no assignment")
    if "call" not in course.settings.limits.steps:
        raise course_error(file, ["limits", "steps"], "the step budgets need one named `call`")
    for name, assignment in course.assignments.items():
        settings = assignment.settings
        total = sum(settings.functions.values())
        if abs(total - settings.points) > 1e-6:
            problem = f"the functions of {name} add up to {total:g} points, not {settings.points:g}"
            raise course_error(file, ["assignments", name, "functions"], problem)
        mentioned = {
            "mistake_caps": list(settings.mistake_caps),
            "tests": list(settings.tests.values()),
            "rules": [function for rule in settings.rules for function in rule.functions],
        }
        for table, functions in mentioned.items():
            for function in sorted(set(functions) - assignment.rubric.keys()):
                problem = f"{function} is not among the functions of {name}"
                raise course_error(file, ["assignments", name, table], problem)
        for rule in settings.rules:
            if not (rule.forbid or rule.forbid_calls or rule.forbid_imports or rule.require):
                problem = "a rule must forbid or require something"
                raise course_error(file, ["assignments", name, "rules"], problem)
        for data_file in settings.data_files:
            if Path(data_file).name != data_file or not assignment.data_file(data_file).is_file():
                problem = f"{data_file} is not a file beside {COURSE_FILE}"
                raise course_error(file, ["assignments", name, "data_files"], problem)
