"""The functions that work on players without a word: cards, counts, requests and winners."""

from functools import partial

from autograder import Mistake, expect_any, points

from .cards import CLUBS, NAMES, NAMESAKES, WHOLE_DECK, Table, card, in_words, rank_of
from .structure import (
    EMPTY_DECK,
    EMPTY_LIST,
    NAME_AS_IDENTITY,
    expect_nothing_kept,
    expect_numbers,
    expect_silence,
    expect_table,
    expect_untouched,
    one_check_a_rule,
    two_values,
)


def table_of(picture):
    """One player's "hand / pairs", and then perhaps "/ draw pile"."""
    hand, pairs, deck = (" ".join(part.split()) for part in f"{picture}//".split("/")[:3])
    return Table([hand], [pairs], deck)


def expect_addition(student, before, code, after, returns=True):
    table, expected = table_of(before), table_of(after).state()
    call = student.call("add_card", table.seats[0], card(code))
    call.setup = f"card: {card(code)}"
    call.expect_finished(None if table.before[0, "hand"] else EMPTY_LIST)
    expect_table(student, table, expected, name="player")
    if returns:
        call.expect_return(len(expected["pairs"][0].split()) > len(table.before[0, "pairs"]))


ADDITIONS = {
    "empty": (
        1.5,
        "A card given to a player with no cards is the whole hand.",
        [("/", "7H", "7H /")],
    ),
    "hand": (
        2,
        "A card of a new rank goes into the hand, in rank order.",
        [
            ("2C 9D /", "5H", "2C 5H 9D /"),
            ("2C 9D /", "AS", "AS 2C 9D /"),
            ("2C 9D /", "10S", "2C 9D 10S /"),
        ],
    ),
    "pair": (
        2.5,
        "A card of a held rank makes a pair: the held card first, and then the new one.",
        [
            ("2C 7H KS /", "7C", "2C KS / 7H 7C"),
            ("2C 7H KS /", "2S", "7H KS / 2C 2S"),
            ("2C 7H KS /", "KD", "2C 7H / KS KD"),
            ("7H /", "7D", "/ 7H 7D"),
        ],
    ),
    "pairs_sorted": (
        2,
        "A new pair goes among the others in rank order.",
        [
            ("7H / 2C 2D KC KD", "7S", "/ 2C 2D 7H 7S KC KD"),
            ("AH 4D / 9C 9D", "AC", "4D / AH AC 9C 9D"),
            ("4D 10H / 9C 9D", "10C", "4D / 9C 9D 10H 10C"),
        ],
    ),
    "third_and_fourth": (
        1.75,
        "A third card of a rank goes into the hand, and the fourth makes a second pair.",
        [
            ("2C / 7H 7C", "7S", "2C 7S / 7H 7C"),
            ("2C 7S / 7H 7C 9C 9D", "7D", "2C / 7H 7C 7S 7D 9C 9D"),
            (f"KH / {WHOLE_DECK.removesuffix('KH KS')}", "KS", f"/ {WHOLE_DECK}"),
        ],
    ),
}


@one_check_a_rule("add_card", "rule, cases", ADDITIONS)
def test_adds(student, rule, cases):
    """{rule}"""
    for case in cases:
        expect_addition(student, *case)


@points(0.25, "add_card")
def test_add_card_prints_nothing(student):
    """add_card prints nothing, and keeps no node that it is done with."""
    cases = (("/", "7H", "7H /"), ("2C /", "7H", "2C 7H /"), ("2C 7H /", "7C", "2C / 7H 7C"))
    expect_silence(student, *(partial(expect_addition, student, *case, False) for case in cases))
    expect_nothing_kept(student, "add_card", lambda: (table_of("2C 7H /").seats[0], card("7C")))


BOTTOM = Mistake("drawn from the bottom", "The next card to draw is the last item of the list.")


