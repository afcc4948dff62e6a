"""Games that students cannot see in advance. They test no rule that the public ones do not."""

import random
from itertools import cycle

import pytest

from autograder import points

from .cards import MEANINGS, NAMES, RANKS, Table, go_fish, rank_of
from .games import real_play
from .turns import expect_turn, outcome_of
from .whole_games import Match, expect_match

# The seats in the game of each hidden seed. solution/go_fish/staging.py picks seeds to match.
SEATS = (2, 3, 4, 4)
ANSWERS_A_TURN = 300


def guesses(seed, count):
    """A human who types numbers at random, and so gives many bad answers between the good."""
    return [str(number) for number in random.Random(seed).choices(RANKS, k=count)]


@points(0.125, "play_game")
@pytest.mark.parametrize("number", range(len(SEATS)))
def test_hidden_game(student, number):
    """A game with a hidden seed is printed right, and returns its winners."""
    seed = student.hidden_seeds[number]
    student.once(real_play)
    expect_match(student, Match(seed, NAMES[: SEATS[number]], guesses(seed, 1500)))


def turns(program, seed, seats):
    """Plays on from a random position with all 52 cards, and yields the table after each turn."""
    chance = random.Random(seed)
    deck = chance.sample(list(MEANINGS), len(MEANINGS))
    # Half the ranks are already laid down, to keep the game short.
    laid = [[code for code in MEANINGS if rank_of(code) == r] for r in chance.sample(RANKS, 6)]
    pairs = [sorted(sum(laid[seat::seats], []), key=rank_of) for seat in range(seats)]
    deck = [code for code in deck if not any(code in four for four in laid)]
    hands = [deck.pop() for _ in range(seats)]
    table = Table(hands, [" ".join(codes) for codes in pairs], " ".join(deck))
    program.seed(seed)
    for me in cycle(range(seats)):
        table.remember()
        typed = guesses(chance.getrandbits(32), ANSWERS_A_TURN) if me == go_fish.HUMAN else []
        program.call("take_turn", table.players, me, table.deck, typed=typed)
        yield table


def outcomes(program, seed, seats):
    played = []
    for table in turns(program, seed, seats):
        played.append(outcome_of(program.last, table))
        if not program.last.value:
            break
    return played


@points(0.25, "take_turn")
@pytest.mark.parametrize("seats", [2, 4])
def test_hidden_turns(student, seats):
    """With {seats} seats, every list and count is right after every turn, to the end of a game."""
    seed = student.hidden_seeds[seats - 1]
    for expected, table in zip(
        student.reference(outcomes, seed, seats), turns(student, seed, seats), strict=False
    ):
        expect_turn(student, table, expected)
