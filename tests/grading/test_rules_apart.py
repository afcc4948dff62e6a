"""One mistake in War does not hide the next, also where no edit cures either."""

import pytest

from autograder.grading.lines.search import Search
from tests.grading.helpers import failures, graded

DEALING = "    while not empty(deck):\n"
MISTAKES = {
    "no dealt card leaves the deck": [
        (DEALING, "    for _ in range(deck_size(deck)):\n"),
        ("card = search(deck, spot)", "card = copy_card(search(deck, spot))"),
        ("        deck = remove_deck(deck, spot)\n", ""),
        ("    return piles\n", "    clean_up(deck)\n    return piles\n"),
    ],
    "the top card leaves the deck": [
        ("card = search(deck, spot)", "card = copy_card(search(deck, spot))"),
        ("deck = remove_deck(deck, spot)", "deck = remove_deck(deck, 0)"),
    ],
    "a card goes to either player": [("player = other(player)", "player = random.randint(1, 2)")],
    "player 2 first, and a card is left": [
        ("    player = FIRST_DEALT\n", "    player = 2\n"),
        (DEALING, "    while deck.nextptr:\n"),
    ],
    "an empty pile gets no cards": [
        ("piles[winner] = insert_back_deck", "insert_back_deck"),
        ("return not empty(piles[other(winner)])", "return all(piles.values())"),
    ],
    "no face-down cards": [("FACE_DOWN + 1)", "1)")],
    "counts before the pick-up": [
        ("    pick_up(piles, table, winner)\n", ""),
        ("    return not empty(", "    pick_up(piles, table, winner)\n    return not empty("),
    ],
    "a war does not end the game": [
        ("return not empty(piles[other(winner)])", "return piles[3 - winner] or table[1][1:]")
    ],
    "a war's winner is named twice": [
        (
            "    print(message.format(winner=winner))\n",
            "    for line in dict.fromkeys([message, WINS_TRICK]):\n"
            "        print(line.format(winner=winner))\n",
        )
    ],
    "a tie counts as a trick": [
        ("        print(TIE)\n", "        print(TIE)\n        piles['ties'] += 1\n"),
        ("    tricks = 0\n", "    tricks = piles['ties'] = 0\n"),
        ("tricks == TRICK_LIMIT", "tricks + piles['ties'] >= TRICK_LIMIT"),
    ],
    "equal piles": [("piles[1]) >= deck_size", "piles[1]) > deck_size")],
    "ranks for names": [
        ("card1=card1.type, card2=card2.type", "card1=card1.rank, card2=card2.rank")
    ],
    "no ending for a short war": [
        ("<= FACE_DOWN or deck_size(piles[2]) <= FACE_DOWN", "* deck_size(piles[2]) == 0"),
        ("print(CANNOT_FINISH.format(loser=other(leader(piles))))", "pass"),
    ],
    "leak": [("    clean_up(piles[2])\n", "")],
}


@pytest.fixture(autouse=True)
def no_cures(monkeypatch):
    monkeypatch.setattr(Search, "cure", lambda *_: None)


def with_mistakes(*names):
    return graded(["play_round"], edits=[edit for name in names for edit in MISTAKES[name]])


@pytest.mark.parametrize(
    ("mistakes", "names"),
    [
        (
            ["no dealt card leaves the deck", "equal piles"],
            ["the deal is wrong", "equal piles go to player 2"],
        ),
        (
            ["the top card leaves the deck", "ranks for names"],
            ["the deal is wrong", "PLAYS is wrong"],
        ),
        (
            ["a card goes to either player", "counts before the pick-up"],
            ["the deal is wrong", "wrong pile sizes"],
        ),
        (
            ["player 2 first, and a card is left", "equal piles"],
            ["player 2 dealt first", "an odd deck is not dealt", "equal piles go to player 2"],
        ),
        (
            ["a tie counts as a trick", "a war's winner is named twice"],
            ["the trick limit is wrong", "WINS is out of place"],
        ),
        (
            ["no face-down cards", "no ending for a short war"],
            ["0 face down in a war", "a war with too few cards"],
        ),
        (
            ["an empty pile gets no cards", "equal piles"],
            ["a winner with no cards left", "equal piles go to player 2"],
        ),
        (
            ["counts before the pick-up", "no face-down cards"],
            ["wrong pile sizes", "0 face down in a war"],
        ),
        (
            ["a war does not end the game", "leak"],
            ["the game does not end at an empty pile", "cards are not released"],
        ),
    ],
)
def test_each_mistake_is_named_and_no_other(mistakes, names):
    result = with_mistakes(*mistakes)
    assert [finding.name for finding in result.findings] == names
    assert max(finding.cost for finding in result.findings) <= 8


def test_a_card_left_in_an_odd_deck_is_shown_beside_the_right_counts():
    edits = [(DEALING, "    for _ in range(deck_size(deck) // 2 * 2):\n")]
    (check,) = failures(graded(["test_deals_an_odd_deck"], edits=edits))
    assert check.difference.expected == ["Piles: player 1 has 4, player 2 has 1."]
