"""A repeatable world for the program: a clock that never waits, and chance without entropy."""

import builtins
import os
import random
import sys
import time
from collections.abc import Callable
from typing import Any, NoReturn

_START_TIME = 1_700_000_000.0
_RECURSION_LIMIT = 6_000  # a correct program may recurse once or more for every turn of a long run


class World:
    def __init__(self, stop: Callable[[str], NoReturn], line_here: Callable[[], int | None]):
        self.longest_sleep = 0.0
        self.keeps_seed = False
        self.seeded_at: int | None = None
        self._stop = stop
        self._line_here = line_here
        self._now = _START_TIME
        self._entropy = random.Random(0)
        self.seed = random.seed
        self._seed_generator = random.Random.seed

    def reset(self) -> None:
        """Put every stand-in in place, and start the clock and the generators again."""
        self._now = _START_TIME
        self.keeps_seed = False
        self.seed(0)
        self._seed_generator(self._entropy, 0)
        sys.setrecursionlimit(_RECURSION_LIMIT)
        vars(time).update(sleep=self._sleep, time=self._time, time_ns=self._time_ns)
        vars(os).update(_exit=lambda *_: self._stop("exit"), urandom=self._entropy.randbytes)
        vars(random).update(seed=self._seed_again, _urandom=self._entropy.randbytes)
        random.Random.seed = lambda generator, *a, **k: self._reseed(generator, *a, **k)  # type: ignore[method-assign]
        vars(builtins).update(exit=sys.exit, quit=sys.exit)
        if logging := sys.modules.get("logging"):  # or each load would add its handlers again
            logging.root.handlers.clear()
            logging.root.manager.loggerDict.clear()

    def _reseed(self, generator: random.Random, a: Any = None, version: int = 2) -> None:
        self._seed_generator(generator, self._entropy.getrandbits(64) if a is None else a, version)

    def _seed_again(self, a: Any = None, version: int = 2) -> None:
        if self.keeps_seed:
            # Reported and not obeyed, so that the rest of the call can still be judged.
            self.seeded_at = self._line_here() or 0
        else:
            self.seed(self._entropy.getrandbits(64) if a is None else a, version)

    def _sleep(self, seconds: float) -> None:
        if seconds >= self.longest_sleep:
            self._stop("sleep")
        self._now += seconds

    def _time(self) -> float:
        self._now += 0.001
        return self._now

    def _time_ns(self) -> int:
        return int(self._time() * 1e9)
