"""The Go Fish solution plays by the rules, and its examples and its referee show what they say."""

import random
import runpy
import subprocess
import sys
from itertools import cycle
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder.authoring.staging import Staging
from tests.corpus.overlay import COURSE

GO_FISH = COURSE.assignment("go_fish")
STAGING = Staging(GO_FISH)
play = STAGING.helpers()["play"]
REFEREE = GO_FISH.checks / "referee.py"


def solution(**rules):
    module = Staging(GO_FISH).solution
    vars(module).update(rules, print=lambda *_: None)
    return module


def nodes_of(head):
    nodes = []
    while head is not None:
        assert len(nodes) < 52
        nodes.append(head)
        head = head.next
    return nodes


def expected_output(name):
    return (GO_FISH.expected_outputs / f"{name}.out").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "pairs"),
    [("two_seats", [10, 16]), ("three_seats", [8, 9, 8]), ("four_seats", [5, 12, 5, 2])],
)
def test_seed_0_ends_with_the_known_pairs(name, pairs):
    results = expected_output(name).split("\n")[-len(pairs) - 2 : -2]
    assert [int(line.split()[2]) for line in results] == pairs


@pytest.mark.parametrize(
    ("seed", "seats", "ways"),
    [(26, 2, 2), (8, 3, 2), (76, 3, 3), (5, 4, 2), (37, 4, 3), (489, 4, 4)],
)
def test_the_known_seeds_tie_and_each_kind_of_tie_has_an_example(seed, seats, ways):
    assert play(seed, seats).lines[-1].startswith(f"A {ways}-way tie!")
    assert f"A {ways}-way tie!" in expected_output(f"tie_{ways}_of_{seats}")


def test_each_kind_of_bad_answer_gets_its_reason():
    rules, output = STAGING.solution, expected_output("bad_answers")
    assert f"{rules.ASK_SEAT}Sam\n{rules.NOT_A_NUMBER}\n{rules.ASK_SEAT}0\nPlease pick" in output
    assert f"{rules.ASK_RANK}\n{rules.NOT_A_NUMBER}\n{rules.ASK_RANK}14\nPlease pick" in output
    assert f"{rules.NOT_IN_HAND}\n{rules.ASK_RANK}" in output


def test_the_end_of_input_stops_the_program_with_one_line():
    run = subprocess.run(
        [sys.executable, GO_FISH.solution], input="0\nno\n1\nAda\n", capture_output=True, text=True
    )
    assert run.stderr == "The input ended before the program did.\n"


def test_the_hidden_games_have_both_endings_and_a_tie():
    seeds = GO_FISH.settings.hidden_seeds
    games = [play(seed, seats, True) for seed, seats in zip(seeds, (2, 3, 4, 4), strict=True)]
    assert {"ending_empty_hand", "ending_no_card_to_draw"} <= set().union(
        *(g.events for g in games)
    )
    assert len(games[3].winners) > 1
    recorded = (GO_FISH.expected_outputs / "hidden_recordings.json").read_text(encoding="utf-8")
    assert all(game.lines[-1] in recorded for game in games)


def assert_invariants(players, deck):
    """Returns which node holds each card of each list."""
    cards, holders = list(deck), {}
    for seat, player in enumerate(players):
        hand, pairs = nodes_of(player.hand), nodes_of(player.pairs)
        held, laid = ([node.card.rank for node in nodes] for nodes in (hand, pairs))
        assert held == sorted(set(held))
        assert laid == sorted(laid)
        assert laid[::2] == laid[1::2]
        assert (player.hand_count, 2 * player.pair_count) == (len(hand), len(pairs))
        cards += [node.card for node in hand + pairs]
        holders |= {(seat, node in hand, node.card): node for node in hand + pairs}
    assert len(cards) == len({(card.rank, card.suit) for card in cards}) == 52
    return holders


GAME = solution()


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.integers(0, 10**9), st.integers(2, 4), st.integers(2, 8), st.booleans())
def test_every_turn_of_any_game_keeps_the_invariants(seed, seats, hand_size, lucky):
    players, holders, seen = [GAME.Player("Sam") for _ in range(seats)], {}, set()
    real_turn = GAME.take_turn

    def watched_turn(players, me, deck):
        nonlocal holders
        goes_on = real_turn(players, me, deck)
        before, holders = holders, assert_invariants(players, deck)
        assert all(holders[key] is node for key, node in before.items() if key in holders)
        assert all(node.next is None for key, node in before.items() if key not in holders)
        seen.update(holders.values())
        return goes_on

    rules = {"HAND_SIZE": hand_size, "LUCKY_DRAW_GOES_AGAIN": lucky}
    vars(GAME).update(rules, take_turn=watched_turn, human_request=GAME.computer_request)
    try:
        random.seed(seed)
        winners = GAME.play_game(players, GAME.new_deck())
    finally:
        GAME.take_turn = real_turn
    counts = [player.pair_count for player in players]
    assert winners == [seat for seat in range(seats) if counts[seat] == max(counts)]
    assert seen
    assert all(node.next is None for node in seen)
    assert all(player.hand is player.pairs is None for player in players)


@pytest.mark.parametrize("rules", [{}, {"HAND_SIZE": 7, "LUCKY_DRAW_GOES_AGAIN": True}])
def test_the_referee_of_the_extra_credit_plays_the_solutions_game(rules):
    game, referee = solution(**rules), SimpleNamespace(**runpy.run_path(str(REFEREE)))
    for seed, me in zip(range(40), cycle(range(referee.SEATS))):
        table = referee.Referee(game, random.Random(seed))
        deck = [game.Card(rank, "Clubs") for rank in table._deck]
        won = table.is_won_by(lambda *seen: game.smart_request(game.View(*seen)), me)
        script = list(table._requests)

        def replay(players, asker, script=script):
            assert script[0][0] == asker
            return script.pop(0)[1:3]

        game.human_request = game.computer_request = replay
        winners = game.play_game([game.Player("") for _ in range(referee.SEATS)], deck)
        assert (script, winners == [me]) == ([], won)


def test_practice_on_the_skeleton_says_that_it_is_not_started():
    run = subprocess.run(
        [sys.executable, REFEREE, GO_FISH.skeleton], capture_output=True, text=True
    )
    assert run.stderr == "smart_request is not started.\n"
