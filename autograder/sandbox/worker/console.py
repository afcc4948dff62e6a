"""The program's standard streams: bounded output, and typed answers from a script."""

import io
import os
import sys
from collections.abc import Callable
from functools import cache
from typing import Any, NoReturn, TextIO

_MOST_ERROR_TEXT = 2_000
# A line costs as much as many steps, so a loop that prints is stopped before its budget ends.
_STEPS_FOR_A_LINE, _FEWEST_LINES, _MOST_LINES = 10, 2_000, 1_000_000


@cache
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

    def __init__(self, overflow: Callable[[], object], echo: TextIO | None) -> None:
        self.data = bytearray()
        self.room = self._lines_left = 0
        self._overflow, self._echo = overflow, echo
        # A debugger needs descriptor 1 for itself, and in a browser it cannot be redirected.
        self._file = None if echo or sys.platform == "emscripten" else _nameless_file()

    def clear(self, room: int, lines: int) -> None:
        self.data.clear()
        self.room, self._lines_left = room, lines
        if self._file is not None:
            os.dup2(self._file, 1)  # the program may have closed it
            os.lseek(self._file, 0, os.SEEK_SET)

    def fileno(self) -> int:
        return 1

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        pass

    def write(self, data: Any) -> int:
        if self._echo:
            self._echo.write(bytes(data).decode(errors="replace"))
            self._echo.flush()
        self.collect()
        self._add(data)
        return len(data)

    def collect(self) -> None:
        if self._file is not None and (size := os.lseek(self._file, 0, os.SEEK_CUR)):
            os.lseek(self._file, 0, os.SEEK_SET)
            data = os.read(self._file, min(size, self.room + 1))
            os.lseek(self._file, 0, os.SEEK_SET)
            self._add(data)

    def _add(self, data: Any) -> None:
        if len(self.data) <= self.room:
            self.data += data[: self.room + 1 - len(self.data)]
            self._lines_left -= bytes(data).count(b"\n")
            if self._lines_left < 0:
                self.room = len(self.data) - 1
            if len(self.data) > self.room:
                self._overflow()


class _Keyboard(io.RawIOBase):
    """Gives one answer for each read, as a terminal does."""

    closed = False

    def __init__(self, run_dry: Callable[[], NoReturn], echo: TextIO | None) -> None:
        self.answers: list[bytes] = []
        self._run_dry, self._echo = run_dry, echo

    def readable(self) -> bool:
        return True

    def close(self) -> None:
        pass

    def readinto(self, buffer: Any) -> int:
        line = self._next_line()
        if len(line) > len(buffer):
            line, self.answers[:0] = line[: len(buffer)], [line[len(buffer) :]]
        buffer[: len(line)] = line
        return len(line)

    def readall(self) -> bytes:
        return b"".join(self._next_line() for _ in range(len(self.answers) or 1))

    def _next_line(self) -> bytes:
        line = self.answers.pop(0) if self.answers else self._run_dry()
        if self._echo:
            self._echo.write(line.decode(errors="replace"))
        return line


class _ErrorStream(io.StringIO):
    """Keeps the start of what is written, to show it. It never counts towards a grade."""

    echo: TextIO | None = None

    def write(self, text: str) -> int:
        if self.echo:
            self.echo.write(text)
        super().write(text[: max(0, _MOST_ERROR_TEXT - self.tell())])
        return len(text)

    def reconfigure(self, **_: object) -> None:
        pass

    def fileno(self) -> int:
        return 2

    def close(self) -> None:
        pass


class Streams:
    def __init__(self, stop: Callable[[str], NoReturn], echo: TextIO | None = None) -> None:
        """All that the program prints and reads is also shown on `echo`."""
        self._screen = _Screen(lambda: stop("output"), echo)
        self._keyboard = _Keyboard(lambda: stop("input"), echo)
        self._errors = _ErrorStream()
        self._errors.echo = echo
        self._text = self._new_text()

    def begin(self, answers: list[str], most_bytes: int, steps: int = sys.maxsize) -> None:
        if not self._text.buffer:  # the program detached it, to wrap it in its own way
            self._text = self._new_text()
        self._keyboard.answers = [f"{answer}\n".encode(errors="replace") for answer in answers]
        self._errors.seek(0)
        self._errors.truncate()
        typed = io.TextIOWrapper(io.BufferedReader(self._keyboard), "utf-8", newline="\n")
        vars(sys).update(stdin=typed, stdout=self._text, stderr=self._errors)
        vars(sys).update(__stdin__=typed, __stdout__=self._text, __stderr__=self._errors)
        lines = min(max(steps // _STEPS_FOR_A_LINE, _FEWEST_LINES), _MOST_LINES)
        self._screen.clear(most_bytes, lines)  # last: the program's own stream closes when dropped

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
        screen: Any = self._screen
        at_once = self._errors.echo is not None
        return io.TextIOWrapper(screen, "utf-8", "backslashreplace", "\n", write_through=at_once)
