"""The released Python names. Each is used, not inspected, so it may live wherever it likes."""

import importlib
import subprocess
import sys
from pathlib import Path

import pytest

import autograder

HOMES = {
    "api.drawing": ["Drawing", "Sketch", "draw"],
    "api.exercise": ["exercise"],
    "api.grading": ["given_code", "grade", "grade_notebook"],
    "checking.call": ["Call"],
    "checking.failure": ["Mistake", "expect_any"],
    "checking.marks": ["points"],
    "checking.student": ["Student"],
    "course.examples": ["Example"],
    "course.given": ["given"],
    "errors": ["CourseError", "Ungradable", "UserError"],
    "result": ["Difference", "Result"],
}
API_CHECKS = Path(__file__).with_name("api_checks.py").read_text(encoding="utf-8")
API_POINTS = API_CHECKS.count("@check\n")

NOTEBOOK = """
import sys
from IPython import InteractiveShell
from autograder import grade_notebook

shell = InteractiveShell.instance()
shell.run_cell("def size(top):\\n    return 1 + size(top.next) if top else 0", store_history=True)
result = grade_notebook(assignment="stack", course=sys.argv[1], only=["size"])
(cell,) = result.cells
print(result.score, cell.number, result.place(cell.first_line + 1))
"""


class Stop:
    def __init__(self, town, onward=None):
        self.town, self.onward = town, onward


def mentioning(number):
    """An edit that leaves the stack right, and that `uses_number` sees."""
    return "for word in words:", f"for word in words[:{number}]:"


@pytest.mark.parametrize("module", HOMES)
def test_a_name_is_public_and_still_in_its_first_home(module):
    home = importlib.import_module(f"autograder.{module}")
    for name in HOMES[module]:
        assert name in autograder.__all__
        assert getattr(home, name) is getattr(autograder, name)


@pytest.mark.parametrize(
    "script",
    ["from autograder.cli.main import main; main()", "from autograder.__main__ import run; run()"],
)
def test_the_entry_points_of_kits_and_installed_scripts_run(script):
    done = subprocess.run([sys.executable, "-c", script, "--help"], capture_output=True, text=True)
    assert (done.returncode, "memcheck" in done.stdout) == (0, True)


def test_checks_can_use_every_released_name(course):
    course.add_checks(API_CHECKS, API_POINTS)
    result = course.grade(course.program("stack"))
    assert [check for check in result["checks"] if check["status"] != "passed"] == []
    assert result["score"] == 100 + API_POINTS


def test_what_a_check_asks_for_while_recording_reaches_the_kit(course):
    course.add_checks(API_CHECKS, API_POINTS)
    course.run("regenerate", "stack")
    program = course.program("stack", mentioning(77))
    course.cut_down_to_a_kit()
    assert course.grade(program)["score"] == 100 + API_POINTS


def test_the_evidence_of_a_check_reaches_the_result(course):
    course.add_checks(API_CHECKS, API_POINTS)
    program = course.program("stack", mentioning(99))
    (check,) = autograder.grade(program, course=course.root, only="test_evidence").checks
    assert (check.id, check.function, check.hidden) == ("test_evidence", "print_reversed", False)
    assert (check.status, check.score, check.max_score) == ("failed", 0, 1)
    assert check.title == "All that `fail` is told reaches the result."
    assert (check.message, check.mistake, check.hint) == ("It is odd.", "odd", "Look again.")
    assert (check.call, check.setup, check.example) == ("size(None)", "staged", "sample")
    assert (check.line, check.remark, check.expected, check.actual) == (3, "here", "1", "2")
    assert (check.blocked_by, check.difference, check.frames) == ("", None, [])


