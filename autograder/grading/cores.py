"""Sharing the processor's cores among grading processes."""

import math
import os
import sys
from contextlib import suppress
from pathlib import Path

_CGROUP = Path("/sys/fs/cgroup")
# Where versions 2 and 1 keep the microseconds of CPU that may be used, and the period for them.
_QUOTA_FILES = (["cpu.max"], ["cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"])


def default_jobs() -> int:
    """The cores that this process may use."""
    if sys.platform == "linux":
        cores = len(os.sched_getaffinity(0))
        return min(cores, _cores_in_quota() or cores)
    return os.cpu_count() or 1


def _cores_in_quota() -> int | None:
    """A container may see every core of a big host, and have the time of only two."""
    for names in _QUOTA_FILES:
        with suppress(OSError, ValueError):
            quota, period = map(int, " ".join((_CGROUP / n).read_text() for n in names).split())
            if quota > 0:
                return math.ceil(quota / period)
    return None


def free_core(jobs: int, taken: list[int | None]) -> int | None:
    """A core for one more process, if there is exactly one for each.

    A grader and its worker take turns, which is cheaper on one core than across two.
    """
    if sys.platform == "linux" and jobs == len(os.sched_getaffinity(0)):
        return min(os.sched_getaffinity(0).difference(taken), default=None)
    return None


def keep_to(core: int | None) -> None:
    """Run this process, and those that it starts, on that core alone."""
    if sys.platform == "linux" and core is not None:
        with suppress(OSError):
            os.sched_setaffinity(0, {core})
