"""Which of the files handed in is the program for an assignment."""

from collections.abc import Sequence
from pathlib import Path

from autograder.course.layout import Assignment
from autograder.errors import Ungradable
from autograder.files import read_text
from autograder.intake.submission import Submission


def find_submissions(path: Path, assignments: Sequence[Assignment]) -> list[Submission]:
    """One submission for each of `assignments` that a folder or file holds."""
    if not path.exists():
        raise Ungradable(f"There is no file or folder {path}.")
    found = []
    for assignment in assignments:
        file = path / assignment.settings.file if path.is_dir() else path
        if file.is_file() and (len(assignments) == 1 or file.name == assignment.settings.file):
            found.append(Submission.of_source(assignment.name, file.name, read_text(file)))
    if not found:
        raise Ungradable(f"{path} holds no program for this course.")
    return found
