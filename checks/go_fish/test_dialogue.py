"""The functions that talk to the human. Each has one check for its exact words."""

from autograder import Mistake, points

from .cards import CLUBS, NAMES, NAMESAKES, WHOLE_DECK, Table, go_fish, rank_of
from .structure import (
    EMPTY_LIST,
    NAME_AS_IDENTITY,
    does_something,
    expect_numbers,
    expect_untouched,
    one_check_a_rule,
    two_values,
)

NOT_ASKED_AGAIN = Mistake(
    "question not repeated", "After every bad answer, give the reason and ask the same question."
)
CRASH_ON_TEXT = Mistake(
    "crash on text or a blank answer", "int() raises ValueError for what is not a whole number."
)
RANK_NOT_HELD = Mistake("rank not held", "The human may only ask for a rank that is in their hand.")
OWN_INPUT = Mistake("input instead of read_line", "Ask with read_line, which shows the answer.")


def printed(program, scenario_name, *arguments):
    call, *_ = globals()[scenario_name](program, *arguments)
    call.expect_finished()
    return call.lines


def expect_lines(student, scenario, *arguments, mistake=None):
    """Runs the scenario, which returns its call first, and holds it against the solution's."""
    call, *rest = student.once(scenario, *arguments)
    expected = student.reference(printed, scenario.__name__, *arguments)
    call.expect_output(expected, lambda _: mistake or own_input(call, expected))
    return call, *rest


def own_input(call, expected):
    """Whether a question is asked and its answer never shown, as with a bare input()."""
    question, _, answer = next((line for line in expected if "? " in line), "").partition("? ")
    asked = question and f"{question}? " in call.output
    return OWN_INPUT if asked and f"{question}? {answer}" not in call.output else None


def expect_exact_words(student, scenario, cases):
    for arguments in cases:
        call, *_ = student.once(scenario, *arguments)
        expected = student.reference(printed, scenario.__name__, *arguments)
        if call.finished and not call.unread and own_input(call, expected):
            call.fail("The answer is not shown after its question.", OWN_INPUT)
        call.expect_exact_output(expected)
    if not any(map(does_something, student.calls)):
        expect_lines(student, scenario, *cases[0])


def ask(program, low, high, typed):
    program.seed(program.public_seed)
    return [program.call("ask_int", f"How many, up to {high}? ", low, high, typed=typed)]


def expect_number(student, low, high, typed):
    """The reasons may be in any words here."""
    (call,) = student.once(ask, low, high, typed)
    crashed = not call.finished and call.reply.problem.name in ("ValueError", "IndexError")
    call.expect_finished(CRASH_ON_TEXT if crashed else None)
    _, *replies = call.output.split(f"How many, up to {high}?")
    if call.unread == len(typed):
        call.fail("ask_int reads no answer.", **call.at_return())
    if call.unread:
        bad = typed[-call.unread - 1]
        complained = len(call.lines) > len(replies)
        message = f"ask_int stopped asking after the bad answer {bad!r}."
        call.fail(message, NOT_ASKED_AGAIN if complained else None, **call.at_return())
    call.expect_return(int(typed[-1]))
    if len(replies) < len(typed):
        message = f"{len(typed)} answers were read, but the prompt was shown {len(replies)} times."
        call.fail(message, NOT_ASKED_AGAIN if replies else None)
    for answer, reply in zip(typed[:-1], replies, strict=False):
        if len(replies) == len(typed) and reply.strip() in (answer.strip(), ""):
            call.fail(f"No reason was printed after the bad answer {answer!r}.")


NEGATIVE = (1, 3, ["-2", "3"])  # either reason will do for this one
QUESTIONS = {
    "good": (
        0.75,
        "A number in range is returned at once, the lowest and the highest too.",
        [(1, 3, ["2"]), (1, 3, ["1"]), (1, 13, [" 13 "]), (0, 0, ["0"]), (2, 100, ["9"])],
    ),
    "range": (
        1.25,
        "After a number out of range come a reason and the same question.",
        [(1, 3, ["4", "3"]), (1, 3, ["0", "1"]), NEGATIVE, (5, 9, ["4", "10", "55", "100", "7"])],
    ),
    "text": (
        1.5,
        "After text or a blank answer come a reason and the same question.",
        [
            (1, 3, ["two", "2"]),
            (1, 3, ["", "1"]),
            (0, 3, ["2.5", "9", "x", "1 2", " ", "2x", "7", "1.0", "3"]),
            (1, 3, [*["no"] * 25, "2"]),
        ],
    ),
}


