"""play_round. The smallest staged games come first, so feedback starts with a short one."""

from itertools import pairwise

import pytest

from autograder import Mistake, points

from .games import (
    expect_game,
    expect_real_play,
    games_of,
    is_right,
    misprinted,
    play,
    public_match,
    staged,
)
from .piles import CARD_NAME, war

RULES = {
    "tricks": (
        "The higher card takes the trick, and a player with no cards has lost.",
        ["one_trick", "player_2_wins"],
    ),
    "deal": ("Every card is dealt, in turn, also from a deck of odd size.", ["odd_deck"]),
    "pick_up": ("The winner of a trick picks the cards up in the right order.", ["pick_up_order"]),
    "war": (
        "A tie starts a war, and its winner takes every card.",
        ["war_player_1_wins", "war_player_2_wins"],
    ),
    "just_enough": ("A player with exactly enough cards fights the war.", ["war_with_just_enough"]),
    "equal_piles": (
        "If neither can finish a war and the piles are equal, player 1 wins.",
        ["short_equal_piles", "short_no_cards_left"],
    ),
    "player_1_short": (
        "If player 1 has too few cards for a war, the game is over.",
        ["short_player_1_last_card", "short_player_1"],
    ),
    "player_2_short": (
        "If player 2 has too few cards for a war, the game is over.",
        ["short_player_2_last_card", "short_player_2"],
    ),
    "short_later": (
        "The piles are checked again after every further tie.",
        ["short_player_1_later", "short_player_2_later"],
    ),
    "war_pick_up": (
        "The winner of a war picks the cards up in the right order.",
        ["war_pick_up_order"],
    ),
    "double_war": (
        "A tie in a war starts another, and one winner takes all.",
        ["double_war", "double_war_pick_up_order"],
    ),
    "triple_war": ("A third tie in a row is played like the first.", ["triple_war"]),
    "fourth_tie": ("There is no end to the number of ties in a row.", ["fourth_tie", "fifth_tie"]),
    "limit": (
        "The game stops at the trick limit, whoever is ahead.",
        ["limit_player_1_ahead", "limit_player_2_ahead", "limit_equal_piles"],
    ),
    "last_trick": (
        "The limit counts only if the last trick has not ended the game.",
        ["last_trick_no_cards", "last_trick_short_war"],
    ),
}
STAGED = [name for _, names in RULES.values() for name in names] + ["whole_deck"]


def staged_games(student):
    return [games_of(student, staged(student, name))[0] for name in STAGED]


@points(1, "play_round")
@pytest.mark.parametrize(("rule", "examples"), RULES.values(), ids=RULES)
def test_rule(student, rule, examples):
    """{rule}"""
    for name in examples:
        expect_game(student, staged(student, name))
    expect_real_play(student)


@points(1, "play_round")
@pytest.mark.parametrize("game", range(1, 6))
def test_public_seed(student, game):
    """Game {game} of the public seed, with the whole deck, is printed right."""
    expect_game(student, public_match(student), (game - 1) % war.GAMES)
    expect_real_play(student)


@points(2, "play_round")
def test_returns_the_winner(student):
    """play_round returns the winner, 1 or 2, however the game ends."""
    expect_real_play(student)
    games = student.once(staged_games) + games_of(student, public_match(student))
    # A game that went wrong has its own winner, and has lost its points above.
    right = [(call, expected) for call, expected in games if is_right(call, expected)]
    for call, expected in right:
        call.expect_return(expected["winner"])
    for call in finished([call for call, _ in games]):
        if call.value not in (1, 2):
            call.fail(
                f"play_round returned {call.formatter.words(call.value)}, not 1 or 2.",
                **call.at_return(),
            )


@points(2, "play_round")
def test_prints_only_the_given_lines(student):
    """Every line is spelt as in its template, and no other line is printed."""
    for call, expected in student.once(staged_games) + games_of(student, public_match(student)):
        call.expect_exact_output(expected["lines"])
    expect_real_play(student)


