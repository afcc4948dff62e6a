"""The line to one worker at a time: requests go out, and each reply is awaited under watch."""

import marshal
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

    def exchange(self, request: Request, progress: list[Reply]) -> Reply:
        """Send a request, and wait for its reply. Reports on the way go into `progress`."""
        assert self._process is not None
        seconds = self._cpu_seconds + request.get("steps", 0) / _STEPS_A_SECOND
        watch = self._watchdog.watch = Watch(self._process.pid, seconds, self._memory_bytes)
        try:
            wire.send(self._process.requests, marshal.dumps(dict(request)))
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