@one_check_a_rule("ask_int", "rule, cases", QUESTIONS)
def test_asks_for_a_number(student, rule, cases):
    """{rule}"""
    for case in cases:
        expect_number(student, *case)


@points(0.5, "ask_int")
def test_ask_int_words(student):
    """ask_int asks with read_line, and prints the right reason and no other line."""
    cases = [case for *_, cases in QUESTIONS.values() for case in cases if case != NEGATIVE]
    expect_exact_words(student, ask, cases)


def seat_players(program, typed):
    program.seed(program.public_seed)
    return [program.call("create_players", typed=typed)]


def expect_players(student, typed, count, mistake=None):
    (call,) = expect_lines(student, seat_players, typed, mistake=mistake)
    players, names = call.value, typed[-count:]
    if not isinstance(players, list) or any(type(p) is not go_fish.Player for p in players):
        returned = call.formatter.words(players)
        call.fail(f"create_players returned {returned}, not a list of Player.", **call.at_return())
    if [player.name for player in players] != names:
        message = f"The players' names should be {names}, but are {[p.name for p in players]}."
        call.fail(message, mistake, **call.at_return())
    if len(set(players)) < count:
        call.fail("One Player sits in two seats.", mistake, **call.at_return())
    for player in players:
        if (player.hand, player.pairs, player.hand_count, player.pair_count) != (None, None, 0, 0):
            call.fail(f"{player.name} should start with no cards, and with counts of 0.")


MOST = go_fish.MOST_OPPONENTS
SEATINGS = [
    [str(n), "Ada", *(f"{NAMES[k % 4]} {k}" for k in range(1, n + 1))] for n in range(1, MOST + 1)
]
BAD_SEATING = ["0", str(MOST + 1), "many", "", "1", "mary ann", "O'Neil"]
SAME_SEATING = [str(MOST), *["Sam"] * (MOST + 1)]


@points(1.25, "create_players")
def test_seats_every_player(student):
    """The human comes first, and then each opponent by name, all with no cards."""
    for typed in SEATINGS:
        expect_players(student, typed, len(typed) - 1)
    student.create_players(typed=SEATINGS[0])
    if len(student.create_players(typed=SEATINGS[0])) != 2:
        student.last.fail("A second call should give a new list of players.")


@points(1, "create_players")
def test_asks_again_for_the_opponents(student):
    """A bad number of opponents is asked for again, and names are taken as they are typed."""
    expect_players(student, BAD_SEATING, 2)
    expect_players(student, ["1", "Ada  B.", ""], 2)


@points(0.5, "create_players")
def test_seats_namesakes(student):
    """Players may share a name."""
    expect_players(student, SEATINGS[-1], MOST + 1)
    expect_players(student, SAME_SEATING, MOST + 1, NAME_AS_IDENTITY)


@points(0.25, "create_players")
def test_create_players_words(student):
    """create_players prints the given lines, and no other."""
    expect_exact_words(student, seat_players, [[t] for t in (*SEATINGS, BAD_SEATING, SAME_SEATING)])


def show(program, hands, pairs, names=NAMES):
    table = Table(hands, pairs, names=names)
    program.seed(program.public_seed)
    return program.call("show_table", table.players), table


def expect_shown(student, *case, mistake=None):
    call, _ = student.once(show, *case)
    if not call.finished and "NoneType" in call.reply.problem.text:
        mistake = EMPTY_LIST
    _, table = expect_lines(student, show, *case, mistake=mistake)
    expect_untouched(student, table)


