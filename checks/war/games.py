"""Playing a planned game with a program, whatever else that program gets wrong.

The deck is arranged so that the program's own deal gives the planned piles.
"""

import random
from dataclasses import dataclass
from functools import cache, cached_property

from autograder import Call, Student

from .deals import PICKS, find_deal
from .misprints import with_cards_for_ranks, with_the_cards_of_wars, with_winners_by_the_piles
from .piles import pile, war
from .plans import PLANS, SEED, Laying, Script, places_by_the_rules, script_of
from .reading import facts_in

FULL_DECK = len(war.FACES) * len(war.SUITS)
BY_THE_RULES = Laying(war.FACE_DOWN)


@dataclass
class Game:
    call: Call
    script: Script | None = None
    student: Student | None = None
    is_second_in_a_row: bool = False
    misprints_wars: bool = False

    @cached_property
    def printed(self):
        return facts_in(self.script.lines if self.is_right else self.call.lines)

    @cached_property
    def facts(self):
        """What happened, where a line that is filled in wrongly can be read past."""
        faces, tricks = (self.script.faces, self.script.tricks) if self.script else ([], [])
        facts = with_cards_for_ranks(self.printed, faces, self.call.setup)
        facts = with_winners_by_the_piles(facts, tricks)
        return with_the_cards_of_wars(facts, tricks) if self.misprints_wars else facts

    @cached_property
    def is_right(self):
        """But for stray lines and misspellings."""
        if self.script is None or len(self.call.lines) < len(self.script.lines) // 2:
            return False
        return self.call.compare_output(self.script.lines).difference is None

    def of_kind(self, kind):
        return [fact for fact in self.facts if fact.kind == kind]

    def values(self, kind):
        return [fact.values for fact in self.of_kind(kind) if fact.values]

    @property
    def faces(self):
        return self.values("PLAYS")

    @property
    def winners(self):
        return [winner for (winner,) in self.values("WINS")]

    @property
    def starts_as_planned(self):
        """It turned up the planned cards, and perhaps more."""
        return self.faces[: len(self.script.faces)] == self.script.faces

    @property
    def follows_the_plan(self):
        """It turned up the planned cards, and no more."""
        if self.faces:
            return self.faces == self.script.faces
        return self.winners == self.script.winners

    def piles_after(self, trick):
        """The last PILES line between this trick's cards and the next one's, if there is one."""
        lines, starts = self.of_kind("PILES"), [fact.place for fact in self.of_kind("PLAYS")]
        if not starts:
            return next(iter(lines[trick:]), None)
        shown = sum(len(each.faces) for each in self.script.tricks[: trick + 1])
        start, end = (min(starts[at:], default=float("inf")) for at in (shown - 1, shown))
        return next((fact for fact in reversed(lines) if start < fact.place < end), None)

    def fail(self, message, mistake, trick=0, expected="", fact=None):
        """Show the piles before this trick, counted from 0, and the line that went wrong."""
        evidence = {"structure": self.picture(trick), "focus": self._lines_of(trick)}
        if not fact:
            self.call.expect_finished(mistake, when=self._situation(trick), **evidence)
            evidence |= self.call.at_return()
        self.call.fail(message, mistake, **evidence | self.call.at_output(fact, expected))

    def _situation(self, trick):
        """The opening words for a crash."""
        if self.script is None or not (
            self.faces or self.student and first_deal(self.student).faces
        ):
            return ""
        planned_trick = self.script.tricks[trick]
        if 0 in (planned_trick.counts or ()) and self.starts_as_planned:
            return f"After player {3 - planned_trick.winner} had laid their last card"
        return planned_trick.special and f"In a game with {planned_trick.special}"

    def picture(self, trick):
        """The piles before this trick. If they hold cards that may be out of order: as dealt."""
        if self.script is None:
            return None
        had_a_war = any(each.is_a_war for each in self.script.tricks[:trick])
        is_known = not trick or (
            not had_a_war and self.student and planned(self.student, "pick_up_order").is_right
        )
        piles = self.script.tricks[trick if is_known else 0].piles
        heads = {f"player {player}": pile(*names)[0] for player, names in piles.items()}
        return self.call.picture(f"trick {trick + 1}" if is_known else "as dealt", heads)

    def _lines_of(self, trick):
        starts = [fact.place for fact in self.of_kind("PLAYS")]
        tricks = self.script.tricks[: trick + 1] if self.script else []
        before, end = (sum(len(each.faces) for each in some) for some in (tricks[:-1], tricks))
        start = min(starts[before : before + 1], default=len(self.call.lines)) - 1
        return max(start, 1), min(starts[end : end + 1], default=len(self.call.lines)) + 1


