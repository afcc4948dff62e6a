"""How play_round keeps its cards: in linked lists, which it releases."""

from autograder import Mistake, holds

from . import first_trick
from . import test_round_1_tricks as tricks
from . import test_round_3_endings as endings
from .games import Game, arranged, games_with, needs_a_full_deck, planned, play, sized
from .own_wars import PLAIN_WARS, with_wars
from .piles import CARD_NAME, war
from .rules import rule

# It ties however it is dealt. Then the piles are unequal, and both too small for a war.
BOTH_SHORT = [f"{war.FACES[0]} of {suit}" for suit in war.SUITS * 4][: 2 * war.FACE_DOWN + 1]


def deals_into_chains(student):
    games = [planned(student, "player_1_wins", limit=1), planned(student, "short_equal_piles")]
    return any(
        all(was_a_chain(game.call.links, pile[1:]) for pile in game.script.piles.values())
        for game in games
    )


@rule(1.5, tricks.test_plays_tricks, by_itself=deals_into_chains)
def test_piles_are_linked_lists(student):
    """Each pile is a chain of cards linked through nextptr."""
    hint = "Keep each pile as a linked list of Card, not as a Python list or a deque."
    for plan, loser in (("player_1_wins", 2), ("222222", 1)):
        game = planned(student, plan)
        # A program may hold the top card apart from the rest.
        names = game.script.piles[loser][1:]
        # One that moves ranks and names along its cards shows its chains only in a short game.
        if not (was_a_chain(game.call.links, names) or deals_into_chains(student)):
            message = f"Player {loser}'s pile was never one chain of linked cards."
            mistake = Mistake("piles are not linked lists", hint)
            game.call.fail(message, mistake, structure=game.picture(0))


def expect_chains_to_release(student):
    if holds(student, tricks.test_plays_tricks):
        student.once(test_piles_are_linked_lists)


def was_a_chain(links, names):
    """Whether, at one moment, cards of these names were linked in this order or its reverse."""
    following = {}
    for link in links:
        following[link.node] = link.target
        if str(link.node) in names and str(link.target) in names:
            starts = [card for card in following if str(card) in (names[0], names[-1])]
            if any(chain(card, following, len(names)) in (names, names[::-1]) for card in starts):
                return True
    return False


def chain(card, following, length):
    return [str(card), *chain(following.get(card), following, length - 1)] if length else []


def releases_after_one_trick(student):
    calls = [game.call for game in first_trick.finished_games(student)]
    return calls and not any(cards_among(call.still_linked(), call) for call in calls)


@rule(3.5, tricks.expect_whole_tricks, by_itself=releases_after_one_trick)
def test_releases_every_card(student):
    """However the game ends, every card's nextptr is None."""
    expect_chains_to_release(student)
    plain = [planned(student, name) for name in ("player_1_wins", "player_2_wins")]
    if not any(game.call.finished for game in plain):
        student.once(endings.test_ends_at_an_empty_pile)
        plain[0].call.expect_finished()
    early = [
        with_wars(student, f"short_player_{p}{later}") for later in ("", "_later") for p in (1, 2)
    ]
    early += [game for game, at in endings.limit_games(student)[:3] if endings.stops_at(game, at)]
    wars = [with_wars(student, name) for name in PLAIN_WARS]
    early += [with_wars(student, plan) for plan in ("W=", "WW=")]  # all cards are on the table
    early.append(Game(games_with(student, BOTH_SHORT)[0]))
    for game in plain + wars + early:
        if game.call.finished and (leaks := cards_among(game.call.still_linked(), game.call)):
            is_early = any(game is each for each in early)
            if not (is_early or game.follows_the_plan):  # the missed ending may have caused it
                student.once(endings.test_ends_at_an_empty_pile)
            name = "no clean-up on an early exit" if is_early else "cards are not released"
            hint = "Before every return, release both piles, the table, and any deck you copied."
            call = game.call
            is_sure = ends_with_a_return(call) and (
                game.script and leaves_both_piles(game, leaks)
                if is_early
                else all(map(releases_nothing_at_the_end, plain))
            )
            call.fail(
                f"The game is over, but [{leaks[0].node}] is still linked."
                f" Leaked cards in all: {len(leaks)}.",
                Mistake(name, hint, step="Release"),
                **{"line" if is_sure else "seen_at": call.reply.last_line},
                remark="play_round ends here, with cards still linked",
                leak=True,
                focus=(len(call.lines), len(call.lines) + 1),
            )


def ends_with_a_return(call):
    return "return" in call.program.submission.code_on(call.reply.last_line)


def leaves_both_piles(game, leaks):
    """If it releases some cards, the fault is among the lines that do so, and not at the return."""
    return {pile[-2] for pile in game.script.piles.values()} <= {str(leak.node) for leak in leaks}


def releases_nothing_at_the_end(game):
    return any(link.target is not None for link in game.call.links[-1:])


@rule(0.5, tricks.test_plays_tricks, endings.test_ends_at_an_empty_pile)
def test_cards_do_not_pile_up(student):
    """No cards stay in memory from one game to the next."""
    expect_chains_to_release(student)
    runs = []
    names = ["player_2_wins", "war_player_1_wins", "short_player_2"]
    # A game that goes wrong may heap up cards for a thousand tricks, and they take long to count.
    for name in names if holds(student, tricks.test_plays_tricks) else ["short_equal_piles"]:
        deck = arranged(name)
        numbers = sized(len(deck)) if student.once(needs_a_full_deck) else ()
        runs.append(student.once(play_until_level, deck, numbers))
    if not any(calls[0].finished for calls in runs):
        runs[0][0].expect_finished()
    for calls in runs:
        counts = [len(cards_among(call.survivors, call)) for call in calls]
        if len(set(counts)) == 3 and counts == sorted(counts):
            hint = "Look for a global, an attribute or a default argument that keeps growing."
            calls[-1].fail(
                "After one, two and three games, {}, {} and {} cards are in memory.".format(
                    *counts
                ),
                Mistake("cards pile up", hint, step="Release"),
                seen_at=calls[-1].survivors[-1].line,
                remark="this line made a card that is never freed",
                leak=True,
            )


def play_until_level(program, deck, numbers):
    """Three games at most. This stops at one that leaves no more cards than the last."""
    calls, left = [], 0
    while len(calls) < 3:
        calls += play(program, deck, numbers=() if calls else numbers, memory=True)
        before, left = left, len(calls[-1].survivors)
        if not calls[-1].finished or left <= before:
            break
    return calls


def cards_among(entries, call):
    """Leaves out a student's own sentinel, whose name is not in the deck."""
    deck = set(CARD_NAME.findall(call.setup))
    return [entry for entry in entries if str(entry.node) in deck]