def expect_draw(student, before, count, after):
    table, expected = table_of(before), table_of(after).state()
    left = table.state()["deck"]
    student.seed(student.public_seed)
    call = student.call("draw_cards", table.seats[0], table.deck, count)
    call.setup = f"deck, top card last: {in_words(left)}"
    call.expect_finished(EMPTY_DECK if count > len(left.split()) and not table.deck else None)
    if table.state()["deck"].split() == left.split()[count:] != expected["deck"].split():
        call.fail("draw_cards takes cards from the start of the deck. Its top is its end.", BOTTOM)
    expect_table(student, table, expected, name="player")
    call.expect_return(len(left.split()) - len(table.deck))


def expect_a_draw(student):
    cases = (("/ / 5C 9D 2H", 2, "2H 9D / / 5C"), ("4S / / 9D", 1, "4S 9D / /"))
    expect_any([partial(expect_draw, student, *case) for case in cases])


@points(2, "draw_cards")
def test_draws_from_the_top(student):
    """As many cards as asked for leave the end of the deck and go into the hand."""
    expect_draw(student, "/ / 5C 9D 2H", 2, "2H 9D / / 5C")
    expect_draw(student, "4S QH / / 5C 9D 2H", 1, "2H 4S QH / / 5C 9D")
    expect_draw(student, "/ / 5C 9D 2H", 3, "2H 5C 9D / /")
    expect_draw(student, "4S / / 5C", 0, "4S / / 5C")
    expect_draw(student, f"/ / KS {CLUBS}", 13, f"{CLUBS} / / KS")


@points(2, "draw_cards")
def test_lays_pairs_while_drawing(student):
    """Pairs are laid down as they are drawn. They count as drawn, and are not replaced."""
    expect_draw(student, "/ / KC 3S 7C 9D 7H", 4, "3S 9D / 7H 7C / KC")
    expect_draw(student, "9S / 2C 2D / KC 9D", 1, "/ 2C 2D 9S 9D / KC")
    expect_draw(student, "9S / / KC 2H 9D", 2, "2H / 9S 9D / KC")
    expect_draw(student, "/ / KC 7S 7D 7C 4H 7H", 5, "4H / 7H 7C 7D 7S / KC")


@points(1.75, "draw_cards")
def test_draws_all_that_are_left(student):
    """A short deck gives all that it has, and an empty one gives 0."""
    expect_draw(student, "/ / 9D 2H", 5, "2H 9D / /")
    expect_draw(student, "/ / 5C 9D 2H", 4, "2H 5C 9D / /")
    expect_draw(student, "4S / / 4D", 2, "/ 4S 4D /")
    expect_draw(student, "4S / /", 1, "4S / /")
    expect_draw(student, "/ /", 5, "/ /")


@points(0.25, "draw_cards")
def test_draw_cards_prints_nothing(student):
    """draw_cards prints nothing."""
    table = table_of("4S / / 4D")
    student.call("draw_cards", table.seats[0], table.deck, 2)
    expect_silence(student, partial(expect_a_draw, student))


HANDS = ("3C 7H", "AD 5S 10C KH", "9S", "2H 4D QS")
LAST_CARD = Mistake(
    "last card never picked", "random.randrange(n) gives 0 to n - 1, so every card has its chance."
)


def requests(program, hands, seats, names=NAMES, mistake=None):
    """The requests of these seats, one after the other, from one seed."""
    table = Table(hands, ["6C 6D"], names=names)
    program.seed(program.public_seed)
    made = []
    for me in seats:
        call = program.call("computer_request", table.players, me)
        call.setup = f"seed {program.public_seed}, request {len(made) + 1}"
        call.setup += f"\nnames: {', '.join(names[: len(hands)])}"
        call.expect_finished(mistake)
        made.append(list(two_values(call, "two values: (seat, rank)")))
        expect_untouched(program, table)
    return made


