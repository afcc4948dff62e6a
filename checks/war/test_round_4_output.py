"""What play_round prints, apart from how it plays."""

from itertools import zip_longest

from autograder import Mistake

from . import test_round_1_tricks as tricks
from . import test_round_3_endings as endings
from .games import planned, with_wars
from .piles import war
from .plans import PLANS
from .reading import facts_in
from .rules import holds, rule
from .whole_games import example_match, expect_lines, expect_match

ALL_LINES = ("player_2_wins", "war_player_1_wins", "war_player_2_wins", "double_war")
ALL_LINES += ("short_player_1", "short_player_2", "short_player_1_later", "short_player_2_later")


@rule(1, tricks.test_plays_tricks)
def test_prints_every_line(student):
    """Each line is printed when the handout says, and in that order."""
    judged_elsewhere = ["DECK_HAS", *["PILES"] * (not holds(student, tricks.test_prints_the_piles))]

    def kind_of(fact):
        if fact.kind == "WINS" and fact.text == war.WINS_WAR.format(
            winner=fact.values[:1] and fact.values[0]
        ):
            return "WINS_WAR"
        return fact.kind if fact.values or fact.kind != "PLAYS" else "PLAYS without two names"

    for game in [with_wars(student, name) for name in ALL_LINES]:
        if not (game.call.finished and game.follows_the_plan):
            continue
        expected, printed = (
            [fact for fact in facts if fact.kind not in judged_elsewhere]
            for facts in (facts_in(game.script.lines), game.facts)
        )
        for place, (right, fact) in enumerate(zip_longest(expected, printed)):
            in_own_words = (
                fact and right and fact.kind == right.kind == "WINS" and not is_given(fact)
            )
            if not in_own_words and (right and kind_of(right)) != (fact and kind_of(fact)):
                is_missing = right and right.kind not in [each.kind for each in printed[place:][:2]]
                name = "a line is missing" if is_missing else "a line is out of place"
                hint = "The handout says which template is printed at each step."
                message = (
                    f"The line {right.text!r} should come here."
                    if right
                    else "A line too many is printed."
                )
                trick = sum(each.kind == "WINS" for each in expected[: max(0, place - 1)])
                trick = min(trick, len(game.script.tricks) - 1)
                game.fail(message, Mistake(name, hint), trick, right.text if right else "", fact)


def is_given(fact):
    return any(
        fact.text == text.format(winner=p)
        for text in (war.WINS_TRICK, war.WINS_WAR)
        for p in (1, 2)
    )


@rule(1.5, tricks.test_plays_tricks)
def test_prints_only_the_given_lines(student):
    """Every line is spelt as in its template, and no other line is printed."""
    for game in [with_wars(student, name) for name in ("player_1_wins", *ALL_LINES)]:
        game.call.expect_no_misprints(game.script.lines)
    for game, limit in endings.limit_games(student)[:1]:
        lines = [line for trick in game.script.tricks[:limit] for line in trick.lines]
        game.call.expect_no_misprints([game.script.lines[0], *lines, war.LIMIT_REACHED])


@rule(1)
def test_whole_games(student):
    """The small examples, and the first two games of the public seed, are printed right."""
    for name in PLANS:
        game = planned(student, name)
        expect_lines(game.call, game.script.lines, "The game")
    student.once(expect_match, example_match(student, "odd_deck"))
    student.once(expect_match, example_match(student, "public_seed", games=2))
