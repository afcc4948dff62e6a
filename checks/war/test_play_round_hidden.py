"""Games that students cannot see in advance. They test no rule that the public ones do not."""

import random
from dataclasses import replace

import pytest

from autograder import points

from .games import SHORT, Match, expect_game, outcomes, shorter_of
from .piles import war


@points(1, "play_round")
@pytest.mark.parametrize("number", range(1, 5))
def test_hidden_seed(student, number):
    """Games with hidden seed {number} are printed right, with small decks and the whole one."""
    seed = student.hidden_seeds[number - 1]
    for match in small_matches(seed):
        if len(student.reference(outcomes, match)[0]["lines"]) < SHORT:
            expect_game(student, match)
    whole = Match(seed, "")
    at_limit = student.reference(outcomes, whole)[0]["lines"][-1] == war.LIMIT_REACHED
    shortcut = replace(whole, limit=min(100, war.TRICK_LIMIT)) if at_limit else None
    expect_game(student, shorter_of(student, whole, shortcut))


def small_matches(seed):
    """Decks of only a few ranks, in which wars come thick and fast."""
    chance = random.Random(seed)
    for ranks in (2, 3, 5):
        names = [
            f"{face} of {suit}" for face in chance.sample(war.FACES, ranks) for suit in war.SUITS
        ]
        deck = chance.choices(names, k=chance.randrange(11, 34))
        yield Match(chance.randrange(10**6), "\n".join(deck))
