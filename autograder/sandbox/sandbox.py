"""The place where student code runs: one worker at a time, asked one thing at a time."""

import marshal
from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec

from autograder.course.settings import Limits
from autograder.errors import UserError
from autograder.sandbox.backends import Process, open_backend
from autograder.sandbox.replies import Problem, Reply
from autograder.sandbox.watchdog import Watch, Watchdog
from autograder.worker import wire

# A call's CPU limit grows by one second for this many steps of budget: far slower than any machine.
_STEPS_A_SECOND = 500_000
_MOST_PROGRESS_REPORTS = 100_000
_decode = msgspec.json.Decoder(Reply).decode


class Sandbox:
    def __init__(self, limits: Limits, secrets: list[Path]) -> None:
        self.isolation = "none"
        self._limits = limits
        self._memory_bytes = limits.memory_mb * 2**20
        self._backend = open_backend(self._memory_bytes, secrets)
        self._watchdog = Watchdog()
        self._process: Process | None = None
        self._purpose: object = None
        self._caller: object = None
        self._has_threads = False

    def close(self) -> None:
        self.dismiss()
        self._watchdog.close()
        self._backend.close()

    def dismiss(self) -> None:
        """Make sure that the next request meets a new worker."""
        if self._process is not None:
            self._process.close()
        self._process = self._caller = self._purpose = None

    def remembers(self, caller: object) -> bool:
        """Whether the worker still holds the program as this caller left it."""
        return self._caller is caller

    def ask(
        self,
        caller: object,
        purpose: object,
        bundle: dict[str, Any],
        request: dict[str, Any],
        progress: Callable[[Reply], None] | None = None,
    ) -> Reply:
        """One request and its reply. A new caller gets the program loaded afresh.

        A worker serves one purpose, so what it learnt or broke for one never touches another.
        """
        limits = self._limits
        if purpose != self._purpose or (self._has_threads and not self.remembers(caller)):
            self._start_worker()
            request = request | {"bundle": bundle}
        request = request | {
            "fresh": not self.remembers(caller),
            "load_steps": limits.steps["call"],
            "sleep_seconds": limits.sleep_seconds,
            "output_bytes": limits.output_kb * 1000,
        }
        # Until a whole reply is in, the worker is not fit for another request.
        self._caller = self._purpose = None
        seconds = limits.cpu_seconds + request.get("steps", 0) / _STEPS_A_SECOND
        reply = self._exchange(marshal.dumps(request), seconds, progress)
        self._has_threads = reply.threads > 0  # they would outlive a fresh load
        if not reply.stopped:
            self._caller, self._purpose = caller, purpose
        return reply

    def _start_worker(self) -> None:
        self.dismiss()
        try:
            self._process = self._backend.start()
            self.isolation = _decode(wire.receive(self._process.replies)).isolation
        except (EOFError, OSError) as error:
            problem = f"Cannot start a process for the student's code. {error}"
            raise UserError(problem.strip()) from error

    def _exchange(
        self, request: bytes, cpu_seconds: float, progress: Callable[[Reply], None] | None
    ) -> Reply:
        assert self._process is not None
        watch = self._watchdog.watch = Watch(self._process.pid, cpu_seconds, self._memory_bytes)
        try:
            wire.send(self._process.requests, request)
            for _ in range(_MOST_PROGRESS_REPORTS):
                reply = _decode(wire.receive(self._process.replies))
                if reply.loading is None or progress is None:
                    return reply
                progress(reply)
        except (EOFError, OSError, ValueError, msgspec.DecodeError, RecursionError):
            pass
        finally:
            self._watchdog.watch = None
        return Reply(problem=Problem(watch.verdict or "died"), stopped=True)
