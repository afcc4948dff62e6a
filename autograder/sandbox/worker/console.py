"""The program's standard streams: bounded output, and typed answers from a script."""

import io
import os
import sys
from collections.abc import Callable
from typing import Any, NoReturn

_MOST_ERROR_TEXT = 2_000


def _nameless_file() -> int:
    try:
        return os.memfd_create("stdout")
    except (AttributeError, OSError):
        import tempfile

        with tempfile.TemporaryFile() as file:
            return os.dup(file.fileno())


class _Screen(io.RawIOBase):
    """Also takes what a program writes to descriptor 1 itself, by way of a file."""

    closed = False  # asked at every write, and slow as a property

    def __init__(self, overflow: Callable[[], object]) -> None:
        self.data = bytearray()
        self.room = 0
        self._overflow = overflow
        self._file = _nameless_file()

    def clear(self, room: int) -> None:
        self.data.clear()
        self.room = room
        os.dup2(self._file, 1)  # the program may have closed it
        os.lseek(self._file, 0, os.SEEK_SET)

    def fileno(self) -> int:
        return 1

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        pass

    def write(self, data: Any) -> int:
        self.collect()
        self._add(data)
        return len(data)

    def collect(self) -> None:
        if size := os.lseek(self._file, 0, os.SEEK_CUR):
            os.lseek(self._file, 0, os.SEEK_SET)
            data = os.read(self._file, min(size, self.room + 1))
            os.lseek(self._file, 0, os.SEEK_SET)
            self._add(data)

    def _add(self, data: Any) -> None:
        self.data += data[: self.room + 1 - len(self.data)]
        if len(self.data) > self.room:
            self._overflow()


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


class _ErrorStream(io.StringIO):
    """Keeps the start of what is written, to show it. It never counts towards a grade."""

    def write(self, text: str) -> int:
        super().write(text[: max(0, _MOST_ERROR_TEXT - self.tell())])
        return len(text)

    def fileno(self) -> int:
        return 2

    def close(self) -> None:
        pass


class Streams:
    def __init__(self, stop: Callable[[str], NoReturn]) -> None:
        self._screen = _Screen(lambda: stop("output"))
        self._keyboard = _Keyboard(lambda: stop("input"))
        self._text = self._new_text()
        self._errors = _ErrorStream()

    def begin(self, answers: list[str], most_bytes: int) -> None:
        if not self._text.buffer:  # the program detached it, to wrap it in its own way
            self._text = self._new_text()
        self._keyboard.answers = list(answers)
        self._errors.seek(0)
        self._errors.truncate()
        sys.stderr = self._errors
        sys.stdout = sys.__stdout__ = self._text  # type: ignore[misc]
        sys.stdin = sys.__stdin__ = self._keyboard  # type: ignore[assignment,misc]
        self._screen.clear(most_bytes)  # last: the program's own stream closes as it is dropped

    @property
    def unread(self) -> int:
        return len(self._keyboard.answers)

    def errors(self) -> str:
        return self._errors.getvalue()

    def output(self) -> bytes:
        if len(self._screen.data) <= self._screen.room:
            for stream in (sys.stdout, self._text):
                try:
                    stream.flush()
                except (AttributeError, ValueError, RuntimeError):
                    continue  # the program closed, detached or replaced it
            self._screen.collect()
        return bytes(self._screen.data)

    def _new_text(self) -> io.TextIOWrapper:
        return io.TextIOWrapper(self._screen, "utf-8", "backslashreplace", newline="\n")  # type: ignore[arg-type]
