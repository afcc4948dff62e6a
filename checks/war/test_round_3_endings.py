"""play_round: how a game ends, and who has won."""

from itertools import islice

from autograder import Mistake, holds

from . import first_trick
from . import test_round_1_tricks as tricks
from . import test_round_2_wars as wars
from .games import planned
from .own_wars import if_wars_work, own_laying, with_wars
from .piles import war
from .rules import expect_cards, expect_the_end, rule
from .whole_games import example_match, expect_match, first_game, outcomes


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


def is_won_as_planned(game):
    """Up to its planned end. The loser has no cards left, unless the pot went astray."""
    script = game.script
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
    endings = [("111", 3), ("short_player_1_last_card", 2), ("short_player_1", 2)]
    plans += [each for each in endings if ends_by_itself(planned(student, each[0]))]
    games = [(planned(student, name, limit=limit), limit) for name, limit in plans]
    games.append((planned(student, "player_1_wins", limit=3, again=True), 3))
    if ("111", 3) in plans:  # a count may start anew only after a game that reached the limit
        games.append((planned(student, "111", limit=4, again=True), 4))
    return games + [(game, 3) for game in if_wars_work(student, "W11W111", limit=3)]


def stops_at(game, limit):
    """It ended after that many tricks."""
    played = game.script.tricks[:limit]
    if not game.faces:
        return game.call.finished and game.winners == [t.winner for t in played if t.winner]
    return game.call.finished and game.faces == [pair for trick in played for pair in trick.faces]


@rule(2.5, tricks.expect_whole_tricks, by_itself=first_trick.stops_at_the_limit)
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
    hint = "Count each trick once, however many ties it has, and start each game at 0."
    mistake = Mistake("the trick limit is wrong", hint, step="step 6")
    for game, limit in games:
        ends_anyway = len(game.script.tricks) <= limit
        said = next(iter(game.of_kind("LIMIT_REACHED")), None)
        played = len(game.winners) or len(game.faces) - len(game.of_kind("TIE"))
        if said and played < len(game.script.winners) < limit:
            game.fail(missed_limit(game, limit, played), mistake, max(played - 1, 0), fact=said)
        if ends_anyway and said and not game.is_right:
            message = "Your game prints LIMIT_REACHED, although the last trick has ended the game."
            game.fail(message, mistake, len(game.script.tricks) - 1, fact=said)
        if ends_anyway or (said and not game.call.finished and crashes_after(student, game)):
            continue
        if played == limit or stops_at(game, limit):
            game.call.expect_finished(mistake, when="At the trick limit")
        elif said and (later := [f for f in game.of_kind("PLAYS") if f.place > said.place]):
            message = "Your game prints LIMIT_REACHED, and then goes on."
            game.fail(message, mistake, limit - 1, fact=later[0])
        else:
            game.fail(missed_limit(game, limit, played), mistake, limit - 1, fact=said)
        if not said:
            message = "At the limit, the game prints LIMIT_REACHED. Yours does not."
            game.fail(message, mistake, limit - 1, war.LIMIT_REACHED)


def missed_limit(game, limit, played):
    which = "your second game in a row" if game.is_second_in_a_row else "your game"
    stopped = f"stopped after {played}" if game.of_kind("LIMIT_REACHED") else f"played {played}"
    note = " A war counts as one trick." * bool(game.of_kind("TIE"))
    return f"With a limit of {limit} tricks, {which} {stopped}.{note}"


def crashes_after(student, game):
    return planned(student, "player_2_wins").call.reply.problem == game.call.reply.problem


RETURNS = Mistake(
    "returns the wrong winner", "Every way out of the game returns the winner: 1 or 2."
)


def expect_winner(game, winner, mistake, why):
    if type(game.call.value) is not int or game.call.value != winner:
        got = game.call.formatter.words(game.call.value)
        message = f"play_round returned {got}, but player {winner} has won {why}."
        game.fail(message, mistake, len(game.script.tricks) - 1)


