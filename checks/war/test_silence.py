"""A debug print in a list function is charged there, and so spoils no game."""

from contextlib import suppress

import pytest

from autograder import points

from . import test_lists as lists

# Calls such as a game makes. A function may grumble about a spot that does not exist.
ORDINARY_USE = {
    "deck_size": [lists.test_counts_longer_lists, lists.test_counts_an_empty_list_and_one_card],
    "search": [lists.test_finds_each_spot, lists.test_finds_spots_in_a_long_list],
    "copy_card": [lists.test_copies_rank_and_type, lists.test_copy_is_unlinked],
    "remove_deck": [
        lists.test_removes_the_top_card,
        lists.test_removes_a_middle_card,
        lists.test_removes_the_last_card,
        lists.test_removes_the_only_card,
    ],
    "insert_back_deck": [lists.test_inserts_at_the_back, lists.test_inserts_into_an_empty_list],
    "compare_card": [lists.test_the_higher_rank_wins, lists.test_equal_ranks_tie],
    "move_card_back": [
        lists.test_moves_the_top_card_to_the_back,
        lists.test_moves_every_card_in_turn,
    ],
    "clean_up": [lists.test_cleans_up_an_empty_list_and_one_card, lists.test_gives_the_memory_back],
}


@pytest.mark.parametrize(
    "function", [pytest.param(name, marks=points(0.25, name)) for name in ORDINARY_USE]
)
def test_works_in_silence(student, function):
    """{function} does some work, and prints nothing."""
    failures = []
    for check in ORDINARY_USE[function]:
        try:
            student.once(check)
        except AssertionError as failure:  # which that check is charged for
            failures.append(failure)
            with suppress(AssertionError):
                check(student)  # again, for its calls
    for call in student.calls:
        if call.lines:
            call.expect_finished()
            call.expect_no_misprints([])
            call.fail(f"{function} should print nothing, but printed {call.lines[0]!r}.")
    # Silence earns nothing in a function that does nothing.
    finished = [call for call in student.calls if call.finished]
    has_worked = any(call.reply.steps or call.links for call in finished)
    if failures and not has_worked and len({repr(call.value) for call in finished}) < 2:
        raise failures[0]
