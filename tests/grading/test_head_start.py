"""One grade runs the usual calls in advance. That saves time, and must change nothing else."""

import psutil
import pytest

from autograder.checks.script import load_script
from autograder.course.loading import load_course
from autograder.grading import grader
from autograder.grading.single import grade
from autograder.sandbox.sandbox import Sandbox
from autograder.submission.submission import Submission
from tests.authoring.courses import CHECKS, SOLUTION, small_course
from tests.corpus.overlay import COURSE, cases
from tests.grading.helpers import WAR, failures, submission_of

RECURSIVE = {"war": "correct-independent_recursion", "go_fish": "correct-recursive"}
# It counts its calls where no fresh load resets them, and says so once `search` has gone wrong.
REMEMBERS = """
import builtins
def search(head, spot):
    builtins.calls = getattr(builtins, "calls", 0) + 1
    if builtins.calls > 9:
        return builtins.calls
    while head is not None and spot != 0:
        head, spot = head.nextptr, spot - 1
    return head
"""


@pytest.mark.parametrize(
    "case",
    [
        {"code": REMEMBERS},
        {"edits": [("tricks == TRICK_LIMIT", "tricks == 1000"), ("    clean_up(piles[2])\n", "")]},
        {"code": "def copy_card(card):\n    while True:\n        pass"},
        {"edits": [("GAMES = 5", "GAMES = 1")], "append": "while True:\n    pass\n"},
    ],
    ids=["state outside the program", "other games", "endless function", "endless top level"],
)
def test_a_program_that_leaves_the_usual_path_gets_the_same_result_as_in_a_class(case):
    submission = submission_of(**case)
    alone = grade(WAR, submission)
    assert alone.score < 100
    assert alone == grader.with_grader(WAR, lambda in_class: in_class.grade(submission))


@pytest.mark.parametrize("name", COURSE.assignments)
def test_a_right_program_waits_only_for_its_unseen_deck(name, monkeypatch):
    waited_for, exchange = [], Sandbox._exchange

    def spy(self, request, progress):
        waited_for.append(request["function"])
        return exchange(self, request, progress)

    monkeypatch.setattr(Sandbox, "_exchange", spy)
    assignment = COURSE.assignment(name)
    source = cases(name)[RECURSIVE[name]].source(name)
    submission = Submission.of_source(assignment, source)
    assert not failures(grade(assignment, submission))
    assert waited_for == [list(assignment.settings.functions)[-1]]


def test_requests_that_are_stale_or_damaged_are_not_used(tmp_path):
    course = small_course(tmp_path)

    def script():
        return load_script(load_course(tmp_path).assignment("words"))

    stored = course.read("expected_outputs/words/requests.json")
    assert script()
    course.write("expected_outputs/words/requests.json", stored[:-20])
    assert not script() and course.score(SOLUTION) == 100
    course.write("expected_outputs/words/requests.json", stored)
    course.edit(CHECKS, "import pytest", "import pytest  # changed")
    assert not script() and course.score(SOLUTION) == 100


def test_an_interruption_ends_a_call_that_is_running_in_advance(monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(grader, "with_suite", interrupt)
    before = set(psutil.Process().children(recursive=True))
    code = "import itertools\ndef deck_size(head):\n    sum(itertools.repeat(0))"
    with pytest.raises(KeyboardInterrupt):
        grade(WAR, submission_of(code=code))
    assert set(psutil.Process().children(recursive=True)) <= before
