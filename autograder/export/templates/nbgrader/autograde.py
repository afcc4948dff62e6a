"""Makes `nbgrader autograde` mark the notebooks that linkdeck exported. Others go the usual way.

Such a notebook is never run in a kernel, where its code could change what the test cells say.
The engine in the folder beside this file grades it, and the test cells get its marks as outputs.
"""
# mypy: disable-error-code="name-defined, misc, no-untyped-call"

import copy
import json
import subprocess
import sys
from pathlib import Path
from typing import Any

import nbformat
from nbformat.v4 import new_output
from nbgrader import utils
from nbgrader.api import Gradebook
from nbgrader.converters import Autograde, GenerateAssignment
from nbgrader.preprocessors import ClearSolutions, Execute, NbGraderPreprocessor
from traitlets.log import get_logger

HERE = Path(__file__).resolve().parent
_MARK = b"linkdeck_feedback"
log = get_logger()


def is_ours(ids: dict[str, str]) -> bool:
    name = ids["assignment"]
    return ids["notebook"] == name and (HERE / name / "course.toml").is_file()


def notebook_in(step: Any, directory: str, student: str, name: str) -> Path:
    course = step.parent.parent.coursedir
    folder = course.format_path(getattr(course, directory), student, name)
    return Path(folder, f"{name}.ipynb").resolve()


def is_test(cell: Any) -> bool:
    return cell.cell_type == "code" and utils.is_grade(cell) and not utils.is_solution(cell)


def grade_id(cell: Any) -> str:
    grading = cell.metadata.get("nbgrader")
    return str(grading.get("grade_id", "")) if isinstance(grading, dict) else ""


def find_renamed(notebooks: list[str], **_: str) -> None:
    """nbgrader skips `NAME (1).ipynb`, so that gets a link under the expected name."""
    folder = Path(notebooks[0]).parent
    expected = folder / f"{folder.name}.ipynb"
    if expected.exists() or not (HERE / folder.name / "course.toml").is_file():
        return
    ours = [path for path in map(Path, notebooks) if path.exists() and _MARK in path.read_bytes()]
    if len(ours) != 1:
        log.error("%s has %d notebooks that could be meant. Rename one.", folder, len(ours))
        return
    log.warning("Grading %s as %s.", ours[0], expected.name)
    expected.unlink(missing_ok=True)  # a link to an earlier submission
    expected.symlink_to(ours[0].name)
    notebooks[:] = sorted({*notebooks, str(expected)})


class ReleaseSkeleton(ClearSolutions):
    """nbgrader's own stub would also stand where a helper was, and raise as the cell is run."""

    def preprocess_cell(self, cell: Any, resources: Any, index: int) -> Any:
        cell, resources = super().preprocess_cell(cell, resources, index)
        if is_ours(resources["nbgrader"]):
            cell.source = cell.metadata.pop("skeleton", cell.source)
        return cell, resources


class RestoreCells(NbGraderPreprocessor):
    """Each test cell is there once, as in the source. Else one copied cell stops a whole class."""

    def preprocess(self, nb: Any, resources: Any) -> Any:
        ids = resources["nbgrader"]
        if not is_ours(ids):
            return nb, resources
        source = nbformat.read(notebook_in(self, "source_directory", ".", ids["assignment"]), 4)
        unseen = {grade_id(cell): cell for cell in source.cells if grade_id(cell)}
        for index, cell in enumerate(nb.cells):
            master = unseen.pop(grade_id(cell), None)
            if master is None:
                cell.metadata.pop("nbgrader", None)
            elif is_test(master) or master.cell_type != cell.cell_type:
                nb.cells[index] = master
            else:
                cell.metadata.nbgrader = copy.deepcopy(master.metadata.nbgrader)
        nb.cells += [cell for cell in unseen.values() if utils.is_grade(cell)]
        nb.nbformat_minor = source.nbformat_minor
        for number, cell in enumerate(nb.cells):
            cell.id = f"cell-{number}"
        return nb, resources


class MarkOrExecute(Execute):
    def preprocess(self, nb: Any, resources: Any, *rest: Any) -> Any:
        ids = resources["nbgrader"]
        if not is_ours(ids):
            return super().preprocess(nb, resources, *rest)
        marks = self.marks(ids["student"], ids["assignment"])
        with Gradebook(ids["db_url"]) as book:
            for cell in filter(is_test, nb.cells):
                if (mark := marks.get(grade_id(cell))) is None:
                    advice = "Put tests of your own into another notebook."
                    raise RuntimeError(f"linkdeck has no test {grade_id(cell)!r}. {advice}")
                cell.outputs = self.outputs(mark, float(cell.metadata.nbgrader.points))
                if mark["beyond"] is not None:
                    where = ids["notebook"], ids["assignment"], ids["student"]
                    book.find_grade(grade_id(cell), *where).extra_credit = mark["beyond"]
            book.db.commit()
        return nb, resources

    def marks(self, student: str, name: str) -> Any:
        # As it was handed in: nbgrader has put changed given code back in its own copy.
        notebook = notebook_in(self, "submitted_directory", student, name)
        command = [sys.executable, "-m", "autograder.export.nbgrader_marks", str(notebook)]
        done = subprocess.run(command, cwd=HERE / name, capture_output=True)
        if done.returncode:
            cause = done.stderr.decode(errors="replace")
            raise RuntimeError(f"linkdeck failed, so {student} has no grade yet:\n{cause}")
        return json.loads(done.stdout)

    def outputs(self, mark: Any, points: float) -> list[Any]:
        shown = {"text/plain": mark["text"]} | ({"text/html": mark["html"]} if mark["html"] else {})
        # Always a number from 0 to the cell's points: to nbgrader anything else is full marks.
        score = {"text/plain": repr(min(points, round(mark["share"] * points, 4)))}
        return [new_output("display_data", shown), new_output("execute_result", score)]


def steps(converter: Any, name: str) -> list[Any]:
    """The converter's usual steps, with ours in place of those that they extend."""
    ours = {Execute: MarkOrExecute, ClearSolutions: ReleaseSkeleton}
    return [ours.get(step, step) for step in converter.class_traits()[name].default()]


config = get_config()  # noqa: F821
config.GenerateAssignment.preprocessors = steps(GenerateAssignment, "preprocessors")
config.Autograde.pre_convert_hook = find_renamed
config.Autograde.sanitize_preprocessors = [
    RestoreCells,
    *steps(Autograde, "sanitize_preprocessors"),
]
config.Autograde.autograde_preprocessors = steps(Autograde, "autograde_preprocessors")
