"""A complete autograder for Gradescope, as one zip."""

from pathlib import Path

from autograder.course.layout import Assignment
from autograder.errors import UserError
from autograder.export.contents import grading_bundle, template, zipped
from autograder.files import write_atomically

MEMORY_MB = 768
"""What Gradescope gives an autograder unless it is told otherwise."""
_GRADER_MB = 150
_MARK = b"autograder/export/gradescope_results.py"


def export_gradescope(assignment: Assignment, file: Path, hidden: str = "after_published") -> None:
    """`hidden` is the visibility of the hidden checks, in Gradescope's words."""
    if file.is_dir():
        raise UserError(f"{file} is a folder. Name the zip to write: {file / assignment.name}.zip.")
    if file.exists() and file.stat().st_size and _MARK not in file.read_bytes():
        raise UserError(f"{file} exists and is not an earlier export. Choose another name.")
    scripts = {
        "setup.sh": template("gradescope/setup.sh"),
        "run_autograder": template("gradescope/run_autograder", hidden=hidden),
        "failed.json": template("gradescope/failed.json"),
    }
    write_atomically(file, zipped(grading_bundle(assignment, "gradescope_results.py") | scripts))


def memory_needed(assignment: Assignment) -> int:
    """In MB, when a submission takes all that the course lets it have."""
    return assignment.course.settings.limits.memory_mb + _GRADER_MB
