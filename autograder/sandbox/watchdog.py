"""The limits behind the steps, for code that takes none: a loop inside C, or a wait.

They are measured in the worker's own CPU time and state, so a busy machine trips none of them.
"""

import sys
import threading

from msgspec import Struct

_POLL_SECONDS = 0.1
# Only Linux tells a process that waits for something from one that waits for a processor.
_IDLE_POLLS = 15 if sys.platform == "linux" else 100


class Watch(Struct):
    pid: int
    cpu_seconds: float
    memory_bytes: int
    verdict: str = ""
    polls: int = 0
    idle_polls: int = 0
    first_cpu: float | None = None
    last_cpu: float | None = None


class Watchdog:
    """Kills the worker of the current `watch` when it passes a limit."""

    def __init__(self) -> None:
        self.watch: Watch | None = None
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._patrol, daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closed.set()
        self._thread.join()

    def _patrol(self) -> None:
        while not self._closed.wait(_POLL_SECONDS):
            if (watch := self.watch) is not None:
                watch.polls += 1
                if watch.polls > 1:  # most calls are over long before it is worth a look
                    self._inspect(watch)

    def _inspect(self, watch: Watch) -> None:
        import psutil

        try:
            process = psutil.Process(watch.pid)
            cpu = sum(process.cpu_times()[:2])
            busy = (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
            queued = sys.platform == "linux" and process.status() in busy
            watch.idle_polls = watch.idle_polls + 1 if cpu == watch.last_cpu and not queued else 0
            watch.last_cpu = cpu
            if watch.first_cpu is None:
                watch.first_cpu = cpu
            if process.memory_info().rss > watch.memory_bytes:
                watch.verdict = "memory"
            elif cpu - watch.first_cpu > watch.cpu_seconds:
                watch.verdict = "cpu"
            elif watch.idle_polls > _IDLE_POLLS:
                watch.verdict = "wait"
            if watch.verdict and self.watch is watch:
                process.kill()
        except psutil.Error:
            return  # it has ended, which the reader of its replies will see
