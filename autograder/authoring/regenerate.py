"""Remaking all that is generated from the solutions. It is built and verified in a copy first."""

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
from autograder.course.examples import load_examples
from autograder.course.layout import COURSE_FILE, Assignment, Course
from autograder.course.loading import load_course
from autograder.course.skeleton import strip_solution
from autograder.errors import CourseError, UserError
from autograder.files import read_text, write_atomically
from autograder.grading.grader import Grader, open_grader
from autograder.submission.submission import Submission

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
    add({assignment.skeleton: strip_solution(read_text(assignment.solution), assignment.solution)})
    staging = Staging(assignment)
    for example in staging.examples():
        add(example_files(assignment, example))
    add(expected_outputs(assignment, list(load_examples(assignment).values())))

    with open_grader(assignment) as grader:
        _verify_solution(grader)
        add(grader.recordings.files())
        add(render_handout(grader, Staging(assignment)))
    add({stamp_file(assignment): stamp(assignment)})
    return files


def _solution(assignment: Assignment) -> Submission:
    source = read_text(assignment.solution)
    return Submission.of_source(assignment, source)


def _verify_solution(grader: Grader) -> None:
    assignment = grader.spec.assignment
    grader.recordings.recording = True
    result = grader.grade(_solution(assignment))
    grader.recordings.recording = False
    places = {check.id: check.place for check in grader.checks}
    for check in result.checks:
        if check.status != "passed" or check.mistake:
            where = f"{assignment.solution}:{check.line or 1}"
            problem = f"the solution fails {check.id} ({places[check.id]})"
            raise CourseError(f"{where}: {problem}: {check.message}")
    for deduction in result.deductions:
        problem = f"the solution differs from its own skeleton: {deduction.reason}"
        raise CourseError(f"{assignment.solution}:{deduction.line or 1}: {problem}")
    for function in assignment.settings.functions:
        if not grader.spec.skeleton.definitions[function].is_stub:
            line = grader.spec.solution.definitions[function].lines.start  # type: ignore[union-attr]
            problem = f"the skeleton would give {function} away. Put its body between the markers"
            raise CourseError(f"{assignment.solution}:{line}: {problem}.")
