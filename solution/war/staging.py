"""Stages a small deck for each rule of War, by playing the solution. `regenerate` runs this."""

import contextlib
import io
import itertools
import random
import runpy
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any
from unittest import mock

from autograder import CourseError, Example

Shows = Callable[[list[str], int], bool]

PLANS = runpy.run_path(str(Path(__file__).parents[2] / "checks" / "war" / "plans.py"))
ATTEMPTS = 400
SHORT_GAME = 60  # tricks
# With the usual rules, game 1 of these seeds ends in the very trick that is the limit.
LAST_TRICK_SEEDS = {"last_trick_no_cards": 1916, "last_trick_short_war": 1453}


def examples(war: Any, public_seed: int) -> Iterator[Example]:
    """The games that the checks plan, and some that are found by playing."""
    for name in PLANS["PLANS"]:
        script = PLANS["script_of"](war, name, PLANS["Laying"](war.FACE_DOWN))
        places = PLANS["places_by_the_rules"](war, script.size, random.Random(PLANS["SEED"]))
        yield example(name, script.deck(places), PLANS["SEED"])
    yield stage(war, "odd_deck", ["11+"], ends_soon(war, 3, 0), ends_soon(war, must_end=False))
    small = ["..", "..+", "...", "...+", "....", "....+", "....."]
    for name, lead in (("player_1_ahead", 1), ("player_2_ahead", -1), ("equal_piles", 0)):
        yield stage(war, f"limit_{name}", small, reaches_limit(war, lead), reaches_limit(war, None))
    yield Example("whole_deck", [str(quiet_seed(war)), "1"])
    yield Example("public_seed", [str(public_seed), "1"])
    for name, seed in LAST_TRICK_SEEDS.items():
        yield Example(name, [str(seed), "1"])


def hidden_seeds(war: Any, chance: random.Random) -> list[int]:
    """One seed for each of four endings. The public seed has player 1's other two."""
    wanted: dict[tuple[str, int], int] = {}
    endings = [("limit", 2), ("short war", 2), ("no cards", 1), ("no cards", 2)]
    for _ in range(ATTEMPTS):
        seed = chance.randrange(10**8, 10**9)
        lines, winner = first_game(war, whole_deck(war), seed)
        kind = "short war" if lines[-2] == war.TIE else "no cards"
        kind = "limit" if lines[-1] == war.LIMIT_REACHED else kind
        if kind == "limit" or len(lines) < war.TRICK_LIMIT:  # shorter games grade faster
            wanted.setdefault((kind, winner), seed)
        if all(ending in wanted for ending in endings):
            break
    # Under some rules an ending hardly ever happens; any game will do in its place.
    return [wanted.get(ending) or chance.randrange(10**8, 10**9) for ending in endings]


def example(name: str, deck: list[str], seed: int) -> Example:
    return Example(name, [str(seed), "1"], {"deck.txt": "".join(f"{card}\n" for card in deck)})


def stage(war: Any, name: str, plans: list[str], *wishes: Shows) -> Example:
    """A deal of one of the plans that shows the first wish that can be met."""
    for shows in wishes or [ends_soon(war)]:
        for seed, plan in zip(range(ATTEMPTS), itertools.cycle(plans), strict=False):
            deck = deck_for(war, plan, seed)
            if shows(deck, seed):
                return example(name, deck, seed)
    raise CourseError(f"{__file__}: no deal shows {name} under these rules. Change its plan.")


def ends_soon(war: Any, tricks: int = 0, ties: int | None = None, must_end: bool = True) -> Shows:
    """The game lasts at least so many tricks, with exactly so many ties among them."""

    def shows(deck: list[str], seed: int) -> bool:
        lines, _ = first_game(war, deck, seed, limit=SHORT_GAME + tricks)
        opening = lines[: 1 + 3 * tricks + 2 * (ties or 0)]
        shown = ties is None or (
            opening.count(war.TIE) == ties and len(opening) > 3 * tricks + 2 * ties
        )
        return shown and not (must_end and lines[-1] == war.LIMIT_REACHED)

    return shows


