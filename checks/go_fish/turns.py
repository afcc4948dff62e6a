"""Playing a turn with a program, and holding it against the solution's."""

import hashlib
import json
from dataclasses import dataclass

from autograder import Mistake

from .cards import MEANINGS, NAMES, RANKS, Table, go_fish, in_words
from .structure import EMPTY_DECK, expect_table

# Sooner or later one of these is a good answer to any question.
SPARE_ANSWERS = [str(rank) for rank in RANKS] * 8
MOST_SEEDS = 3000

AGAIN = "goes on only if that card makes a pair"
DRAW_RULE = (
    "Step 3: after a miss the player draws one card, and the turn "
    + (AGAIN if go_fish.LUCKY_DRAW_GOES_AGAIN else "ends even if it makes a pair")
    + ". If there is no card to draw, the game is over."
)
HIT_RULE = "Step 3: after a hit the card changes hands, the pair is laid, and the turn goes on."
REFILL_RULE = (
    "Step 4: after every request, first the asker and then the seat asked, if its hand is empty,"
    f" draws {go_fish.HAND_SIZE} cards or all that are left. If a hand is still empty, the game is"
    " over."
)
SIZE_RULE = f"The deal and each refill are {go_fish.HAND_SIZE} cards: HAND_SIZE."
SHOWING_RULE = (
    "Step 2: the human's turn opens with the table, once. A computer's turn shows only its"
    " requests and their answers."
)

LUCKY_DRAW = "no second go" if go_fish.LUCKY_DRAW_GOES_AGAIN else "second go"
# Each is the solution with one rule changed, so they follow the rules of the term.
WRONG_RULES = {
    Mistake(f"{LUCKY_DRAW} after a lucky draw", DRAW_RULE, True): {
        "LUCKY_DRAW_GOES_AGAIN": not go_fish.LUCKY_DRAW_GOES_AGAIN
    },
    **{
        Mistake(f"hands of {size}", SIZE_RULE, True): {"HAND_SIZE": size}
        for size in range(max(1, go_fish.HAND_SIZE - 2), go_fish.HAND_SIZE + 3)
        if size != go_fish.HAND_SIZE
    },
}


@dataclass(frozen=True)
class Position:
    """Three hands, the asker's first, and the first requests: (seats further on, rank)."""

    hands: tuple[str, ...]
    requests: tuple[tuple[int, int], ...]
    deck: str = ""
    pairs: str = ""
    """The asker's."""
    stock: int = 0
    """How many other cards lie under `deck`."""
    names: tuple[str, ...] = NAMES

    def table(self, me):
        used = " ".join([*self.hands, self.pairs]).split()
        used += [code for code in MEANINGS for top in self.deck.split() if code[:-1] == top[:-1]]
        # Every fifth card of a sorted deck, so that neighbours differ in rank.
        others = [code for code in (list(MEANINGS) * 5)[::5] if code not in used]
        deck = " ".join([*others[: self.stock], self.deck])
        hands = self.hands[-me:] + self.hands[:-me]
        return Table(hands, [""] * me + [self.pairs], deck, self.names)

    def requests_of(self, me):
        return [((me + further) % len(self.hands), rank) for further, rank in self.requests]


def play_turn(program, position, me, seed):
    table, typed = position.table(me), []
    if me == go_fish.HUMAN:
        typed = [str(number) for request in position.requests_of(me) for number in request]
        typed += SPARE_ANSWERS
    deck = in_words(table.state()["deck"])
    program.seed(seed)
    call = program.call("take_turn", table.players, me, table.deck, typed=typed)
    answers = ", ".join(typed[: len(typed) - call.unread][:12])
    call.setup = f"names: {', '.join(player.name for player in table.seats)}"
    call.setup += f"\ndeck, top card last: {deck}\n" + (
        f"typed: {answers}" if typed else f"seed {seed}"
    )
    return call, table


def outcome_of(call, table):
    return {"lines": call.template_lines, "goes_on": call.value, "table": table.state()}


def staged_turn(program, position, me):
    """The solution's turn. A computer gets the first seed with which it asks as planned."""
    named = Position(**vars(position) | {"names": NAMES})
    planned = [
        go_fish.ASKS.format(asker=NAMES[me], asked=NAMES[seat], rank=go_fish.rank_name(rank))
        for seat, rank in position.requests_of(me)
    ]

    def follows_the_plan(seed):
        call, _ = program.once(play_turn, named, me, seed)
        asked = (line for line in call.lines if fits(go_fish.ASKS, line))
        return all(line == plan for line, plan in zip(asked, planned, strict=False))

    seed = next(filter(follows_the_plan, range(1 if me == go_fish.HUMAN else MOST_SEEDS)), 0)
    call, table = program.once(play_turn, position, me, seed)
    call.expect_finished()
    return {"seed": seed} | outcome_of(call, table)


def fits(template, line):
    """Whether the line has the longest fixed words of the template."""
    pieces = [piece.rpartition("}")[2] for piece in template.split("{")]
    return max(pieces, key=len) in line


def digest(data):
    return hashlib.sha256(json.dumps(data, default=str).encode()).hexdigest()[:12]


def turn_digest(program, position, me, seed):
    return digest(outcome_of(*play_turn(program, position, me, seed)))


def turn_of(student, position, me):
    """The student's call, the table that it left, and the solution's outcome."""
    due = student.reference(staged_turn, position, me)
    return *student.once(play_turn, position, me, due["seed"]), due


def expect_staged_turn(student, position, me, rule, mistake=None):
    call, table, due = turn_of(student, position, me)
    recognise = student.known_mistakes(WRONG_RULES, turn_digest, position, me, due["seed"])
    outcome = outcome_of(call, table)
    if not mistake and not (call.finished and outcome.items() <= due.items()):
        mistake = symptom(call, table, me, due) or recognise(digest(outcome))
    # Showing a computer's cards has a check of its own.
    if me != go_fish.HUMAN and [s for s in call.lines if not is_private(s)] == due["lines"]:
        due = due | {"lines": call.lines}
    expect_turn(student, table, due, rule, mistake)


def is_private(line):
    """Whether only the human's turn may print this line."""
    return any(fits(t, line) for t in (go_fish.YOUR_HAND, go_fish.YOU_DRAW, go_fish.LUCKY_DRAW))


def expect_turn(student, table, due, rule="", mistake=None):
    call = student.last
    call.expect_output(due["lines"], lambda difference: mistake or table_rule(difference) or rule)
    mistake = mistake or Mistake("", rule)
    expect_table(student, table, due["table"], mistake)
    call.expect_return(due["goes_on"], mistake)


def table_rule(difference):
    lines = difference.expected[:1] + difference.actual[:1]
    return SHOWING_RULE if go_fish.TABLE in lines else None


def symptom(call, table, me, due):
    """The well-known mistake that a wrong turn shows, if any."""
    lines, hands = call.template_lines, table.state()["hands"]
    if not call.finished:
        if "pop from empty" in call.reply.problem.text:
            return EMPTY_DECK
        return None if hands[me] else Mistake("request from an empty hand", REFILL_RULE)
    for seat, hand in enumerate(hands):
        refilled = due["table"]["hands"][seat] and len(table.before[seat, "hand"]) == 1
        if refilled and not hand and table.deck:
            who = "the asker" if seat == me else "the seat that was asked"
            return Mistake(f"no refill for {who}", REFILL_RULE)
    stopped_early = lines and lines == due["lines"][: len(lines)] != due["lines"]
    if stopped_early and fits(go_fish.HANDS_OVER, lines[-1]) and call.value:
        return Mistake("no second go after a hit", HIT_RULE)
    return None
