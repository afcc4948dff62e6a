"""An assignment of classes: the scaffold's stack, with mistakes, rules and other checks."""

import shutil

import pytest

from autograder.course.skeleton import BEGIN, END
from tests.authoring.courses import Folder, small_course

SOLUTION, CHECKS = "solution/stack.py", "checks/stack/test_stack.py"


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    course = small_course(tmp_path_factory.mktemp("stack"))
    assert course.run("new", "stack").exit_code == 0
    return course


@pytest.fixture
def course(original, tmp_path):
    return Folder(shutil.copytree(original.root, tmp_path / "course"))


def graded(course, old, new):
    course.write("in/stack.py", course.read(SOLUTION))
    course.edit("in/stack.py", old, new)
    return course.result("in/stack.py")


def losers(result):
    return [each["name"] for each in result["functions"] if each["score"] < each["max_score"]]


def regenerate(course):
    run = course.run("regenerate", "stack")
    assert run.exit_code == 0, run.output


def add_checks(course, text):
    course.write(CHECKS, course.read(CHECKS) + text)
    regenerate(course)


@pytest.mark.parametrize(
    ("old", "new", "method", "words"),
    [
        ("Node(value, self.top)", "Node(value)", "push", "[green].next should be [red]"),
        ("self.size += 1", "pass", "push", "stack.size should be 1, but it is 0"),
        ("node.next = None", "pass", "pop", "[blue].next should be None"),
        ("return node.value", "return node", "pop", "should return 'blue'"),
        ("return node.value", "return node.value +", "pop", "Python cannot read"),
        ("raise IndexError", "return IndexError", "pop", "IndexError"),
        (
            "return self.size",
            "return sum(1 for _ in self)",
            "__len__",
            "on 10 nodes, and 401 on 200",
        ),
        ("            node = node.next", "            pass", "__iter__", "This check never ends"),
        ("yield node.value", "yield node", "__iter__", "[[3], [2], [1]] is not equal to [3, 2, 1]"),
    ],
)
def test_a_mistake_costs_only_in_its_method(course, old, new, method, words):
    result = graded(course, old, new)
    assert losers(result) == [f"Stack.{method}"]
    assert words in result["findings"][0]["message"]


def test_a_slip_in_a_method_is_shown_at_its_line(course):
    (finding,) = graded(course, "self.size -= 1", "self.size += 1")["findings"]
    assert f"{SOLUTION}:{finding['line']}" == course.place(SOLUTION, "self.size -= 1")


def test_a_method_keeps_its_points_when_the_one_that_sets_it_up_is_not_started(course):
    result = graded(course, "self.top = Node(value, self.top)\n        self.size += 1", "pass")
    assert (losers(result), result["score"]) == (["Stack.push"], 75)


def test_a_misspelt_method_costs_only_the_deduction(course):
    result = graded(course, "def push", "def pussh")
    assert (losers(result), result["score"]) == ([], 95)


def test_fields_and_helpers_of_the_students_own_cost_nothing(course):
    own = (
        "self.size = 0\n        self.spare = Node(None)\n\n    def _helper(self):\n        return 1"
    )
    assert graded(course, "self.size = 0", own)["score"] == 100


def test_a_helper_method_of_the_solution_is_left_out_of_the_skeleton_and_still_helps(course):
    helper = f"    {BEGIN}\n    def _count(self):\n        self.size += 1\n    {END}\n"
    student = course.read(SOLUTION).replace("self.size += 1", "self.size = None")
    course.edit(SOLUTION, "self.size += 1", "self._count()")
    course.write(SOLUTION, course.read(SOLUTION) + helper)
    regenerate(course)
    assert "_count" not in course.read("skeleton/stack.py")
    course.write("in/stack.py", student)
    assert losers(course.result("in/stack.py")) == ["Stack.push"]


def test_like_solution_takes_any_value_and_a_long_stack(course):
    check = "    stack = stack_of([len, object(), [1], *range(160)])\n    stack.pop()\n"
    add_checks(course, f"@like_solution\ndef test_pop_anything():\n{check}")
    course.write("in/stack.py", course.read(SOLUTION))
    course.edit("in/stack.py", "self.size += 1", "self.size, self.spare = self.size + 1, Node(0)")
    assert course.score("in/stack.py") == 100


def test_a_node_that_a_method_keeps_is_a_leak(course):
    add_checks(
        course,
        "\n\ndef test_pop_frees(student):\n"
        '    assert len(student.call("Stack.pop", stack_of("abc"), memory=True).survivors) == 2\n',
    )
    result = graded(course, "node = self.top", "node = self.last = self.top")
    assert result["findings"][0]["checks"] == ["test_pop_frees"]


def test_changing_a_total_is_one_edit_and_a_kit_knows_its_share(course):
    course.write("checks/stack/hidden/test_more.py", "def test_pop_more():\n    assert True\n")
    course.edit("course.toml", '"Stack.pop" = 40', '"Stack.pop" = 50')
    course.edit("course.toml", '"Stack.push" = 25', '"Stack.push" = 15')
    regenerate(course)
    shutil.rmtree(course.root / "checks/stack/hidden")
    (course.root / "in").mkdir()
    (course.root / SOLUTION).rename(course.root / "in/stack.py")
    result = course.result("in/stack.py")
    assert [c["max_score"] for c in result["checks"] if c["function"] == "Stack.pop"] == [30, 10]
    assert (result["score"], result["max_score"]) == (90, 90)


def test_an_assignment_may_have_several_files(course):
    node, _, stack = course.read(SOLUTION).partition("class Stack")
    make = f"def make(value, below):\n    {BEGIN}\n    return Node(value, below)\n    {END}\n"
    course.write("solution/node.py", node + make)
    course.write(
        SOLUTION, "from node import make\n\n\nclass Stack" + stack.replace("Node(", "make(")
    )
    course.edit("course.toml", 'file = "stack.py"', 'file = "stack.py"\nmodules = ["node.py"]')
    course.edit("course.toml", '"Stack.push" = 25', '"Stack.push" = 20\nmake = 5')
    add_checks(
        course,
        "import node\ndef test_make():\n    assert node.make(1, node.Node(2)).next.value == 2\n",
    )
    assert "NotImplementedError" in course.read("skeleton/node.py")
    course.write("in/stack.py", course.read(SOLUTION))
    assert losers(course.result("in")) == ["make"]
    course.write("in/node.py", course.read("solution/node.py"))
    assert course.score("in") == 100


def test_the_handout_states_the_rules_and_the_manual_points(course):
    course.write(
        "course.toml", course.read("course.toml") + "[assignments.stack.manual]\nstyle = 10\n"
    )
    regenerate(course)
    handout = course.read("handouts/stack.md")
    assert "Your code must not use a Python list. Breaking this rule costs 20 points." in handout
    assert "| style (marked by a person) | 10 |" in handout and "**110**" in handout


def test_a_broken_rule_costs_its_deduction_and_names_the_line(course):
    result = graded(course, "self.size = 0", "self.size = 0\n        self.all = []")
    (deduction,) = result["deductions"]
    assert (result["score"], deduction["line"]) == (80, 18)
