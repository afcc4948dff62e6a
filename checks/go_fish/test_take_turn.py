"""take_turn. Each staged turn is played from every seat: by the human, and by two computers."""

import re
from dataclasses import replace
from functools import partial

from autograder import Mistake, expect_any, points

from .cards import NAMESAKES, card, go_fish, rank_of
from .structure import NAME_AS_IDENTITY, expect_nothing_kept, one_check_a_rule
from .turns import (
    DRAW_RULE,
    HIT_RULE,
    REFILL_RULE,
    SHOWING_RULE,
    Position,
    expect_staged_turn,
    is_private,
    turn_of,
)

SHOWS_A_SECRET = Mistake("a computer's turn shows a card", SHOWING_RULE)
SEATS = range(3)
HAND = go_fish.HAND_SIZE

MISS = Position(("3C 9D", "5H KS", "3D QC"), ((1, 3),), "2C 8S JH")
HIT = Position(("3C 9D JH", "3H 5H", "4D QC"), ((1, 3), (1, 9)), "2C KS", pairs="3S 3D")
HITS = Position(("AS 6D KH", "5H 8D KC", "AD QC"), ((1, 13), (2, 1), (2, 6)), "2C 10S")
LUCKY = Position(("3C 9D", "5H KS", "4D QC"), ((1, 3), (1, 3)), "2C 8S 9H")
LUCKY_AS_ASKED = Position(("3C 9D", "5H KS", "4D QC"), ((2, 3), (1, 9)), "2C 8S 3H")
ASKER_EMPTY = Position(("3C", "3H 5H", "QC"), ((1, 3), (2, 8)), "8S", stock=HAND + 1)
LUCKY_EMPTY = Position(("3C", "5H", "QC"), ((1, 3), (2, 8)), "8S 3H", stock=HAND + 1)
ALL_HITS = Position(("AC 4C 6C 9C", "AD 4D 6D 9D QD", "AH 4H 6H 9H KH"), ((1, 1),), "2S")
ASKED_EMPTY = Position(("3C 9D", "3H", "QC"), ((1, 3), (2, 9)), "8S 8D", stock=HAND + 1)
BOTH_EMPTY = Position(("3C", "QC", "3H"), ((2, 3), (1, 8)), "8S", stock=2 * HAND + 1)
SHORT_REFILL = Position(("3C 9D", "3H", "QC"), ((1, 3), (1, 9), (2, 9)), "8S 5D")
LAST_CARD = Position(("3C", "5H", "QC"), ((1, 3),), "8S")
NO_CARD = Position(("3C 9D", "3H 5H", "QC"), ((1, 3), (2, 9)))
STILL_EMPTY = [
    Position(("3C", "3H 5H", "QC"), ((1, 3),), "8S 8D"),
    Position(("3C 9D", "3H", "QC"), ((1, 3),)),
    Position(("3C", "QC", "3H"), ((2, 3),), "8S"),
    Position(("3C", "5H", "QC"), ((1, 3),), "3H"),
]

RULES = {
    "miss": (
        1,
        "After a miss the player draws the top card, and the turn ends.",
        DRAW_RULE,
        [MISS],
    ),
    "hit": (1.5, "After a hit the pair is laid down, and the turn goes on.", HIT_RULE, [HIT, HITS]),
    "lucky_draw": (
        1,
        "A drawn card that makes a pair is played by the rule.",
        DRAW_RULE,
        [LUCKY, LUCKY_AS_ASKED],
    ),
    "refill_asker": (
        1,
        "An asker whose hand is empty draws a new one.",
        REFILL_RULE,
        [ASKER_EMPTY, LUCKY_EMPTY, ALL_HITS],
    ),
    "refill_asked": (
        1,
        "A seat that hands over its last card draws a new hand, after the asker.",
        REFILL_RULE,
        [ASKED_EMPTY, BOTH_EMPTY, SHORT_REFILL],
    ),
    "no_card": (
        1,
        "The game is over when a player must fish and cannot, and no sooner.",
        DRAW_RULE,
        [LAST_CARD, NO_CARD],
    ),
    "still_empty": (
        1,
        "The game is over when a hand is still empty after the refills.",
        REFILL_RULE,
        STILL_EMPTY,
    ),
}
POSITIONS = [position for *_, positions in RULES.values() for position in positions]


