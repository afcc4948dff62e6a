"""The line to one worker at a time: requests go out, and each reply is awaited under watch."""

import marshal
from contextlib import suppress
from pathlib import Path

import msgspec

from autograder.course.settings import Limits
from autograder.errors import UserError
from autograder.sandbox.backends import Process, open_backend
from autograder.sandbox.messages import Problem, Reply, Request
from autograder.sandbox.watchdog import Watch, Watchdog
from autograder.sandbox.worker import wire

# A call's CPU limit grows by one second for this many steps of budget: far slower than any machine.
_STEPS_A_SECOND = 500_000
_MOST_PROGRESS_REPORTS = 100_000
_decoder = msgspec.json.Decoder(Reply)


def _decode(message: bytes) -> Reply:
    facts, _, printed = message.partition(b"\n")
    output = printed.decode("utf-8", "backslashreplace")
    return msgspec.structs.replace(_decoder.decode(facts), output=output)


class Channel:
    def __init__(self, limits: Limits, secrets: list[Path]) -> None:
        self.isolation = "none"
        self._cpu_seconds = limits.cpu_seconds
        self._memory_bytes = limits.memory_mb * 2**20
        self._backend = open_backend(self._memory_bytes, secrets)
        self._watchdog = Watchdog()
        self._process: Process | None = None

    def close(self) -> None:
        self.hang_up()
        self._watchdog.close()
        self._backend.close()

    def hang_up(self) -> None:
        if self._process is not None:
            self._process.close()
        self._process = None

    def start_worker(self) -> None:
        self.hang_up()
        try:
            self._process = self._backend.start()
            self.isolation = _decode(wire.receive(self._process.replies)).isolation
        except (EOFError, OSError) as error:
            problem = f"Cannot start a process for the student's code. {error}"
            raise UserError(problem.strip()) from error

    def send(self, requests: list[Request]) -> None:
        assert self._process is not None
        self._watch(self._cpu_seconds)
        with suppress(OSError):  # it has died, which `receive` will say
            wire.send(self._process.requests, marshal.dumps(requests))

    def receive(self, request: Request, progress: list[Reply]) -> Reply:
        """The reply to the oldest request that has none yet. Reports go into `progress`."""
        assert self._process is not None
        watch = self._watch(self._cpu_seconds + request.get("steps", 0) / _STEPS_A_SECOND)
        try:
            for _ in range(_MOST_PROGRESS_REPORTS):
                reply = _decode(wire.receive(self._process.replies))
                if reply.loading is None or request["function"] is not None:
                    return reply
                progress.append(reply)
        except (EOFError, OSError, ValueError, msgspec.DecodeError, RecursionError):
            pass
        finally:
            self._watchdog.watch = None
        return Reply(problem=Problem(watch.verdict or "died"), stopped=True)

    def cut_short(self) -> None:
        """From another thread: end the call that is being awaited, if any."""
        if (watch := self._watchdog.watch) is not None:
            watch.cpu_seconds = -1

    def _watch(self, cpu_seconds: float) -> Watch:
        assert self._process is not None
        watch = self._watchdog.watch = Watch(self._process.pid, cpu_seconds, self._memory_bytes)
        return watch
