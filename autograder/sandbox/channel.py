"""The line to one worker at a time: requests go out, and each reply is awaited under watch."""

import marshal
import os
import sys
from pathlib import Path
from typing import NoReturn

import msgspec

from autograder.course.settings import Limits
from autograder.errors import MachineFault
from autograder.sandbox.backends import Backend, Forking, Process, Spawning
from autograder.sandbox.faults import machine_faults
from autograder.sandbox.messages import Reply, Request
from autograder.sandbox.replies import decode_reply, stopped
from autograder.sandbox.watchdog import Watch, Watchdog
from autograder.sandbox.worker import wire

# Steps earn a call more CPU time, at rates far below those of any machine: a second for so many
# steps taken, up to a second for so many steps of its budget.
_STEPS_TAKEN_A_SECOND, _BUDGET_A_SECOND = 50_000, 500_000
# Only Linux tells a process that waits for something from one that waits for a processor.
_IDLE_SECONDS = 1.5 if sys.platform == "linux" else 10
_FIRST_TRY_SHARE = 1 / 16
_WORK_A_SECOND = 5_000_000
_MOST_PROGRESS_REPORTS = 100_000
# How a process ends when something else ends it. On POSIX: HUP, INT, QUIT, BUS, KILL, TERM, XCPU.
_FROM_OUTSIDE = (1, 15, 0xC000013A) if sys.platform == "win32" else (-1, -2, -3, -7, -9, -15, -24)


class Channel:
    def __init__(self, backend: str, limits: Limits, secrets: list[Path]) -> None:
        self.isolation = "none"
        self._cpu_seconds, self._check_seconds = limits.cpu_seconds, limits.check_seconds
        self._memory_bytes = limits.memory_mb * 2**20
        self._kind, self._secrets = Forking if backend == "fork" else Spawning, secrets
        self._backend: Backend | None = None
        self._process: Process | None = None
        self._open_backend()  # now, since a fork server starts up in the background
        self._watchdog = Watchdog()

    def close(self) -> None:
        self._close_backend()
        self._watchdog.close()

    def hang_up(self) -> None:
        if self._process is not None:
            self._process.close()
        self._process = None

    def start_worker(self) -> None:
        self.hang_up()
        self._watchdog.wake()
        if not os.path.isdir(self.folder):  # something has cleaned the temporary folder
            self._close_backend()
        try:
            self._process = (self._backend or self._open_backend()).start()
            hello = decode_reply(wire.receive(self._process.replies))
        except (EOFError, OSError) as error:
            self._fail(f"Cannot start a process for the program. {error}".strip())
        if hello.problem:
            self._fail(f"Cannot start a process for the program. {hello.problem.text}.")
        self.isolation = hello.isolation

    def exchange(self, request: Request, progress: list[Reply], patient: bool) -> Reply:
        """Send a request, and wait for its reply. Reports on the way go into `progress`.

        Unless `patient`, it gets a small share of the time. Raises MachineFault if something
        other than the program ends the worker.
        """
        assert self._process is not None
        share = 1 if patient else _FIRST_TRY_SHARE
        seconds, idle_seconds = self._cpu_seconds * share, _IDLE_SECONDS * share
        watch = Watch(self._process.pid, seconds, idle_seconds, self._memory_bytes)
        self._watchdog.watch = watch
        try:
            reply = self._receive(request, progress, watch)
        except (EOFError, OSError):
            reply = self._ending(watch)
        except (ValueError, msgspec.DecodeError, RecursionError):
            reply = stopped("died")  # only the program can have written that
        finally:
            self._watchdog.watch = None
        if watch.verdict == "suspended":
            self._fail("The process that ran the program was suspended.")
        if watch.verdict:  # even if the reply came just in time, the worker may be dead
            reply = stopped(watch.verdict)
        if reply.problem and reply.problem.kind == "machine":
            self._fail(f"The program's files cannot be written: {reply.problem.text[:100]}.")
        # Steps miss what built-in functions do. Only a call that is very slow is charged for time.
        is_costly = reply.problem and reply.problem.kind in ("cpu", "wait", "memory", "died")
        seconds_charged = 1 if is_costly else int(watch.cpu_used)
        work = max(reply.work, seconds_charged * _WORK_A_SECOND)
        return msgspec.structs.replace(reply, work=work)

    def raise_if_suspended(self) -> None:
        if self._watchdog.seconds_since_pause() < self._check_seconds:
            self._fail("A check ran out of time while the grader was suspended.")

    def _receive(self, request: Request, progress: list[Reply], watch: Watch) -> Reply:
        assert self._process is not None
        seconds, budget = watch.cpu_seconds, request.get("steps", 0)
        wire.send(self._process.requests, marshal.dumps({**request, "respond": None}))
        for _ in range(_MOST_PROGRESS_REPORTS):
            reply = decode_reply(wire.receive(self._process.replies))
            if reply.running:
                earned = min(reply.steps / _STEPS_TAKEN_A_SECOND, budget / _BUDGET_A_SECOND)
                watch.cpu_seconds = seconds + earned
            elif reply.loading is not None and request["function"] is None:
                progress.append(reply)
            else:
                return reply
        return stopped("died")

    def _ending(self, watch: Watch) -> Reply:
        """The line is dead. The watchdog ends a worker that has only closed it."""
        assert self._backend is not None
        try:
            status = self._backend.wait()
        except (EOFError, OSError):
            status = _FROM_OUTSIDE[0]
        if status in _FROM_OUTSIDE and not watch.verdict:
            self._fail(
                "Something else on this computer ended the process that ran the program."
                " The computer may be short of memory."
            )
        return stopped("died")

    def _fail(self, problem: str) -> NoReturn:
        self._close_backend()  # its server or its folder may be gone
        raise MachineFault(problem)

    def _open_backend(self) -> Backend:
        with machine_faults():
            self._backend = self._kind(self._memory_bytes, self._secrets)
        self.folder = self._backend.folder
        return self._backend

    def _close_backend(self) -> None:
        self.hang_up()
        if self._backend is not None:
            self._backend.close()
        self._backend = None
