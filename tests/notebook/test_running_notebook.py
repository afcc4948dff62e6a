import pytest

from tests.notebooks.kernel import ROOT, kernel_in

RIGHT = """
def deck_size(head):
    return 0 if empty(head) else 1 + deck_size(head.nextptr)
"""
WRONG = "def deck_size(head):\n    return 1"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("notebook")


@pytest.fixture(scope="module")
def running(folder):
    with kernel_in(folder, folder / "profile") as kernel:
        yield kernel


@pytest.fixture
def kernel(running):
    running.run("get_ipython().reset(new_session=True)")
    running.run(f"import sys; sys.path.append({str(ROOT)!r})\nfrom autograder import *")
    return running


def graded(kernel, only, facts="r.score, r.deductions, r.notes"):
    return kernel.text(f"r = grade_notebook('war', only={only!r})\nprint({facts})").strip()


def test_the_latest_definition_that_ran_is_graded(kernel):
    kernel.run(WRONG)
    assert graded(kernel, "deck_size", "r.score < 6") == "True"
    kernel.run(f"%%time\n{RIGHT}")
    kernel.run(f"1 / 0\n{WRONG}", may_fail=True)
    kernel.run("def deck_size(head)\n    return 2", may_fail=True)
    assert graded(kernel, "deck_size") == "6.0 [] []"


def test_what_is_missing_is_not_started_and_costs_no_deduction(kernel):
    kernel.run("war = given_code('war')\nCard, FACE_DOWN, rules = war.Card, war.FACE_DOWN, 'mine'")
    kernel.run(f"{RIGHT}\ndef search(head, spot): return head\ndel search")
    started = "[f.name for f in r.functions if f.started]"
    facts = f"r.score, r.deductions, r.notes, {started}"
    assert graded(kernel, (), facts) == "6.0 [] [] ['deck_size']"


def test_given_code_that_a_cell_changes_is_a_deduction(kernel):
    kernel.run("FACE_DOWN = 99")
    assert "changed: FACE_DOWN" in graded(kernel, (), "r.deductions")


def test_helpers_tables_and_modules_come_along_and_nothing_else_does(kernel, folder):
    (folder / "mine.py").write_text("def sign(n):\n    return (n > 0) - (n < 0)\n")
    kernel.run("from mine import sign\nfrom operator import *\nrank = get_ipython()")
    kernel.run("ANSWERS = {}\nfor n, answer in enumerate([2, 0, 1], -1):\n    ANSWERS[n] = answer")
    kernel.run("class Judge:\n    def of(a, b): return ANSWERS[sign(sub(a.rank, b.rank))]")
    kernel.run("def compare_card(card1, card2):\n    return Judge.of(card1, card2)")
    assert graded(kernel, "compare_card") == "4.0 [] []"


def test_a_failure_is_shown_at_its_cell_and_line_and_the_kernel_lives_on(kernel):
    cell = "# mine\nprint(get_ipython().history_manager.input_hist_raw.__len__() - 1)\n"
    number = kernel.text(cell + "def deck_size(head):\n    while True: pass").strip()
    (shown,) = kernel.run("grade_notebook('war', only='deck_size')")
    assert "deck_size never finished" in shown["text/plain"]
    assert f"cell {number}, line 4" in shown["text/html"]
    assert "while True: pass" in shown["text/html"]


def test_a_function_run_from_a_file_is_not_passed_over_in_silence(kernel, folder):
    (folder / "work.py").write_text(RIGHT)
    kernel.run("%run work.py")
    assert "No cell defines deck_size" in graded(kernel, "deck_size")


def test_the_whole_solution_cut_into_cells_earns_every_point(kernel):
    program = (ROOT / "solution/war.py").read_text().partition("if __name__")[0]
    for cell in program.split("\n\n\n"):
        kernel.run(cell)
    assert graded(kernel, ()) == "100.0 [] []"
