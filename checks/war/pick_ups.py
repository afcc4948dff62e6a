"""How a winner picks the cards up, as it shows when they come round again."""

from autograder import Mistake

from .piles import war
from .plans import first_picked_up, pot
from .rules import expect_cards


def expect_pick_up(game, kind):
    """`kind` is "trick" or "war"."""
    first_round = game.script.tricks[: -game.script.size // 2]
    start = sum(len(trick.faces) for trick in first_round)
    again = {p: [pair[p - 1] for pair in game.faces[start:]] for p in (1, 2)}
    name, problem = what_is_wrong(game, kind, first_round, again)
    hint = (
        f"The winner picks up all of {whose(war.PICK_UP_FIRST)} cards first, in the order laid."
        " Then come all of the other player's. Both go to the back of the pile."
    )
    mistake = Mistake(name, hint, step="step 5")
    expect_cards(game, mistake, problem, len(first_round))
    for number, trick in enumerate(first_round):
        before = picked_up_in(first_round[:number], war.PICK_UP_FIRST)[trick.winner]
        after = picked_up_in(first_round[: number + 1], war.PICK_UP_FIRST)[trick.winner]
        for at in range(len(before), len(after)) if trick.is_a_war == (kind == "war") else ():
            if again[trick.winner][at : at + 1] != [after[at]]:
                fact = next(iter(game.of_kind("PLAYS")[start + at :]), None)
                expected = game.script.tricks[len(first_round) + at].lines[0]
                message = f"{problem} It shows when the cards of trick {number + 1} come round."
                game.fail(message, mistake, number, expected, fact)


def what_is_wrong(game, kind, first_round, again):
    """A name and a sentence, in case the cards that came round `again` are wrong."""
    for first in sorted({"winner", "loser", "player 1", "player 2"} - {war.PICK_UP_FIRST}):
        if without_suits(again) == without_suits(picked_up_in(first_round, first)):
            name = f"{whose(first).removeprefix('the ')} card first"
            return name, f"You pick up {whose(first)} cards first, not {whose(war.PICK_UP_FIRST)}."
    name = f"wrong pick-up after a {kind}"
    if cards_of_each(game.faces) == cards_of_each(game.script.faces):
        return name, f"The winner of a {kind} picks the cards up in the wrong order."
    return name, f"The winner of a {kind} picks the cards up wrongly."


def whose(first):
    return f"{first}'s" if first.startswith("player") else f"the {first}'s"


def cards_of_each(faces):
    return [sorted(cards) for cards in zip(*faces, strict=True)]


def without_suits(piles):
    """A game that prints ranks does not show them."""
    return {player: [name.split()[0] for name in pile] for player, pile in piles.items()}


def picked_up_in(tricks, first):
    """What each player has picked up in these tricks, if `first`'s cards go in first."""
    piles = {1: [], 2: []}
    for trick in tricks:
        piles[trick.winner] += pot(trick.laid, first_picked_up(first, trick.winner))
    return piles
