"""For a program that names no cards: only its winners show how it deals and picks up."""

import random

from .deals import distinct_cards
from .games import Game, games_with
from .piles import war
from .plans import first_picked_up, places_by_the_rules, pot
from .reading import facts_in
from .whole_games import example_match, first_game, outcomes

SIZE, SEEDS = 12, range(4)
DEALT, COME_ROUND = SIZE // 2, 2 * SIZE  # tricks


def expect_winners_without_ties(student, tricks, mistake, message):
    """No two cards have one rank, so a mistake in the wars cannot show."""
    for seed in SEEDS:
        game = Game(games_with(student, distinct_cards(SIZE), seed, limit=2 * COME_ROUND)[0])
        expect_first_winners(game, winners_by_the_rules(seed, tricks), mistake, message)


def winners_by_the_rules(seed, tricks):
    """The deck is in order of rank, so a card's place in it can stand for the card."""
    piles, winners = places_by_the_rules(war, SIZE, random.Random(seed)), []
    while all(piles.values()) and len(winners) < tricks:
        pair = piles[1].pop(0), piles[2].pop(0)
        winners.append(winner := 1 if pair[0] > pair[1] else 2)
        piles[winner] += pot([pair], first_picked_up(war.PICK_UP_FIRST, winner))
    return winners


def expect_the_public_winners(student, mistake, message):
    match = example_match(student, "public_seed", games=2)  # as recorded for another check
    game = Game(student.once(first_game, match))
    expected = facts_in(student.reference(outcomes, match)[0]["lines"][:300])
    winners = [fact.values[0] for fact in expected if fact.kind == "WINS"]
    expect_first_winners(game, winners, mistake, message)


def expect_first_winners(game, winners, mistake, message):
    if game.winners[: len(winners)] != winners:
        game.fail(f"{message} Your game names no cards, and has other winners.", mistake)
