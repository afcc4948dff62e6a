"""A slip is often copied with its line, such as for the other player. So is the edit for it."""

import keyword
import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from autograder.grading.lines.sides import mirrored
from autograder.grading.lines.source import Edit
from autograder.submission.program.outline import Statement

_WORD = re.compile(r"\w+")
_LINES_AROUND = 6
_MOST_COPIES = 12


class _Line(NamedTuple):
    statement: Statement
    start: int
    """In the bytes of the statement."""
    text: str
    words: list[str]
    shape: str
    """The same for lines that differ only in names, numbers and layout."""

    @property
    def end(self) -> int:
        return self.start + len(self.text.encode())

    @property
    def margin(self) -> str:
        return self.text.removesuffix(self.text.lstrip())


class Copies:
    def __init__(self, statements: list[Statement]) -> None:
        self._lines = {n: line for statement in statements for n, line in _lines_of(statement)}
        self._by_shape: defaultdict[str, list[int]] = defaultdict(list)
        for number, line in self._lines.items():
            self._by_shape[line.shape].append(number)
        self._found: dict[range, list[tuple[int, dict[str, str]]]] = {}

    def of(self, edit: Edit) -> list[list[Edit]]:
        """The edit as it is made in the closest copy of its lines; and in all their copies."""
        count = edit.statement.text.encode().count(b"\n", edit.start, edit.end)
        lines = range(edit.line, edit.line + count + 1)
        if edit.line not in self._lines:
            return []
        if lines not in self._found:
            self._found[lines] = self._copies_of(lines)
        others = [self._moved(edit, lines, *copy) for copy in self._found[lines]]
        return [others[:1], others][: len(others)]

    def _copies_of(self, lines: range) -> list[tuple[int, dict[str, str]]]:
        """How far away each is, and its words for those of `lines`. The closest comes first."""
        first, found = self._lines[lines.start], []
        places = sorted(self._by_shape[first.shape], key=lambda number: abs(number - lines.start))
        for shift in [number - lines.start for number in places[: _MOST_COPIES + 1]]:
            if abs(shift) >= len(lines) and all(self._are_alike(n, shift) for n in lines):
                names = self._renaming(lines, shift)
                kept = sum(names.get(word) in (word, mirrored(word)) for word in first.words)
                is_close = 2 * kept >= len(first.words) or abs(shift) == len(lines)
                if is_close and len({*first.words}) == len({*map(names.get, first.words)}):
                    found.append((kept, shift, names))
        return [(shift, names) for _, shift, names in sorted(found, key=lambda each: -each[0])]

    def _are_alike(self, number: int, shift: int) -> bool:
        other = self._lines.get(number + shift)
        return number in self._lines and bool(other and other.shape == self._lines[number].shape)

    def _renaming(self, lines: range, shift: int) -> dict[str, str]:
        """The lines around tell the words that an edit may bring in."""
        reach = min(_LINES_AROUND, abs(shift) - len(lines))
        below = range(lines.stop, lines.stop + reach)
        above = range(lines.start - 1, lines.start - 1 - reach, -1)
        names: dict[str, str] = {}
        for side in lines, below, above:
            for number in takewhile(lambda each: self._are_alike(each, shift), side):
                pairs = zip(
                    self._lines[number].words, self._lines[number + shift].words, strict=False
                )
                names = dict(pairs) | names
        return names

    def _moved(self, edit: Edit, lines: range, shift: int, names: dict[str, str]) -> Edit:
        first, last = self._lines[lines[0]], self._lines[lines[-1]]
        copy, data = self._lines[lines[0] + shift], edit.statement.text.encode()
        before, after = data[first.start : edit.start], data[edit.end : last.end]
        is_a_twin = any(old != new == mirrored(old) for old, new in names.items())
        text = _WORD.sub(
            lambda word: names.get(word[0], mirrored(word[0]) if is_a_twin else word[0]),
            f"{before.decode()}{edit.replacement}{after.decode()}",
        )
        return edit._replace(
            line=lines[0] + shift,
            statement=copy.statement,
            start=copy.start,
            end=self._lines[lines[-1] + shift].end,
            replacement=re.sub(f"(?m)^{first.margin}", copy.margin, text),
        )


def _lines_of(statement: Statement) -> Iterator[tuple[int, _Line]]:
    start = 0
    for number, text in enumerate(statement.text.split("\n"), statement.lines.start):
        code = text.partition("#")[0]
        shape = _WORD.sub(lambda word: word[0] if keyword.iskeyword(word[0]) else "_", code)
        line = _Line(statement, start, text, _WORD.findall(code), "".join(shape.split()))
        yield number, line
        start = line.end + 1