def test_a_result_and_its_records_keep_their_attributes(course):
    program = course.program(
        "stack",
        ("count += 1", "count += 1 // 0"),
        ("    return rest\n", "    return top\n"),
        ("Type some words.", "Words?"),
    )
    result = autograder.grade(path=str(program), assignment="stack", course=course.root, only=())
    assert isinstance(result, autograder.Result)
    assert (result.assignment, result.title, result.file) == ("stack", "Stack", "stack.py")
    assert (result.score, result.max_score, result.lower_bound) == (55, 100, False)
    assert result.source == program.read_text(encoding="utf-8")
    assert (result.partners, result.cells, type(result.notes)) == ([], [], list)
    assert {type(text) for text in (result.isolation, result.sha256, result.course)} == {str}
    assert result.place(line=7) == "stack.py:7"

    size = result.functions[0]
    assert (size.name, size.score, size.max_score) == ("size", 0, 20)
    assert (size.started, size.extra_credit) == (True, False)
    (deduction,) = result.deductions
    assert (deduction.points, type(deduction.reason), type(deduction.line)) == (5, str, int)

    checks = {check.id: check for check in result.checks}
    frame = checks[result.fix_first].frames[-1]
    assert (frame.file, frame.function, frame.code) == ("stack.py", "size", "count += 1 // 0")
    assert result.source.split("\n")[frame.line - 1].strip() == frame.code

    structure = checks["test_pops_down_to_nothing"].structure
    red, green, blue = structure.before.reachable()
    node = structure.before.nodes[red]
    assert (node.label, node.short, node.links) == ("red", "", {"next": green})
    assert (structure.expected.roots["top"], structure.actual.roots["top"]) == (green, red)
    assert structure.lost == structure.before.reachable(starts=[green]) == [green, blue]
    (write,) = structure.writes
    assert (write.node, write.field, write.target, type(write.line)) == (red, "next", None, int)


def test_wrong_output_comes_with_a_difference(course):
    program = course.program("stack", ("word=top.word", "word='same'"))
    result = autograder.grade(program, course=course.root, only=["print_reversed"])
    (difference,) = [check.difference for check in result.checks if check.difference]
    assert isinstance(difference, autograder.Difference)
    assert (difference.line_number, difference.context) == (2, ["Words on the stack: 5."])
    assert (difference.expected[0], difference.actual[0]) == ("Popped go.", "Popped same.")


def test_a_result_shows_itself(course):
    result = autograder.grade(course.program("stack", ("count += 1", "pass")), course=course.root)
    title = "Every word counts, and counting changes nothing."
    assert "80" in repr(result)
    assert title not in repr(result)
    assert title in str(result)
    assert title in result._repr_html_()
    assert "<svg" in result._repr_html_()


def test_grade_notebook_grades_the_cells_that_have_run(course, monkeypatch):
    pytest.importorskip("IPython")
    monkeypatch.setenv("IPYTHONDIR", str(course.folder / "ipython"))
    command = [sys.executable, "-c", NOTEBOOK, course.root]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.stdout == "20.0 1 cell 1, line 2\n", done.stderr


def test_given_code_is_the_skeleton(course):
    assert autograder.given_code(assignment="war", course=course.root).TRICK_LIMIT == 1000


def test_bad_input_raises_a_kind_of_user_error(course):
    empty = course.folder / "empty"
    empty.mkdir()
    with pytest.raises(autograder.Ungradable) as nothing:
        autograder.grade(empty, course=course.root)
    course.set_for_stack("unknown = 1")
    with pytest.raises(autograder.CourseError) as broken:
        autograder.given_code("stack", course=course.root)
    assert isinstance(nothing.value, autograder.UserError)
    assert isinstance(broken.value, autograder.UserError)


def test_examples_and_differences_can_be_made():
    example = autograder.Example(name="one", typed=["1"], files={"deck.txt": ""})
    assert (example.name, example.typed, example.files) == ("one", ["1"], {"deck.txt": ""})
    assert autograder.Example("one", ["1"]).files == {}
    difference = autograder.Difference(line_number=2, context=["a"], expected=["b"], actual=[])
    assert difference == autograder.Difference(2, ["a"], ["b"], [])


def test_draw_gives_text_and_svg():
    route = Stop("Ayr", Stop("Bath"))
    drawing = autograder.draw(route.onward, links=["onward"], route=route)
    assert isinstance(drawing, autograder.Drawing)
    assert "[Ayr] → [Bath]" in drawing.text
    assert "<svg" in drawing.svg
    assert (repr(drawing), drawing._repr_svg_()) == (drawing.text, drawing.svg)
    assert autograder.Drawing(svg="<svg/>", text="none").text == "none"


def test_a_sketch_remembers_its_last_picture():
    route, sketch = Stop("Ayr", Stop("Bath")), autograder.Sketch(links=["onward"])
    sketch.draw(route)
    route.onward = None
    assert "Bath" in sketch.draw(route=route).text
    assert "Bath" not in sketch.draw(route=route).text


@pytest.mark.parametrize(
    ("error", "status"),
    [(None, "right"), (AssertionError("No."), "wrong"), (NotImplementedError(), "not done")],
)
def test_an_exercise_gives_a_verdict(error, status):
    def check():
        """Well done."""
        if error:
            raise error

    verdict = autograder.exercise(check=check)
    assert verdict.status == status
    assert verdict.message in repr(verdict)
    assert verdict.message in verdict._repr_html_()
