"""Remaking all that is generated from the solutions. It is built and verified in a copy first."""

import json
import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from autograder.authoring.handout import render_handout
from autograder.authoring.outputs import example_files, expected_outputs
from autograder.authoring.staging import Staging
from autograder.authoring.stamp import stamp, stamp_file
from autograder.authoring.writing import write_together
from autograder.checks.caller import ENDLESS_CHECK
from autograder.checks.shares import shares_file
from autograder.course.examples import load_examples
from autograder.course.layout import COURSE_FILE, Assignment, Course
from autograder.course.loading import load_course
from autograder.course.skeleton import skeleton_files
from autograder.errors import CourseError, UserError
from autograder.files import read_text, write_atomically
from autograder.grading.grader import Grader, open_grader
from autograder.submission.program.outline import last_bindings, with_methods
from autograder.submission.program.specification import as_the_solution

_SOURCES = ("solution", "checks", "expected_outputs", "handouts")


@dataclass(frozen=True)
class FileChange:
    path: Path
    """From the course's folder."""
    kind: Literal["new", "changed", "removed"]
    text: str = ""


def plan_changes(course: Course, names: list[str]) -> list[FileChange]:
    """What is stale in these assignments, or in all of them. Changes nothing."""
    assignments = [course.assignment(name) for name in names or course.assignments]
    with tempfile.TemporaryDirectory() as folder:
        copy = _copy_of(course, Path(folder).resolve())
        try:
            built = [_build(copy.assignment(assignment.name)) for assignment in assignments]
        except UserError as error:
            raise CourseError(str(error).replace(str(copy.root), str(course.root))) from error
    fresh = {path.relative_to(copy.root): text for files in built for path, text in files.items()}
    changes = [
        FileChange(path, "changed" if (course.root / path).exists() else "new", text)
        for path, text in fresh.items()
        if not (course.root / path).exists() or read_text(course.root / path) != text
    ]
    present = [path.relative_to(course.root) for each in assignments for path in _generated(each)]
    changes += [FileChange(path, "removed") for path in present if path not in fresh]
    return sorted(changes, key=lambda change: change.path)


def apply_changes(course: Course, changes: list[FileChange]) -> None:
    write_together({course.root / c.path: None if c.kind == "removed" else c.text for c in changes})


def _copy_of(course: Course, folder: Path) -> Course:
    data_files = {name for each in course.assignments.values() for name in each.settings.data_files}
    for name in (COURSE_FILE, *data_files):
        shutil.copyfile(course.root / name, folder / name)
    for name in _SOURCES:
        if (course.root / name).is_dir():
            shutil.copytree(course.root / name, folder / name, copy_function=shutil.copyfile)
    return load_course(folder)


def _generated(assignment: Assignment) -> list[Path]:
    """The files that only `regenerate` makes, and so may remove."""
    outputs = assignment.expected_outputs
    return [
        *outputs.glob("*.out"),
        *outputs.glob("*recordings.json"),
        *outputs.glob(shares_file(assignment).name),
        *outputs.glob("*requests.json"),  # an earlier release stored these
        *assignment.figures.glob("*.svg"),
    ]


def _build(assignment: Assignment) -> dict[Path, str]:
    if not assignment.solution.is_file():
        raise CourseError(f"{assignment.solution} is missing, and all else is made from it.")
    files: dict[Path, str] = {}

    def add(made: dict[Path, str]) -> None:
        for path, text in made.items():
            write_atomically(path, text)
        files.update(made)

    for path in _generated(assignment):
        path.unlink()
    add(skeleton_files(assignment))
    staging = Staging(assignment)
    for example in staging.examples():
        add(example_files(assignment, example))
    add(expected_outputs(assignment, list(load_examples(assignment).values())))

    with open_grader(assignment) as grader:
        _verify_solution(grader)
        add(grader.recordings.files() | _shares(grader))
        add(render_handout(grader, Staging(assignment)))
    add({stamp_file(assignment): stamp(assignment)})
    return files


def _shares(grader: Grader) -> dict[Path, str]:
    """A student kit lacks the hidden checks, and so the sum of the weights."""
    unsure = {check.function for check in grader.checks if check.hidden}
    public = (c for c in grader.checks if c.is_weighted and not c.hidden and c.function in unsure)
    shares = {check.id: check.points for check in public}
    file = shares_file(grader.spec.assignment)
    return {file: json.dumps(shares, indent=1) + "\n"} if shares else {}


def _verify_solution(grader: Grader) -> None:
    assignment = grader.spec.assignment
    grader.recordings.recording = True
    result = grader.grade(as_the_solution(assignment))
    grader.recordings.recording = False
    places = {check.id: check.place for check in grader.checks}
    for check in result.checks:
        if check.status != "passed" or check.mistake:
            where = f"{assignment.solution}:{check.line or 1}"
            problem = f"the solution fails {check.id} ({places[check.id]})"
            advice = " If it is right, raise `most_uses`." * (check.mistake == ENDLESS_CHECK.name)
            raise CourseError(f"{where}: {problem}: {check.message}{advice}")
    for deduction in result.deductions:
        problem = f"the solution has a deduction: {deduction.reason}"
        raise CourseError(f"{assignment.solution}:{deduction.line or 1}: {problem}")
    written = last_bindings(with_methods(grader.spec.solution_statements))
    for function in () if assignment.own_skeleton.is_file() else assignment.settings.functions:
        if not grader.spec.definitions[function].is_stub:
            line = written[function].lines.start
            problem = f"the skeleton would give {function} away. Put its body between the markers"
            raise CourseError(f"{assignment.solution}:{line}: {problem}.")
