"""play_game: the deal, the order of turns, and when the game stops."""

from itertools import groupby

from autograder import Mistake

from .cards import card, go_fish, hands_picture, rank_of
from .games import HAND, WRONG_STOP, game_of_misses, game_with_the_whole_deck, rule, second_in_a_row
from .reading import CARD_NAME, first, of_kind
from .structure import PAIR_IN_HAND

ROUNDS = ((2, 3), (3, 4), (4, 1))  # seats, and cards to draw
WRONG_ORDER = Mistake(
    "wrong order of turns",
    "Each call of take_turn is for the next seat. After the last seat comes seat 0.",
    step="step 2",
)


def dealt(game):
    """For each seat, the hand and the ranks of the pairs that the handout's deal gives."""
    hands, pairs = [], []
    for seat in range(len(game.names)):
        codes = game.deck[seat * HAND :][:HAND]
        ranks = [list(alike) for _, alike in groupby(sorted(codes, key=rank_of), rank_of)]
        hands.append(" ".join(alike[-1] for alike in ranks if len(alike) % 2))
        pairs.append([go_fish.rank_name(rank_of(code)) for alike in ranks for code in alike[1::2]])
    return hands, pairs


def fail_as_dealt(game, *evidence, **more):
    picture = hands_picture(game.call, "a right deal", dealt(game)[0], game.names)
    game.fail(*evidence, structure=picture, **more)


def first_table(game):
    return [fact for fact in of_kind(game.facts, "SEAT")[: len(game.names)] if fact.is_given]


@rule(1.5)
def test_deals(student):
    """Step 1: seat by seat, each player draws a whole hand, and lays pairs down at once."""
    hint = "Seat 0 draws all HAND_SIZE cards from the deck as it is, then seat 1, and so on."
    mistake = Mistake("the deal is wrong", hint, step="step 1")
    for seats, stock in ROUNDS:
        game = game_of_misses(student, seats, stock)
        (hands, pairs), table = dealt(game), first_table(game)
        if not (shown := first(of_kind(game.facts, "YOUR_HAND"))):
            if seats == 2:
                student.once(test_passes_the_turn_on)
                game.fail(
                    f"With a deck of {len(game.deck)} cards, the human gets no turn.", mistake
                )
            continue
        right, names = [str(card(code)) for code in hands[0].split()], CARD_NAME.findall(shown.text)
        line = go_fish.YOUR_HAND.format(cards=", ".join(right))
        if len({name.split()[0] for name in names}) < len(names):
            fail_as_dealt(
                game, "After the deal, a pair is still in a hand.", PAIR_IN_HAND, shown, line
            )
        if names != right:
            fail_as_dealt(game, "Your deal gives seat 0 the wrong cards.", mistake, shown, line)
        has_drawn = {game.seats_in(f)[0] for f in game.requests if f.place < shown.place}
        for seat, fact in enumerate(table):
            count, paired = len(hands[seat].split()), ", ".join(pairs[seat]) or go_fish.NO_PAIRS
            line = go_fish.SEAT.format(seat=seat, name=game.names[seat], count=count, pairs=paired)
            if fact.text != line and seat not in has_drawn:
                fail_as_dealt(
                    game, f"Your deal gives seat {seat} the wrong cards.", mistake, fact, line
                )


@rule(0.75)
def test_passes_the_turn_on(student):
    """Step 2: seat 0 starts, and turns go up the seats and round again."""
    games = [game_of_misses(student, *size) for size in ROUNDS]
    for game in games:
        expect_turns_in_order(game)
        if not game.call.finished and not game.ending and len(misses(game)) <= cards_left(game):
            game.fail("The turns stop too soon.", WRONG_ORDER)
    for size in ROUNDS[1:]:
        expect_turns_in_order(game_with_the_whole_deck(student, *size))
    expect_turns_in_order(student.once(second_in_a_row), "in a second game of one run")


def expect_turns_in_order(game, where="here"):
    answers = of_kind(game.facts, "HANDS_OVER", "GO_FISH")
    seat = asker = answered_at = 0
    for request, answer in zip(game.requests, answers, strict=False):
        before, asker = asker, game.seats_in(request)[0]
        if asker != seat and not (go_fish.LUCKY_DRAW_GOES_AGAIN and asker == before):
            message = f"It should be seat {seat}'s turn {where}, but seat {asker} plays."
            focus = answered_at, request.place + 1  # the turn was passed on in between
            fail_as_dealt(game, message, WRONG_ORDER, request, focus=focus)
        seat = (asker + (answer.kind == "GO_FISH")) % len(game.names)
        answered_at = answer.place


def misses(game):
    """Those after the first table."""
    start = first(first_table(game))
    return [fact for fact in of_kind(game.facts, "GO_FISH") if start and fact.place > start.place]


def cards_left(game):
    """In the deck, when the first table is shown."""
    held = [(count, paired) for *_, count, paired in (fact.values for fact in first_table(game))]
    in_hands = sum(int(count) for count, _ in held if count.isdigit())
    in_pairs = sum(2 * len(paired.split(",")) for _, paired in held if paired != go_fish.NO_PAIRS)
    return len(game.deck) - in_hands - in_pairs


@rule(1.25)
def test_stops_when_the_game_is_over(student):
    """Step 2: turns are played until one ends the game, and none after it."""
    games = [game_of_misses(student, *size) for size in ((3, 0), (3, 1), *ROUNDS)]
    for game in games:
        last = first(misses(game)[cards_left(game) :])
        later = game.facts[last.place :] if last else []
        if fact := first(of_kind(later, "TABLE", "ASKS")):
            message = "A player could not draw, so the game was over. But another turn was played."
            if not of_kind(later, "YOUR_HAND", "ASKS"):
                message = "A player could not draw, so the game was over. But the table was shown."
            fail_as_dealt(game, message, WRONG_STOP, fact)
        if game.never_stops or not any(each.ending or each.call.finished for each in games):
            game.fail("The game never stops.", WRONG_STOP)
        # After a hit, or with no hand, a game may end in the other way too.
        has_a_hand_each = all(fact.values[2] != "0" for fact in first_table(game))
        is_plain = has_a_hand_each and not of_kind(game.facts, "HANDS_OVER")
        if not last and is_plain and game.ending and (first_table(game) or not game.requests):
            message = "The game stopped, although no turn had ended it."
            fail_as_dealt(game, message, WRONG_STOP, game.ending[0])
