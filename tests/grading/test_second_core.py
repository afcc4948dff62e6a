import multiprocessing
import sys

import pytest

from autograder.grading import second_core
from autograder.grading.grader import open_grader
from autograder.grading.judging import later_functions
from tests.corpus.overlay import COURSE
from tests.grading.helpers import WAR, submission_of

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")

RIGHT = submission_of()
WRONG_GAME = submission_of(edits=[("    return winner\n", "    return 3 - winner\n")])
WRONG_CALLEE = submission_of(edits=[("index = 0", "index = 1")])


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    monkeypatch.setenv("LINKDECK_BACKEND", "fork")
    monkeypatch.setattr(second_core, "default_jobs", lambda: 2)
    monkeypatch.setattr(second_core, "can_fork", lambda: True)


def test_the_later_functions_hold_a_third_of_the_points():
    assert later_functions(WAR) == ["play_round"]
    assert later_functions(COURSE.assignment("go_fish"))[:2] == ["computer_request", "take_turn"]


def test_the_second_core_vouches_only_for_what_passes():
    with open_grader(WAR) as grader:
        assert grader.later_functions_passed(RIGHT) == {"play_round"}
        assert grader.later_functions_passed(WRONG_GAME) == set()


def test_each_of_a_row_of_submissions_gets_the_result_that_one_core_gives():
    # The answer for the first is never asked for, and must not be taken for the second's.
    row = [WRONG_CALLEE, RIGHT, WRONG_GAME]
    with open_grader(WAR) as grader:
        expected = list(map(grader.grade, row))
    with second_core.grading_on_two_cores(WAR) as grade:
        assert len(multiprocessing.active_children()) == 1
        assert list(map(grade, row)) == expected
    assert not multiprocessing.active_children()


def test_a_second_process_that_is_killed_costs_no_point():
    with second_core.grading_on_two_cores(WAR) as grade:
        (second,) = multiprocessing.active_children()
        second.kill()
        assert [grade(each).score for each in (RIGHT, WRONG_GAME)] == [100, 98]
