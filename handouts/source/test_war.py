"""Tests of your own. They are not graded. Run them with `python check.py pytest test_mine.py`."""

from war import Card, deck_size

from autograder import draw


def test_a_list_of_two_cards_has_size_2():
    head = Card(14, "Ace of Clubs", Card(13, "King of Clubs"))
    print(draw(head))  # the whole list; pytest shows it if the test fails
    assert deck_size(head) == 2
