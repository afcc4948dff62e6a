"""Which of the student's lines a call runs, and what kinds of value its variables hold."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable
from itertools import islice
from types import FrameType
from typing import Any

from .heap import fields_of, plain_text

LARGE = "large int"
"""A kind that tells a count from a choice of 0, 1 or 2."""
_MOST_ITEMS, _MOST_DEPTH, _MOST_PLACES = 12, 2, 2_000


class Coverage:
    """`note` is the trace function. See `Reply` for what it gathers."""

    def __init__(self, file: str, output: Callable[[], bytes], looks_at_values: bool) -> None:
        self._file, self._output, self._looks_at_values = file, output, looks_at_values
        self._lines_run: dict[int, None] = {}
        self._visits: Counter[tuple[int, str, str]] = Counter()
        self._printed_before: dict[int, int] = {}
        self._variables: dict[int, list[str]] = {}
        self._kinds: defaultdict[str, set[str]] = defaultdict(set)
        self._has_opened: set[type] = set()

    def note(self, frame: FrameType, event: str, returned: object) -> Any:
        if frame.f_code.co_filename != self._file:
            return None
        line = frame.f_lineno
        if event == "line" and line:
            self._lines_run[line] = self._lines_run.pop(line, None)
        if self._looks_at_values:
            place = line, event, frame.f_code.co_name  # a comprehension shares its line
            visits = self._visits[place] = self._visits[place] + 1
            # A look is slow, so a line gets one on its first, second, fourth visit, and so on.
            if visits.bit_count() == 1 and len(self._kinds) < _MOST_PLACES:
                self._look_around(frame, event, returned)
        return self.note

    def report(self) -> dict[str, Any]:
        return {
            "lines_run": list(self._lines_run),
            "variables": self._variables,
            "printed_before": self._printed_before,
            "kinds": {
                plain_text(place): sorted(map(plain_text, kinds))
                for place, kinds in self._kinds.items()
            },
        }

    def _look_around(self, frame: FrameType, event: str, returned: object) -> None:
        line, function = frame.f_lineno, frame.f_code.co_name
        if function.startswith("<") and frame.f_back:  # a comprehension is part of its function
            function = frame.f_back.f_code.co_name
        used = frame.f_globals.keys() & frame.f_code.co_names
        variables = {name: frame.f_globals[name] for name in used} | dict(frame.f_locals)
        self._has_opened.clear()
        for name, value in variables.items():
            self._look_at(f"{function}:{name}", value)
        if event == "line" and line and line not in self._variables:
            self._variables[line] = [plain_text(str(name)) for name in variables]
            self._printed_before[line] = len(list(filter(None, self._output().split(b"\n"))))
        elif event == "return":
            self._look_at(f"{frame.f_code.co_name}()", returned)

    def _look_at(self, place: str, value: Any, depth: int = 0) -> None:
        kind = type(value)
        if value is None or callable(value) or kind.__name__ == "module":
            return
        self._kinds[place].add(kind.__name__)
        if kind is int and not 0 <= value <= 2:
            self._kinds[place].add(LARGE)
        if kind in (list, tuple, deque, dict, set):
            items = value.values() if kind is dict else value
            for item in islice(items, _MOST_ITEMS * (depth < _MOST_DEPTH)):
                self._look_at(f"{place}[]", item, depth + 1)
        elif kind not in (int, str, bool) and kind not in self._has_opened:
            self._has_opened.add(kind)
            for field, part in fields_of(value).items():
                self._kinds.setdefault(f"{kind.__name__}.{field}", set())
                self._look_at(f"{kind.__name__}.{field}", part)
