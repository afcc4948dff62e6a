"""The list functions. A check of "nothing happens" also makes sure that something can."""

from functools import partial
from itertools import product

from autograder import Mistake, expect_any, weight

from .cards import CLUBS, WHOLE_DECK, Chain, card, code_of, go_fish, rank_of
from .structure import (
    EMPTY_LIST,
    NOT_RELEASED,
    WRONG_SUIT,
    expect_cards,
    expect_no_leak,
    expect_nothing_kept,
    expect_silence,
    holds_a_card,
    one_check_a_rule,
    two_values,
)

SORTED_AS_TEXT = Mistake("ranks sorted as text", 'Compare ranks as numbers: as text, "10" < "2".')


def among_others(*runs):
    """Each run of cards, with none, one or two lower cards before it and higher ones after it."""
    lower, higher = ("", "2C", "2C 3D"), ("", "9S", "8C 9S")
    return [" ".join(filter(None, parts)) for parts in product(lower, runs, higher)]


def call_on(student, function, chain, *arguments, setup=""):
    call = student.call(function, chain.head, *arguments)
    call.setup = setup
    call.expect_finished(None if chain.nodes else EMPTY_LIST)
    return call


def expect_size(student, codes):
    chain = Chain(codes)
    call_on(student, "list_size", chain).expect_return(len(chain.nodes))
    student.expect_unchanged()
    expect_no_leak(student, [chain.head])
    return chain


@weight(1.75, "list_size")
def test_counts_an_empty_list_and_one_node(student):
    """An empty list has 0 nodes, and a list of one card has 1."""
    expect_size(student, "")
    expect_size(student, "AC")


@weight(2, "list_size")
def test_counts_longer_lists(student):
    """Every node counts once, also in a long list with equal ranks, and nothing changes."""
    expect_size(student, "7C 7D")
    chain = expect_size(student, "2C 7H KS")
    chain.nodes[1].next = None
    call_on(student, "list_size", chain).expect_return(2)
    expect_size(student, WHOLE_DECK)


@weight(0.25, "list_size")
def test_list_size_prints_nothing(student):
    """list_size prints nothing."""
    student.call("list_size", None)
    expect_silence(student, *(partial(expect_size, student, c) for c in ("2C 7H KS", "2C 2H")))


def expect_insertion(student, picture, mistake=None):
    """In the picture, the new card has a + before it."""
    new = next(code[1:] for code in picture.split() if code[0] == "+")
    chain = Chain(picture.replace(f"+{new}", ""))
    head = call_on(student, "insert_sorted", chain, card(new), setup=f"card: {card(new)}").value
    expect_cards(student, head, picture.replace("+", ""), chain.by_code, mistake=mistake)
    expect_no_leak(student, [head])


INSERTIONS = {
    "empty": (2, "A card put into an empty list gets the only node.", ["+7H"]),
    "front": (2, "A card of the lowest rank becomes the new head.", ["+3H 5C", "+4S 5C 8D 9H"]),
    "middle": (
        2,
        "A card goes between a lower and a higher rank.",
        ["2C +5H 9S", "2C 3D +4S 5H", "2D 3C 4C 6H +7C 8D 9D"],
    ),
    "back": (2, "A card of the highest rank goes at the end.", ["5C +9H", "2C 5D 8S +9C"]),
    "equal": (
        2,
        "A card goes after all those of its own rank, whatever the suits.",
        [*among_others("7H +7C", "7D 7H 7C +7S"), "2C 7S 7H +7D 9C", "AH +AC", "KH +KC"],
    ),
}


@one_check_a_rule("insert_sorted", "rule, pictures", INSERTIONS)
def test_inserts(student, rule, pictures):
    """{rule}"""
    for picture in pictures:
        expect_insertion(student, picture)


@weight(1, "insert_sorted")
def test_sorts_ranks_as_numbers(student):
    """Ranks are in the order of their numbers, from the Ace to the King."""
    # The traps have the shape of the plain picture, but another order as text.
    for plain, *traps in (
        ("2C 8D +9H", "2C 9D +10H", "10C QD +KH"),
        ("+2H 9C", "+2H 10C", "+AH 2C"),
        ("2C 3D +4H 5S", "9C JD +QH KS"),
    ):
        expect_insertion(student, plain)
        for picture in traps:
            expect_insertion(student, picture, SORTED_AS_TEXT)


