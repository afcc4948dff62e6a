"""How a program fights its wars, so that one mistake there does not spoil the other rules."""

from dataclasses import replace

from .games import BY_THE_RULES, planned
from .piles import war
from .plans import Laying

PLAIN_WARS = ("war_player_1_wins", "war_player_2_wins")


def with_wars(student, name, **options):
    """The game of this plan, for the way in which the program lays the cards of a war."""
    game = planned(student, name, student.once(own_laying) or BY_THE_RULES, **options)
    return replace(game, misprints_wars=True) if student.once(misprints_wars) else game


def if_wars_work(student, *names, **options):
    """Games with a war, for a rule that is not about wars; or none, if they would mislead."""
    return [with_wars(student, name, **options) for name in names if student.once(own_laying)]


def own_laying(student):
    """What this program lays in a war, or None if nothing explains its wars."""
    if lays(student, BY_THE_RULES) or student.once(misprints_wars):
        return BY_THE_RULES
    game = counting_game(student)
    pairs = list(zip(game.script.piles[1], game.script.piles[2], strict=True))
    second = [fact.values for fact in game.of_kind("PLAYS")[1:2]]
    skipped = [pairs.index(pair) - 1 for pair in second if pair in pairs[1:]]
    ways = [Laying(count) for count in skipped]
    ways += [Laying(war.FACE_DOWN, war.FACE_DOWN - n) for n in skipped if n < war.FACE_DOWN]
    return next((way for way in ways if lays(student, way)), None)


def counting_game(student):
    """After its tie, every pair of cards could decide a war."""
    return planned(student, "=" + "1" * (2 * war.FACE_DOWN + 3), Laying(0))


def lays(student, laying):
    """With no card face down, only what the winner takes tells a war from a tie that is skipped."""
    games = (planned(student, name, laying) for name in PLAIN_WARS)
    needs_no_counts = laying.face_down or not takes_the_table(planned(student, "player_1_wins"))
    return all(
        game.follows_the_plan and (needs_no_counts or takes_the_table(game)) for game in games
    )


def takes_the_table(game):
    """As far as the PILES line after its first trick says."""
    piles = game.piles_after(0)
    return piles is None or piles.values in ((), game.script.tricks[0].counts)


def misprints_wars(student):
    """Its wars have the right winners, but it prints other cards for them, or none."""
    if any(planned(student, name).follows_the_plan for name in PLAIN_WARS):
        return False
    games = (planned(student, plan) for plan in (*PLAIN_WARS, "W111", "W222", "W1111", "W2222"))
    return all(game.winners == game.script.winners for game in games)
