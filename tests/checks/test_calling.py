"""What a check can say of plain functions: keywords, exceptions, budgets and awkward names."""

import pytest

from tests.authoring.courses import small_course

SETTINGS = """
[assignments.walk]
title = "Walk"
file = "walk.py"
functions = { last = 50, count = 50 }
"""
SOLUTION = """
def last(values, steps=1):
    ### BEGIN SOLUTION
    if not values:
        raise ValueError("no values")
    return values[-steps]
    ### END SOLUTION


def count(limit):
    ### BEGIN SOLUTION
    number = 0
    while number < limit:
        yield number
        number += 1
    ### END SOLUTION


def walk(limit):
    while limit:
        limit -= 1
"""
CHECKS = """
import pytest

from autograder import given, like_solution

assert given(__file__).walk(0) is None


def test_last(student):
    assert student.last([1, 2, 3], steps=2) == 2
    with pytest.raises(ValueError, match="^no values$"):
        student.last([])


@like_solution
def test_last_like_the_solution(student):
    student.last([])
    student.last([[1], {"a": 2}])


def test_count(student):
    assert list(student.count(3)) == [0, 1, 2]
    student.expect_growth("linear", lambda size: list(student.count(size)), sizes=(10, 100))


def test_count_exactly(student):
    assert student.call("walk", 29, steps=30).finished
    assert not student.call("walk", 31, steps=30).finished
"""


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    course = small_course(tmp_path_factory.mktemp("walk"))
    course.write("course.toml", course.read("course.toml") + SETTINGS)
    course.write("solution/walk.py", SOLUTION)
    course.write("checks/walk/more/test_walk.py", CHECKS)
    course.write("handouts/source/walk.md", "")
    run = course.run("regenerate", "walk")
    assert run.exit_code == 0, run.output
    return course


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (
            'raise ValueError("no values")',
            "return None",
            "returned None, but should raise ValueError",
        ),
        ("raise ValueError", "raise KeyError", "crashed with KeyError: 'no values'"),
        ("values[-steps]", "{} if steps == 1 else 2", "should return {'a': 2}"),
        (
            "        yield",
            "        sum(1 for _ in range(number))\n        yield",
            "steps on 10 nodes",
        ),
    ],
)
def test_what_goes_wrong_is_said(course, old, new, words):
    course.write("in/walk.py", SOLUTION.replace(old, new))
    assert any(words in check["message"] for check in course.result("in/walk.py")["checks"])
