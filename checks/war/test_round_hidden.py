"""Games that students cannot see in advance. They test no rule that the public ones do not."""

import random

import pytest

from autograder import points

from .piles import war
from .rules import real_play
from .whole_games import Match, expect_match, outcomes

SHORT = 1000  # lines


@points(0.25, "play_round")
@pytest.mark.parametrize("number", range(1, 5))
def test_hidden_seed(student, number):
    """Games with hidden seed {number} are printed right."""
    student.once(real_play)
    matches = list(matches_of(student.hidden_seeds[number - 1]))
    short = [m for m in matches if len(student.reference(outcomes, m)[0]["lines"]) < SHORT]
    for match in short or matches[:1]:
        student.once(expect_match, match)


def matches_of(seed):
    """The whole deck; and decks of only a few ranks, in which wars come thick and fast."""
    chance = random.Random(seed)
    for ranks in (2, 3, 5):
        faces = chance.sample(war.FACES, ranks)
        names = [f"{face} of {suit}" for face in faces for suit in war.SUITS]
        deck = chance.choices(names, k=chance.randrange(11, 34))
        yield Match(chance.randrange(10**6), "\n".join(deck))
    yield Match(seed)