@weight(0.75, "insert_sorted")
def test_inserts_into_a_long_list(student):
    """A card finds its place in a long list too, and no node is kept anywhere else."""
    expect_insertion(student, WHOLE_DECK.replace("QS", "+QS"))
    expect_nothing_kept(student, "insert_sorted", lambda: (Chain("2C 9S").head, card("5H")))


@weight(0.25, "insert_sorted")
def test_insert_sorted_prints_nothing(student):
    """insert_sorted prints nothing."""
    pictures = ("+7H", "+3H 5C", "2C 5C +5H 9S", "2C 5C +9H")
    expect_silence(student, *(partial(expect_insertion, student, p) for p in pictures))


def expect_found(student, chain, rank, code=None):
    call_on(student, "find_rank", chain, rank).expect_return(chain.by_code.get(code))
    student.expect_unchanged()
    expect_no_leak(student, [chain.head])


def expect_a_rank_to_be_found(student):
    chain = Chain("2C 7H KS")
    if all(student.call("find_rank", chain.head, rank).value is None for rank in (13, 7, 2)):
        student.expect_return(chain.head)


@weight(2, "find_rank")
def test_finds_each_rank(student):
    """The very node is found, whether it is the first, a middle or the last one."""
    for codes, wanted in (("2C 7H KS", "2C 7H KS"), ("9D", "9D"), (CLUBS, "AC 9C 10C QC KC")):
        chain = Chain(codes)
        for code in wanted.split():
            expect_found(student, chain, rank_of(code), code)


@weight(1.25, "find_rank")
def test_finds_the_first_of_a_rank(student):
    """Of several nodes with one rank, the first is found."""
    chain = Chain("3S 3C 7H 7C 7D 7S 9D 9C")
    for code in ("7H", "3S", "9D"):
        expect_found(student, chain, rank_of(code), code)
    for codes in among_others("7H 7C 7D 7S"):
        expect_found(student, Chain(codes), 7, "7H")
    expect_found(student, Chain(WHOLE_DECK), rank_of("KC"), "KC")


@weight(1.5, "find_rank")
def test_finds_no_missing_rank(student):
    """A rank that is lower, higher or in between gives None."""
    for chain in (Chain("3C 7H JS"), Chain("10D")):
        for rank in (5, 1, 13):
            expect_found(student, chain, rank)
    expect_a_rank_to_be_found(student)


@weight(1, "find_rank")
def test_finds_nothing_in_an_empty_list(student):
    """An empty list has no rank, so the answer is None."""
    expect_found(student, Chain(""), 7)
    expect_a_rank_to_be_found(student)


@weight(0.25, "find_rank")
def test_find_rank_prints_nothing(student):
    """find_rank prints nothing."""
    for head, rank in ((None, 7), (Chain("2C 7H").head, 5), (Chain("2C 7H").head, 9)):
        student.call("find_rank", head, rank)
    chain = Chain("2C 7H")
    expect_silence(
        student, *(partial(expect_found, student, chain, rank_of(c), c) for c in ("2C", "7H"))
    )


def expect_removal(student, picture, rank=None):
    """In the picture, the card that goes has a - before it."""
    chain = Chain(picture.replace("-", ""))
    gone = next((code[1:] for code in picture.split() if code[0] == "-"), None)
    call = call_on(student, "remove_rank", chain, rank or rank_of(gone))
    head, removed = two_values(call, "two values: (head, card)")
    rest = " ".join(code for code in picture.split() if code[0] != "-")
    expect_cards(student, head, rest, chain.by_code)
    if not (code_of(removed) == gone if gone else removed is None):
        due = f"the Card {card(gone)}" if gone else "None"
        got = "the node " * isinstance(removed, go_fish.Node) + call.formatter.words(removed)
        mistake = WRONG_SUIT if gone and code_of(removed)[:-1] == gone[:-1] else None
        message = f"The second value that it returns should be {due}, but is {got}."
        call.fail(message, mistake, **call.at_return())
    return chain, head


def expect_a_removal(student):
    expect_any([partial(expect_removal, student, p) for p in ("-2C 7H", "2C -7H KS", "2C -7H")])


