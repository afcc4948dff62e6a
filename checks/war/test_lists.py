"""The list functions. A check of "nothing happens" also makes sure that something can."""

import pytest

from autograder import Mistake, like_solution, weight

from .piles import FAR, LONG, NAMES, card, pile, pile_of, twins

NOT_RELEASED = Mistake(
    "not released", "Every card that leaves a list gets a nextptr of None, on every path."
)


@weight(2, "deck_size")
def test_counts_an_empty_list_and_one_card(student):
    """An empty list has 0 cards, and a list of one card has 1."""
    student.deck_size(None)
    student.expect_return(0)
    student.deck_size(card("Ace of Clubs"))
    student.expect_return(1)


@weight(2, "deck_size")
@like_solution("value")
def test_counts_longer_lists(student):
    """Every card counts once, also in a long list with cards that look alike."""
    for cards in (pile_of(2), pile_of(3), twins(), pile_of(LONG)):
        student.deck_size(cards[0])


@weight(1.75, "deck_size")
def test_counting_changes_nothing(student):
    """Counting leaves the list as it is, and counts the list as it is now."""
    cards = pile_of(4)
    student.deck_size(cards[0])
    student.expect_unchanged()
    cards[1].nextptr = None
    student.deck_size(cards[0])
    student.expect_return(2)


@weight(2, "search")
def test_finds_each_spot(student):
    """Spot 0 is the top card, and each spot gives that very card."""
    for cards in (pile_of(3), pile_of(1), twins()):
        for spot, expected in enumerate(cards):
            student.search(cards[0], spot)
            student.expect_return(expected)
            student.expect_unchanged()
    cards = pile_of(5)
    student.search(cards[0], 2)
    cards[0].nextptr = cards[2]  # nothing of an earlier call holds any more
    student.search(cards[0], 3)
    student.expect_return(cards[4])


