"""A log of what one call does, with the student's line for each entry."""

import builtins
import sys
from collections.abc import Callable
from types import FrameType
from typing import Any

from .heap import plain_text
from .loading import LoadedProgram

Write = tuple[object, str, object, int | None]

PRINTED_LENGTH = 300
"""How much of a printed line identifies it."""
_REPLAYED_WRITES = 80
_MOST_PRINTS = 400
_print = builtins.print


class Trace:
    """Logs assignments to links, and prints, from its creation until `close`."""

    def __init__(self, program: LoadedProgram, request: dict[str, Any]) -> None:
        self.first_writes: list[Write] = []
        self.links: dict[tuple[object, ...], Write] = {}
        """Each distinct link ever made, latest last. It keeps dropped nodes alive to be seen."""
        self.printed: dict[str, int | None] = {}
        self._line_of = program.line_of
        self._file = program.file
        self._lines_run: dict[int, None] = {}
        self._is_replayed = bool(request["arguments"])  # else there is no list to start from
        self._writes_left = request["logged_writes"]
        links = program.links
        self._originals = {kind: vars(kind).get("__setattr__") for kind in links}
        for kind, fields in links.items():
            kind.__setattr__ = self._hook(kind.__setattr__, fields)  # type: ignore[assignment]
        builtins.print = self._print
        self._follows_lines = bool(request["detail"])
        if self._follows_lines:
            sys.settrace(self._note_line)

    def nodes(self, stopped: bool) -> list[object]:
        """Those that `report` speaks of."""
        return list({id(write[0]): write[0] for write in self._kept(stopped)}.values())

    def report(self, number: Callable[[object], int | None], stopped: bool) -> dict[str, Any]:
        """The log as fields of a reply, with each node as its number."""

        def numbered(log: list[Write]) -> list[tuple[object, ...]]:
            entries = ((number(node), field, number(to), line) for node, field, to, line in log)
            return [entry for entry in entries if entry[0] is not None]

        return {
            "writes": numbered(self.first_writes if self._is_replayed else []),
            "links": numbered(self._kept(stopped)),
            "printed": {plain_text(text): line for text, line in self.printed.items()},
            "lines_run": list(self._lines_run),
        }

    def _kept(self, stopped: bool) -> list[Write]:
        if stopped:  # there is little room for a reply
            return self.first_writes if self._is_replayed else []
        return list(self.links.values())

    def _note_line(self, frame: FrameType, event: str, _: object) -> Any:
        if frame.f_code.co_filename != self._file:
            return None
        if event == "line" and (line := frame.f_lineno):
            self._lines_run.pop(line, None)
            self._lines_run[line] = None
        return self._note_line

    def close(self) -> None:
        if self._follows_lines:
            sys.settrace(None)
        builtins.print = _print
        while self._originals:
            kind, original = self._originals.popitem()
            if original is None:
                del kind.__setattr__
            else:
                kind.__setattr__ = original  # type: ignore[method-assign]

    def _hook(self, assign: Any, fields: list[str]) -> Callable[[object, str, object], None]:
        links, first_writes, line_of = self.links, self.first_writes, self._line_of

        def assign_and_log(node: object, field: str, target: object) -> None:
            assign(node, field, target)
            if field not in fields:
                return
            write = node, field, target, line_of(sys._getframe(1))
            key = id(node), field, id(target)
            links.pop(key, None)
            links[key] = write
            if len(first_writes) < _REPLAYED_WRITES:
                first_writes.append(write)
            self._writes_left -= 1
            if not self._writes_left:
                self.close()  # an endless loop should reach its limit at full speed

        return assign_and_log

    def _print(self, *values: object, **options: Any) -> None:
        texts = list(map(str, values))
        if len(self.printed) < _MOST_PRINTS:
            text = (options.get("sep") or " ").join(texts).strip().partition("\n")[0]
            if text not in self.printed:
                self.printed[text[:PRINTED_LENGTH]] = self._line_of(sys._getframe(1))
        else:
            builtins.print = _print
        _print(*texts, **options)
