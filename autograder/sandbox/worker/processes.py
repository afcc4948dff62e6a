"""The two ways to become a worker: forked from a clean server, or spawned."""

import codecs
import gc
import json
import marshal
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, NoReturn

from . import scratch, wire
from .confinement import confine
from .runner import Runner


def main(mode: str, memory_bytes: str, ruleset: str, may_change_user: str) -> None:
    settings = int(memory_bytes), int(ruleset), may_change_user == "True"
    codecs.lookup("utf-8-sig")  # given code reads files with it, and each worker would import it
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # or it would look like the program's exception
    gc.freeze()  # so that collections after a fork touch, and copy, none of this
    if mode == "spawn":
        _work(os.dup(0), os.dup(1), settings)
    _serve_forks(settings)


def _work(requests: int, replies: int, settings: tuple[int, int, bool]) -> NoReturn:
    nothing = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(nothing, descriptor)
    incoming, send = os.fdopen(requests, "rb"), partial(wire.send, os.fdopen(replies, "wb"))
    # No finalizer, exit handler or thread of the program gets a turn.
    leave: Callable[[], NoReturn] = partial(os._exit, 0)

    def receive() -> Any:
        return marshal.loads(wire.receive(incoming))

    try:
        runner = Runner(receive, send, leave, os.getcwd())
        send(json.dumps({"isolation": confine(*settings)}).encode())
        while True:
            runner.answer(receive())
    except OSError as error:
        if error.errno in scratch.MACHINE_ERRORS:
            send(json.dumps({"problem": {"kind": "machine", "text": error.strerror}}).encode())
    finally:
        leave()


def _serve_forks(settings: tuple[int, int, bool]) -> None:
    """For each socket that arrives on standard input, start a new worker that talks on it.

    A message without a socket asks how the worker ended.
    """
    if sys.platform == "win32":
        return
    import _socket  # the `socket` module would treble the server's start-up time

    control = _socket.socket(fileno=os.dup(0))
    folder = os.getcwd()
    worker = 0
    with suppress(OSError):
        while (message := control.recvmsg(1, _socket.CMSG_SPACE(4)))[0]:
            if not message[1]:
                status, worker = os.waitstatus_to_exitcode(os.waitpid(worker, 0)[1]), 0
                control.send(status.to_bytes(4, "big", signed=True))
                continue
            channel = int.from_bytes(message[1][0][2][:4], sys.byteorder)
            _end(worker, folder)
            if (worker := os.fork()) == 0:
                try:
                    control.close()
                    _work(channel, os.dup(channel), settings)
                finally:
                    os._exit(1)
            os.close(channel)
            control.send(worker.to_bytes(4, "big"))
    # The grader has gone, perhaps killed, so tidying up falls to the server.
    _end(worker, folder)
    os.rmdir(folder)
    os._exit(0)


def _end(worker: int, folder: str) -> None:
    if worker:
        with suppress(ProcessLookupError, ChildProcessError):
            os.kill(worker, signal.SIGKILL)
            os.waitpid(worker, 0)
    scratch.empty(folder)