ONE_PAIR_EACH = (["3C 7H", "9S"], ["5C 5D", "2H 2S"])
FULL_TABLE = (
    ["3C", "2D 4D 9S", "6H", "8C JD"],
    ["AC AD 7C 7D 7H 7S KC KD", "10C 10D", "QC QS", "5C 5D JC JH"],
)
LATE_TABLE = (["KH", "KS"], [" ".join(WHOLE_DECK.split()[:44]), "QC QD QH QS"])
BARE_TABLES = [
    (["3C 7H", CLUBS.replace("C", "S")], ["", ""]),
    (["", "9S", "4D", ""], ["5C 5D", "", "2H 2S", ""]),
]


@points(1.5, "show_table")
def test_shows_every_seat(student):
    """Each seat has a line with its number of cards, and the rank of each pair."""
    for case in (ONE_PAIR_EACH, FULL_TABLE, LATE_TABLE):
        expect_shown(student, *case)
    expect_shown(student, *FULL_TABLE, NAMESAKES, mistake=NAME_AS_IDENTITY)


@points(1.25, "show_table")
def test_shows_empty_lists(student):
    """A seat with no pairs, or with no cards, has its line too."""
    for case in BARE_TABLES:
        expect_shown(student, *case)


@points(0.25, "show_table")
def test_show_table_words(student):
    """show_table prints the given lines, and no other."""
    expect_exact_words(student, show, [ONE_PAIR_EACH, BARE_TABLES[0], FULL_TABLE, BARE_TABLES[1]])


def request(program, hand, seats, typed, names=NAMES):
    table = Table([hand, "5S 9S", "2S", "4H 8H"][:seats], ["6H 6D"], names=names)
    program.seed(program.public_seed)
    return program.call("human_request", table.players, go_fish.HUMAN, typed=typed), table


def expect_request(student, seat, hand, seats, typed, *names, mistake=None):
    call, _ = student.once(request, hand, seats, typed, *names)
    if call.finished and call.unread and not mistake:
        rank = two_values(call, "two values: (seat, rank)")[1]
        if go_fish.NOT_IN_HAND in call.lines[-1:]:
            mistake = NOT_ASKED_AGAIN
        elif rank not in [rank_of(code) for code in hand.split()]:
            mistake = RANK_NOT_HELD
    _, table = expect_lines(student, request, hand, seats, typed, *names, mistake=mistake)
    expect_numbers(call, (seat, int(typed[-1])), mistake)
    expect_untouched(student, table)


ASKING = {
    "good": (
        1.25,
        "The hand is shown, and a seat and a rank are asked for, even with one opponent.",
        [
            (1, "3C 7H QD", 2, ["1", "7"]),
            (3, "AC 10H KD", 4, ["3", "13"]),
            (2, "AD", 3, ["2", "1"]),
            (1, CLUBS, 3, ["1", "12"]),
            (1, "6C", 2, ["1", "6"]),  # a third card of a rank
        ],
    ),
    "seat": (
        1,
        "Only an opponent's seat is taken.",
        [
            (1, "3C 7H", 2, ["0", "2", "1", "3"]),
            (2, "3C 7H", 3, ["3", "Bob", "", "2", "7"]),
            (1, "3C 7H", 4, ["4", "1", "3"]),
        ],
    ),
    "rank": (
        1.5,
        "Only a rank in the hand is taken, and after a bad one only the rank is asked again.",
        [
            (1, "3C 7H", 2, ["1", "5", "7"]),
            (2, "3C 7H", 3, ["2", "2", "6", "13", "1", "3"]),
            (1, "3C 7H", 2, ["1", "0", "14", "seven", "9", "0", "14", "", "7"]),
            (1, "10H QD KS", 2, ["1", "1", "2", "3", "13"]),
        ],
    ),
}


@one_check_a_rule("human_request", "rule, cases", ASKING)
def test_asks_the_human(student, rule, cases):
    """{rule}"""
    for case in cases:
        expect_request(student, *case)
    expect_request(student, *cases[1], NAMESAKES, mistake=NAME_AS_IDENTITY)


@points(0.25, "human_request")
def test_human_request_words(student):
    """human_request prints the given lines, and no other."""
    cases = [case[1:] for *_, cases in ASKING.values() for case in cases]
    expect_exact_words(student, request, cases)
