"""Counting steps: the loop turns and calls that the grader compiled into the program."""

import builtins
import sys
from collections.abc import Callable
from itertools import count, repeat
from operator import length_hint
from types import FrameType
from typing import NoReturn

STEPS = "__steps__"
"""The built-in iterator from which the program takes an item for each step."""
REFILL = "__refill_steps__"
"""The built-in function that the program calls when that iterator is empty."""

# Past its budget a call is watched this much longer, to see which of its loops is still turning.
_WATCHED_STEPS = 10_000
_LEAST_BATCH = 10_000
_STEPS_A_LINE, _STEPS_A_LEVEL = 20, 25


class Meter:
    """Counts from its creation, and calls `stop` with the endless loop's frame and line.

    Steps are handed out in growing batches. Between two of them, `report` gets the count.
    """

    def __init__(
        self,
        budget: int,
        stop: Callable[[FrameType, int], NoReturn],
        report: Callable[[int], object] = lambda _: None,
    ) -> None:
        self.first_frame: FrameType | None = None
        self._budget = budget
        self._stop, self._report = stop, report
        self._handed_out = 0
        self._batch = repeat(True, 0)
        self._stack: list[FrameType] = []
        self._depths: dict[int, int] = {}
        self._turning: set[tuple[int, int]] = set()
        self._beyond = map(self._overrun, count())
        vars(builtins).update({STEPS: (), REFILL: self._refill})

    @property
    def used(self) -> int:
        return self._handed_out - length_hint(self._batch)

    def _refill(self) -> bool:
        """Runs once for each batch, so the steps within one run only C code."""
        if not self._handed_out:
            self.first_frame = sys._getframe(1)
        if (used := self.used) == self._handed_out < self._budget:
            if used:
                self._report(used)
            size = min(max(_LEAST_BATCH, used // 2), self._budget - used)
            self._batch, self._handed_out = repeat(True, size), used + size
        setattr(builtins, STEPS, self._batch if length_hint(self._batch) else self._beyond)
        return True

    def _overrun(self, extra: int) -> bool:
        frame = sys._getframe(1)
        if not self._stack:
            self._stack = stack_from(frame)
            self._depths = {id(outer): depth for depth, outer in enumerate(self._stack)}
        elif id(frame) in self._depths:
            self._turning.add((self._depths[id(frame)], frame.f_lineno))
        if extra >= min(_WATCHED_STEPS, 500 + self._budget // 30):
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


def work_of(steps: int, output: bytes, levels: int = 0) -> int:
    """In steps. A printed line, or a level of endless recursion, takes as long as many."""
    printing = _STEPS_A_LINE * output.count(b"\n") + len(output) // 4
    return steps + printing + _STEPS_A_LEVEL * levels