@weight(1.75, "search")
@like_solution("value", "links")
def test_finds_spots_in_a_long_list(student):
    """The first, a middle and the last spot of a long list are found."""
    for spot in (0, 14, LONG // 2, LONG - 1):
        student.search(pile_of(LONG)[0], spot)
    student.search(pile_of(FAR + 2)[0], FAR)


@weight(1, "search")
def test_finds_nothing_in_an_empty_list(student):
    """An empty list has no spots, so the answer is None."""
    for spot in (0, 1, -1):
        student.search(None, spot)
        student.expect_return(None)
    expect_a_search_to_find_something(student)


@weight(1.5, "search")
@pytest.mark.parametrize(
    ("where", "spots"),
    [("past the end", (3, 4, 14, 100)), ("below 0", (-1, -2, -3, -100))],
    ids=["past_the_end", "negative"],
)
def test_finds_nothing_out_of_range(student, where, spots):
    """There is no card at a spot {where}, so the answer is None."""
    for cards in (pile_of(3), pile_of(1)):
        for spot in spots:
            student.search(cards[0], spot)
            student.expect_return(None)
            student.expect_unchanged()
    expect_a_search_to_find_something(student)


def expect_a_search_to_find_something(student):
    cards = pile_of(3)
    if all(student.search(cards[0], spot) is None for spot in (2, 1, 0)):
        student.expect_return(cards[0])


@weight(1.75, "copy_card")
def test_copies_rank_and_type(student):
    """The copy is a new card with the same rank and type."""
    for name in ("8 of Spades", "Ace of Clubs", "10 of Hearts", "8 of Spades"):
        copy = student.copy_card(card(name))
        student.expect_list(copy, [card(name)], "copy")
        student.expect_unchanged()
    original = card("8 of Spades")
    if student.copy_card(original) is student.copy_card(original):
        student.last.fail("Each call makes a new card, but two calls returned the same one.")


@weight(3, "copy_card")
@like_solution("value", "links")
def test_copy_is_unlinked(student):
    """The copy of a card in a list is linked to nothing, and the list stays as it is."""
    for original in pile_of(3)[:2]:
        student.copy_card(original)


def expect_removal(student, cards, spot):
    head = student.remove_deck(cards[0], spot)
    student.expect_list(head, cards[:spot] + cards[spot + 1 :])


@weight(2, "remove_deck")
@like_solution("value", "links")
def test_removes_the_top_card(student):
    """Removing spot 0 returns the second card as the new head."""
    student.remove_deck(pile_of(3)[0], 0)
    student.remove_deck(pile_of(2)[0], 0)


@weight(2, "remove_deck")
@like_solution("value", "links")
def test_removes_a_middle_card(student):
    """Removing a middle card keeps the rest of the list."""
    for count, spot in ((3, 1), (5, 2), (5, 3), (LONG, LONG - 5), (FAR + 2, FAR)):
        student.remove_deck(pile_of(count)[0], spot)
    student.remove_deck(twins()[0], 1)


@weight(2, "remove_deck")
@like_solution("value", "links")
def test_removes_the_last_card(student):
    """Removing the last card ends the list at the one before it."""
    for cards in (pile_of(3), pile_of(2), pile_of(LONG), twins()):
        student.remove_deck(cards[0], len(cards) - 1)


@weight(0.75, "remove_deck")
def test_removes_the_only_card(student):
    """Removing the only card leaves an empty list."""
    expect_removal(student, pile_of(1), 0)
    expect_a_removal_to_keep_something(student)


@weight(2, "remove_deck")
@like_solution("released", mistake=NOT_RELEASED)
def test_releases_the_removed_card(student):
    """The removed card keeps its rank and type, and its nextptr is None, wherever it was."""
    for count, spot in ((3, 0), (3, 1), (3, 2), (2, 0), (5, 3)):
        student.remove_deck(pile_of(count)[0], spot)


@weight(1, "remove_deck")
def test_removes_nothing_from_an_empty_list(student):
    """An empty list stays empty."""
    for spot in (0, 1, -1):
        student.expect_list(student.remove_deck(None, spot), [])
    expect_a_removal_to_keep_something(student)


@weight(1, "remove_deck")
@pytest.mark.parametrize(
    ("where", "spots"),
    [("past the end", (3, 4, 1, 100)), ("below 0", (-1, -2, -100))],
    ids=["past_the_end", "negative"],
)
def test_removes_nothing_out_of_range(student, where, spots):
    """A spot {where} changes nothing, and the same head comes back."""
    for cards in (pile_of(3), pile_of(1)):
        for spot in spots:
            if spot not in range(len(cards)):
                student.expect_list(student.remove_deck(cards[0], spot), cards)
    cards = pile_of(3)
    if (
        all(student.remove_deck(cards[0], n) is cards[0] for n in (1, 0))
        and cards[0].nextptr is cards[1]
    ):
        student.expect_list(cards[0], cards[1:])


def expect_a_removal_to_keep_something(student):
    if all(student.remove_deck(pile_of(3)[0], spot) is None for spot in (0, 1)):
        expect_removal(student, pile_of(3), 1)


def expect_insertion(student, cards, name="2 of Spades", may_copy=True):
    """A copy in the right place is one mistake, so only some checks fail for it."""
    new = card(name)
    head = student.insert_back_deck(cards[0] if cards else None, new)
    stored = cards[-1].nextptr if cards else head
    is_copy = getattr(stored, "type", "") == name and not any(stored is c for c in (*cards, new))
    expected = card(name) if is_copy and may_copy else new
    student.expect_list(head, [*cards, expected])
    return [*cards, stored]


@weight(3, "insert_back_deck")
def test_inserts_into_an_empty_list(student):
    """A card put into an empty list is the head, and the only card."""
    expect_insertion(student, [], may_copy=False)


@weight(2, "insert_back_deck")
def test_inserts_after_one_card(student):
    """The card goes behind the only card, which stays the head."""
    expect_insertion(student, pile_of(1))


@weight(2, "insert_back_deck")
def test_inserts_at_the_back(student):
    """The card goes behind the last card, whatever its rank."""
    expect_insertion(student, pile_of(3))
    expect_insertion(student, pile("3 of Clubs", "9 of Clubs"), "Ace of Spades")
    expect_insertion(student, twins(), "7 of Hearts")
    expect_insertion(student, pile_of(LONG))


@weight(1.75, "insert_back_deck")
def test_inserts_into_two_lists_in_turn(student):
    """The very cards that are put into lists in turn each end up in their own list, in order."""
    first, second = pile("4 of Hearts"), pile("5 of Spades", "6 of Spades")
    for name in NAMES[:2]:
        first = expect_insertion(student, first, name, may_copy=False)
        second = expect_insertion(student, second, name.replace("Clubs", "Diamonds"))
    for cards in (second, first):
        cards[-2].nextptr = None
        expect_insertion(student, cards[:-1])


@weight(1.75, "compare_card")
@like_solution("value")
def test_the_higher_rank_wins(student):
    """The answer is 1 if the first card has the higher rank, and 2 if the second has."""
    for high, low in (("King", "5"), ("Ace", "King"), ("10", "9"), ("Ace", "2"), ("3", "2"),
                      ("King", "Queen"), ("Queen", "Jack"), ("Jack", "10")):  # fmt: skip
        higher, lower = card(f"{high} of Hearts"), card(f"{low} of Spades")
        student.compare_card(higher, lower)
        student.compare_card(lower, higher)


@weight(2, "compare_card")
def test_equal_ranks_tie(student):
    """Equal ranks give 0 whatever the suits, and comparing changes no card."""
    for names in (("8 of Clubs", "8 of Spades"), ("Ace of Spades", "Ace of Hearts"),
                  ("2 of Clubs", "2 of Clubs")):  # fmt: skip
        first, second = (pile(name, "5 of Diamonds")[0] for name in names)
        student.compare_card(first, second)
        student.expect_return(0)
        student.expect_unchanged()
    if student.compare_card(*pile("King of Clubs", "5 of Clubs")) == 0:
        student.expect_return(1)
    student.expect_unchanged()


def expect_move(student, cards):
    head = student.move_card_back(cards[0] if cards else None)
    student.expect_list(head, cards[1:] + cards[:1])
    return cards[1:] + cards[:1]


@weight(2, "move_card_back")
@pytest.mark.parametrize(("what", "count"), [("no cards", 0), ("one card", 1)], ids=["none", "one"])
def test_moves_nothing_in_a_short_list(student, what, count):
    """A list of {what} stays as it is."""
    expect_move(student, pile_of(count))
    cards = pile_of(3)
    if student.move_card_back(cards[0]) in (None, cards[0]) and not student.last.links:
        expect_move(student, cards)


@weight(3, "move_card_back")
@like_solution("value", "links")
def test_moves_the_top_card_to_the_back(student):
    """The top card itself goes to the back, and the second card is the new head."""
    for cards in (pile_of(3), pile_of(2), twins(), pile_of(LONG)):
        student.move_card_back(cards[0])


@weight(1.75, "move_card_back")
def test_moves_every_card_in_turn(student):
    """Moving the top card again and again takes the list once round."""
    cards = pile_of(4)
    for _ in range(4):
        cards = expect_move(student, cards)


@weight(1, "clean_up")
def test_cleans_up_an_empty_list_and_one_card(student):
    """A list of no cards, or of one, can be released too."""
    student.clean_up(None)
    only = card("Ace of Clubs")
    student.clean_up(only)
    student.expect_released(only)
    cards = pile_of(3)
    student.clean_up(cards[0])
    if not student.last.links:
        student.expect_released(*cards, mistake=NOT_RELEASED)


@weight(2, "clean_up")
@pytest.mark.parametrize(
    ("what", "counts"), [("short", (3, 2, 4)), ("long", (LONG, LONG + 1))], ids=["short", "long"]
)
@like_solution("released", mistake=NOT_RELEASED)
def test_releases_every_card(student, what, counts):
    """Afterwards every card of a {what} list has a nextptr of None, and its rank and type."""
    for count in counts:
        student.clean_up(pile_of(count)[0])


@weight(1.75, "clean_up")
def test_gives_the_memory_back(student):
    """The cards are really freed, even while the caller still holds the head."""
    head = pile_of(8)[0]
    call = student.call("clean_up", head, memory=True)
    call.expect_finished()
    # The head stays, and a global may still point at one last card.
    if len(call.survivors) > 2:
        call.fail(
            f"{len(call.survivors) - 1} of the 7 cards behind the head are still in memory.",
            NOT_RELEASED if head.nextptr else None,
            hint="A card is freed when nothing points to it: no other card, and no list or global.",
            structure=None,
        )