def reaches_limit(war: Any, lead: int | None) -> Shows:
    """With player 1 ahead (1), behind (-1), level (0), or any of these (None)."""

    def shows(deck: list[str], seed: int) -> bool:
        lines, _ = first_game(war, deck, seed)
        endings = (
            [war.PILES.format(count1=one, count2=len(deck) - one), war.LIMIT_REACHED]
            for one in range(len(deck))
            if lead in (None, (2 * one > len(deck)) - (2 * one < len(deck)))
        )
        return lines[-2:] in endings and war.TIE not in lines

    return shows


def quiet_seed(war: Any) -> int:
    """A game with the whole deck that has no tie until the first cards have come round again."""
    wishes = (ends_soon(war, 30, 0), ends_soon(war, 30, 0, must_end=False))
    return next(
        seed for shows in wishes for seed in range(1, 5 * ATTEMPTS) if shows(whole_deck(war), seed)
    )


def deck_for(war: Any, plan: str, seed: int) -> list[str]:
    """The deck that this seed deals into the planned piles. A `+` is one card more."""
    chance = random.Random(seed)
    unused: list[tuple[int, str]] = []
    piles: dict[int, list[str]] = {1: [], 2: []}
    for sign in plan:
        while not (pair := take_pair(unused, sign)):
            unused += chance.sample([(rank_of(war, name), name) for name in whole_deck(war)], 52)
        for player in [war.FIRST_DEALT] if sign == "+" else [1, 2]:
            piles[player].append(pair[player - 1])
    # Deal numbered cards, to see where each place in the deck ends up.
    places = None
    for place in range(len(piles[1]) + len(piles[2])):
        places = war.insert_back_setup(places, "", place)
    random.seed(seed)
    deck = {}
    for player, card in war.deal(places).items():
        for name in piles[player]:
            deck[card.rank], card = name, card.nextptr
    return [deck[place] for place in sorted(deck)]


def take_pair(unused: list[tuple[int, str]], sign: str) -> list[str]:
    for first, second in itertools.permutations(unused, 2):
        winner = "=" if first[0] == second[0] else "1" if first[0] > second[0] else "2"
        if winner == sign or (sign in ".+" and winner != "="):
            unused.remove(first)
            unused.remove(second)
            return [first[1], second[1]]
    return []


def whole_deck(war: Any) -> list[str]:
    return [f"{face} of {suit}" for face in reversed(war.FACES) for suit in war.SUITS]


def rank_of(war: Any, name: str) -> int:
    return int(war.FACES.index(name.split()[0])) + 2


def pile(war: Any, *names: str) -> Any:
    head = None
    for name in names:
        head = war.insert_back_setup(head, name, rank_of(war, name))
    return head


def first_game(war: Any, deck: list[str], seed: int, limit: int = 0) -> tuple[list[str], int]:
    """The lines and the winner. A lower `limit` gives up early on a game that is too long."""
    random.seed(seed)
    changes = {"open_card_deck": lambda: pile(war, *deck), "TRICK_LIMIT": limit or war.TRICK_LIMIT}
    with mock.patch.dict(vars(war), changes), contextlib.redirect_stdout(io.StringIO()) as output:
        winner = war.play_round()
    return output.getvalue().splitlines(), winner


def war_figure(war: Any) -> tuple[dict[str, Any], dict[str, Any]]:
    """For the handout: the cards of a war as laid, and under player 2's pile once they win it."""
    faces = {
        1: ["7", *war.FACES[: war.FACE_DOWN], "9"],
        2: ["7", *war.FACES[: war.FACE_DOWN], "King"],
    }
    names = {
        p: [f"{face} of {suit}" for face in faces[p]] for p, suit in ((1, "Clubs"), (2, "Hearts"))
    }
    piles = {1: None, 2: pile(war, "Ace of Spades")}
    war.pick_up(piles, {p: [pile(war, name) for name in names[p]] for p in names}, 2)
    return {f"player {p} laid": pile(war, *names[p]) for p in names}, {"player 2's pile": piles[2]}


def limit_share(war: Any) -> int:
    """For the handout: how many games in ten reach the limit."""
    games = [first_game(war, whole_deck(war), seed)[0] for seed in range(60)]
    return round(sum(lines[-1] == war.LIMIT_REACHED for lines in games) / 6)
