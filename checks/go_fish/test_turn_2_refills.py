"""take_turn: the refills, the two endings, and what must hold after every turn."""

from autograder import Mistake, holds

from . import positions
from . import test_turn_1_requests as requests
from .cards import go_fish, in_words, rank_of
from .reading import first
from .structure import EMPTY_DECK, expect_counts, expect_lists, expect_nothing_kept, expect_releases
from .test_turn_1_requests import expect_verdict, rule, second_request
from .turns import same_seat, turns

WRONG_SIZE = Mistake(
    "wrong size of a refill", "A refill is HAND_SIZE cards, or all that are left.", step="step 4"
)
WRONG_MOMENT = Mistake(
    "refills in the wrong order",
    "Refill straight after each request: first the asker, and then the seat asked.",
    step="step 4",
)
REFILL = "After every request, hit or miss, look at both hands. Each one that is empty draws."


def expect_own_counts(turn):
    if turn.has_every_card:
        expect_counts(turn.call, turn.table)


def emptying_turns(student, is_reached, *planned):
    """The turns in which the program gets as far as an empty hand. There must be one.

    If it never lowers the count of the seat asked, that is done for it here, and charged once.
    """
    hit = first(turns(student, positions.HIT))
    drift = int(hit.table.seats[hit.asked].hand_count == len(hit.hand(hit.asked)) + 1)
    played = list(turns(student, *planned, drift=drift))
    if not any(map(is_reached, played)):
        student.once(requests.test_a_hit_makes_a_pair)
        played[0].fail("A player's last card should leave the hand here, but it does not.", None)
    return filter(is_reached, played)


def draws_only_to_fish(student, turn):
    """Only in a short turn, of a program that otherwise draws right, can a refill be seen."""
    miss, hit = (same_seat(student, turn, each) for each in (positions.MISS, positions.HIT))
    taken = [miss.cards_taken, hit.cards_taken]
    return turn.requests <= 2 and taken == [1, hit.requests - 1] and len(miss.drawn(turn.me)) == 1


def expect_refill(student, turn, seat, mistake):
    """`seat` has no card left after the first request."""
    fished = turn.requests - turn.hits if seat == turn.me else 0
    size, drawn = len(turn.top(go_fish.HAND_SIZE)), len(turn.drawn(seat)) - fished
    if drawn == size:
        return
    expect_own_counts(turn)
    is_plain = draws_only_to_fish(student, turn)
    if drawn <= 0 and (is_plain or turn.after["deck"]):  # or a wrong draw has taken the cards
        turn.fail(f"{turn.name(seat)}'s hand became empty, but was not refilled.", mistake)
    if is_plain:
        turn.fail(f"A refill here is {size} cards, but {turn.name(seat)} drew {drawn}.", WRONG_SIZE)


@rule(0.75)
def test_refills_the_asker(student):
    """Step 4: an asker whose hand is empty draws a new one, after a hit or a miss."""
    expect_the_askers_refill(student, positions.ASKER_EMPTY, positions.LUCKY_EMPTY)


def expect_the_askers_refill(student, *planned):
    mistake = Mistake("no refill for the asker", REFILL, step="step 4")
    for turn in emptying_turns(student, lambda turn: turn.pairs(turn.me), *planned):
        expect_refill(student, turn, turn.me, mistake)


def expect_a_refill_after_a_hit(student):
    """Refills that wait for the end of the turn also spoil their order, and an ending."""
    if any(turn.pairs(turn.me) for turn in turns(student, positions.ASKER_EMPTY)):
        expect_the_askers_refill(student, positions.ASKER_EMPTY)


def has_handed_over(turn):
    return turn.before["hands"][turn.asked] not in turn.hand(turn.asked)


@rule(1)
def test_refills_the_seat_asked(student):
    """Step 4: a seat that hands over its last card draws a new hand, after the asker."""
    mistake = Mistake("no refill for the seat that was asked", REFILL, step="step 4")
    planned = positions.ASKED_EMPTY, positions.BOTH_EMPTY, positions.SHORT_REFILL
    for turn in emptying_turns(student, has_handed_over, *planned):
        if not turn.drawn(turn.asked):  # no refill for anyone is one mistake
            student.once(test_refills_the_asker)
        expect_refill(student, turn, turn.asked, mistake)
        is_empty_too = turn.position is positions.BOTH_EMPTY and "3C" in turn.pairs(turn.me)
        early, late = (turn.me, turn.asked) if is_empty_too else (turn.asked, turn.me)
        top = turn.top(1)[0]
        if top in turn.drawn(late) and turn.drawn(early) and draws_only_to_fish(student, turn):
            expect_a_refill_after_a_hit(student)
            message = f"{turn.name(early)} refills first, but {turn.name(late)} got the top card"
            turn.fail(f"{message}, the {in_words(top)}.", WRONG_MOMENT)


