"""Finds a game for each rule of Go Fish, by playing the solution. `regenerate` runs this."""

import contextlib
import io
import random
import runpy
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any
from unittest.mock import patch

from autograder import CourseError, Example

NAMES = ["Ada", "Bob", "Cy", "Dee"]
ATTEMPTS = 5000
SHORT_SEEDS = 300  # the shortest game of this many is the handout's sample


@dataclass
class Game:
    seed: int
    seats: int
    typed: list[str] = field(default_factory=list)
    """The human's seats and ranks."""
    lines: list[str] = field(default_factory=list)
    pairs: list[int] = field(default_factory=list)
    winners: list[int] = field(default_factory=list)
    events: set[str] = field(default_factory=set)

    def example(self, name: str, instructions: str = "no") -> Example:
        start = [str(self.seed), instructions, str(self.seats - 1), *NAMES[: self.seats]]
        return Example(name, start + self.typed)


def examples(go_fish: Any, public_seed: int) -> Iterator[Example]:
    """In all of them the human asks seat 1 for the lowest rank in hand."""
    for seats, word in ((2, "two"), (3, "three"), (4, "four")):
        yield play(go_fish, public_seed, seats).example(f"{word}_seats")
        for ways in range(2, seats + 1):
            tie = first(go_fish, seats, lambda game: len(game.winners) == ways)  # noqa: B023
            yield tie.example(f"tie_{ways}_of_{seats}")
    yield first(go_fish, 4, lambda game: 1 in game.pairs).example("one_pair")
    for event in ("ending_no_card_to_draw", "ending_empty_hand", "refill_asker", "refill_asked"):
        yield first(go_fish, 4, lambda game: event in game.events).example(event)  # noqa: B023
    yield shortest(go_fish).example("short_game")
    yield play(go_fish, public_seed, 2).example("instructions", "yes")
    yield bad_answers(go_fish, public_seed)


def bad_answers(go_fish: Any, seed: int) -> Example:
    """A bad answer of each kind to each question, and two players of one name."""
    game = play(go_fish, seed, 3)
    seat, rank, *rest = game.typed
    hand = next(line for line in game.lines if line.startswith(go_fish.YOUR_HAND[:5]))
    absent = next(n for n, face in enumerate(go_fish.FACES, start=1) if f"{face} of" not in hand)
    start = ["x", str(seed), "maybe", "no", "", "two", "0", "9", "2", "Ada", "Sam", "Sam"]
    request = ["Sam", "0", "3", seat, "King", "", "14", str(absent), rank]
    return Example("bad_answers", start + request + rest)


def hidden_seeds(go_fish: Any, chance: random.Random) -> list[int]:
    """Both endings, and a tie, in the games of checks/go_fish/test_games_hidden.py."""
    wishes: list[tuple[int, Callable[[Game], bool]]] = [
        (2, lambda game: len(game.winners) == 1),
        (3, lambda game: "ending_empty_hand" in game.events),
        (4, lambda game: "ending_no_card_to_draw" in game.events),
        (4, lambda game: len(game.winners) > 1),
    ]
    seeds = []
    for seats, wish in wishes:
        tries = (chance.randrange(10**8, 10**9) for _ in range(ATTEMPTS))
        seeds.append(next(seed for seed in tries if wish(play(go_fish, seed, seats, True))))
    return seeds


def first(go_fish: Any, seats: int, wish: Callable[[Game], bool]) -> Game:
    for seed in range(1, ATTEMPTS):
        if wish(game := play(go_fish, seed, seats)):
            return game
    raise CourseError(f"{__file__}: under these rules, no game of {seats} seats shows an example.")


def shortest(go_fish: Any) -> Game:
    games = (play(go_fish, seed, 4) for seed in range(1, SHORT_SEEDS))
    return min((g for g in games if go_fish.LUCKY_DRAW in g.lines), key=lambda g: len(g.lines))


@cache
def play(go_fish: Any, seed: int, seats: int, guessing: bool = False) -> Game:
    """A `guessing` human types numbers at random until one is taken."""
    game = Game(seed, seats)
    players = [go_fish.Player(name) for name in NAMES[:seats]]
    guesses = random.Random(seed)
    real_turn, real_draw = go_fish.take_turn, go_fish.draw_cards
    askers: list[Any] = []

    def read_line(prompt: str) -> str:
        lowest = 1 if prompt == go_fish.ASK_SEAT else players[0].hand.card.rank
        game.typed.append(str(guesses.choices(range(1, 14))[0] if guessing else lowest))
        print(prompt + game.typed[-1])
        return game.typed[-1]

    def take_turn(players: list[Any], me: int, deck: list[Any]) -> bool:
        askers.append(players[me])
        if real_turn(players, me, deck):
            return True
        all_hold_cards = all(player.hand for player in players)
        game.events.add("ending_no_card_to_draw" if all_hold_cards else "ending_empty_hand")
        return False

    def draw_cards(player: Any, deck: list[Any], count: int) -> Any:
        if askers and deck and player.hand is None:
            game.events.add("refill_asker" if player is askers[-1] else "refill_asked")
        return real_draw(player, deck, count)

    spies = {"read_line": read_line, "take_turn": take_turn, "draw_cards": draw_cards}
    random.seed(seed)
    with patch.dict(vars(go_fish), spies), contextlib.redirect_stdout(io.StringIO()) as output:
        game.winners = go_fish.play_game(players, go_fish.new_deck())
    game.lines = [line for line in output.getvalue().splitlines() if line]
    game.pairs = [player.pair_count for player in players]
    return game


def card(go_fish: Any, name: str) -> Any:
    """For the handout, like the two functions below."""
    face, _, suit = name.split()
    return go_fish.Card(go_fish.FACES.index(face) + 1, suit)


def chain(go_fish: Any, *names: str) -> Any:
    head = None
    for name in names:
        head = go_fish.insert_sorted(head, card(go_fish, name))
    return head


def holding(go_fish: Any, *names: str) -> Any:
    player = go_fish.Player(NAMES[0])
    for name in names:
        go_fish.add_card(player, card(go_fish, name))
    return player


def extra_credit(go_fish: Any) -> dict[str, Any]:
    """For the handout: the referee's settings."""
    return runpy.run_path(str(Path(__file__).parents[2] / "checks" / "go_fish" / "referee.py"))
