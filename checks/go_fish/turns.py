"""Playing one turn from a planned position, and reading off what the program did."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from autograder import Call

from .cards import MEANINGS, NAMES, RANKS, Table, go_fish, hands_picture, in_words, rank_of
from .reading import facts_in, of_kind
from .rules import WENT_WRONG, expect_no_crash
from .structure import expect_table

# Sooner or later one of these is a good answer to any question.
SPARE_ANSWERS = [str(rank) for rank in RANKS] * 20
SEATS = range(3)
MOST_SEEDS = 3000


@dataclass(frozen=True)
class Position:
    """Three hands, the asker's first, and the first requests: (seats further on, rank)."""

    hands: tuple[str, ...]
    requests: tuple[tuple[int, int], ...]
    deck: str = ""
    pairs: tuple[str, ...] = ("", "", "")
    stock: int = 0
    """How many cards of other ranks lie under `deck`."""
    names: tuple[str, ...] = NAMES

    def table(self, me):
        used = set(map(rank_of, " ".join([*self.hands, *self.pairs, self.deck]).split()))
        others = sorted((c for c in MEANINGS if rank_of(c) not in used), key=lambda code: code[-1])
        deck = " ".join([*others[: self.stock], self.deck])
        hands, pairs = (each[-me:] + each[:-me] for each in (self.hands, self.pairs))
        return Table(hands, pairs, deck, self.names)

    def requests_of(self, me):
        return [((me + further) % len(SEATS), rank) for further, rank in self.requests]


@dataclass
class Turn:
    position: Position
    me: int
    call: Call
    table: Table
    before: dict
    """The state of the table."""
    answers: list[str]
    """Those that the program read."""

    @cached_property
    def after(self):
        return self.table.state()

    @cached_property
    def facts(self):
        return facts_in(self.call.lines)

    @property
    def asked(self):
        """The seat that is asked first."""
        return self.position.requests_of(self.me)[0][0]

    @cached_property
    def requests(self):
        """How many it made, by its lines or else by the cards that moved."""
        asks = of_kind(self.facts, "ASKS") or of_kind(self.facts, "HANDS_OVER", "GO_FISH")
        doubled = [b for a, b in pairwise(asks) if (a.text, a.place + 1) == (b.text, b.place)]
        return len(asks) - len(doubled) or self.hits + bool(self.drawn(self.me))

    @property
    def hits(self):
        """By its lines, or by the cards that have left the other hands."""
        held = ((seat, code) for seat in SEATS for code in self.before["hands"][seat].split())
        gone = sum(seat != self.me and code not in self.hand(seat) for seat, code in held)
        return len({fact.text for fact in of_kind(self.facts, "HANDS_OVER")}) or gone

    @property
    def has_every_card(self):
        """It returned, and every card is in exactly one place."""
        before, after = (
            " ".join([*state["hands"], *state["pairs"], state["deck"]]).split()
            for state in (self.before, self.after)
        )
        return self.call.finished and sorted(before) == sorted(after)

    @property
    def picture(self):
        return hands_picture(self.call, "before", self.before["hands"], self.position.names)

    def name(self, seat=None):
        return self.position.names[self.me if seat is None else seat]

    def hand(self, seat):
        return self.after["hands"][seat].split()

    def pairs(self, seat):
        return self.after["pairs"][seat].split()

    def gained(self, seat):
        had = f"{self.before['hands'][seat]} {self.before['pairs'][seat]}".split()
        return {*self.hand(seat), *self.pairs(seat)} - set(had)

    @property
    def cards_taken(self):
        """From the deck, by anyone."""
        return len(self.before["deck"].split()) - len(self.after["deck"].split())

    def drawn(self, seat):
        return self.gained(seat) & set(self.before["deck"].split())

    def top(self, count):
        """The top cards of the deck before the turn."""
        return self.before["deck"].split()[::-1][:count]

    def asks_with_no_hand(self):
        problem = self.call.reply.problem
        is_asking = problem and any(name.endswith("_request") for *_, name in problem.frames)
        is_stuck = problem and problem.kind == "input"
        return bool(is_asking or is_stuck) and not self.hand(self.me)

    def fail(self, message, mistake, fact=None, line="", **evidence):
        """`fact` is the printed line that shows it, and `line` the one that should be there."""
        if fact is None and not self.asks_with_no_hand():
            expect_no_crash(self.call, mistake, structure=self.picture)
        evidence |= self.call.at_output(fact, line)
        self.call.fail(message, mistake, structure=self.picture, **evidence)


def play_turn(program, position, me, seed, drift=0):
    """Every seat gets the answers, so that one taken for the human still plays as planned."""
    table = position.table(me)
    table.seats[position.requests_of(me)[0][0]].hand_count -= drift
    before = table.state()
    typed = [str(number) for request in position.requests_of(me) for number in request]
    typed += SPARE_ANSWERS
    program.seed(seed)
    call = program.call("take_turn", table.players, me, table.deck, typed=typed)
    answers = typed[: len(typed) - call.unread]
    call.setup = f"deck, top card last: {in_words(before['deck'])}\n"
    call.setup += f"typed: {', '.join(answers[:12])}" if answers else f"seed {seed}"
    if drift:
        call.setup += "\nThe check lowers the hand_count of the seat asked, since you never do."
    return Turn(position, me, call, table, before, answers)


def outcome_of(call, table):
    call.expect_finished()
    return {"lines": call.lines, "goes_on": call.value, "table": table.state()}


def staged_turn(program, position, me):
    """The solution's turn, with the first seed that makes a computer ask as planned."""
    computer = me or SEATS[-1]  # whose random choices come out as those of seat 0 would
    planned = [
        (NAMES[computer], NAMES[seat], go_fish.rank_name(rank))
        for seat, rank in position.requests_of(computer)
    ]

    def follows_the_plan(seed):
        turn = program.once(play_turn, replace(position, names=NAMES), computer, seed)
        asked = zip(of_kind(turn.facts, "ASKS"), planned, strict=False)
        return all(fact.values == plan for fact, plan in asked)

    seed = next(filter(follows_the_plan, range(MOST_SEEDS)), 0)
    turn = program.once(play_turn, position, me, seed)
    return {"seed": seed} | outcome_of(turn.call, turn.table)


def by_the_rules(student, position, me):
    return student.reference(staged_turn, position, me)


def right_lines(student, turn):
    return by_the_rules(student, turn.position, turn.me)["lines"]


def turns(student, *positions, seats=SEATS, drift=0):
    """Each position from each seat. `drift` is taken off the count of the seat that is asked."""
    for me in seats:
        for position in positions:
            seed = by_the_rules(student, position, me)["seed"]
            yield student.once(play_turn, position, me, seed, drift)


def same_seat(student, turn, position):
    """Another turn of this seat, which shows how it plays some other rule."""
    return next(turns(student, position, seats=[turn.me]))


def expect_turn(student, table, expected):
    """In the last call, every line, every list and the value are the solution's."""
    call = student.last
    call.expect_output(expected["lines"], lambda _: WENT_WRONG)
    expect_table(student, table, expected["table"], WENT_WRONG)
    call.expect_return(expected["goes_on"], WENT_WRONG)
