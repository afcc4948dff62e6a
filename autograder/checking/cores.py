"""Sharing the processor's cores among grading processes."""

import os
import sys
from contextlib import suppress


def default_jobs() -> int:
    """The cores that this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def free_core(jobs: int, taken: list[int | None]) -> int | None:
    """A core for one more process, if there is exactly one for each.

    A grader and its worker take turns, which is cheaper on one core than across two.
    """
    if sys.platform == "linux" and jobs == default_jobs():
        return min(os.sched_getaffinity(0).difference(taken), default=None)
    return None


def keep_to(core: int | None) -> None:
    """Run this process, and those that it starts, on that core alone."""
    if sys.platform == "linux" and core is not None:
        with suppress(OSError):
            os.sched_setaffinity(0, {core})
