import pytest

from tests.corpus.overlay import Case
from tests.export.helpers import COURSE, WAR, autograder, line_of, said, war

RELEASE = "    clean_up(piles[1])\n"
LEAKY = war((RELEASE, ""))


@pytest.fixture
def memcheck(tmp_path):
    def memcheck(source, *words, **options):
        (tmp_path / "mine.py").write_text(source)
        return autograder(
            "memcheck", tmp_path / "mine.py", *words, "--course", COURSE.root, **options
        )

    return memcheck


def test_a_right_program_is_told_that_nothing_leaks(memcheck):
    outcome = memcheck(war(), "player_2_wins")
    assert outcome.exit_code == 0
    assert "No leaks in the example player_2_wins: 20 nodes made, and all released" in said(outcome)


def test_leaks_are_listed_under_the_line_that_linked_them(memcheck):
    outcome = memcheck(LEAKY, "one_trick")
    linking = LEAKY[: LEAKY.rindex("last.nextptr = card")].count("\n") + 1
    assert outcome.exit_code == 1
    assert f"mine.py:{linking} last.nextptr = card" in said(outcome)
    deck = (WAR.expected_outputs / "one_trick.deck.txt").read_text().splitlines()
    assert all(f"[{card}]" in said(outcome) for card in deck)


def test_without_an_example_a_leak_on_one_exit_alone_is_found(memcheck):
    stop = "loser=other(leader(piles))))\n"
    source = war((stop, f"{stop}            piles[2] = None\n"))
    assert memcheck(source, "one_trick").exit_code == 0
    example = said(memcheck(source)).partition("Leak in the example ")[2].partition(":")[0]
    assert "cannot finish the war" in (WAR.expected_outputs / f"{example}.out").read_text()


def test_a_sentinel_is_no_leak(memcheck):
    outcome = memcheck(war((RELEASE, f"    Card(0, 'deck', piles[1])\n{RELEASE}")), "one_trick")
    assert outcome.exit_code == 0
    assert "dummy nodes of your own: [deck]" in said(outcome)


def test_nodes_that_no_data_file_lists_are_told_from_sentinels_too(memcheck):
    start = "    while head is not None:\n        following = head.next\n"
    source = Case(edits=[(start, f"    Node(None, head)\n    return\n{start}")]).source("go_fish")
    outcome = said(memcheck(source))
    assert "never unlinked" in outcome
    assert "dummy nodes of your own: [None]." in outcome


def test_nodes_that_pile_up_are_a_leak_but_one_last_node_is_not(memcheck):
    keeping = "    KEPT.append(copy_card(deck))\n    piles = deal(deck)"
    source = war(("    piles = deal(deck)", keeping), append="\nKEPT = []\n")
    outcome = said(memcheck(source, "one_trick"))
    assert "5 more nodes in memory after every run" in outcome
    assert f"mine.py:{line_of(source, 'return Card(card.rank')}" in outcome
    only_the_last = source.replace("KEPT.append(copy_card(deck))", "KEPT[:] = [copy_card(deck)]")
    assert memcheck(only_the_last, "one_trick").exit_code == 0


def test_piped_answers_are_typed(memcheck):
    outcome = memcheck(LEAKY, "-", input=b"\xef\xbb\xbf7\r\n")
    assert "did not finish with your input" in said(outcome)
    assert "Are you player 1 or 2?" in said(outcome)


def test_a_program_that_does_not_finish_is_not_called_clean(memcheck):
    outcome = memcheck(WAR.skeleton.read_text())
    assert outcome.exit_code == 1
    assert "leaks cannot be counted" in said(outcome)


def test_a_run_with_too_many_nodes_to_follow_is_not_called_clean(memcheck):
    many = "    for _ in range(10_100):\n        Card(2, '2 of Clubs')\n"
    outcome = memcheck(war((RELEASE, many + RELEASE)), "one_trick")
    assert outcome.exit_code == 1
    assert "a leak may have been missed" in said(outcome)
