"""Stand-ins for harmless things that a worker cannot really do, such as clearing the screen.

A module gets its stand-ins when the program imports it, so a worker starts without it.
"""

import _sitebuiltins
import _thread
import builtins
import io
import os
import re
import sys
import time
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any, NoReturn

_SCREEN_COMMAND = r"\b(clear|cls|reset|tput|stty|color|title|mode|chcp|pause|echo|printf)\b"


class StandIns:
    def __init__(self, stop: Callable[[str], NoReturn]) -> None:
        self.originals: dict[tuple[object, str], object] = {}
        """What `put` replaced, by its owner and name."""
        self._stop = stop
        self._import = builtins.__import__
        self._waiting: dict[str, Callable[[Any], None]] = {
            "threading": self._threading,
            "asyncio": self._asyncio,
            "select": self._select,
            "datetime": self._datetime,
            "queue": lambda module: self.put(module, time=time.monotonic),
            "subprocess": lambda module: self.put(module, Popen=_NoProcess),
            # No worker may change a file's mode, since Landlock cannot say whose file it is.
            "shutil": lambda module: self.put(module, copymode=_nothing, copystat=_nothing),
            "pdb": lambda module: self.put(module, set_trace=_nothing),
        }

    def install(self) -> None:
        vars(builtins).update(__import__=self._import_and_adapt, help=_sitebuiltins._Helper())
        vars(sys).update(breakpointhook=_nothing)
        size = os.terminal_size((80, 24))
        vars(os).update(system=lambda _: 0, get_terminal_size=lambda *_: size)
        for name in self._waiting.keys() & sys.modules.keys():
            self._waiting.pop(name)(sys.modules[name])

    def put(self, owner: object, **values: object) -> None:
        for name, value in values.items():
            self.originals.setdefault((owner, name), getattr(owner, name))
            setattr(owner, name, value)

    def _import_and_adapt(self, name: str, *rest: Any, **options: Any) -> Any:
        adapt = self._waiting.pop(name, None)  # first, since a module may import itself
        module = self._import(name, *rest, **options)
        if adapt and name in sys.modules:
            adapt(sys.modules[name])
        return module

    def _threading(self, threading: Any) -> None:
        """With no other thread to end it, a wait is only a sleep."""
        really_wait = threading.Condition.wait

        def wait(condition: object, timeout: float | None = None) -> Any:
            if threading.active_count() > 1 or _thread._count():
                if really_wait(condition, timeout):
                    return True
            elif timeout is None:
                self._stop("wait")
            time.sleep(max(timeout or 0, 0))
            return False

        self.put(threading.Condition, wait=wait)

    def _asyncio(self, asyncio: Any) -> None:
        """The usual event loops need a socket, and wait by the real clock."""
        woken = sys.modules["threading"].Event()

        def select(timeout: float | None) -> None:
            woken.wait(timeout)
            woken.clear()

        def new_loop(*_: object) -> Any:
            loop = asyncio.BaseEventLoop()
            loop._selector = SimpleNamespace(select=select)
            loop._write_to_self, loop._process_events = woken.set, _nothing
            loop._clock_resolution = 0.001
            return loop

        policy = vars(asyncio.events).get("BaseDefaultEventLoopPolicy")
        self.put(policy or asyncio.events._BaseDefaultEventLoopPolicy, new_event_loop=new_loop)

    def _select(self, module: Any) -> None:
        really_select = module.select

        def select(reading: Any, writing: Any, failing: Any, timeout: Any = None) -> Any:
            if reading or writing or failing or timeout is None:
                return really_select(reading, writing, failing, timeout)
            time.sleep(timeout)
            return [], [], []

        self.put(module, select=select)

    def _datetime(self, module: Any) -> None:
        now = classmethod(lambda kind, tz=None: kind.fromtimestamp(time.time(), tz))
        self.put(module, datetime=type("datetime", (module.datetime,), {"now": now}))


class _NoProcess:
    """In the place of `subprocess.Popen`: a command for the screen succeeds, and does nothing."""

    returncode = pid = 0
    stdin = None

    def __init__(self, args: object, *_: object, **options: Any) -> None:
        if not re.search(_SCREEN_COMMAND, str(args), re.IGNORECASE):
            raise PermissionError("a graded program cannot start another program")
        is_text = any(map(options.get, ("text", "encoding", "universal_newlines")))
        self.args = args
        self.stdout = self.stderr = io.StringIO() if is_text else io.BytesIO()
        self._output = self.stdout.getvalue()

    def communicate(self, *_: object, **__: object) -> tuple[object, object]:
        return self._output, self._output

    def wait(self, timeout: object = None) -> int:
        return 0

    poll = kill = terminate = wait

    def __enter__(self) -> "_NoProcess":
        return self

    def __exit__(self, *_: object) -> None:
        pass


def _nothing(*_: object, **__: object) -> None:
    pass
