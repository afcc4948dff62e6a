"""take_turn: a miss and a hit. Each position is played by the human, and by two computers."""

import random
from dataclasses import replace
from functools import partial

from autograder import Mistake, rule_of

from .cards import CODES, NAMESAKES, RANKS, go_fish, in_words, rank_of
from .positions import (
    ALL_HITS,
    ASKED_EMPTY,
    ASKER_EMPTY,
    BOTH_EMPTY,
    HIT,
    HITS,
    LUCKY,
    LUCKY_AS_ASKED,
    MISS,
)
from .reading import facts_in, first, of_kind
from .structure import NAME_AS_IDENTITY, PAIR_IN_HAND, WRONG_SUIT
from .turns import SEATS, Position, play_turn, right_lines, same_seat, turns

NO_TURN = Mistake(
    "no turn is played", "Get a request, answer it, and move the cards.", step="step 3"
)
CHOOSES = Mistake(
    "the request is chosen wrongly",
    "For each request make one call: human_request for seat HUMAN, or else computer_request.",
    step="step 3",
)
RETURNS = Mistake(
    "wrong return value", "Every way out returns True if the game goes on, or False if it is over."
)


def real_play(student):
    """A request is made and a card moves, with cards that nobody can have stored."""
    chance = random.Random(student.fingerprint)
    ranks = chance.sample(RANKS, 5)
    mine, other, third, *deck = (CODES[rank, chance.choice(go_fish.SUITS[1:])] for rank in ranks)
    for hands in ((other, third), [CODES[ranks[0], go_fish.SUITS[0]]] * 2):
        position = Position((mine, *hands), ((1, ranks[0]),), " ".join(deck))
        for me in SEATS[:2]:
            turn = student.once(play_turn, position, me, 0)
            if (turn.answers or of_kind(turn.facts, "ASKS")) and turn.after != turn.before:
                return
    first(turns(student, MISS)).fail("take_turn should make a request, and move a card.", NO_TURN)


rule = partial(rule_of, "take_turn", real_play)


@rule(0.5)
def test_the_right_player_chooses(student):
    """Step 3: seat 0 types its requests and the others choose at random, whatever their names."""
    for turn in turns(student, MISS):
        if bool(turn.answers) != (turn.me == go_fish.HUMAN):
            what = "a computer, but was" if turn.me else "the human, but was not"
            turn.fail(f"Seat {turn.me} is {what} asked to type a request.", CHOOSES)
        if len(turn.answers) > 2 and turn.requests == 1:
            turn.fail("The human was asked twice for one request.", CHOOSES)
    alike = turns(student, *(replace(each, names=NAMESAKES) for each in (HIT, BOTH_EMPTY)))
    for turn, namesake in zip(turns(student, HIT, BOTH_EMPTY), alike, strict=True):
        played = [
            (t.after, t.answers, [f.kind for f in t.facts if f.is_given]) for t in (turn, namesake)
        ]
        if played[0] != played[1]:
            message = f"Seat {turn.me} plays another turn when everyone is called {NAMESAKES[0]}."
            namesake.fail(message, NAME_AS_IDENTITY)


@rule(0.5)
def test_a_miss_draws_a_card(student):
    """Step 3: after a miss the player draws the top card of the deck."""
    hint = "The top card is the last in the list. It leaves the deck, and goes to the asker."
    mistake = Mistake("wrong draw after a miss", hint, step="step 3")
    for turn in turns(student, MISS):
        top, gained = turn.top(max(1, turn.requests)), turn.gained(turn.me)
        if gained != set(top):
            got = in_words(" ".join(sorted(gained)))
            message = (
                f"After a miss, {turn.name()} should draw the {in_words(top[0])}, but got: {got}."
            )
            turn.fail(message, mistake)
        if set(top) & set(turn.after["deck"].split()):
            turn.fail(
                f"{turn.name()} drew the {in_words(top[0])}, but it is still in the deck.", mistake
            )


def second_request(turn):
    return first(of_kind(turn.facts, "ASKS")[1:])


def expect_verdict(turn, goes_on, why, mistake):
    """What take_turn returns. `why` is a whole sentence."""
    if not turn.call.finished or turn.call.value != goes_on:
        got = turn.call.formatter.words(turn.call.value)
        mistake = mistake if isinstance(turn.call.value, bool) else RETURNS
        message = f"{why} take_turn should return {goes_on}, but returned {got}."
        turn.fail(message, mistake, **turn.call.at_return())


def returns_true_after_a_miss(student):
    for turn in turns(student, MISS):
        if turn.requests <= 1:
            expect_verdict(turn, True, "After a miss and a draw, the game goes on.", RETURNS)


@rule(0.5)
def test_a_miss_ends_the_turn(student):
    """Step 3: after a miss the turn ends, and take_turn returns True."""
    hint = "After a miss and a draw that makes no pair, it is the next player's turn."
    mistake = Mistake("the turn goes on after a miss", hint, step="step 3")
    for turn in turns(student, MISS):
        if turn.requests > 1:
            message = f"After a miss the turn ends, but {turn.name()} asked again."
            turn.fail(message, mistake, second_request(turn))
    returns_true_after_a_miss(student)