def expect_requests(student, hands, seats, names=NAMES, mistake=None):
    expected = student.reference(requests, hands, seats)
    made = requests(student, hands, seats, names, mistake)
    if made != expected and not mistake:
        last_cards = [rank_of(hands[me].split()[-1]) for me in seats]
        never = all(rank != last for (_, rank), last in zip(made, last_cards, strict=True))
        hint = "Two calls of random.randrange, always: first for the seat, and then for the card."
        varied = len({rank for _, rank in made}) > 1 and len(set(seats)) == 1
        mistake = LAST_CARD if never and varied else Mistake("", hint)
    for call, request in zip(student.calls[-len(seats) :], expected, strict=True):
        expect_numbers(call, tuple(request), mistake)


@points(1.25, "computer_request")
def test_picks_any_card_of_the_hand(student):
    """With one other seat, the seat and then the card are still picked at random."""
    expect_requests(student, HANDS[:2], [1] * 8)
    expect_requests(student, ["3C", CLUBS.replace("C", "S")], [1, 1, 1])


@points(1.25, "computer_request")
def test_picks_any_other_seat(student):
    """Each computer picks among all the other seats, in rising order."""
    expect_requests(student, HANDS, [1, 2, 3] * 4)
    expect_requests(student, HANDS[:3], [2, 1] * 2)


@points(0.75, "computer_request")
def test_picks_among_namesakes(student):
    """Players who share a name are still different seats."""
    expect_requests(student, HANDS[:3], [2, 1] * 2)
    expect_requests(student, HANDS[:3], [2, 1] * 2, NAMESAKES, NAME_AS_IDENTITY)


@points(0.75, "computer_request")
def test_computer_request_prints_nothing(student):
    """computer_request prints nothing, and so gives no hand away."""

    def expect_a_fair_request(me):
        ((seat, rank),) = requests(student, HANDS, [me])
        held = [rank_of(code) for code in HANDS[me].split()]
        if seat == me or seat not in range(len(HANDS)) or rank not in held:
            student.last.fail(f"Seat {me} may not ask seat {seat!r} for rank {rank!r}.")

    expect_silence(student, *(partial(expect_a_fair_request, me) for me in (1, 3)))


def expect_winners(student, counts, winners, names=NAMES, mistake=None):
    codes = iter(WHOLE_DECK.split())
    pairs = [" ".join(next(codes) for _ in range(2 * count)) for count in counts]
    hands = (
        ["JS QS KS", "", "KH", "QH KD"][: len(counts)] if sum(counts) < 20 else [""] * len(counts)
    )
    table = Table(hands, pairs, names=names)
    call = student.call("find_winners", table.players)
    call.setup = f"pairs: {', '.join(map(str, counts))}\nnames: {', '.join(names[: len(counts)])}"
    expect_numbers(call, winners, mistake)
    student.expect_unchanged()


@points(1.25, "find_winners")
def test_finds_one_winner(student):
    """The seat with the most pairs wins, wherever it sits."""
    for counts, winner in (
        ((2, 1), 0),
        ((0, 1), 1),
        ((1, 1, 3, 2), 2),
        ((2, 1, 0, 3), 3),
        ((9, 10), 1),
    ):
        expect_winners(student, counts, [winner])


@points(1.5, "find_winners")
def test_finds_every_winner_of_a_tie(student):
    """Two, three or four seats can tie, also with no pairs or with one name."""
    expect_winners(student, (2, 2), [0, 1])
    expect_winners(student, (13, 13), [0, 1])
    expect_winners(student, (3, 1, 3, 3), [0, 2, 3])
    expect_winners(student, (1, 1, 1, 1), [0, 1, 2, 3])
    expect_winners(student, (0, 0, 0), [0, 1, 2])
    expect_winners(student, (1, 2, 0, 2), [1, 3])
    expect_winners(student, (1, 2, 0, 2), [1, 3], NAMESAKES, NAME_AS_IDENTITY)


@points(0.25, "find_winners")
def test_find_winners_prints_nothing(student):
    """find_winners prints nothing."""
    cases = (((1, 2, 0), [1]), ((1, 2, 2), [1, 2]))
    expect_silence(student, *(partial(expect_winners, student, *case) for case in cases))
