"""A check can fix what the program's first random choices give."""

import random
from contextlib import closing

import pytest

from autograder.checks.session import Session
from autograder.checks.student import Student
from autograder.sandbox.options import backend_name
from autograder.sandbox.sandbox import open_sandbox
from autograder.submission.program.program import Program
from autograder.submission.program.specification import Specification
from tests.grading.helpers import WAR, submission_of

DRAWS = """
def deck_size(head):
    return [random.randrange(9), random.randint(10, 19), random.choice("abc"), random.randrange(99)]
"""


@pytest.mark.parametrize("backend", [backend_name(), "inline"])
def test_picks_come_before_the_seed_and_last_until_the_next_one(monkeypatch, backend):
    monkeypatch.setenv("LINKDECK_BACKEND", backend)
    with closing(open_sandbox(WAR)) as sandbox:
        student = Student(Session(sandbox, Program(submission_of(code=DRAWS), Specification(WAR))))
        student.seed(5, picks=[2, 3, 4])
        assert student.deck_size(None) == [2, 13, "b", random.Random(5).randrange(99)]
        student.seed(5, picks=[7] * 20)
        assert student.deck_size(None) == [7, 17, "b", 7]
        assert random.randrange(10**30) != 7
        student.seed(5)
        assert student.deck_size(None)[0] == random.Random(5).randrange(9) != 7
