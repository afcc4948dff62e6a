"""A log of what one call does, with the student's line for each entry."""

import builtins
import sys
from collections.abc import Callable
from typing import Any

from .loading import LoadedProgram

Write = tuple[object, str, object, int | None]

PRINTED_LENGTH = 300
"""How much of a printed line identifies it."""
_REPLAYED_WRITES = 80
_MOST_PRINTS = 400
_print = builtins.print


class Trace:
    """Logs assignments to links, and prints, from its creation until `close`."""

    def __init__(self, program: LoadedProgram, most_writes: int) -> None:
        self.first_writes: list[Write] = []
        self.links: dict[tuple[object, ...], Write] = {}
        """Each distinct link ever made, latest last. It keeps dropped nodes alive to be seen."""
        self.printed: dict[str, int | None] = {}
        self._line_of = program.line_of
        self._writes_left = most_writes
        links = program.links
        self._originals = {kind: vars(kind).get("__setattr__") for kind in links}
        for kind, fields in links.items():
            kind.__setattr__ = self._hook(kind.__setattr__, fields)  # type: ignore[assignment]
        builtins.print = self._print

    def close(self) -> None:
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


class LeakTrace(Trace):
    """Forgets each link as soon as it is undone, which is several times cheaper."""

    def _hook(self, assign: Any, fields: list[str]) -> Callable[[object, str, object], None]:
        links, line_of = self.links, self._line_of

        def assign_and_log(node: object, field: str, target: object) -> None:
            assign(node, field, target)
            if field not in fields:
                return
            key = id(node), field
            if target is None:
                links.pop(key, None)
            else:
                links[key] = node, field, target, line_of(sys._getframe(1))
            self._writes_left -= 1
            if not self._writes_left:
                self.close()

        return assign_and_log
