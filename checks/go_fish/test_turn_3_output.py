"""What take_turn prints, apart from how it plays."""

import re
from itertools import chain, zip_longest

from autograder import Mistake, holds

from . import reading
from . import test_turn_1_requests as requests
from .cards import card, go_fish, rank_of
from .positions import CROWDED, HIT, HITS, LONG_TURN, LUCKY, MISS, POSITIONS, RARE
from .reading import facts_in, first, of_kind
from .rules import expect_given_words
from .test_turn_1_requests import rule
from .turns import SEATS, by_the_rules, expect_turn, play_turn, right_lines, turns

SHOWS_A_SECRET = Mistake(
    "a computer's turn shows a card",
    "A computer's turn shows only its requests and their answers.",
    step="step 2",
)


@rule(0.75)
def test_shows_the_table_once(student):
    """Step 2: the human's turn opens with the table, once. A computer's turn shows none."""
    hint = "Call show_table for the human only, before the first request of the turn."
    mistake = Mistake("the table is shown at the wrong time", hint, step="step 2")
    for turn in turns(student, MISS, HIT):
        shown, is_human = of_kind(turn.facts, "TABLE"), turn.me == go_fish.HUMAN
        opening = first(of_kind(turn.facts, "TABLE", "YOUR_HAND", "ASKS"))
        if is_human and not (opening and opening.kind == "TABLE"):
            turn.fail(
                "The human's turn should open with the table.", mistake, opening, go_fish.TABLE
            )
        if shown[is_human:]:
            what = "more than once in one turn" if is_human else "in a computer's turn"
            turn.fail(f"The table is shown {what}.", mistake, shown[is_human])


def first_request(facts):
    starts = of_kind(facts, "ASKS")[1:] or of_kind(facts, "HANDS_OVER", "GO_FISH")[1:]
    return facts[: starts[0].place] if starts else facts


def expect_lines(student, turn, kinds, mistake, with_values=True):
    """The lines of these kinds, in the first request. The check of the words judges own words."""
    expected, printed = (
        of_kind(first_request(facts), *kinds)
        for facts in (facts_in(right_lines(student, turn)), turn.facts)
    )
    # A doubled line, or one in other words that fits nothing here, is only a stray one.
    distinct = {fact.text if fact.is_given else fact.kind: fact for fact in printed}.values()
    printed = [fact for fact in distinct if fact.is_given or of_kind(expected, fact.kind)]
    for right, fact in zip_longest(expected, printed):
        if right and not of_kind(printed, right.kind):
            turn.fail(f"The line {right.kind} is not printed.", mistake, line=right.text)
        if fact and fact.is_given:
            line = right.text if right else ""
            if right is None or fact.kind != right.kind:
                turn.fail(f"{fact.kind} is printed where it does not belong.", mistake, fact, line)
            if with_values and line not in fact.text:
                turn.fail(f"{fact.kind} is filled in with a wrong value.", mistake, fact, line)


@rule(0.5)
def test_prints_each_request(student):
    """Step 3: each request prints ASKS, and then HANDS_OVER or GO_FISH."""
    hint = (
        "Step 3 has an example of each line. Compare its names, its rank and its card with yours."
    )
    mistake = Mistake("a request is printed wrongly", hint, step="step 3")
    for turn in turns(student, MISS, HIT, HITS):
        if turn.call.finished or of_kind(turn.facts, "HANDS_OVER", "GO_FISH"):
            as_planned = turn.me == go_fish.HUMAN or holds(
                student, requests.test_a_hit_makes_a_pair
            )
            expect_lines(student, turn, reading.REQUEST, mistake, as_planned)


@rule(0.5)
def test_tells_the_human_the_draw(student):
    """Step 3: the human's draw prints YOU_DRAW, and LUCKY_DRAW if it makes a pair."""
    hint = (
        "After the human's miss print YOU_DRAW, and then LUCKY_DRAW only if the card made a pair."
    )
    mistake = Mistake("a draw is printed wrongly", hint, step="step 3")
    for turn in turns(student, MISS, LUCKY, seats=[go_fish.HUMAN]):
        if turn.position is MISS or turn.pairs(turn.me):
            expect_lines(
                student, turn, reading.DRAW, mistake, turn.drawn(turn.me) >= {*turn.top(1)}
            )


