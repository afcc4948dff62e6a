"""Rules as they show in a game of one trick, for a program that goes wrong after its first."""

from .games import planned
from .own_wars import with_wars


def is_played(game):
    """Its first trick was as planned, and then play_round returned."""
    return game.call.finished and game.faces == game.script.tricks[0].faces


def stopped_games(student):
    return [planned(student, plan, limit=1) for plan in ("11", "22")]


def finished_games(student):
    plans = ("one_trick", "2", "W1", "war_with_just_enough", "short_equal_piles", "WW")
    games = [with_wars(student, plan) for plan in plans] + stopped_games(student)
    return list(filter(is_played, games))


def ends_at_a_short_war(student, plans=("short_equal_piles", "short_no_cards_left")):
    games = [with_wars(student, plan) for plan in plans]
    return all(is_played(game) and game.values("CANNOT_FINISH") == [(2,)] for game in games)


def gives_equal_piles_to_player_1(student):
    return ends_at_a_short_war(student) and with_wars(student, "short_equal_piles").call.value == 1


def checks_after_every_tie(student):
    return ends_at_a_short_war(student, ["WW"])


def ends_at_an_empty_pile(student):
    goes_on_otherwise = len(planned(student, "player_1_wins").faces) > 1
    return goes_on_otherwise and all(is_played(planned(student, p)) for p in ("one_trick", "2"))


def stops_at_the_limit(student):
    def is_stopped(game):
        return is_played(game) and bool(game.of_kind("LIMIT_REACHED"))

    return all(map(is_stopped, stopped_games(student))) and not is_stopped(planned(student, "11"))


def returns_the_winner(student):
    games = finished_games(student)
    winners = {game.script.winner for game in games}
    return winners == {1, 2} and all(game.call.value == game.script.winner for game in games)