def play(program, deck, seed=SEED, numbers=(), limit=0, games=1, memory=False):
    """The call of play_round for each game. `numbers` are changed in the program's own code."""
    picks = PICKS[seed](len(deck)) if seed in PICKS else ()
    if numbers:
        program.set_numbers(dict(numbers))
    if limit:
        program.set_numbers({war.TRICK_LIMIT + more: limit + more for more in (-1, 0, 1)})
        program.set_constants(TRICK_LIMIT=limit)
    if strange := [name.split()[0] for name in deck if name.split()[0] not in war.FACES]:
        program.set_constants(FACES=[*war.FACES, *sorted(strange, key=int)])
    program.write_files({"deck.txt": "\n".join(deck)})
    calls = []
    while len(calls) < games and all(call.finished for call in calls):
        if not calls or limit:
            program.seed(SEED if picks else seed, picks)
        calls.append(program.call("play_round", steps="short_game", memory=memory))
        chance = seed if picks else f"seed {seed}"
        calls[-1].setup = f"{chance}, game {len(calls)}\ndeck.txt: {', '.join(deck)}"
        calls[-1].setup += f"\nthe trick limit set to {limit}" * bool(limit)
    return calls


def games_with(student, deck, seed=SEED, limit=0, games=1):
    """A program that can only play 52 cards has that number changed, and is charged for it once."""
    numbers = sized(len(deck)) if student.once(needs_a_full_deck) else ()
    return student.once(play, deck, seed, numbers, limit, games)


def sized(size):
    return [(FULL_DECK, size), (FULL_DECK - 1, size - 1), (FULL_DECK // 2, size // 2)]


def needs_a_full_deck(student):
    if not any(student.uses_number(number) for number, _ in sized(0)):
        return False
    deck = arranged("player_2_wins")
    as_it_is, changed = (Game(student.once(play, deck, SEED, n)[0]) for n in ((), sized(len(deck))))
    return how_far(changed) > how_far(as_it_is)


def how_far(game):
    """A game with no tie starts, returns, and ends at an empty pile."""
    other_endings = game.of_kind("CANNOT_FINISH") + game.of_kind("LIMIT_REACHED")
    return bool(game.faces), game.call.finished, not other_endings


@cache
def script(name, laying=BY_THE_RULES):
    return script_of(war, name, laying)


@cache
def arranged(name, laying=BY_THE_RULES):
    """For the handout's deal."""
    wanted = script(name, laying)
    return wanted.deck(places_by_the_rules(war, wanted.size, random.Random(SEED)))


def planned(student, name, laying=BY_THE_RULES, limit=0, again=False):
    """The game of this plan. `again` plays it twice in one run, and gives the second."""
    return student.once(_planned, name, laying, limit, again)


def _planned(student, name, laying, limit, again):
    wanted = script(name, laying)
    is_usual = deals_by_the_rules(student) and not leaves_a_card(student)
    if own := not is_usual and student.once(own_deal, wanted.size):
        seed, deck = own.seed, wanted.deck(own.places, own.spares)
    else:
        seed, deck = SEED, arranged(name, laying)
    call = games_with(student, deck, seed, limit, 1 + again)[-1]
    if name in PLANS and not limit and (seed, deck) == (SEED, arranged(name)):
        call.example = name
    return Game(call, wanted, student, again)


def with_the_usual_deck(student, name):
    """The game of this plan, with the deck arranged for the handout's deal."""
    (call,) = games_with(student, arranged(name))
    call.example = name
    return Game(call, script(name))


def first_deal(student):
    return with_the_usual_deck(student, "player_1_wins")


def deals_by_the_rules(student):
    """As far as the game shows it."""
    game = student.once(first_deal)
    return game.faces == game.script.faces[: len(game.faces)]


def leaves_a_card(student):
    """Its deal is the handout's, but stops one card short."""
    game = student.once(first_deal)
    held = sum(next(iter(game.values("PILES")), ()))
    return held == game.script.size - 1 and game.faces == game.script.faces[:-1]


def own_deal(student, size):
    """How the program deals two piles with `size` cards in all, if that can be seen."""

    def turned_up(deck, seed):
        return Game(games_with(student, deck, seed, limit=len(deck))[0]).faces[: len(deck)]

    if size == (usual := script("player_1_wins").size):
        return find_deal(turned_up, size)
    known = student.once(own_deal, usual)
    return known and find_deal(turned_up, size, known)