@rule(0.75)
def test_computers_keep_their_cards_secret(student):
    """Step 2: a computer's turn shows no hand, and nothing about a drawn card."""
    for turn in turns(student, *POSITIONS, seats=SEATS[1:]):
        for fact in turn.facts:
            is_private = fact.is_given and fact.kind in ("YOUR_HAND", *reading.DRAW)
            if is_private or (not fact.is_given and names_a_secret(fact.text, turn)):
                give_away(turn, fact)
    # Bare ranks could be any numbers, so they count only if they show in each of three turns.
    played = list(turns(student, MISS, HIT, HITS, seats=[1]))
    for secret in zip(*map(secret_ranks, (MISS, HIT, HITS)), strict=True):
        if all(shown := list(map(showing, secret, played))):
            give_away(played[0], shown[0])


def names_a_secret(line, turn):
    """Whether the line names a card that the table does not see: any but one that is asked for."""
    wanted = {rank for _, rank in turn.position.requests}
    codes = " ".join([*turn.before["hands"], turn.before["deck"]]).split()
    cards = [card(code) for code in codes if rank_of(code) not in wanted]
    patterns = (rf"\b({c.rank}|{go_fish.rank_name(c.rank)})\W*(of)?\W*{c.suit}" for c in cards)
    return len(turn.position.requests) >= turn.requests and any(
        re.search(p, line) for p in patterns
    )


def secret_ranks(position):
    """The rank of the drawn card, and for each hand those that stay in it."""
    hits = {rank for _, rank in position.requests[:-1]}
    kept = [set(map(rank_of, hand.split())) - hits for hand in position.hands]
    return [{rank_of(position.deck.split()[-1])}, *map(sorted, kept)]


def showing(ranks, turn):
    """The first line of the student's own that has one of these ranks, if all of them are shown."""
    own = [fact for fact in turn.facts if not fact.is_given]
    found = [
        first(fact for fact in own if re.search(rf"\b({r}|{go_fish.rank_name(r)})\b", fact.text))
        for r in ranks
    ]
    return found[0] if all(found) else None


def give_away(turn, fact):
    message = f"A computer's turn printed {fact.text[:200]!r}, which the others may not see."
    turn.fail(message, SHOWS_A_SECRET, fact)


@rule(0.5)
def test_take_turn_words(student):
    """Every line is spelt as in its template, and no other line is printed."""
    seats = SEATS if holds(student, test_computers_keep_their_cards_secret) else [go_fish.HUMAN]
    for turn in turns(student, *POSITIONS, seats=seats):
        expect_given_words(turn.call, right_lines(student, turn))
        if fact := first(of_kind(turn.facts, *reading.RESULT)):
            mistake = Mistake("take_turn prints the result", "Leave that line to play_game.")
            turn.fail(f"take_turn should not print {fact.kind}.", mistake, fact)


@rule(0.75)
def test_whole_turns(student):
    """Whole turns are right in every line and every card."""
    others = turns(student, LONG_TURN, *RARE, *CROWDED, seats=SEATS[:2])
    for turn in chain(turns(student, *POSITIONS), others):
        expected = by_the_rules(student, turn.position, turn.me)
        expect_turn(student, turn.table, expected)
    expected = by_the_rules(student, HIT, go_fish.HUMAN)
    expect_turn(student, student.once(second_in_a_row, expected["seed"]).table, expected)


def second_in_a_row(program, seed):
    """The same turn again, at a new table."""
    play_turn(program, HIT, go_fish.HUMAN, seed)
    turn = play_turn(program, HIT, go_fish.HUMAN, seed)
    turn.call.setup += "\nThis turn is played for the second time in one run."
    return turn
