"""Grading from Python: a path, or the functions that the running notebook has defined."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import Any

from msgspec.structs import asdict

from autograder.course.given import given_module
from autograder.course.layout import Assignment, Course
from autograder.course.loading import find_course
from autograder.errors import UserError
from autograder.grading.grader import grade_submission
from autograder.notebook.display import DisplayedResult
from autograder.notebook.history import notebook_submission
from autograder.submission.files.search import find_submissions
from autograder.submission.submission import Submission

AnyPath = str | PathLike[str]


def grade(
    path: AnyPath,
    assignment: str | None = None,
    *,
    course: AnyPath | None = None,
    only: Iterable[str] = (),
) -> DisplayedResult:
    """Grade a file, a folder, a zip or a saved notebook, as `autograder grade` does.

    `only` names the functions or checks to grade. `course` is a course's folder.
    """
    path, wanted = Path(path).expanduser(), _names(only)
    found = _course(course, graded=path)
    candidates = [found.assignment(assignment)] if assignment else found.assignments_with(wanted)
    submission, *others = find_submissions(path, candidates)
    if others:
        names = " or ".join(repr(each.assignment) for each in (submission, *others))
        raise UserError(f"{path} holds more than one assignment. Say which to grade: {names}.")
    return _grade(found.assignment(submission.assignment), submission, wanted)


def grade_notebook(
    assignment: str, *, course: AnyPath | None = None, only: Iterable[str] = ()
) -> DisplayedResult:
    """Grade the assignment's functions as the cells that have been run last defined them.

    The skeleton supplies whatever the notebook lacks, at no cost.
    """
    found = _course(course).assignment(assignment)
    return _grade(found, notebook_submission(found), _names(only))


def given_code(assignment: str, *, course: AnyPath | None = None) -> Any:
    """The assignment's skeleton as a module: its rules, classes and given functions."""
    return given_module(_course(course).assignment(assignment))


def _grade(assignment: Assignment, submission: Submission, only: list[str]) -> DisplayedResult:
    return DisplayedResult(**asdict(grade_submission(assignment, submission, only)))


def _course(named: AnyPath | None, graded: Path | None = None) -> Course:
    return find_course(None if named is None else Path(named).expanduser(), graded)


def _names(only: Iterable[str]) -> list[str]:
    return [only] if isinstance(only, str) else list(only)