@one_check_a_rule("take_turn", "title, rule, positions", RULES)
def test_turn(student, title, rule, positions):
    """{title}"""
    for position in positions:
        for me in SEATS:
            expect_staged_turn(student, position, me, rule)


@points(0.5, "take_turn")
def test_turn_among_namesakes(student):
    """The human is seat 0, whatever the players are called."""
    for me in SEATS:
        expect_staged_turn(student, HIT, me, HIT_RULE)
        expect_staged_turn(student, replace(HIT, names=NAMESAKES), me, "", NAME_AS_IDENTITY)


def expect_real_turns(student):
    """One turn is played right, or at least moves the right cards."""

    def expect_the_right_cards(position, me):
        call, table, due = turn_of(student, position, me)
        if not call.finished or table.state() != due["table"]:
            expect_staged_turn(student, position, me, "")

    expect_any([partial(expect_the_right_cards, p, me) for p in (MISS, HIT) for me in SEATS])


@points(2, "take_turn")
def test_computers_keep_their_cards_secret(student):
    """A computer's turn shows no hand and no drawn card."""
    expect_real_turns(student)
    for position in POSITIONS:
        for me in SEATS[1:]:
            call, _, due = turn_of(student, position, me)
            for line in own_lines(call, due):
                if is_private(line) or names_a_secret(line, due["table"]):
                    give_away(call, line)
    # Bare ranks could be any numbers, so they count only if they show in each of three turns.
    turns = [turn_of(student, position, 1) for position in (MISS, HIT, HITS)]
    for secret in zip(*map(secret_ranks, (MISS, HIT, HITS)), strict=True):
        shown = [showing(r, call, due) for r, (call, _, due) in zip(secret, turns, strict=True)]
        if all(shown):
            give_away(turns[0][0], shown[0])


def own_lines(call, due):
    return [line for line in call.lines if line not in due["lines"]]


def names_a_secret(line, table):
    """Whether the line names a card that is still in a hand or in the deck after the turn."""
    cards = map(card, " ".join([*table["hands"], table["deck"]]).split())
    patterns = (rf"\b({c.rank}|{go_fish.rank_name(c.rank)})\W*(of)?\W*{c.suit}" for c in cards)
    return any(re.search(pattern, line) for pattern in patterns)


def secret_ranks(position):
    """The rank of the drawn card, and for each hand those that stay in it."""
    hits = {rank for _, rank in position.requests[:-1]}
    kept = [set(map(rank_of, hand.split())) - hits for hand in position.hands]
    return [{rank_of(position.deck.split()[-1])}, *map(sorted, kept)]


def showing(ranks, call, due):
    """The first line of the student's own that has one of these ranks, if all of them are shown."""
    own = own_lines(call, due)
    found = [
        next((line for line in own if re.search(rf"\b({r}|{go_fish.rank_name(r)})\b", line)), "")
        for r in ranks
    ]
    return found[0] if all(found) else ""


def give_away(call, line):
    printer = call.reply.printed.get(line.strip())
    message = f"A computer's turn printed {line[:200]!r}, which the others may not see."
    remark = "this line printed it" if printer else ""
    call.fail(message, SHOWS_A_SECRET, line=printer, remark=remark, structure=None)


@points(0.5, "take_turn")
def test_take_turn_words(student):
    """take_turn prints the given lines and no other, and keeps no node that it is done with."""
    for position in POSITIONS:
        for me in SEATS:
            call, _, due = turn_of(student, position, me)
            call.expect_exact_output(due["lines"])
    expect_real_turns(student)

    def arguments():
        table = STILL_EMPTY[2].table(go_fish.HUMAN)
        return table.players, go_fish.HUMAN, table.deck

    expect_nothing_kept(student, "take_turn", arguments, typed=["2", "3"])
