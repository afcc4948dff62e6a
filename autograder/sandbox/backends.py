"""Starting workers, one at a time: forked from a clean server on Linux, spawned elsewhere."""

import os
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

from msgspec import Struct

from autograder.sandbox.faults import scratch_folder
from autograder.sandbox.landlock import make_ruleset
from autograder.sandbox.options import choice
from autograder.sandbox.worker import scratch

_BOOT = Path(scratch.__file__).with_name("boot.py")
_KEPT_VARIABLES = ("SYSTEMROOT", "LD_LIBRARY_PATH")  # without them Python may not start


class Process(Struct, frozen=True):
    pid: int
    requests: IO[bytes]
    replies: IO[bytes]

    def close(self) -> None:
        for stream in (self.requests, self.replies):
            with suppress(OSError):
                stream.close()


class Backend:
    """Starting a worker ends the one before, and empties the scratch folder."""

    def __init__(self, memory_bytes: int, secrets: list[Path]) -> None:
        level = choice("LINKDECK_ISOLATION", ["landlock", "user", "limits"])
        self.folder = scratch_folder()
        self._ruleset = make_ruleset(Path(self.folder), secrets) if level == "landlock" else None
        self._settings = [memory_bytes, self._ruleset or -1, level != "limits"]

    def start(self) -> Process:
        raise NotImplementedError

    def wait(self) -> int:
        """The exit status of the worker, once it has ended. A signal's number is negative."""
        raise NotImplementedError

    def close(self) -> None:
        if self._ruleset is not None:
            os.close(self._ruleset)
        scratch.remove(self.folder)

    def _python(self, mode: str, stdin: Any, stdout: int) -> "subprocess.Popen[bytes]":
        # A virtual environment's python.exe is only a launcher, whose id is not the worker's.
        python = getattr(sys, "_base_executable", "") if sys.platform == "win32" else ""
        environment = {name: os.environ[name] for name in _KEPT_VARIABLES if name in os.environ}
        return subprocess.Popen(
            [python or sys.executable, "-S", "-Xutf8", _BOOT, mode, *map(str, self._settings)],
            stdin=stdin,
            stdout=stdout,
            stderr=subprocess.DEVNULL,
            cwd=self.folder,
            env=environment | {"PYTHONHASHSEED": "0", "TMPDIR": self.folder},
            pass_fds=() if self._ruleset is None else (self._ruleset,),
            start_new_session=True,
        )


class Forking(Backend):
    def __init__(self, memory_bytes: int, secrets: list[Path]) -> None:
        super().__init__(memory_bytes, secrets)
        self._control, theirs = socket.socketpair()
        with theirs:
            self._server = self._python("fork", theirs, subprocess.DEVNULL)

    def start(self) -> Process:
        ours, theirs = socket.socketpair()
        with ours, theirs:
            socket.send_fds(self._control, [b"!"], [theirs.fileno()])
            return Process(self._answer(), ours.makefile("wb"), ours.makefile("rb"))

    def wait(self) -> int:
        self._control.send(b"?")
        return self._answer()

    def close(self) -> None:
        with suppress(OSError), self._control:
            self._control.shutdown(socket.SHUT_RDWR)
        self._server.wait()
        super().close()

    def _answer(self) -> int:
        if not (number := self._control.recv(4)):
            raise EOFError("The process that starts the workers has ended.")
        return int.from_bytes(number, "big", signed=True)


class Spawning(Backend):
    _worker: "subprocess.Popen[bytes] | None" = None

    def start(self) -> Process:
        self._end_worker()
        scratch.empty(self.folder)
        self._worker = self._python("spawn", subprocess.PIPE, subprocess.PIPE)
        assert self._worker.stdin is not None and self._worker.stdout is not None
        return Process(self._worker.pid, self._worker.stdin, self._worker.stdout)

    def wait(self) -> int:
        assert self._worker is not None
        return self._worker.wait()

    def close(self) -> None:
        self._end_worker()
        super().close()

    def _end_worker(self) -> None:
        if self._worker is not None:
            self._worker.kill()
            self._worker.wait()
