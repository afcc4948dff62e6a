"""Starting workers, one at a time: forked from a clean server on Linux, spawned elsewhere."""

import os
import socket
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import IO, Any

from msgspec import Struct

from autograder.errors import UserError
from autograder.sandbox.landlock import make_ruleset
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


def choice(variable: str, options: list[str]) -> str:
    """The value of an environment variable, which defaults to the first option."""
    value = os.environ.get(variable) or options[0]
    if value not in options:
        raise UserError(f"{variable} is {value!r}, but must be one of: {', '.join(options)}.")
    return value


class Backend:
    """Starting a worker ends the one before, and empties the scratch folder."""

    def __init__(self, memory_bytes: int, secrets: list[Path]) -> None:
        level = choice("LINKDECK_ISOLATION", ["landlock", "user", "limits"])
        self._folder = tempfile.mkdtemp(prefix="linkdeck-")
        self._ruleset = make_ruleset(Path(self._folder), secrets) if level == "landlock" else None
        self._settings = [memory_bytes, self._ruleset or -1, level != "limits"]

    def start(self) -> Process:
        raise NotImplementedError

    def close(self) -> None:
        if self._ruleset is not None:
            os.close(self._ruleset)
        with suppress(OSError):
            scratch.empty(self._folder)
            os.rmdir(self._folder)

    def _python(self, mode: str, stdin: Any, stdout: int) -> "subprocess.Popen[bytes]":
        # A virtual environment's python.exe is only a launcher, whose id is not the worker's.
        python = getattr(sys, "_base_executable", "") if sys.platform == "win32" else ""
        environment = {name: os.environ[name] for name in _KEPT_VARIABLES if name in os.environ}
        return subprocess.Popen(
            [python or sys.executable, "-S", "-Xutf8", _BOOT, mode, *map(str, self._settings)],
            stdin=stdin,
            stdout=stdout,
            stderr=subprocess.DEVNULL,
            cwd=self._folder,
            env=environment | {"PYTHONHASHSEED": "0", "TMPDIR": self._folder},
            pass_fds=() if self._ruleset is None else (self._ruleset,),
            start_new_session=True,
        )


class Forking(Backend):
    def __init__(self, memory_bytes: int, secrets: list[Path]) -> None:
        super().__init__(memory_bytes, secrets)
        self._start_server()

    def start(self) -> Process:
        if self._server.poll() is not None:
            self._control.close()
            self._start_server()
        ours, theirs = socket.socketpair()
        with ours, theirs:
            socket.send_fds(self._control, [b"!"], [theirs.fileno()])
            pid = int.from_bytes(self._control.recv(4), "big")
            return Process(pid, ours.makefile("wb"), ours.makefile("rb"))

    def close(self) -> None:
        self._control.shutdown(socket.SHUT_RDWR)
        self._control.close()
        self._server.wait()
        super().close()

    def _start_server(self) -> None:
        self._control, theirs = socket.socketpair()
        with theirs:
            self._server = self._python("fork", theirs, subprocess.DEVNULL)


class Spawning(Backend):
    _worker: "subprocess.Popen[bytes] | None" = None

    def start(self) -> Process:
        self._end_worker()
        scratch.empty(self._folder)
        self._worker = self._python("spawn", subprocess.PIPE, subprocess.PIPE)
        assert self._worker.stdin is not None and self._worker.stdout is not None
        return Process(self._worker.pid, self._worker.stdin, self._worker.stdout)

    def close(self) -> None:
        self._end_worker()
        super().close()

    def _end_worker(self) -> None:
        if self._worker is not None:
            self._worker.kill()
            self._worker.wait()


def open_backend(memory_bytes: int, secrets: list[Path]) -> Backend:
    options = ["fork", "spawn"] if sys.platform == "linux" else ["spawn"]
    backend = Forking if choice("LINKDECK_BACKEND", options) == "fork" else Spawning
    return backend(memory_bytes, secrets)