@points(7, "play_round")
def test_piles_are_linked_lists(student):
    """Each pile is a chain of cards linked through nextptr."""
    ((call, expected),) = games_of(student, staged(student, "whole_deck"))
    linked = {frozenset((str(link.node), str(link.target))) for link in call.links}
    only_misprints = is_right(call, expected) or misprinted(call, expected["lines"])
    tricks = tricks_in(expected["lines"] if only_misprints else call.lines)
    # Cards that a player lays in two tricks in a row were neighbours, unless a war came between.
    neighbours = [
        {card, following}
        for trick, next_trick in pairwise(tricks[:60])
        if trick[0].split()[0] != trick[1].split()[0]
        for card, following in zip(trick, next_trick, strict=True)
        if card != following
    ]
    if len(neighbours) < 10:
        call.expect_finished()
        call.fail("Too little of this game was played to see its piles.")
    unlinked = [pair for pair in neighbours if pair not in linked]
    # A few may be missing in a game that is wrong in some other way.
    if len(unlinked) > len(neighbours) / 10:
        first, second = sorted(unlinked[0])
        hint = "Keep each pile as a linked list of Card, not as a Python list or a deque."
        message = f"{first} and {second} were neighbours in a pile, but were never linked."
        call.fail(message, Mistake("piles are not linked lists", hint))
    expect_real_play(student)


def tricks_in(lines):
    """The two face-up cards of each trick: by the template if it is used, else by their names."""
    named = [(line, CARD_NAME.findall(line)) for line in lines[:5000]]
    pairs = [(line, names) for line, names in named if len(names) == 2]
    exact = [n for line, n in pairs if war.PLAYS.format(card1=n[0], card2=n[1]) in line]
    return exact or [names for _, names in pairs]


def ending(lines):
    if lines[-1] == war.LIMIT_REACHED:
        return "at the limit"
    return "in an unfinished war" if lines[-2] == war.TIE else "with an empty pile"


@points(1, "play_round")
@pytest.mark.parametrize(
    "end",
    ["with an empty pile", "in an unfinished war", "at the limit"],
    ids=["no_cards", "short_war", "limit"],
)
def test_releases_every_card(student, end):
    """When a game ends {end}, every card's nextptr is None."""
    expect_real_play(student)
    games = student.once(staged_games)
    for call in finished([call for call, expected in games if ending(expected["lines"]) == end]):
        if leaks := leaks_of(call):
            early = end != "with an empty pile" and not leaks_of(games[2][0])
            name = "no clean-up on an early exit" if early else "cards are not released"
            hint = (
                "Before every return, release both piles, the table, and any deck you copied from."
            )
            call.fail(
                f"[{leaks[0].node}] is still linked when the game is over."
                f" Leaked cards in all: {len(leaks)}.",
                Mistake(name, hint),
                line=leaks[0].line,
                remark=f"this line linked [{leaks[0].node}], and nothing unlinked it",
            )


@points(2, "play_round")
def test_cards_do_not_pile_up(student):
    """No cards stay in memory from one game to the next."""
    expect_real_play(student)
    runs = [
        pile_up_games(student, name)
        for name in ("player_2_wins", "war_player_1_wins", "short_player_2")
    ]
    finished([calls[-1] for calls in runs])
    for calls in runs:
        counts = [len(cards_among(call.survivors, call)) for call in calls]
        if len(set(counts)) == 3 and counts == sorted(counts):
            hint = "Look for a global, an attribute or a default argument that keeps growing."
            calls[-1].fail(
                "After one, two and three games, {}, {} and {} cards are in memory.".format(
                    *counts
                ),
                Mistake("cards pile up", hint),
                line=calls[-1].survivors[-1].line,
                remark="this line made a card that is never freed",
            )


def play_three_times(program, match):
    """This stops at a game that leaves no more than the last."""
    calls, left = [], 0
    while len(calls) < 3:
        calls += play(program, match, "short_game", memory=True)
        before, left = left, len(calls[-1].survivors)
        if not calls[-1].finished or left <= before:
            break
    return calls


def pile_up_games(student, name):
    return student.once(play_three_times, staged(student, name))


def finished(calls):
    """The calls that returned. There must be one: a crash is no evidence."""
    if not any(call.finished for call in calls):
        calls[0].expect_finished()
    return [call for call in calls if call.finished]


def leaks_of(call):
    return cards_among(call.still_linked(), call)


def cards_among(entries, call):
    """Leaves out a student's own sentinel, whose name is not in the deck."""
    deck = set(CARD_NAME.findall(call.setup))
    names = ((entry, str(entry.node)) for entry in entries)
    return [e for e, name in names if (name in deck if deck else CARD_NAME.fullmatch(name))]
