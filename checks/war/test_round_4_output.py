"""What play_round prints, apart from how it plays."""

from itertools import zip_longest

from autograder import Mistake, holds

from . import test_round_1_tricks as tricks
from . import test_round_3_endings as endings
from .games import planned
from .own_wars import with_wars
from .piles import war
from .plans import PLANS, SEED
from .reading import facts_in
from .rules import rule
from .whole_games import Match, example_match, expect_lines, expect_match

ALL_LINES = ("player_2_wins", "war_player_1_wins", "war_player_2_wins", "double_war")
ALL_LINES += ("short_player_1", "short_player_2", "short_player_1_later", "short_player_2_later")


@rule(1, tricks.test_plays_tricks)
def test_prints_every_line(student):
    """Each line is printed when the handout says, and in that order."""
    judged_elsewhere = ["DECK_HAS", *["PILES"] * (not holds(student, tricks.test_prints_the_piles))]
    for game in [with_wars(student, name) for name in ALL_LINES]:
        if game.call.finished and game.follows_the_plan:
            expected, printed = (
                [fact for fact in facts if fact.kind not in judged_elsewhere]
                for facts in (facts_in(game.script.lines), game.printed)
            )
            expect_the_same_kinds(game, expected, printed)
            expect_the_winners_named(game)


def expect_the_winners_named(game):
    mistake = Mistake("the wrong winner is printed", "Look at the value that fills in {winner}.")
    printed = [fact for fact in game.printed if fact.kind == "WINS"]
    for number, (fact, read) in enumerate(zip(printed, game.of_kind("WINS"), strict=True)):
        if fact.values != read.values:
            message = f"Player {read.values[0]} rightly gets the cards of trick {number + 1},"
            message += " but your line does not name that player."
            game.fail(message, mistake, number, game.script.tricks[number].lines[-2], fact)


def expect_the_same_kinds(game, expected, printed):
    for place, (right, fact) in enumerate(zip_longest(expected, printed)):
        if right and fact and says_the_same_thing(right, fact):
            continue
        if not right or any(says_the_same_thing(right, each) for each in printed[place:][1:2]):
            name, message = "a line is out of place", f"You print {fact.text!r} at the wrong time."
        elif fact and right.kind == fact.kind:
            name, message = "a wrong line", f"You print {fact.text!r}, not {right.text!r}."
        else:
            name, message = "a line is missing", f"The line {right.text!r} is missing."
        mistake = Mistake(name, "The handout says which template is printed at each step.")
        trick = sum(each.kind == "PILES" for each in expected[:place])
        trick = min(trick, len(game.script.tricks) - 1)
        game.fail(message, mistake, trick, right.text if right else "", fact)


def says_the_same_thing(right, fact):
    """Other checks judge the numbers. Only the given words tell a war's winner from a trick's."""
    given = [text.format(winner=p) for text in (war.WINS_TRICK, war.WINS_WAR) for p in (1, 2)]
    if fact.text in given and right.text in given:
        return given.index(fact.text) // 2 == given.index(right.text) // 2
    if right.kind == "PLAYS":
        return (fact.kind, fact.values) == (right.kind, right.values)
    return fact.kind == right.kind and len(fact.values) == len(right.values)


@rule(1.5, tricks.test_plays_tricks)
def test_prints_only_the_given_lines(student):
    """Every line is spelt as in its template, and no other line is printed."""
    for game in [with_wars(student, name) for name in ("player_1_wins", *ALL_LINES)]:
        game.call.expect_only_templates(game.script.lines)
    for game, limit in endings.limit_games(student)[:1]:
        lines = [line for trick in game.script.tricks[:limit] for line in trick.lines]
        game.call.expect_no_misprints([game.script.lines[0], *lines, war.LIMIT_REACHED])


@rule(1)
def test_whole_games(student):
    """Small games, also in a row, and the first two games of the public seed are printed right."""
    for name in PLANS:
        game = planned(student, name)
        expect_lines(game.call, game.script.lines, "The game")
    student.once(expect_match, example_match(student, "odd_deck"))
    # Odd decks of two ranks have many wars, and show what one game leaves behind for the next.
    names = [f"{face} of {suit}" for suit in war.SUITS for face in (war.FACES[0], war.FACES[-1])]
    for size in (9, 13):
        student.once(expect_match, Match(SEED, "\n".join((names * 2)[:size]), games=6))
    student.once(expect_match, example_match(student, "public_seed", games=2))
