"""An nbgrader course folder. All that is secret but the source notebook lies outside source/."""

from importlib.util import find_spec
from pathlib import Path

from autograder.course.layout import Assignment
from autograder.errors import UserError
from autograder.export.contents import Files, grading_bundle, template, under, zipped
from autograder.export.destination import write_folder
from autograder.export.kit import kit_files
from autograder.files import read_text, write_atomically
from autograder.grading.grader import open_grader

CONFIG = "nbgrader_config.py"
CONFIG_LINE = 'load_subconfig("linkdeck/autograde.py")'


def require_nbgrader() -> None:
    if not (find_spec("nbgrader") and find_spec("nbformat")):
        advice = 'Run `pip install ".[notebooks]"` in the linkdeck checkout.'
        raise UserError(f"This command needs nbgrader, which is not installed. {advice}")


def export_nbgrader(assignment: Assignment, folder: Path) -> bool:
    """Returns False if the folder's own configuration still lacks CONFIG_LINE."""
    from autograder.export.nbgrader_notebook import source_notebook

    name = assignment.name
    with open_grader(assignment) as grader:
        notebook = source_notebook(grader)
    source = _support_files(assignment) | {f"{name}.ipynb": notebook.encode()}
    files = under(f"source/{name}", source)
    files |= under(f"linkdeck/{name}", grading_bundle(assignment, "nbgrader_marks.py"))
    files["linkdeck/autograde.py"] = template("nbgrader/autograde.py")
    write_folder(folder, files, f"linkdeck/{name}/.export.json", alone=False)
    if not (folder / CONFIG).exists():
        write_atomically(folder / CONFIG, template(f"nbgrader/{CONFIG}.jinja", line=CONFIG_LINE))
    return any(line.startswith(CONFIG_LINE) for line in read_text(folder / CONFIG).split("\n"))


def _support_files(assignment: Assignment) -> Files:
    """nbgrader hands these to students, and copies them for each one: hence the kit as a zip."""
    kit = kit_files(assignment, with_notebooks=False)
    handout = {name: data for name, data in kit.items() if name.startswith("handouts/")}
    loose = {name: kit[name] for name in (*assignment.data_files, *assignment.settings.modules)}
    feedback = template("nbgrader/linkdeck_feedback.py")
    return handout | loose | {"kit.zip": zipped(kit), "linkdeck_feedback.py": feedback}
