"""Tests of your own. They are not graded. Run them with `python check.py pytest test_mine.py`."""

from go_fish import Card, Node, list_size

from autograder import draw


def test_a_list_of_two_cards_has_size_2():
    head = Node(Card(1, "Clubs"), Node(Card(13, "Hearts")))
    print(draw(head))  # the whole list; pytest shows it if the test fails
    assert list_size(head) == 2