@rule(2, tricks.expect_whole_tricks, by_itself=first_trick.returns_the_winner)
def test_returns_the_winner(student):
    """play_round returns the winner, 1 or 2, however the game ends."""
    plain = [planned(student, name) for name in ("player_1_wins", "player_2_wins")]
    if not any(game.call.finished for game in plain):
        student.once(test_ends_at_an_empty_pile)
        plain[0].fail("play_round does not return.", RETURNS)
    student.once(expect_the_winner_before_the_limit)
    student.once(expect_the_leader_at_the_limit)


def expect_the_winner_before_the_limit(student):
    plain = [planned(student, name) for name in ("player_1_wins", "player_2_wins")]
    names = ["war_with_just_enough", "W1", "short_player_1", "short_player_2"]
    names += ["short_player_1_later", "short_player_2_later"]
    for game in plain + [with_wars(student, name) for name in names]:
        named = game.values("CANNOT_FINISH")
        planned_loser = [(3 - game.script.winner,)] * (not game.script.tricks[-1].winner)
        if is_over_as_planned(game) and named in ([], planned_loser):
            why = "with the bigger pile" if planned_loser else "every card"
            expect_winner(game, game.script.winner, RETURNS, why)


LAST_IS_LOST = ("11211", "22122")  # by the leader, who also leads a trick sooner or later


def expect_the_leader_at_the_limit(student):
    games = [*limit_games(student)[:2], *((planned(student, p, limit=3), 3) for p in LAST_IS_LOST)]
    laying = student.once(own_laying)
    if laying and laying.face_down and holds(student, wars.test_picks_up_a_war):
        # The bigger pile has won neither most tricks nor the last.
        games += [(with_wars(student, plan, limit=3), 3) for plan in ("W1221", "W2112")]
    for game, limit in games:
        if leader := leader_at_the_limit(game, limit):
            expect_winner(game, leader, RETURNS, "at the limit, with the bigger pile")


def leader_at_the_limit(game, limit):
    """Who had more cards, also if it said that it had reached the limit after another trick."""
    for played, trick in enumerate(game.script.tricks, 1):
        if stops_at(game, played) and (played == limit or game.of_kind("LIMIT_REACHED")):
            one, two = trick.counts
            return None if one == two else 1 + (two > one)
    return None


@rule(1.5, tricks.expect_whole_tricks)
def test_equal_piles_go_to_player_1(student):
    """Steps 4 and 6: if a game ends with equal piles, player 1 wins."""
    hint = "Look at the comparison of the two sizes, at every place where a game can end."
    mistake = Mistake("equal piles go to player 2", hint, step="steps 4 and 6")
    games = [with_wars(student, name) for name in ("short_equal_piles", "short_no_cards_left")]
    for game in games if holds(student, wars.test_ends_at_a_short_war) else ():
        game.call.expect_finished(mistake, when="With equal piles and too few cards for a war")
    games = list(filter(is_over_as_planned, games)) * names_the_smaller_pile(student)
    for game in games:
        wars.expect_the_loser(game, mistake, "With equal piles, player 1 wins.")
    tries = (planned(student, "1211", limit=limit) for limit in (2, 1, 3))  # it may be one off
    at_the_limit = list(islice((game for game in tries if stops_at(game, 2)), 1))
    if not (games or at_the_limit):
        student.once(wars.test_ends_at_a_short_war)
    games *= holds(student, expect_the_winner_before_the_limit)
    for game in games + at_the_limit * holds(student, expect_the_leader_at_the_limit):
        expect_winner(game, 1, mistake, "because the piles are equal")


def names_the_smaller_pile(student):
    """As the loser of each short war that it brings to an end, and for either player."""
    games = [with_wars(student, name) for name in wars.short_wars(1, 2)]
    games = list(filter(is_over_as_planned, games))
    return {game.script.winner for game in games} == {1, 2} and all(
        game.values("CANNOT_FINISH")[:1] in ([], [(3 - game.script.winner,)]) for game in games
    )
