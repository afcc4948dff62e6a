"""`init`: an instructor's own copy of a course, with hidden seeds that nobody else has."""

import random
import tempfile
from pathlib import Path
from typing import Any

import tomlkit

from autograder.authoring.regenerate import apply_changes, plan_changes
from autograder.authoring.staging import Staging
from autograder.authoring.writing import write_together
from autograder.course.layout import COURSE_FILE, Course
from autograder.course.loading import load_course
from autograder.errors import CourseError, UserError
from autograder.files import read_text

_FOLDERS = "checks examples expected_outputs handouts notebooks skeleton solution"


def copy_course(course: Course, target: Path) -> None:
    if target.exists() and (not target.is_dir() or any(target.iterdir())):
        raise UserError(f"{target} is not an empty folder. Name a new one: nothing is overwritten.")
    settings = _with_fresh_seeds(course)
    with tempfile.TemporaryDirectory() as name:
        draft = Path(name).resolve()
        write_together(_contents(course, draft) | {draft / COURSE_FILE: settings.encode()})
        copy = load_course(draft)
        try:
            apply_changes(copy, plan_changes(copy, []))
        except UserError as error:
            raise CourseError(str(error).replace(str(draft), str(course.root))) from error
        write_together(_contents(copy, target))


def _with_fresh_seeds(course: Course) -> str:
    document: Any = tomlkit.parse(read_text(course.root / COURSE_FILE))
    for name, assignment in course.assignments.items():
        if assignment.settings.hidden_seeds:
            seeds = Staging(assignment).hidden_seeds(random.SystemRandom())
            document["assignments"][name]["hidden_seeds"] = seeds
    return tomlkit.dumps(document)


def _contents(course: Course, target: Path) -> dict[Path, bytes]:
    """The course's files by their place under `target`. The one that makes it a course is last."""
    root = course.root
    found = [path for name in _FOLDERS.split() for path in sorted((root / name).rglob("*"))]
    paths = [path.relative_to(root) for path in found if path.is_file()]
    paths = [p for p in paths if not any(part.startswith((".", "__pycache__")) for part in p.parts)]
    paths += [Path(name) for each in course.assignments.values() for name in each.data_files]
    return {target / path: (root / path).read_bytes() for path in (*paths, Path(COURSE_FILE))}
