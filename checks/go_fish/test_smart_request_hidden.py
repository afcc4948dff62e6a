"""The extra credit. The referee runs in the grader, so the worker only ever sees a View."""

import pytest

from autograder import points

from .cards import go_fish
from .referee import GAMES, MOST_STEPS, STEPS, IllegalRequest, games


def match(program, seed):
    """The number of games won, or why the match was broken off."""
    view = go_fish.View(0, (), (), (), 0, ())
    steps = 0

    def strategy(*seen):
        nonlocal steps
        view.__init__(*seen)  # one object for all, since each new one would cross at every call
        call = program.call("smart_request", view)
        del program.calls[:-1]
        steps += call.reply.steps
        if not call.finished or steps > MOST_STEPS:
            raise IllegalRequest(f"It may take {MOST_STEPS:,} steps in all.")
        return call.value

    try:
        return sum(games(go_fish, strategy, seed)), ""
    except IllegalRequest as error:
        return 0, str(error)


@pytest.mark.parametrize(
    ("needed", "games"),
    [pytest.param(n, GAMES, id=str(n), marks=points(worth, "smart_request")) for n, worth in STEPS],
)
def test_wins_often(student, needed, games):
    """smart_request wins {needed} or more of {games} games against three random players."""
    wins, foul = student.once(match, student.hidden_seeds[0])
    student.last.expect_finished()
    if foul:
        student.last.fail("The request is not allowed.", hint=foul)
    if wins < needed:
        student.last.fail("It wins too few games.", hint=f"It won {wins} of the {games} games.")
