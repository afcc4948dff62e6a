"""The rules of the game as hints quote them, and the well-known ways to get them wrong."""

from itertools import zip_longest

from autograder import Mistake

from .piles import CARD_NAME, war


def whose(first):
    return f"{first}'s" if first.startswith("player") else f"the {first}'s"


PICK_UP_RULE = (
    f"Step 5: whoever wins picks up all of {whose(war.PICK_UP_FIRST)} cards first, in the order"
    " laid, and then all of the other player's."
)
DEAL_RULE = (
    "Step 2: one random.randrange(deck_size(deck)) picks each card, the last one too, and player"
    f" {war.FIRST_DEALT} gets the first."
)
WAR_RULE = (
    f"Step 4: after every tie, if both still hold {war.FACE_DOWN + 1} cards or more, each lays"
    f" {war.FACE_DOWN} face down and 1 face up. If not, the game is over and the bigger pile wins,"
    " player 1 if they are equal."
)
END_RULE = (
    "Step 6: a player with no cards has lost. Otherwise the game stops after trick"
    f" {war.TRICK_LIMIT}; a war counts as one trick."
)

# Each is the solution with one rule changed, so they follow the rules of the term.
WRONG_RULES = {
    Mistake(f"player {3 - war.FIRST_DEALT} dealt first", DEAL_RULE, True): {
        "FIRST_DEALT": 3 - war.FIRST_DEALT
    },
    **{
        Mistake(f"{whose(first).removeprefix('the ')} card first", PICK_UP_RULE, True): {
            "PICK_UP_FIRST": first
        }
        for first in ("winner", "loser", "player 1", "player 2")
        if first != war.PICK_UP_FIRST
    },
    **{
        Mistake(f"{count} face down in a war", WAR_RULE, True): {"FACE_DOWN": count}
        for count in (war.FACE_DOWN - 1, war.FACE_DOWN + 1, 1)
        if count >= 0 and count != war.FACE_DOWN
    },
    Mistake("one trick too many", END_RULE, True): {"TRICK_LIMIT": war.TRICK_LIMIT + 1},
    Mistake("one trick too few", END_RULE, True): {"TRICK_LIMIT": war.TRICK_LIMIT - 1},
}


def rule_at_stake(difference, has_returned):
    due, got = next(zip_longest(difference.expected, difference.actual, fillvalue=""))
    last = difference.context[-1] if difference.context else ""
    if not last:
        return "Step 1: open the deck, and print how many cards it has."
    if war.TIE in (last, due, got):
        return WAR_RULE
    if difference.line_number == 2:
        return DEAL_RULE
    if war.LIMIT_REACHED in (due, got, last) or not due:
        return END_RULE
    if CARD_NAME.search(due) and not got:
        return END_RULE if has_returned else "Step 3: both lay their top card. Print the two."
    if CARD_NAME.search(due):
        return PICK_UP_RULE
    return "Step 5: the winner takes every card on the table, once. Print who won, then both piles."