@rule(0.5, requests.returns_true_after_a_miss)
def test_ends_with_no_card_to_draw(student):
    """Step 3: the game is over when a player must draw and cannot."""
    hint = "After a miss, look whether a card is left. If not, the game is over."
    mistake = Mistake("no ending at the empty deck", hint, step="step 3")
    for turn in turns(student, positions.NO_CARD):
        why = f"{turn.name()} must draw, but the deck is empty."
        if not turn.call.finished and "pop from empty" in turn.call.reply.problem.text:
            turn.call.expect_finished(
                EMPTY_DECK, when="With no card to draw", structure=turn.picture
            )
        if turn.requests > 1:
            message = f"{why} The game is over, but the turn went on."
            turn.fail(message, mistake, second_request(turn))
        expect_verdict(turn, False, why, mistake)
    for turn in turns(student, positions.HIT_WITH_NO_DECK):
        if (turn.requests, turn.hits) == (2, 1) and turn.call.finished:
            why = f"After a hit and a miss {turn.name()} must draw, but the deck is empty."
            expect_verdict(turn, False, why, mistake)


@rule(0.5, requests.returns_true_after_a_miss)
def test_goes_on_with_an_empty_deck(student):
    """Step 4: an empty deck alone does not end the game."""
    hint = "The game is over only if a player must draw and cannot, or a hand stays empty."
    mistake = Mistake("the game ends too soon", hint, step="step 4")
    for turn in turns(student, positions.LAST_CARD):
        if turn.requests <= 1:
            why = f"{turn.name()} could draw the last card, so the game goes on."
            expect_verdict(turn, True, why, mistake)
    for turn in turns(student, positions.HIT_WITH_NO_DECK):
        if turn.requests < 2 and same_seat(student, turn, positions.HIT).requests >= 2:
            turn.fail("After a hit the turn goes on with an empty deck too. Yours ends.", mistake)


@rule(0.75, requests.returns_true_after_a_miss)
def test_ends_with_an_empty_hand(student):
    """Step 4: the game is over when a hand is still empty after the refills."""
    hint = "After the refills, look at both hands again. If either is empty, the game is over."
    mistake = Mistake("no ending at an empty hand", hint, step="step 4")

    draws = test_refills_the_asker, test_refills_the_seat_asked, requests.expect_no_draw_after_a_hit

    def empty_seats(turn):
        return [seat for seat in (turn.asked, turn.me) if not turn.hand(seat)]

    for turn in emptying_turns(student, empty_seats, *positions.STILL_EMPTY):
        if turn.before["deck"] and not all(holds(student, each) for each in draws):
            continue
        why = f"{turn.name(empty_seats(turn)[0])} has no cards and can draw none."
        if turn.requests > 1 or turn.call.value:
            expect_own_counts(turn)
        if turn.asks_with_no_hand():
            expect_a_refill_after_a_hit(student)
            turn.fail(f"{turn.name()} has no cards, but the turn went on to a request.", mistake)
        if turn.requests > 1:
            turn.fail(
                f"{why} The game is over, but the turn went on.", mistake, second_request(turn)
            )
        expect_verdict(turn, False, why, mistake)


@rule(0.75)
def test_keeps_the_counts(student):
    """After every turn, each hand_count and pair_count agrees with its list."""
    for turn in turns(student, *positions.POSITIONS):
        expect_own_counts(turn)


@rule(0.25)
def test_keeps_the_nodes(student):
    """Lists stay sorted, their cards stay in their nodes, and every other node is released."""
    mistake = Mistake("a list is disturbed", "Change a list only with your list functions.")
    for turn in turns(student, *positions.POSITIONS):
        if turn.has_every_card:
            in_order = {
                key: [" ".join(sorted(codes.split(), key=rank_of)) for codes in turn.after[key]]
                for key in ("hands", "pairs")
            }
            expect_lists(student, turn.table, in_order, mistake)
            expect_releases(student, turn.table)

    def arguments():
        table = positions.HIT.table(go_fish.HUMAN)
        return table.players, go_fish.HUMAN, table.deck

    expect_nothing_kept(student, "take_turn", arguments, typed=["1", "3", "1", "9"])
