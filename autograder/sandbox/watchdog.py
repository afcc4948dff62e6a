"""The limits behind the steps, for code that takes none: a loop inside C, or a wait.

They are measured in the worker's own CPU time and state, so a busy machine trips none of them.
"""

import os
import signal
import sys
import threading
import time
from contextlib import suppress

from msgspec import Struct

_POLL_SECONDS = 0.05
_LONGEST_GAP = 1
# Without psutil, as in the student kit, only the clock can tell. Load counts then, so it is slack.
_SLACK_FACTOR, _SLACK_SECONDS = 2, 1.5


class Watch(Struct):
    pid: int
    cpu_seconds: float
    idle_seconds: float
    memory_bytes: int
    verdict: str = ""
    polls: int = 0
    """Time is counted in these, so none passes while the run is suspended."""
    idle_polls: int = 0
    first_cpu: float | None = None
    cpu_used: float = 0


class Watchdog:
    """Kills the worker of the current `watch` when it passes a limit."""

    def __init__(self) -> None:
        self.watch: Watch | None = None
        self._last_poll, self._last_pause = time.monotonic(), float("-inf")
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._patrol, daemon=True)

    def wake(self) -> None:
        """Until then it has no thread, so the process may still fork."""
        if self._thread.ident is None:
            self._last_poll = time.monotonic()
            self._thread.start()

    def close(self) -> None:
        self._closed.set()
        if self._thread.is_alive():
            self._thread.join()

    def seconds_since_pause(self) -> float:
        """A gap between two polls shows that this process was suspended, or starved."""
        now = time.monotonic()
        if now - self._last_poll > _LONGEST_GAP:
            self._last_pause = now
        return now - self._last_pause

    def _patrol(self) -> None:
        while not self._closed.wait(_POLL_SECONDS):
            self.seconds_since_pause()
            self._last_poll = time.monotonic()
            if (watch := self.watch) is not None:
                watch.polls += 1
                # Most calls are over long before it is worth a look.
                if watch.polls > 2 and not watch.verdict:
                    with suppress(OSError, MemoryError):  # the next poll may have more luck
                        watch.verdict = _verdict(watch)
                        if watch.verdict and self.watch is watch:
                            os.kill(watch.pid, getattr(signal, "SIGKILL", signal.SIGTERM))


def _verdict(watch: Watch) -> str:
    try:
        import psutil
    except ImportError:
        limit = watch.cpu_seconds * _SLACK_FACTOR + _SLACK_SECONDS
        return "cpu" if watch.polls * _POLL_SECONDS > limit else ""
    try:
        process = psutil.Process(watch.pid)
        cpu, memory = sum(process.cpu_times()[:2]), process.memory_info().rss
        status = process.status()
    except psutil.Error:
        return ""  # it has ended, which the reader of its replies will see
    if status in (psutil.STATUS_STOPPED, psutil.STATUS_TRACING_STOP):
        return "suspended"
    if watch.first_cpu is None:
        watch.first_cpu = cpu
    queued = sys.platform == "linux" and status in (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
    is_idle = cpu - watch.first_cpu == watch.cpu_used and not queued
    watch.idle_polls = watch.idle_polls + 1 if is_idle else 0
    watch.cpu_used = cpu - watch.first_cpu
    if memory > watch.memory_bytes:
        return "memory"
    if watch.cpu_used > watch.cpu_seconds:
        return "cpu"
    return "wait" if watch.idle_polls * _POLL_SECONDS > watch.idle_seconds else ""
