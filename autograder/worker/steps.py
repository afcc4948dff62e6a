"""Counting steps: the loop turns and calls that the grader compiled into the program."""

import builtins
import sys
from collections.abc import Callable
from itertools import chain, count, repeat
from operator import length_hint
from types import FrameType
from typing import NoReturn

STEPS = "__steps__"

# Past its budget a call is watched this much longer, to see which of its loops is still turning.
_WATCHED_STEPS = 10_000


class Meter:
    """Counts from its creation, and calls `stop` with the endless loop's frame and line."""

    def __init__(self, budget: int, stop: Callable[[FrameType, int], NoReturn]) -> None:
        self.first_frame: FrameType | None = None
        self._budget = budget
        self._stop = stop
        self._left = repeat(True, budget)
        self._stack: list[FrameType] = []
        self._depths: dict[int, int] = {}
        self._turning: set[tuple[int, int]] = set()
        # Within the budget a step runs only C code, which is what keeps counting cheap.
        steps = chain(map(self._enter, [0]), self._left, map(self._overrun, count()))
        setattr(builtins, STEPS, steps)

    @property
    def used(self) -> int:
        return self._budget - length_hint(self._left)

    def _enter(self, _: int) -> bool:
        self.first_frame = sys._getframe(1)
        return True

    def _overrun(self, extra: int) -> bool:
        frame = sys._getframe(1)
        if not self._stack:
            self._stack = stack_from(frame)
            self._depths = {id(outer): depth for depth, outer in enumerate(self._stack)}
        elif id(frame) in self._depths:
            self._turning.add((self._depths[id(frame)], frame.f_lineno))
        if extra >= _WATCHED_STEPS:
            if not self._turning:
                self._stop(frame, frame.f_lineno)
            depth, line = min(self._turning)
            self._stop(self._stack[depth], line)
        return True


def stack_from(frame: FrameType | None) -> list[FrameType]:
    """The frames down to `frame`, outermost first."""
    frames = []
    while frame is not None:
        frames.append(frame)
        frame = frame.f_back
    return frames[::-1]
