"""What the notebook's test cells call. It gives feedback; the grade does not come from here."""

import atexit
import functools
import os
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from IPython.display import display

HERE = Path(__file__).resolve().parent


def check(function: str, hidden: bool = False) -> "float | None":
    """Show how the function does, as its cell was last run, and return its points."""
    result = _grade([function], hidden)
    from autograder.report.parts import in_brief, part_of

    part = part_of(result, function, hidden)
    if brief := in_brief(part):
        print(brief)
    else:
        display(part)  # type: ignore[no-untyped-call]
    is_required = any(not each.extra_credit for each in part.functions)
    return float(part.score) if is_required else None


def total() -> None:
    """Show the points of all public checks, less the deductions."""
    result = _grade([], hidden=False)
    from autograder.report.outline import score
    from autograder.report.parts import remarks

    print(f"{result.title}: {score(result)}", *remarks(result), sep="\n")


def _grade(only: "list[str]", hidden: bool) -> Any:
    if os.environ.get("NBGRADER_EXECUTION") == "autograde":
        raise RuntimeError(
            "This is not a grade. The course's nbgrader_config.py lacks the line"
            ' load_subconfig("linkdeck/autograde.py"). Add it, and autograde again with --force.'
        )
    kit = _kit()
    from autograder.course.loading import load_course
    from autograder.notebook.grading import grade_notebook

    (name,) = load_course(kit).assignments
    # Hidden checks are called only by the source notebook, in the staff's course folder.
    course = HERE.parents[1] / "linkdeck" / name if hidden else kit
    return grade_notebook(name, course=course, only=only)


@functools.cache
def _kit() -> Path:
    folder = tempfile.mkdtemp(prefix="linkdeck-kit-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    shutil.unpack_archive(HERE / "kit.zip", folder)
    sys.path.append(os.path.join(folder, "packages"))  # for what the kernel does not have
    sys.path.insert(0, folder)
    try:
        import autograder  # noqa: F401
    finally:
        sys.path.remove(folder)
    return Path(folder)
