"""Recording the real state after each of the student's lines, for a report to step through."""

import sys
from collections.abc import Callable, Iterator
from itertools import islice
from types import FrameType, ModuleType
from typing import Any

from .heap import Heap, Opaque, fields_of, plain_text
from .loading import LoadedProgram

Variables = dict[str, object]

_MOST_LINES = 300
_MOST_OBJECTS = 400
_MOST_VARIABLES = 40
_MOST_ITEMS = 8
_MOST_DEPTH = 3
_MOST_TEXT = 200
_GENERATOR = 0x20  # inspect.CO_GENERATOR; that module is slow to import
_SCALARS = (bool, int, float, str, type(None))
_CONTAINERS = (list, tuple, dict, set)


class Stepper:
    """`enter` is the function for `sys.settrace`. Snapshots number their nodes as `heap` does."""

    def __init__(
        self,
        program: LoadedProgram,
        request: dict[str, Any],
        heap: Heap,
        output: Callable[[], bytes],
    ) -> None:
        self._program, self._heap, self._output = program, heap, output
        focus: tuple[int, int] = request.get("focus") or (0, sys.maxsize)
        self._first, self._last = focus
        names = {*request.get("step_over", ())} - {request["function"]}
        self._stepped_over = {name.rpartition(".")[2] for name in names}
        self._sent, heap.records = heap.records, dict(heap.records)
        self._snapshots: list[dict[str, Any]] = []
        self._running: dict[FrameType, int | None] = {}
        """The line that each followed frame is in, from the outermost frame."""
        self._arguments: Variables = {}
        self._bytes_read = self._lines_printed = 0
        self._lines_left = _MOST_LINES
        self._is_cut = False

    def enter(self, frame: FrameType, *_: object) -> Any:
        if not self._follows(frame):
            return None
        if not self._running:  # the caller still has these, whatever becomes of the parameters
            given = frame.f_locals.items()
            self._arguments = {f"old {name}": node for name, node in given if self._is_node(node)}
        self._running[frame] = frame.f_lineno
        return self._advance

    def close(self) -> None:
        self._heap.records = self._sent  # so that the reply has every change, as without steps
        self._running.clear()

    def report(self) -> dict[str, Any]:
        return {"snapshots": self._snapshots, "snapshots_cut": self._is_cut}

    def _follows(self, frame: FrameType) -> bool:
        code = frame.f_code
        if code.co_name[0] == "<" or not self._program.is_own(code.co_filename, frame.f_lineno):
            return False
        outer: FrameType | None = frame
        while outer is not None and outer.f_code.co_name not in self._stepped_over:
            outer = outer.f_back
        return outer is None

    def _advance(self, frame: FrameType, event: str, argument: Any) -> Any:
        """Any event in a frame means that the line it was in has ended."""
        raised = argument[0].__name__ if event == "exception" else ""
        if raised == "StopIteration":  # the ordinary end of a `for` loop
            return self._advance
        if line := self._running.get(frame):
            is_return = event == "return" and not frame.f_code.co_flags & _GENERATOR
            returned = {"return value": argument} if is_return else {}
            self._line_ended(frame, line, returned, raised)
        if event == "return":
            self._running.pop(frame, None)
        else:
            self._running[frame] = None if raised else frame.f_lineno
        return self._advance

    def _line_ended(self, frame: FrameType, line: int, returned: Variables, raised: str) -> None:
        lines, newline, _ = self._output()[self._bytes_read :].rpartition(b"\n")
        self._bytes_read += len(lines + newline)
        printed = [text for text in lines.decode("utf-8", "replace").split("\n") if text.strip()]
        self._lines_printed += len(printed)
        if self._lines_printed < self._first:
            return
        self._is_cut = not self._lines_left or len(self._heap.objects) > _MOST_OBJECTS
        if not self._is_cut:
            self._lines_left -= 1
            facts = {"line": line, "function": frame.f_code.co_name, "raised": raised}
            facts["printed"] = plain_text("\n".join(printed), 4 * _MOST_TEXT)
            self._record(facts, self._variables(frame, returned))
        if self._is_cut or self._lines_printed >= self._last:
            sys.settrace(None)

    def _record(self, facts: dict[str, Any], variables: Variables) -> None:
        values, records = self._heap.pack(variables.values(), room=_MOST_OBJECTS)
        named = dict(zip(variables, values, strict=True))
        snapshot = facts | {"variables": named, "records": records}
        self._is_cut = len(self._heap.objects) > _MOST_OBJECTS  # some links may be missing
        # Python may enter one line twice over, as it does the first line of a function.
        if not self._is_cut and not (self._snapshots and self._is_repeat(snapshot)):
            self._snapshots.append(snapshot)

    def _is_repeat(self, snapshot: dict[str, Any]) -> bool:
        return snapshot == self._snapshots[-1] | {"records": {}, "printed": ""}

    def _variables(self, frame: FrameType, returned: Variables) -> Variables:
        """The frame's own variables, and those further out that lead to other nodes."""
        opened: set[int] = set()
        found = dict(self._parts({**frame.f_locals, **returned}, opened))
        outside = [("", self._arguments)]
        for outer in list(self._running)[:-1]:
            outside.append((f" (in {outer.f_code.co_name})", dict(outer.f_locals)))
        outside.append(("", frame.f_globals))
        held = set(map(id, found.values()))
        for suffix, scope in outside:
            for name, value in self._parts(scope, opened):
                if self._is_node(value) and id(value) not in held:
                    held.add(id(value))
                    found.setdefault(name + suffix, value)
        kept = list(found.items())[:_MOST_VARIABLES]
        return {plain_text(name, _MOST_TEXT): _in_brief(value) for name, value in kept}

    def _parts(
        self, scope: Variables, opened: set[int], depth: int = 0
    ) -> Iterator[tuple[str, object]]:
        """The variables. One that holds lists is taken apart, once: `player.hand`, `piles[1]`."""
        for name, value in scope.items():
            if name.startswith("__") or callable(value) or isinstance(value, ModuleType):
                continue
            parts = []
            if depth < _MOST_DEPTH and id(value) not in opened and not self._is_node(value):
                opened.add(id(value))
                parts = list(self._parts(_contents(name, value), opened, depth + 1))
            holds_lists = any(part is None or self._is_node(part) for _, part in parts)
            yield from parts if holds_lists else [(name, value)]

    def _is_node(self, value: object) -> bool:
        return isinstance(value, tuple(self._program.links))


def _contents(name: str, value: Any) -> Variables:
    if isinstance(value, _CONTAINERS) and len(value) > _MOST_ITEMS:
        return {}
    if isinstance(value, list | tuple):
        return {f"{name}[{index}]": item for index, item in enumerate(value)}
    if isinstance(value, dict):
        return {f"{name}[{key!r}]": item for key, item in value.items() if type(key) in _SCALARS}
    return {f"{name}.{key}": part for key, part in islice(fields_of(value).items(), _MOST_ITEMS)}


def _in_brief(value: object) -> object:
    """Long text and containers in a few words, so that a snapshot stays small."""
    if isinstance(value, str) and len(value) > _MOST_TEXT:
        return value[:_MOST_TEXT] + "..."
    if not isinstance(value, _CONTAINERS):
        return value
    items = [*value, *value.values()] if isinstance(value, dict) else value
    if len(value) <= _MOST_ITEMS and all(type(item) in _SCALARS for item in items):
        return Opaque(plain_text(repr(value), _MOST_TEXT))
    return Opaque(f"a {type(value).__name__} of {len(value)}")
