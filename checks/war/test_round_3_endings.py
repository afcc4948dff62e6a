"""play_round: when a game ends."""

from itertools import pairwise
from operator import eq

from autograder import Mistake, holds

from . import first_trick
from . import test_round_1_tricks as tricks
from .games import planned
from .own_wars import if_wars_work
from .piles import war
from .rules import expect_cards, expect_the_end, rule
from .whole_games import example_match, expect_match, first_game, outcomes

WRONG_LIMIT = Mistake(
    "the trick limit is wrong",
    "Count each trick once, however many ties it has, and start each game at 0.",
    step="step 6",
)


@rule(1, tricks.expect_whole_tricks, by_itself=first_trick.ends_at_an_empty_pile)
def test_ends_at_an_empty_pile(student):
    """Step 6: the game is over as soon as a player has no cards."""
    hint = "After every trick, a war too, look whether either pile is empty."
    mistake = Mistake("the game does not end at an empty pile", hint, step="step 6")
    games = [planned(student, name) for name in ("player_1_wins", "player_2_wins", "one_trick")]
    for game in games:
        expect_cards(game, mistake, "The game goes on until a pile is empty.")
    with_a_war = if_wars_work(student, "war_player_1_wins", "war_with_just_enough")
    for game in games + [game for game in with_a_war if is_won_as_planned(game)]:
        expect_the_end(game, mistake, "A player with no cards has lost.")
    expect_a_win_with_the_last_card(student)


def expect_a_win_with_the_last_card(student):
    hint = "The winner picks up first, also into an empty pile. Only then can the game be over."
    mistake = Mistake("a winner with no cards left", hint, step="steps 5 and 6")
    game = planned(student, "pick_up_with_no_cards")
    if len(game.faces or game.winners) == 2:
        message = "Player 2 wins trick 2 with their last card, so the game should go on."
        game.fail(message, mistake, 1)


def is_won_as_planned(game):
    """Up to its planned end. The loser has no cards left, unless the pot went astray."""
    script = game.script
    if (piles := game.piles_after(len(script.tricks) - 1)) and 0 not in piles.values:
        return False
    ends = game.values("PILES")[-1:] in ([(script.size, 0)], [(0, script.size)])
    return game.starts_as_planned and (
        ends or game.call.finished or len(game.winners) == len(script.tricks)
    )


def is_over_as_planned(game):
    return game.call.finished and game.follows_the_plan


def ends_by_itself(game):
    return is_over_as_planned(game) and not game.of_kind("LIMIT_REACHED")


def limit_games(student):
    """Each with its limit. The limit is set low, so that a few tricks show the rule.

    In the first three player 1 is ahead, player 2 has just got ahead, and the piles are equal.
    """
    plans = [("player_1_wins", 3), ("1222", 3), ("1211", 2)]
    # These end in the very trick of the limit. An ending that is missed anyway has its own check.
    endings = [("111", 3), ("222", 3), ("22=", 3), ("short_player_1", 2)]
    endings = [each for each in endings if ends_by_itself(planned(student, each[0]))]
    games = [(planned(student, name, limit=limit), limit) for name, limit in plans + endings]
    # The count must start anew after each kind of ending.
    twice = [("player_1_wins", 3), *((name, 4) for name in ("111", "22=") if (name, 3) in endings)]
    games += [(planned(student, name, limit=limit, again=True), limit) for name, limit in twice]
    return games + [(game, 3) for game in if_wars_work(student, "W11W111", limit=3)]


def stops_at(game, limit):
    """It ended after that many tricks."""
    played = game.script.tricks[:limit]
    if not game.faces:
        return game.call.finished and game.winners == [t.winner for t in played if t.winner]
    return game.call.finished and game.faces == [pair for trick in played for pair in trick.faces]


@rule(3, tricks.expect_whole_tricks, by_itself=first_trick.stops_at_the_limit)
def test_stops_at_the_limit(student):
    """Step 6: the game stops at the trick limit, and says so. A war counts as one trick."""
    names = ("limit_player_1_ahead", "last_trick_no_cards", "last_trick_short_war")
    matches = [example_match(student, name) for name in names]
    matches.append(example_match(student, "public_seed", games=2))
    for match in matches:
        student.reference(outcomes, match)
    games = limit_games(student)
    try:
        expect_the_limit(student, games[:2])
    except AssertionError:
        # A right program need not follow a change of the limit. Then the long games decide.
        is_right = all(
            holds(student, lambda each, m=m: each.once(expect_match, m)) for m in matches
        )
        names = ("limit_player_2_ahead", "limit_equal_piles")
        if not (is_right and all(reaches_the_real_limit(student, name) for name in names)):
            raise
    else:
        expect_the_limit(student, games[2:])


def reaches_the_real_limit(student, name):
    call = student.once(first_game, example_match(student, name))
    played = sum(line.startswith(war.PILES.partition("{")[0]) for line in call.lines)
    return call.finished and played == war.TRICK_LIMIT and war.LIMIT_REACHED in call.lines


def expect_the_limit(student, games):
    for game, limit in games:
        said = next(iter(game.of_kind("LIMIT_REACHED")), None)
        if len(game.script.tricks) <= limit:
            expect_no_stop(game, limit, said)
        elif game.call.finished or not (said and crashes_after(student, game)):
            expect_a_stop(game, limit, said)


def expect_no_stop(game, limit, said):
    """This game ends by itself. `said` is its LIMIT_REACHED line, if it has one."""
    is_the_planned_game = all(map(eq, game.faces, game.script.faces))
    if said and is_the_planned_game and not game.is_right:
        message = "Your game prints LIMIT_REACHED, although the last trick has ended the game."
        lacks_a_trick = 0 < len(game.faces) < len(game.script.tricks)
        if lacks_a_trick or tricks_played(game) < len(game.script.winners):
            message = missed_limit(game, limit)
        game.fail(message, WRONG_LIMIT, len(game.script.tricks) - 1, fact=said)


def expect_a_stop(game, limit, said):
    if tricks_played(game) == limit or stops_at(game, limit):
        game.call.expect_finished(WRONG_LIMIT, when="At the trick limit")
    elif said and (later := [f for f in game.of_kind("PLAYS") if f.place > said.place]):
        message = "Your game prints LIMIT_REACHED, and then goes on."
        game.fail(message, WRONG_LIMIT, limit - 1, fact=later[0])
    else:
        game.fail(missed_limit(game, limit), WRONG_LIMIT, limit - 1, fact=said)
    if not said:
        message = "At the limit, the game prints LIMIT_REACHED. Yours does not."
        game.fail(message, WRONG_LIMIT, limit - 1, war.LIMIT_REACHED)


def tricks_played(game):
    """A winner who is named twice has won one trick."""
    kinds = [fact.kind for fact in game.facts if game.faces]
    named_again = list(pairwise(kinds)).count(("WINS", "WINS"))
    return len(game.winners) - named_again or len(game.faces) - len(game.of_kind("TIE"))


def missed_limit(game, limit):
    which = "your second game in a row" if game.is_second_in_a_row else "your game"
    did = "stopped after" if game.of_kind("LIMIT_REACHED") else "played"
    note = " A war counts as one trick." * bool(game.of_kind("TIE"))
    return f"With a limit of {limit} tricks, {which} {did} {tricks_played(game)}.{note}"


def crashes_after(student, game):
    return planned(student, "player_2_wins").call.reply.problem == game.call.reply.problem