@rule(0.75)
def test_a_lucky_draw(student):
    """Step 3: a drawn card that makes a pair is laid down, and the turn ends."""
    again = go_fish.LUCKY_DRAW_GOES_AGAIN
    name = f"{'no second' if again else 'second'} go after a lucky draw"
    mistake = Mistake(name, "See what step 3 says about a miss that makes a pair.", step="step 3")
    for turn in turns(student, LUCKY, LUCKY_AS_ASKED):
        rank = rank_of(turn.top(1)[0])
        if rank not in map(rank_of, turn.pairs(turn.me)):
            student.once(test_a_miss_draws_a_card)
            message = f"{turn.name()} drew a card that makes a pair, but the pair is not laid down."
            turn.fail(message, PAIR_IN_HAND)
        if (turn.requests > 1) != again and same_seat(student, turn, MISS).requests <= 1:
            what = (
                "goes on, but yours ended"
                if again
                else f"still ends, but {turn.name()} asked again"
            )
            message = f"After a draw that makes a pair the turn {what}."
            turn.fail(message, mistake, second_request(turn))


if go_fish.LUCKY_DRAW_GOES_AGAIN:
    test_a_lucky_draw.__doc__ = test_a_lucky_draw.__doc__.replace("ends", "goes on")


def expect_the_planned_request(student, turn):
    line = first(of_kind(facts_in(right_lines(student, turn)), "ASKS")).text
    for fact in of_kind(turn.facts, "ASKS")[:1]:
        if turn.me != go_fish.HUMAN and fact.is_given and fact.text != line:
            message = "This is not the request that computer_request gives with this seed."
            turn.fail(message, CHOOSES, fact, line)


@rule(0.75)
def test_a_hit_makes_a_pair(student):
    """Step 3: after a hit the card changes hands, and the pair is laid down."""
    hint = "Take the card from the hand of the seat asked, keep the new head, and use add_card."
    mistake = Mistake("the card is not handed over", hint, step="step 3")
    for turn in turns(student, HIT, HITS):
        rank, hand = turn.position.requests[0][1], turn.before["hands"][turn.asked].split()
        (code,) = [code for code in hand if rank_of(code) == rank]
        asked, left = turn.name(turn.asked), turn.hand(turn.asked)
        if code in left:
            expect_the_planned_request(student, turn)
            turn.fail(
                f"{asked} should hand over the {in_words(code)}, but still holds it.", mistake
            )
        if lost := " ".join(other for other in hand if other not in (code, *left)):
            turn.fail(f"{asked} hands over one card, but also lost {in_words(lost)}.", mistake)
        if code not in turn.pairs(turn.me):
            laid = list(map(rank_of, turn.pairs(turn.me))).count(rank)
            is_laid = laid > len(turn.position.pairs[0].split())
            cause = (
                WRONG_SUIT if is_laid else PAIR_IN_HAND if code in turn.hand(turn.me) else mistake
            )
            turn.fail(
                f"After the hit, the {in_words(code)} is not in {turn.name()}'s pairs.", cause
            )
    expect_no_draw_after_a_hit(student)


def expect_no_draw_after_a_hit(student):
    mistake = Mistake("a draw after a hit", "Only a miss or an empty hand draws.", step="step 3")
    for turn in turns(student, HIT):
        is_plain = turn.hits == 1 and turn.requests <= 2 and turn.call.finished
        if is_plain and turn.cards_taken >= turn.requests:
            miss = same_seat(student, turn, MISS)
            if miss.cards_taken == miss.requests:
                turn.fail("After a hit that empties no hand, nobody draws a card.", mistake)


@rule(1.25)
def test_a_hit_gives_another_request(student):
    """Step 3: after every hit the turn goes on, with a new request."""
    hint = "Each hit is followed by a new request, however many hits there are."
    mistake = Mistake("no second go after a hit", hint, step="step 3")
    for turn in turns(student, HIT, HITS, ALL_HITS):
        if not turn.hits:
            student.once(test_a_hit_makes_a_pair)
        # The fourth of ALL_HITS empties the hand, and what follows that is another rule.
        if turn.requests <= turn.hits < 4:
            message = f"After a hit the turn goes on, but {turn.name()} did not ask again."
            turn.fail(message, mistake, **turn.call.at_return())
        if turn.position is HIT and len(turn.answers) == 2 and turn.requests > 1:
            message = "After a hit the human chooses a new request, but was not asked for one."
            turn.fail(message, mistake, second_request(turn))
    for turn in turns(student, ASKER_EMPTY, ASKED_EMPTY):
        is_refilled = turn.hand(turn.me) and turn.hand(turn.asked)
        if turn.requests == turn.hits == 1 and is_refilled and turn.call.value is True:
            message = f"After a hit and a refill the turn goes on, but {turn.name()} stopped."
            turn.fail(message, mistake, **turn.call.at_return())
