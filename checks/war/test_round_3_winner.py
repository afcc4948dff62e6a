"""play_round: who has won."""

from autograder import Mistake, holds

from . import first_trick
from . import test_round_1_tricks as tricks
from . import test_round_2_wars as wars
from . import test_round_3_endings as endings
from .games import planned
from .own_wars import own_laying, with_wars
from .rules import rule
from .test_round_3_endings import is_over_as_planned, limit_games, stops_at

RETURNS = Mistake(
    "returns the wrong winner", "Every way out of the game returns the winner: 1 or 2."
)
EQUAL_PILES = Mistake(
    "equal piles go to player 2",
    "Look at the comparison of the two sizes, at every place where a game can end.",
    step="steps 4 and 6",
)
# The leader loses trick 3, and also leads one trick sooner and one later.
LAST_IS_LOST = ("11211", "22122")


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
        student.once(endings.test_ends_at_an_empty_pile)
        plain[0].fail("play_round does not return.", RETURNS)
    student.once(expect_the_winner_before_the_limit)
    student.once(expect_the_leader_at_the_limit)


def expect_the_winner_before_the_limit(student):
    plain = [planned(student, name) for name in ("player_1_wins", "player_2_wins")]
    names = ["war_with_just_enough", "W1"] * holds(student, endings.expect_a_win_with_the_last_card)
    names += [*wars.short_wars(1, 2), "short_player_1_later", "short_player_2_later"]
    names += ["112=", "221="]  # the smaller pile has won the last trick
    for game in plain + [with_wars(student, name) for name in names]:
        named = game.values("CANNOT_FINISH")
        planned_loser = [(3 - game.script.winner,)] * (not game.script.tricks[-1].winner)
        if is_over_as_planned(game) and named in ([], planned_loser):
            why = "with the bigger pile" if planned_loser else "every card"
            expect_winner(game, game.script.winner, RETURNS, why)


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


@rule(1.5, tricks.expect_whole_tricks, by_itself=first_trick.gives_equal_piles_to_player_1)
def test_equal_piles_go_to_player_1(student):
    """Steps 4 and 6: if a game ends with equal piles, player 1 wins."""
    short_wars = equal_short_wars(student)
    tries = (planned(student, "1211", limit=limit) for limit in (2, 1, 3))  # it may be one off
    at_the_limit = next((game for game in tries if stops_at(game, 2)), None)
    if not (short_wars or at_the_limit):
        student.once(wars.test_ends_at_a_short_war)
    for game in short_wars:
        wars.expect_the_loser(game, EQUAL_PILES, "With equal piles, player 1 wins.")
        if holds(student, expect_the_winner_before_the_limit):
            expect_winner(game, 1, EQUAL_PILES, "because the piles are equal")
    if at_the_limit and holds(student, expect_the_leader_at_the_limit):
        expect_winner(at_the_limit, 1, EQUAL_PILES, "because the piles are equal")


def equal_short_wars(student):
    """Those in which no mistake that unequal piles show too can get in the way."""
    games = [with_wars(student, name) for name in ("short_equal_piles", "short_no_cards_left")]
    for game in games if holds(student, wars.test_ends_at_a_short_war) else ():
        game.call.expect_finished(EQUAL_PILES, when="With equal piles and too few cards for a war")
    return list(filter(is_over_as_planned, games)) if names_the_smaller_pile(student) else []


def names_the_smaller_pile(student):
    """As the loser of each short war that it brings to an end, and for either player."""
    games = [with_wars(student, name) for name in wars.short_wars(1, 2)]
    games = list(filter(is_over_as_planned, games))
    return {game.script.winner for game in games} == {1, 2} and all(
        game.values("CANNOT_FINISH")[:1] in ([], [(3 - game.script.winner,)]) for game in games
    )
