"""The room that a function's calls get, before and after one of them has run away."""

from autograder.checks.budget import Budget
from autograder.sandbox.messages import Problem, Reply
from tests.grading.helpers import WAR

SHORT, LONG = 1_500_000, 50_000_000


def budget(is_a_try=False):
    return Budget(WAR, "play_round", is_a_try=is_a_try, most_for_a_call=LONG, most_runaways=9)


def test_after_a_runaway_a_call_gets_what_others_of_its_limit_have_needed():
    room = budget()
    room.spend(LONG, Reply(steps=1_000_000))
    room.spend(SHORT, Reply(steps=20_000))
    assert (room.allow(SHORT), room.allow(LONG)) == (SHORT, LONG)
    room.spend(SHORT, Reply(steps=SHORT, problem=Problem(kind="steps")))
    assert (room.allow(SHORT), room.allow(LONG)) == (80_000, 4_000_000)


def test_only_a_try_may_print_less_than_the_course_allows():
    assert budget().output_bytes == 0
    assert 0 < budget(is_a_try=True).output_bytes < 1000 * WAR.course.settings.limits.output_kb
