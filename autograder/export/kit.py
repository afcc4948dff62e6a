"""The student kit: all that it takes to do one assignment and check the work, and no secret."""

from pathlib import Path

import msgspec

from autograder.course.examples import public_outputs
from autograder.course.layout import Assignment
from autograder.errors import CourseError
from autograder.export import pdf
from autograder.export.contents import (
    Files,
    course_files,
    engine,
    files_in,
    gather,
    template,
    under,
    with_modules,
)
from autograder.export.destination import write_folder
from autograder.export.packages import oldest_python, packages
from autograder.export.secrecy import verify_public
from autograder.export.web import site_files
from autograder.files import read_text

_TEMPLATES = {
    "README.md": "README.md",
    "check.py": "check.py",
    "conftest.py": "conftest.py.jinja",
    "pytest.ini": "pytest.ini.jinja",
    "test_mine.py": "test_mine.py.jinja",
    ".vscode/launch.json": "launch.json.jinja",
}


class _Label(msgspec.Struct):
    audience: str = ""
    assignments: list[str] = []
    """Empty for all of them."""


class _KitMetadata(msgspec.Struct):
    linkdeck: _Label | None = None


class _KitNotebook(msgspec.Struct):
    metadata: _KitMetadata


def release(assignment: Assignment, folder: Path, *, web: bool = False) -> Files:
    files = site_files(assignment) if web else kit_files(assignment)
    write_folder(folder, files, ".release.json", alone=True)
    return files


def kit_files(assignment: Assignment, *, with_notebooks: bool = True) -> Files:
    """Verified to hold no secret. The PDF is there if its extra is installed."""
    root, handouts = assignment.course.root, assignment.handout.parent
    figures = gather(handouts, files_in(assignment.figures))
    notebooks = gather(root, _notebooks(assignment)) if with_notebooks else {}
    source = pdf.pdf_source(assignment, figures) if pdf.can_typeset() else {}
    files = engine() | course_files(assignment, secret=False) | notebooks
    files |= under(handouts.name, figures) | gather(root, [assignment.handout])
    files |= _workspace(assignment, has_pdf=bool(source), has_notebooks=bool(notebooks))
    verify_public(assignment.course, files | under("the PDF's source", source))
    if source:
        files[f"{handouts.name}/{assignment.name}.pdf"] = pdf.typeset(assignment, source)
    return files | packages()


def _workspace(assignment: Assignment, **facts: bool) -> Files:
    """What a student opens, edits and runs."""
    values = facts | {
        "name": assignment.name,
        "settings": assignment.settings,
        "example": next(iter(public_outputs(assignment)), ""),
        "oldest_python": oldest_python(),
    }
    files = {name: template(f"kit/{source}", **values) for name, source in _TEMPLATES.items()}
    files |= gather(assignment.skeleton.parent, with_modules(assignment, assignment.skeleton))
    if (example := assignment.handout_source.with_name(f"test_{assignment.name}.py")).is_file():
        files["test_mine.py"] = example.read_bytes()
    # Students may stage their own data files. The checks use these copies.
    root = assignment.course.root
    return files | under("skeleton", gather(root, (root / name for name in assignment.data_files)))


def _notebooks(assignment: Assignment) -> list[Path]:
    """Only those that say that they are for students."""
    found = []
    for path in sorted((assignment.course.root / "notebooks").glob("[!.]*.ipynb")):
        try:
            label = msgspec.json.decode(read_text(path), type=_KitNotebook).metadata.linkdeck
        except msgspec.DecodeError as error:
            raise CourseError(f"{path} is a damaged notebook: {error}.") from error
        if label and label.audience == "students":
            found += [path] * (not label.assignments or assignment.name in label.assignments)
    return found