REMOVALS = {
    "head": (2, "Removing the first node makes the second the head.", ["-2C 7H KS", "-AS 2D"]),
    "middle": (
        2,
        "Removing a middle node keeps the rest of the list.",
        ["2C -7H KS", "AC 2D 9H -10S JC QD"],
    ),
    "last": (
        1.25,
        "Removing the last node ends the list at the one before it.",
        ["2C 7H -KS", "2C -3D", CLUBS.replace("KC", "-KC")],
    ),
    "only": (1, "Removing the only node leaves an empty list.", ["-7H"]),
    "equal": (
        1,
        "Of several nodes with one rank, only the first is removed.",
        [*among_others("-7S 7C 7D"), "-7H 7C", "2C 2D -9S 9C", WHOLE_DECK.replace("KC", "-KC")],
    ),
}


@one_check_a_rule("remove_rank", "rule, pictures", REMOVALS)
def test_removes(student, rule, pictures):
    """{rule}"""
    for picture in pictures:
        expect_removal(student, picture)


@weight(1.5, "remove_rank")
def test_removes_no_missing_rank(student):
    """A rank that is lower, higher or in between changes nothing, and gives (head, None)."""
    for codes in ("3C 7H JS", "10D"):
        for rank in (5, 1, 13):
            expect_removal(student, codes, rank)
    expect_a_removal(student)


@weight(1, "remove_rank")
def test_removes_nothing_from_an_empty_list(student):
    """An empty list gives (None, None)."""
    expect_removal(student, "", 7)
    expect_a_removal(student)


@weight(2, "remove_rank")
def test_releases_the_removed_node(student):
    """The removed node's next is None, wherever it was, and it is not kept."""
    for codes in ("7H 9S KS", "2C 7H KS", "2C 4D 5H 7H KS", "7H KS", "7H 7C", "2C 7H 7C"):
        chain = Chain(codes)
        call_on(student, "remove_rank", chain, 7)
        if chain.by_code["7H"].next is not None:
            student.expect_released(chain.by_code["7H"], mistake=NOT_RELEASED)
        expect_no_leak(student, chain.nodes)
    expect_nothing_kept(student, "remove_rank", lambda: (Chain("2C 7H KS").head, 7))


@weight(0.25, "remove_rank")
def test_remove_rank_prints_nothing(student):
    """remove_rank prints nothing."""
    for head, rank in ((None, 7), (Chain("2C 7H").head, 5), (Chain("2C 7H").head, 9)):
        student.call("remove_rank", head, rank)
    expect_silence(student, partial(expect_a_removal, student))


def expect_clean_up(student, codes):
    chain = Chain(codes)
    call_on(student, "clean_up", chain)
    linked = [node for node in chain.nodes if node.next is not None]
    student.expect_released(*linked, mistake=NOT_RELEASED)
    expect_no_leak(student)


def expect_something_released(student):
    chain = Chain("2C 7H KS")
    student.call("clean_up", chain.head)
    if all(node.next is not None for node in chain.nodes[:-1]):
        student.last.expect_finished()
        student.expect_released(chain.head, mistake=NOT_RELEASED)


@weight(1, "clean_up")
def test_cleans_up_an_empty_list_and_one_node(student):
    """A list of no nodes, or of one, can be released too."""
    expect_clean_up(student, "")
    expect_clean_up(student, "7H")
    expect_something_released(student)


@weight(3, "clean_up")
def test_releases_every_node(student):
    """Afterwards every node of a short or a long list has a next of None."""
    for codes in ("2C 7H KS", "7C 7D", "2C 2D 7H 7S", WHOLE_DECK):
        expect_clean_up(student, codes)


@weight(1.75, "clean_up")
def test_gives_the_memory_back(student):
    """The nodes are really freed, even while the caller still holds the head."""
    head = Chain(CLUBS).head
    call = student.call("clean_up", head, memory=True)
    call.expect_finished()
    # The head stays, and a global may still point at one last node.
    alive = sum(map(holds_a_card, call.survivors))
    if alive > 2:
        call.fail(
            f"{alive - 1} of the 12 nodes behind the head are still in memory.",
            NOT_RELEASED if head.next else None,
            hint="A node is freed when nothing points to it: no other node, and no list or global.",
            structure=None,
        )
    expect_nothing_kept(student, "clean_up", lambda: (Chain("2C 7H").head,))


@weight(0.25, "clean_up")
def test_clean_up_prints_nothing(student):
    """clean_up prints nothing."""
    student.call("clean_up", None)
    expect_silence(student, partial(expect_something_released, student))
