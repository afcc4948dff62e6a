"""A repeatable world for the program: a clock that never waits, and chance without entropy."""

import _tracemalloc
import builtins
import os
import random
import sys
import time
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NoReturn

from .standins import StandIns

if TYPE_CHECKING:
    from .debugging import Debugger

_START_TIME = 1_700_000_000.0
_ENTROPY_SEED = "entropy"  # not a number, or `secrets` would deal just as that seed does
_CLOCKS = ("time", "monotonic", "perf_counter", "process_time")
_RECURSION_LIMIT = 6_000  # a correct program may recurse once or more for every turn of a long run
GENERATOR: Any = random.seed.__self__  # type: ignore[attr-defined]
_build_class = builtins.__build_class__


class World:
    def __init__(
        self,
        stop: Callable[[str], NoReturn],
        line_here: Callable[[], int | None],
        debugger: "Debugger | None" = None,
    ) -> None:
        self.longest_sleep = 0.0
        self.keeps_seed = False
        self.seeded_at: int | None = None
        self.stand_ins = StandIns(stop)
        self._stop, self._line_here, self._debugger = stop, line_here, debugger
        self._now = _START_TIME
        self._entropy = random.Random(_ENTROPY_SEED)
        self._seed_generator = random.Random.seed

    def seed(self, seed: int, picks: Sequence[int] = ()) -> None:
        """`randrange`, `choice`, `shuffle` and their kin all get their numbers from one method."""
        self._seed_generator(GENERATOR, seed)
        vars(GENERATOR).pop("_randbelow", None)
        if picks:
            left, by_chance = list(picks), GENERATOR._randbelow
            GENERATOR._randbelow = lambda n: left.pop(0) % n if left else by_chance(n)

    def reset(self) -> None:
        """Put every stand-in in place, and start the clock and the generators again."""
        self._now = _START_TIME
        self.keeps_seed = False
        self.seed(0)
        self._seed_generator(self._entropy, _ENTROPY_SEED)
        sys.setrecursionlimit(_RECURSION_LIMIT)
        clocks = dict.fromkeys(_CLOCKS, self._time) | {f"{c}_ns": self._time_ns for c in _CLOCKS}
        vars(time).update(clocks, sleep=self._sleep)
        vars(os).update(_exit=self._exit, abort=self._exit, urandom=self._entropy.randbytes)
        vars(random).update(seed=self._seed_again, _urandom=self._entropy.randbytes)
        random.Random.seed = lambda generator, *a, **k: self._reseed(generator, *a, **k)  # type: ignore[method-assign]
        vars(builtins).update(exit=sys.exit, quit=sys.exit, __build_class__=_class_builder())
        if logging := sys.modules.get("logging"):  # or each load would add its handlers again
            logging.root.handlers, logging.root.manager.loggerDict = [], {}
        self.stand_ins.install()
        if self._debugger:
            self._debugger.attach(self.stand_ins)

    def _exit(self, *_: object) -> NoReturn:
        self._stop("exit")

    def _reseed(self, generator: random.Random, a: Any = None, version: int = 2) -> None:
        self._seed_generator(generator, self._entropy.getrandbits(64) if a is None else a, version)

    def _seed_again(self, a: Any = None, version: int = 2) -> None:
        if self.keeps_seed:
            # Reported and not obeyed, so that the rest of the call can still be judged.
            self.seeded_at = self._line_here() or 0
        else:
            self._reseed(GENERATOR, a, version)

    def _sleep(self, seconds: float) -> None:
        if seconds >= self.longest_sleep:
            self._stop("sleep")
        self._now += seconds

    def _time(self) -> float:
        self._now += 0.001
        return self._now

    def _time_ns(self) -> int:
        return int(self._time() * 1e9)


def _class_builder() -> Callable[..., type]:
    """What a `class` statement calls. It gives the program's objects hashes that count up.

    Python hashes an object by its address, so a set of nodes would have a new order in each run.
    """
    numbers: dict[int, tuple[int, object]] = {}

    def number_of(thing: object) -> int:
        if id(thing) not in numbers:
            # Kept alive, so that no other takes its address; but not while memory is judged.
            numbers[id(thing)] = len(numbers), None if _tracemalloc.is_tracing() else thing
        return numbers[id(thing)][0]

    repeatable = type("object", (), {"__slots__": (), "__hash__": number_of})

    def build_class(body: Any, name: str, /, *bases: Any, **options: Any) -> type:
        package = str(body.__globals__.get("__name__")).partition(".")[0]
        if package not in sys.stdlib_module_names and all(base is object for base in bases):
            bases = (repeatable,)
        return _build_class(body, name, *bases, **options)  # type: ignore[no-any-return]

    return build_class
