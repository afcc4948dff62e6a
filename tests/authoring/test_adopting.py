"""`new --solution --tests`, and how the assignment that it makes is graded."""

import re
from pathlib import Path

import pytest

from autograder.course.loading import load_course
from tests.authoring.courses import small_course

ADOPTED = Path(__file__).with_name("adopted")
SOLUTION = (ADOPTED / "chain.py").read_text(encoding="utf-8")
DOUBLE = "def double(x):\n    return 2 * x\n"


@pytest.fixture(scope="module")
def chain(tmp_path_factory):
    course = small_course(tmp_path_factory.mktemp("chain"))
    options = "--solution", ADOPTED / "chain.py", "--tests", ADOPTED / "chain_tests.py"
    run = course.run("new", "chain", *options)
    assert run.exit_code == 0, run.output
    return course


def graded(course, *edits):
    course.write("in/chain.py", SOLUTION)
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        course.edit("in/chain.py", old, new)
    return course.result("in/chain.py")


def failed(result):
    return {check["id"]: check for check in result["checks"] if check["status"] != "passed"}


def adopt(course, tests, solution=DOUBLE, skeleton=None):
    files = {"solution": solution, "tests": tests, "skeleton": skeleton}
    options = []
    for option, text in files.items():
        if text is not None:
            course.write(f"../mine/{option}.py", text)
            options += [f"--{option}", course.root.parent / f"mine/{option}.py"]
    return course.run("new", "twice", *options)


def test_the_solution_gets_100_and_the_skeleton_0_with_no_edit(chain):
    assert chain.run("regenerate", "chain", "--check").exit_code == 0
    assert (chain.score("solution/chain.py"), chain.score("skeleton/chain.py")) == (100, 0)
    assert chain.read("checks/chain/test_chain.py") == (ADOPTED / "chain_tests.py").read_text()


def test_the_tests_share_the_points_and_the_links_are_found(chain):
    checks = chain.result("solution/chain.py")["checks"]
    assert [check["max_score"] for check in checks] == [pytest.approx(100 / 13, abs=0.011)] * 13
    assert load_course(chain.root).assignment("chain").settings.links == {
        "_Link": ["after", "before"]
    }


def test_the_skeleton_has_what_the_tests_use_and_none_of_the_answer(chain):
    skeleton = chain.read("skeleton/chain.py")
    assert "@first.setter" in skeleton and "FRONT = 1" in skeleton
    assert "_expect_some" not in skeleton and "self._size" not in skeleton


def test_a_right_program_of_another_design_gets_100(chain):
    source = SOLUTION.replace("_Link", "Cell").replace("._first", ".head").replace("after", "on")
    chain.write("in/chain.py", source.replace("values=()", "values=(), name=None"))
    assert chain.score("in/chain.py") == 100


def test_a_failed_assert_shows_both_values_and_draws_the_structure(chain):
    result = graded(chain, "return self._size", "return self._size * 2")
    (check,) = failed(result).values()
    assert check["message"] == "`assert len(abc) == 3` failed: 6 is not equal to 3."
    assert (check["call"], check["expected"], check["actual"]) == ("len(chain)", "3", "6")
    report = chain.run("grade", chain.root / "in/chain.py").stdout
    assert re.search(r"chain._first \S+ \[a\] \S+ \[b\] \S+ \[c\]", report)


def test_a_failed_unittest_shows_both_values(chain):
    (check,) = failed(graded(chain, "list(self)[index]", "list(self)[::-1][index]")).values()
    assert "199 is not equal to 0" in check["message"]


def test_an_object_that_equals_everything_is_not_the_expected_value(chain):
    anything = "class Any:\n    def __eq__(self, other):\n        return True\n\n\nclass Chain:"
    result = graded(chain, "class Chain:", anything, "Fraction(number, 2)", "Any()")
    assert list(failed(result)) == ["test_of_and_half"]


def test_a_program_cannot_get_from_a_lent_function_to_the_grader(chain):
    spy = "return Chain([condition.__globals__, condition.gi_frame])"
    result = graded(chain, "return Chain(value for value in self if condition(value))", spy)
    assert "AttributeError" in failed(result)["test_where"]["message"]


def test_an_own_skeleton_is_handed_out_and_scores_0_even_if_it_passes_a_test(course):
    tests = "from twice import *\n\ndef test_zero():\n    assert double(0) == 0\n"
    skeleton = "def double(x):\n    return 0\n"
    assert adopt(course, tests, skeleton=skeleton).exit_code == 0
    assert course.read("skeleton/twice.py") == skeleton
    assert (course.score("solution/twice.py"), course.score("skeleton/twice.py")) == (100, 0)


IMPORT = "import twice\nfrom unittest.mock import patch\n\n"


@pytest.mark.parametrize(
    ("tests", "words"),
    [
        ("import other\n", "does not import twice"),
        ("import twice\ndef (", "tests.py:2: this is not valid Python"),
        (IMPORT, "has no test"),
        (
            IMPORT + "def test_a():\n    assert twice.double(1) == 3",
            "tests.py:4: the solution fails",
        ),
        (
            IMPORT + "@patch('twice.double')\ndef test_a(_):\n    pass",
            "cannot replace twice.double",
        ),
        (IMPORT + "class Mine(twice.Base):\n    pass", "cannot derive from"),
    ],
)
def test_tests_that_cannot_be_graded_are_refused_at_once(course, tests, words):
    before = course.files()
    run = adopt(course, tests)
    assert run.exit_code == 2
    assert words in run.stderr
    assert course.files() == before


def test_the_audit_shows_a_call_that_the_tests_lack(course):
    solution = "class Box:\n    def big(self, n):\n        return n > 5\n"
    tests = "from twice import Box\ndef test_big():\n    assert Box().big(6) and not Box().big(4)\n"
    assert adopt(course, tests, solution).exit_code == 0
    audit = course.run("audit", "twice", "--jobs", 1)
    assert audit.exit_code == 1
    assert "+ return n >= 5" in audit.output and "box.big(5)" in audit.output


def test_the_audit_takes_a_method_that_has_no_test_of_its_own(tmp_path):
    solution = (
        "class Tally:\n"
        "    def __init__(self):\n        self.total = 0\n"
        "    def add(self, n):\n        self.total += n\n"
        "    def read(self):\n        return self.total\n"
    )
    tests = (
        "from twice import Tally\n"
        "def test_read():\n    t = Tally()\n    t.add(2)\n    assert t.read() == 2\n"
    )
    course = small_course(tmp_path)
    assert adopt(course, tests, solution).exit_code == 0
    assert 0 in load_course(course.root).assignment("twice").rubric.values()
    assert "1 of 1 checks fail for some mutant" in course.run("audit", "twice").output
