"""Each rule of Go Fish is judged by itself. No edits are tried here, so no cap helps."""

import random
from functools import cache

import pytest

from autograder.grading.grader import open_grader
from autograder.grading.lines.search import Search
from autograder.submission.submission import Submission
from tests.corpus.overlay import COURSE, Case

GO_FISH = COURSE.assignment("go_fish")
DEAL = "    for player in players:\n        draw_cards(player, deck, HAND_SIZE)"
# By the name that the report must give, the text of the solution and what stands in its place.
MISTAKES = {
    "take_turn": {
        "wrong draw after a miss": ("fish(asker, deck.pop()", "fish(asker, deck.pop(0)"),
        "second go after a lucky draw": ("lucky and LUCKY_DRAW_GOES_AGAIN", "lucky"),
        "no second go after a hit": ("if not again:\n            return True", "return True"),
        "count drifts from its list": ("    asked.hand_count -= 1\n", ""),
        "no refill for the asker": ("        refill(asker, deck)\n", ""),
        "no refill for the seat that was asked": ("        refill(asked, deck)\n", ""),
        "no ending at the empty deck": ("== 0:\n                return False", "== 0: return True"),
        "no ending at an empty hand": (" or asked.hand is None:", ":"),
        "the table is shown at the wrong time": ("if me == HUMAN:\n        show", "show"),
        "a request is printed wrongly": ("        print(GO_FISH.format(name=asked.name))\n", ""),
        "a draw is printed wrongly": ("        if lucky:\n", "        if True:\n"),
        "a computer's turn shows a card": ("    if shown:\n", "    if True:\n"),
    },
    "play_game": {
        "the deal is wrong": (DEAL, "    for each in players * 5: draw_cards(each, deck, 1)"),
        "wrong order of turns": ("    seat = 0\n", "    seat = 1\n"),
        "the game stops at the wrong time": ("while take_turn(", "while deck and take_turn("),
        "the result is printed wrongly": ("    print(GAME_OVER)\n", ""),
        "one pair is called pairs": ("player.pair_count == 1", "player.pair_count <= 1"),
        "a tie is printed wrongly": ("ways=len(winners)", "ways=2"),
        "returns the wrong winners": ("    return winners\n", "    return winners[0]\n"),
        "lists are not released": ("        clean_up(player.pairs)\n", ""),
    },
}
NO_GAMES = {
    "only draws": (
        "take_turn",
        "def take_turn(players, me, deck):\n    return draw_cards(players[me], deck, 1) > 0",
    ),
    "only talks": (
        "take_turn",
        "def take_turn(players, me, deck):\n"
        "    show_table(players)\n"
        "    print(ASKS.format(asker='Ada', asked='Bob', rank='Jack'))\n"
        "    return bool(deck)",
    ),
    "only deals": (
        "play_game",
        f"def play_game(players, deck):\n{DEAL}\n    announce(players, [0])\n    return [0]",
    ),
}


@pytest.fixture(scope="module")
def grade():
    with open_grader(GO_FISH) as grader, pytest.MonkeyPatch.context() as patch:
        patch.setattr(Search, "cure", lambda *_: None)

        @cache
        def graded(function, *edits, code=""):
            source = Case(edits=list(edits), code=code).source("go_fish")
            return grader.grade(Submission.of_source(GO_FISH, source), [function])

        yield graded


@pytest.mark.parametrize(("function", "name"), [(f, n) for f in MISTAKES for n in MISTAKES[f]])
def test_one_mistake_is_named_once_and_costs_a_quarter_at_most(grade, function, name):
    (finding,) = grade(function, MISTAKES[function][name]).findings
    assert finding.name == name
    assert 0 < finding.cost <= GO_FISH.rubric[function] / 4


@pytest.mark.parametrize("function", MISTAKES)
@pytest.mark.parametrize("seed", range(2))
def test_fixing_a_mistake_never_lowers_the_score(grade, function, seed):
    names = random.Random(seed).sample(list(MISTAKES[function]), 5)
    edits = [MISTAKES[function][name] for name in names]
    results = [grade(function, *edits[fixed:]) for fixed in range(len(edits))]
    scores = [result.score for result in results]
    assert scores == sorted(scores)
    assert {finding.name for finding in results[0].findings} <= set(names)


def test_a_crash_at_the_end_leaves_the_other_rules_their_points(grade):
    result = grade("play_game", ("    return winners\n", "    return 1 / 0\n"))
    (finding,) = result.findings
    assert "ZeroDivisionError" in finding.message
    assert finding.cost <= 2.5


@pytest.mark.parametrize("name", NO_GAMES)
def test_a_function_that_plays_no_game_earns_nothing(grade, name):
    function, code = NO_GAMES[name]
    assert grade(function, code=code).score == 0


def test_a_failed_turn_shows_the_hands_before_it(grade):
    result = grade("take_turn", MISTAKES["take_turn"]["no refill for the seat that was asked"])
    (check,) = [each for each in result.checks if each.id == result.fix_first]
    assert list(check.structure.before.roots) == ["Ada, seat 0", "Bob, seat 1", "Cy, seat 2"]
    assert len(check.structure.before.nodes) == 4


def test_a_wrong_function_that_prints_nothing_is_not_charged_for_printing(grade):
    result = grade("find_winners", ("most = max(", "most = min("))
    failed = [check.id for check in result.checks if check.status != "passed"]
    assert failed
    assert "test_find_winners_prints_nothing" not in failed
