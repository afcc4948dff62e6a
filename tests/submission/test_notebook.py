import pytest

from autograder.errors import Ungradable
from autograder.result import Cell
from autograder.submission.program.program import Program
from autograder.submission.program.specification import Specification
from tests.corpus.overlay import COURSE
from tests.submission.samples import FISH_WORK, OTHER_WORK, WORK, notebook


def run(submission):
    names = {}
    exec(compile(submission.source, submission.file, "exec", dont_inherit=True), names)
    return names


def test_lines_can_be_traced_to_their_cells(find):
    text = {"cell_type": "markdown", "source": "def search(): ..."}
    found = find({"hw.ipynb": notebook(text, "%load_ext x\na = 1", "", {"source": WORK})})
    assert found.cells == [Cell(2, 1), Cell(4, 4)]
    assert found.source.split("\n")[1:4:2] == ["a = 1", WORK.split("\n")[0]]


@pytest.mark.parametrize(
    "cell",
    [
        "%matplotlib inline\n!pip install x\nfiles = !ls\nlen?\n??len\npip install x\nx = 1",
        "if True:\n    %time print()\nx = 1",
        "%%time\nx = 1",
        "x = (7\n%int(2))",
        "x = int(1\n!= 2)\n%ls",
        "    x = 1",
    ],
)
def test_magics_are_skipped_and_python_is_kept(find, cell):
    others = "%%bash\nx = 2", "%%writefile deck.txt\nAce of Clubs"
    assert run(find({"war.ipynb": notebook(WORK, cell, *others)}))["x"] == 1


def test_of_a_copied_cell_the_later_one_counts_whatever_the_outputs_say(find):
    stale = {"source": OTHER_WORK, "execution_count": 1, "outputs": [{"text": "x" * 2_000_000}]}
    found = find({"war.ipynb": notebook({"source": WORK, "execution_count": 9}, stale)})
    assert run(found)["search"](None) == 2


def test_a_future_import_works_from_any_cell(find):
    late = "from __future__ import annotations\nclass Later: pass"
    found = find({"war.ipynb": notebook("def f(x: Later): return 3", late, WORK)})
    assert run(found)["f"](None) == 3
    assert found.source.split("\n")[found.cells[1].first_line] == "class Later: pass"


@pytest.mark.parametrize(
    ("text", "partners"),
    [
        ("# Go Fish\r\nPartners: Ada Lovelace, Alan Turing\r\n", ["Ada Lovelace", "Alan Turing"]),
        ("**Partners:** Ada and Alan<br>", ["Ada", "Alan"]),
        ("### __Partner__: ada_l", ["ada_l"]),
        ("Name both, as in\n`Partners: Ada Lovelace, Alan Turing`.", []),
    ],
)
def test_partners_may_be_named_in_a_text_cell(find, text, partners):
    cells = {"cell_type": "markdown", "source": text}, '"""\nPartners:\n"""', FISH_WORK
    go_fish = COURSE.assignment("go_fish")
    found = find({"go_fish.ipynb": notebook(*cells)}, go_fish)
    assert Program(found, Specification(go_fish)).partners == partners
    assert found.source.split("\n")[found.cells[1].first_line - 1] == FISH_WORK.split("\n")[0]


def test_cells_that_write_files_are_the_program_and_its_modules(find):
    cells = "%%writefile helpers.py\nx = 1", "%%writefile war.py\n" + WORK, "from war import *"
    later = "%%writefile go_fish.py\n" + FISH_WORK, "if False: import helpers"
    found = find({"hw.ipynb": notebook(*cells, *later)})
    assert {"search", "list_size", "x"} & set(run(found)) == {"search"}
    assert found.siblings["helpers"].endswith("x = 1")


def test_nbgraders_test_cells_are_not_the_students_code(find):
    test = {"source": "1 / 0", "metadata": {"nbgrader": {"grade": True, "solution": False}}}
    assert len(find({"war.ipynb": notebook(WORK, test)}).cells) == 1


@pytest.mark.parametrize("name", ["war.py", "war.ipynb.txt", "war.ipynb.json"])
def test_a_notebook_under_another_suffix_is_still_a_notebook(find, name):
    assert run(find({name: notebook(WORK)}))["search"](None) == 1


def test_a_notebook_without_code_is_not_a_zero(find):
    with pytest.raises(Ungradable, match="without code"):
        find({"war.ipynb": notebook({"cell_type": "markdown", "source": "Soon."})})
