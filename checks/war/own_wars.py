"""How a program fights its wars, so that one mistake there does not spoil the other rules."""

from dataclasses import fields
from functools import cached_property

from .games import Game, planned
from .piles import war
from .reading import facts_in

PLAIN_WARS = ("war_player_1_wins", "war_player_2_wins")


def with_wars(student, name, **options):
    """The game of this plan, for as many face-down cards as the program lays."""
    count = student.once(face_down_count)
    game = planned(student, name, war.FACE_DOWN if count is None else count, **options)
    if student.once(misprints_wars):
        return MisprintedGame(*(getattr(game, field.name) for field in fields(game)))
    return game


def if_wars_work(student, *names, **options):
    """Games with a war, for a rule that is not about wars; or none, if they would mislead."""
    can_be_followed = student.once(face_down_count) is not None
    return [with_wars(student, name, **options) for name in names if can_be_followed]


def face_down_count(student):
    """How many cards this program lays face down, or None if no number explains its wars."""
    if lays(student, war.FACE_DOWN) or student.once(misprints_wars):
        return war.FACE_DOWN
    game = counting_game(student)
    pairs = list(zip(game.script.piles[1], game.script.piles[2], strict=True))
    second = [fact.values for fact in game.of_kind("PLAYS")[1:2]]
    counts = [pairs.index(pair) - 1 for pair in second if pair in pairs[1:]]
    return next((count for count in counts if lays(student, count)), None)


def counting_game(student):
    """After its tie, every pair of cards could decide a war."""
    return planned(student, "=" + "1" * (2 * war.FACE_DOWN + 3), 0)


def lays(student, face_down):
    """With no card face down, only what the winner takes tells a war from a tie that is skipped."""
    games = (planned(student, name, face_down) for name in PLAIN_WARS)
    return all(game.follows_the_plan and (face_down or takes_the_table(game)) for game in games)


def takes_the_table(game):
    return game.values("PILES")[:1] in ([], [game.script.tricks[0].counts])


def misprints_wars(student):
    """Its wars have the right winners, but it prints other cards for them, or none."""
    if any(planned(student, name).follows_the_plan for name in PLAIN_WARS):
        return False
    games = (planned(student, plan) for plan in (*PLAIN_WARS, "W111", "W222", "W1111", "W2222"))
    return all(game.winners == game.script.winners for game in games)


class MisprintedGame(Game):
    """A trick with a tie that ends as planned is read as if it had printed the planned cards."""

    @cached_property
    def facts(self):
        facts, start = super().facts, -1
        ends = [fact for fact in facts if fact.kind in ("WINS", "CANNOT_FINISH")]
        for trick, end in zip(self.script.tricks, ends, strict=False):
            if (end.values if end.kind == "WINS" else (0,)) != (trick.winner,):
                break
            if war.TIE in trick.lines:
                facts = [f for f in facts if f.kind != "PLAYS" or not start < f.place < end.place]
                plays = [fact for fact in facts_in(trick.lines) if fact.kind == "PLAYS"]
                facts = [fact._replace(place=end.place) for fact in plays] + facts
            start = end.place
        return sorted(facts, key=lambda fact: fact.place)
