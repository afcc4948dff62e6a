"""How many grading processes the machine has cores for."""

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
