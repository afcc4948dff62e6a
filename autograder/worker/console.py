"""The program's standard streams: bounded output, and typed answers from a script."""

import io
import sys
from collections.abc import Callable
from typing import Any, NoReturn


class _Screen(io.RawIOBase):
    closed = False  # asked at every write, and slow as a property

    def __init__(self, overflow: Callable[[], object]) -> None:
        self.data = bytearray()
        self.room = 0
        self._overflow = overflow

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        pass

    def write(self, data: Any) -> int:
        self.data += data[: self.room + 1 - len(self.data)]
        if len(self.data) > self.room:
            self._overflow()
        return len(data)


class _Keyboard(io.TextIOBase):
    def __init__(self, run_dry: Callable[[], NoReturn]) -> None:
        self.answers: list[str] = []
        self._run_dry = run_dry

    def close(self) -> None:
        pass

    def readline(self, size: int | None = -1) -> str:  # type: ignore[override]
        return self.answers.pop(0) + "\n" if self.answers else self._run_dry()

    def read(self, size: int | None = -1) -> str:
        return "".join(self.readline() for _ in range(len(self.answers) or 1))


class Console:
    def __init__(self, stop: Callable[[str], NoReturn]) -> None:
        self._screen = _Screen(lambda: stop("output"))
        self._keyboard = _Keyboard(lambda: stop("input"))
        self._text = io.TextIOWrapper(self._screen, "utf-8", "backslashreplace", newline="\n")  # type: ignore[type-var]

    def begin(self, answers: list[str], most_bytes: int) -> None:
        self._screen.data.clear()
        self._screen.room = most_bytes
        self._keyboard.answers = list(answers)
        sys.stdout = sys.__stdout__ = self._text  # type: ignore[assignment,misc]
        sys.stdin = sys.__stdin__ = self._keyboard  # type: ignore[assignment,misc]

    @property
    def unread(self) -> int:
        return len(self._keyboard.answers)

    def output(self) -> bytes:
        if len(self._screen.data) <= self._screen.room:
            for stream in (sys.stdout, self._text):
                try:
                    stream.flush()
                except (AttributeError, ValueError, RuntimeError):
                    continue  # the program closed, detached or replaced it
        return bytes(self._screen.data)
