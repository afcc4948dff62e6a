"""What play_round prints, apart from how it plays."""

from itertools import zip_longest

from autograder import Mistake, holds

from . import test_round_1_tricks as tricks
from . import test_round_2_wars as wars
from . import test_round_3_endings as endings
from .games import first_deal, planned
from .own_wars import with_wars
from .piles import war
from .plans import PLANS, SEED
from .reading import facts_in
from .rules import rule
from .whole_games import Match, example_match, expect_lines, expect_match

ALL_LINES = ("player_2_wins", "war_player_1_wins", "war_player_2_wins", "double_war")
ALL_LINES += ("short_player_1", "short_player_2", "short_player_1_later", "short_player_2_later")
ALL_LINES += ("one_trick",)  # for a program that goes wrong in its second trick


@rule(0.75, tricks.test_plays_tricks)
def test_prints_cards_and_ties(student):
    """Steps 3 and 4: PLAYS is printed for each pair of face-up cards, and TIE for each tie."""
    expect_in_place(student, "PLAYS", "TIE")


@rule(1.25, tricks.test_plays_tricks)
def test_prints_who_wins(student):
    """Step 5: WINS_TRICK names the winner of each trick, or WINS_WAR after a tie."""
    expect_in_place(student, "WINS", *kinds_in_place(student, test_prints_cards_and_ties))
    for game, _, _ in student.once(followed_games):
        expect_the_winners_named(game)


@rule(0.75, tricks.test_plays_tricks)
def test_prints_the_piles_last(student):
    """Step 5: PILES is printed once for each trick or war, after the winner's line."""
    if holds(student, tricks.test_prints_the_piles):
        earlier = kinds_in_place(student, test_prints_cards_and_ties, test_prints_who_wins)
        expect_in_place(student, "PILES", *earlier)
    elif not student.once(first_deal).of_kind("PILES"):  # a line that is never printed has no place
        student.once(tricks.test_prints_the_piles)


@rule(0.75, tricks.test_plays_tricks)
def test_prints_how_it_ended(student):
    """Steps 4 and 6: CANNOT_FINISH and LIMIT_REACHED end a game, and only such a game."""
    earlier = kinds_in_place(student, test_prints_cards_and_ties, test_prints_who_wins)
    if not wars.says_it_cannot_finish(student):
        expect_in_place(student, "LIMIT_REACHED", *earlier)
        student.once(wars.test_ends_at_a_short_war)
    expect_in_place(student, "CANNOT_FINISH", "LIMIT_REACHED", *earlier)


def kinds_in_place(student, *checks):
    """A line is judged by its place among the kinds of line that the program prints rightly."""
    kinds = {test_prints_cards_and_ties: ["PLAYS", "TIE"], test_prints_who_wins: ["WINS"]}
    return [kind for check in checks if holds(student, check) for kind in kinds[check]]


def is_followed(game):
    return game.follows_the_plan if game.call.finished else game.starts_as_planned


def followed_games(student):
    """Each with the facts that it should print, and those that it does."""
    found = []
    for game in filter(is_followed, (with_wars(student, name) for name in ALL_LINES)):
        expected, printed = facts_in(game.script.lines), game.printed
        if not game.call.finished:  # its last trick has the crash, which is charged elsewhere
            start = -len(game.script.tricks[-1].faces)
            expected = before(expected, [f for f in expected if f.kind == "PLAYS"][start])
            printed = before(printed, game.of_kind("PLAYS")[len(game.script.faces) + start])
        found.append((game, expected, printed))
    return found


def expect_in_place(student, *kinds):
    if not student.once(followed_games):
        student.once(tricks.test_plays_tricks)
    for game, *facts in student.once(followed_games):
        expected, printed = ([f for f in each if f.kind in kinds] for each in facts)
        expect_the_same_lines(game, expected, printed)


def before(facts, end):
    return [fact for fact in facts if fact.place < end.place]


def expect_the_winners_named(game):
    mistake = Mistake("the wrong winner is printed", "Look at the value that fills in {winner}.")
    printed = [fact for fact in game.printed if fact.kind == "WINS"]
    for number, (fact, read) in enumerate(zip(printed, game.of_kind("WINS"), strict=True)):
        if fact.values != read.values:
            message = f"Player {read.values[0]} rightly gets the cards of trick {number + 1},"
            message += " but your line does not name that player."
            game.fail(message, mistake, number, game.script.tricks[number].lines[-2], fact)


def expect_the_same_lines(game, expected, printed):
    for right, fact in zip_longest(expected, printed):
        if right and fact and says_the_same_thing(right, fact):
            continue
        if len(printed) < len(expected):
            name, message = f"{right.kind} is missing", f"The line {right.text!r} is missing."
        elif len(printed) == len(expected) and right.kind == fact.kind:
            name, message = f"{fact.kind} is wrong", f"You print {fact.text!r}, not {right.text!r}."
        else:
            name = f"{fact.kind} is out of place"
            message = f"You print {fact.text!r} at the wrong time."
        mistake = Mistake(name, "The handout says which template is printed at each step.")
        earlier = facts_in(game.script.lines[: right.place if right else -1])
        trick = sum(each.kind == "PILES" for each in earlier)
        game.fail(message, mistake, trick, right.text if right else "", fact)


def says_the_same_thing(right, fact):
    """Other checks judge the numbers. Only the given words tell a war's winner from a trick's."""
    given = [text.format(winner=p) for text in (war.WINS_TRICK, war.WINS_WAR) for p in (1, 2)]
    if fact.text in given and right.text in given:
        return given.index(fact.text) // 2 == given.index(right.text) // 2
    if right.kind == "PLAYS":
        return (fact.kind, fact.values) == (right.kind, right.values)
    return fact.kind == right.kind and len(fact.values) == len(right.values)


@rule(1, tricks.test_plays_tricks)
def test_prints_only_the_given_lines(student):
    """Every line is spelt as in its template, and no other line is printed."""
    for game in [with_wars(student, name) for name in ("player_1_wins", *ALL_LINES)]:
        game.call.expect_only_templates(game.script.lines)
    for game, limit in endings.limit_games(student)[:1]:
        lines = [line for trick in game.script.tricks[:limit] for line in trick.lines]
        game.call.expect_no_misprints([game.script.lines[0], *lines, war.LIMIT_REACHED])


@rule(2.5)
def test_whole_games(student):
    """Small games, also in a row, and the first two games of the public seed are printed right."""
    for name in (*PLANS, "WW1", "W="):
        game = planned(student, name)
        expect_lines(game.call, game.script.lines, "The game")
    student.once(expect_match, example_match(student, "odd_deck"))
    # Odd decks of two ranks have many wars, and show what one game leaves behind for the next.
    names = [f"{face} of {suit}" for suit in war.SUITS for face in (war.FACES[0], war.FACES[-1])]
    for size in (9, 13):
        student.once(expect_match, Match(SEED, "\n".join((names * 2)[:size]), games=6))
    student.once(expect_match, example_match(student, "public_seed", games=2))
