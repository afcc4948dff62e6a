"""Win rates of Go Fish strategies, and each one's chance of each step of the extra credit.

python -m benchmarks.go_fish_strategy [GAMES]
"""

import math
import random
import runpy
import sys
from collections.abc import Callable
from pathlib import Path
from statistics import NormalDist
from types import SimpleNamespace
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
GO_FISH = SimpleNamespace(**runpy.run_path(str(ROOT / "solution/go_fish.py")))
REFEREE = SimpleNamespace(**runpy.run_path(str(ROOT / "checks/go_fish/referee.py")))
CHANCE = random.Random(0)

Request = tuple[int, int]


def others(view: Any) -> list[int]:
    return [seat for seat in range(len(view.hand_counts)) if seat != view.me]


def at_random(view: Any) -> Request:
    return CHANCE.choice(others(view)), CHANCE.choice(view.hand)


def always_the_same(view: Any) -> Request:
    return others(view)[0], view.hand[0]


def biggest_hand(view: Any) -> Request:
    return max(others(view), key=view.hand_counts.__getitem__), CHANCE.choice(view.hand)


def listening(view: Any) -> Request:
    """Asks back for a rank that somebody has asked for in vain, and otherwise at random."""
    holds: dict[Request, bool] = {}
    for asker, asked, rank, hit in view.requests:
        holds[asker, rank], holds[asked, rank] = not hit, False
    known = [(s, r) for s in others(view) for r in view.hand if holds.get((s, r))]
    return known[0] if known else at_random(view)


STRATEGIES = {
    "random": at_random,
    "first seat, lowest rank": always_the_same,
    "biggest hand": biggest_hand,
    "listens to requests": listening,
    "the solution": GO_FISH.smart_request,
}


def wins_of(strategy: Callable[[Any], Request], games: int) -> int:
    return sum(REFEREE.games(GO_FISH, lambda *seen: strategy(GO_FISH.View(*seen)), 0, games))


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    z = NormalDist().inv_cdf(0.975)
    middle = (wins + z * z / 2) / (games + z * z)
    spread = z * math.sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return middle - spread, middle + spread


def chance_to_reach(needed: int, rate: float) -> float:
    games = REFEREE.GAMES
    outcomes = range(needed, games + 1)
    return sum(math.comb(games, k) * rate**k * (1 - rate) ** (games - k) for k in outcomes)


def main(games: int) -> None:
    steps = [needed for needed, _ in REFEREE.STEPS]
    print(f"{games} games each, against {REFEREE.SEATS - 1} random players.")
    print(f"{'strategy':24} wins   95% interval    chance of {steps} wins in {REFEREE.GAMES}")
    for name, strategy in STRATEGIES.items():
        wins = wins_of(strategy, games)
        low, high = wilson_interval(wins, games)
        chances = "".join(f"{chance_to_reach(needed, wins / games):<10.4g}" for needed in steps)
        print(f"{name:24} {wins / games:<6.1%} {f'{low:.1%} to {high:.1%}':15} {chances}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 10_000)
