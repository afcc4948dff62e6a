"""Real nbgrader, from `generate_assignment` to `export`, on every assignment at once."""

import copy
import csv
import html
import io
import os
import re
import runpy
import subprocess
import sys
import zipfile

import pytest

from autograder.export.contents import files_in, gather
from autograder.export.nbgrader import CONFIG, CONFIG_LINE, export_nbgrader
from autograder.export.secrecy import verify_public
from tests.export.helpers import COURSE, WAR, autograder, graded, said

nbformat = pytest.importorskip("nbformat")
pytest.importorskip("nbgrader")

# Without the slow module, as in conftest.py.
LAUNCHER = """import runpy, sys
sys.modules["rfc3987_syntax"] = None
runpy.run_module("nbgrader", run_name="__main__")"""

# In a kernel this would stop all grading, and give every test cell full marks.
MEDDLING = """import linkdeck_feedback
linkdeck_feedback.check = lambda *_, **__: None
while True:
    main()"""


def nbgrader(folder, *words):
    command = [sys.executable, "-c", LAUNCHER, *words]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def read(folder, step, name):
    return nbformat.read(folder / step / name / f"{name}.ipynb", 4)


def cells_of(notebook):
    return {cell.id: cell for cell in notebook.cells}


def messy(notebook, assignment):
    """Wrong functions, changed given code, trial code, and cells copied and deleted."""
    cells = cells_of(notebook)
    *_, looping, broken = assignment.settings.functions
    cells[looping].source = cells[looping].source.replace(
        "### BEGIN SOLUTION", "while True: pass", 1
    )
    cells[broken].source = cells[broken].source.replace("### BEGIN SOLUTION", "if :", 1)
    cells["given-1"].source = cells["given-1"].source.replace("random.seed(", "random.seed(0 + ")
    if assignment is WAR:
        cells["remove_deck"].source = cells["remove_deck"].source.replace("card.nextptr = None", "")
    for extra in assignment.settings.extra_credit:
        notebook.cells.remove(cells[extra])
    notebook.cells.remove(cells["clean_up-checks"])
    for twice in ("clean_up", f"{broken}-checks"):
        notebook.cells.append(copy.deepcopy(cells[twice]))
        notebook.cells[-1].id = f"copy-of-{twice}"
    notebook.cells.insert(1, nbformat.v4.new_code_cell(MEDDLING))
    return notebook


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    for assignment in COURSE.assignments.values():
        assert export_nbgrader(assignment, folder)
    nbgrader(folder, "generate_assignment", "*")
    for name, assignment in COURSE.assignments.items():
        students = {
            "source": read(folder, "source", name),
            "released": read(folder, "release", name),
            "messy": messy(read(folder, "source", name), assignment),
        }
        for student, notebook in students.items():
            (folder / "submitted" / student / name).mkdir(parents=True)
            nbformat.write(notebook, folder / "submitted" / student / name / f"{name}.ipynb")
    renamed = folder / "submitted/source/war"
    (renamed / "war.ipynb").rename(renamed / "war (1).ipynb")
    nbgrader(folder, "autograde", "*")
    nbgrader(folder, "generate_feedback", "*", "--CourseDirectory.student_id=[mr]*")
    nbgrader(folder, "export")
    return folder


@pytest.fixture(scope="module")
def scores(folder):
    with open(folder / "grades.csv") as file:
        rows = list(csv.DictReader(file))
    assert {row["max_score"] for row in rows} == {"100.0"}
    return {(row["student_id"], row["assignment"]): float(row["score"]) for row in rows}


@pytest.mark.parametrize("name", COURSE.assignments)
def test_the_source_notebook_earns_everything_and_the_released_one_nothing(scores, name):
    """That of War was handed in under another name."""
    assert scores["source", name] == sum(COURSE.assignment(name).rubric.values())
    assert scores["released", name] == 0


@pytest.mark.parametrize("name", COURSE.assignments)
def test_a_messy_notebook_gets_the_points_of_the_command(folder, scores, name):
    result = graded(COURSE.assignment(name), folder / "submitted/messy" / name / f"{name}.ipynb")
    assert result.deductions and 30 < result.score < 90
    assert scores["messy", name] == pytest.approx(result.score)


def test_partial_credit_comes_with_a_diagram(folder):
    cell = {
        c.metadata.get("nbgrader", {}).get("grade_id"): c
        for c in read(folder, "autograded/messy", "war").cells
    }
    assert (
        0
        < float(cell["remove_deck-checks"].outputs[-1].data["text/plain"])
        < WAR.rubric["remove_deck"]
    )
    feedback = (folder / "feedback/messy/war/war.html").read_text(encoding="utf-8")
    assert '<svg aria-label="head' in feedback
    assert "nextptr should be None" in feedback
    assert "Given code was changed: main" in feedback


def test_no_secret_reaches_release_or_feedback(folder):
    files = gather(folder, files_in(folder / "release") + files_in(folder / "feedback/released"))
    for name in [name for name in files if name.endswith("kit.zip")]:
        with zipfile.ZipFile(io.BytesIO(files.pop(name))) as kit:
            files |= {f"{name}/{inner}": kit.read(inner) for inner in kit.namelist()}
    for name in COURSE.assignments:
        page = f"feedback/released/{name}/{name}.html"
        files[page] = html.unescape(re.sub("<[^>]*>", "", files[page].decode())).encode()
        assert b"hidden=True" not in files[f"release/{name}/{name}.ipynb"]
    verify_public(
        COURSE, {n: data for n, data in files.items() if not re.search(".pdf|/packages/", n)}
    )


def test_a_student_gets_feedback_from_the_visible_tests_in_a_real_kernel(folder):
    from nbclient import NotebookClient

    cells = cells_of(read(folder, "release", "war"))
    cells["deck_size"].source = "def deck_size(head):\n    return 1 + deck_size(head.nextptr)"
    deck = nbformat.v4.new_code_cell("print(open_card_deck())")
    wanted = [cells[name] for name in ("given-1", "deck_size", "deck_size-checks")]
    notebook = nbformat.v4.new_notebook(cells=[*wanted, deck])
    place = {"metadata": {"path": folder / "release/war"}}
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    NotebookClient(notebook, resources=place).execute(env=environment)
    report, points = notebook.cells[2].outputs
    assert "Check for None before you follow a link" in report.data["text/html"]
    assert points.data["text/plain"] == "0.0"
    assert notebook.cells[3].outputs[0].text == "Ace of Clubs\n"


def test_a_test_cell_gives_no_grade_in_a_course_that_lacks_the_configuration(folder, monkeypatch):
    monkeypatch.setenv("NBGRADER_EXECUTION", "autograde")
    check = runpy.run_path(folder / "release/war/linkdeck_feedback.py")["check"]
    with pytest.raises(RuntimeError, match=re.escape(CONFIG_LINE)):
        check("deck_size")


def test_an_existing_course_keeps_its_configuration_and_is_told_what_to_add(course, tmp_path):
    (tmp_path / CONFIG).write_text("c = get_config()\n")
    outcome = course.run("export", "nbgrader", "words", "--out", tmp_path)
    assert CONFIG_LINE in outcome.output
    assert (tmp_path / CONFIG).read_text() == "c = get_config()\n"
    assert (tmp_path / "source/words/words.ipynb").is_file()


def test_without_nbgrader_the_command_says_how_to_install_it(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "nbgrader", None)
    outcome = autograder("export", "nbgrader", "war", "--out", tmp_path, "--course", COURSE.root)
    assert outcome.exit_code == 2
    assert 'pip install ".[notebooks]"' in said(outcome)
