"""One function of a program as text and tree, and the edits that can be made to it."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property, lru_cache
from itertools import accumulate, pairwise
from typing import Any, NamedTuple, TypeVar

from autograder.submission.program.outline import Statement

Part = ast.stmt | ast.expr
N = TypeVar("N", bound=ast.AST)


class Rank(IntEnum):
    """How likely an edit is to undo a slip. Of two edits that work, the likelier is believed."""

    EVIDENT = 0
    """The code cannot be right as it stands."""
    VERY_LIKELY = 1
    LIKELY = 2
    POSSIBLE = 3
    UNLIKELY = 4
    FAR_FETCHED = 5
    LAST_RESORT = 6


class Edit(NamedTuple):
    rank: int
    line: int
    remark: str
    """What is wrong on the line, without saying how to fix it."""
    statement: Statement
    start: int
    end: int
    replacement: str
    adds_a_line: bool = False
    """Then `line` is only near the fault."""
    moves_a_line: bool = False
    """Then it can matter even if that line did not run."""

    @property
    def new_text(self) -> str:
        data = self.statement.text.encode()
        return f"{data[: self.start].decode()}{self.replacement}{data[self.end :].decode()}"


@dataclass
class Source:
    """`tree` is a function within `statement`, or else the whole statement."""

    statement: Statement
    tree: ast.stmt
    _by_kind: dict[type, list[Any]] = field(default_factory=dict)

    @cached_property
    def _data(self) -> bytes:
        return self.statement.text.encode()  # the tree counts columns in bytes

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *accumulate(len(line) + 1 for line in self._data.split(b"\n"))]

    @cached_property
    def parents(self) -> dict[ast.AST, ast.AST]:
        return {child: node for node in ast.walk(self.tree) for child in ast.iter_child_nodes(node)}

    def all(self, kind: type[N]) -> list[N]:
        if kind not in self._by_kind:
            self._by_kind[kind] = [node for node in self._nodes if isinstance(node, kind)]
        return self._by_kind[kind]

    @cached_property
    def _nodes(self) -> list[ast.AST]:
        """Without annotations, which never run."""
        nodes: list[ast.AST] = [self.tree]
        for node in nodes:
            unused = getattr(node, "annotation", None), getattr(node, "returns", None)
            nodes += [child for child in ast.iter_child_nodes(node) if child not in unused]
        return nodes

    def blocks(self) -> Iterator[list[ast.stmt]]:
        for node in self.all(ast.stmt):
            yield from filter(None, (getattr(node, name, None) for name in ("body", "orelse")))

    @cached_property
    def neighbours(self) -> list[tuple[str, str]]:
        """The texts of each two statements in a row."""
        return [pair for block in self.blocks() for pair in pairwise(map(self.text, block))]

    @cached_property
    def variables(self) -> list[str]:
        stored = [name.id for name in self.all(ast.Name) if isinstance(name.ctx, ast.Store)]
        return list(dict.fromkeys([*(each.arg for each in self.all(ast.arg)), *stored]))

    @cached_property
    def unread(self) -> set[str]:
        read = {name.id for name in self.all(ast.Name) if isinstance(name.ctx, ast.Load)}
        return set(self.variables) - read - {"_", "i"}

    @cached_property
    def values(self) -> list[str]:
        """The variables, and their fields and items that the function mentions."""
        parts = [*self.all(ast.Attribute), *self.all(ast.Subscript)]
        read = [p for p in parts if getattr(self.parents[p], "func", None) is not p]
        return list(dict.fromkeys([*self.variables, *map(self.text, read)]))

    @cached_property
    def uses(self) -> dict[str, set[str]]:
        """For each name, the text around it. Names that share some hold the same kind of value."""
        found: dict[str, set[str]] = defaultdict(set)
        for name in self.all(ast.Name):
            start, end = self.span(name)
            before = self._data[max(0, start - 40) : start].decode(errors="ignore")
            after = self._data[end : end + 40].decode(errors="ignore")
            found[name.id].update(re.findall(r"(?:\w+[(\[=]|return )$", before))
            found[name.id].update(re.findall(r"^\.\w+|^ ?= ?\w+\(|^ ?[-+]=|^ is|^\[", after))
        return found

    @cached_property
    def numbers(self) -> set[str]:
        """The values that the function counts or compares, and so are most likely numbers."""
        parts: list[ast.expr] = [each.target for each in self.all(ast.AugAssign)]
        parts += [side for each in self.all(ast.BinOp) for side in (each.left, each.right)]
        for test in self.all(ast.Compare):
            sides = [test.left, *test.comparators]
            is_ordered = isinstance(test.ops[0], ast.Lt | ast.LtE | ast.Gt | ast.GtE)
            parts += sides if is_ordered or any(map(self._is_a_count, sides)) else []
        for assignment in self.all(ast.Assign):
            parts += assignment.targets if self._is_a_count(assignment.value) else []
        parts += [each.target for each in self.all(ast.For) if self._is_a_count(each.iter)]
        parts += filter(self._is_a_count, self.all(ast.Call))
        parts += [
            a for call in self.all(ast.Call) if "range" in self.text(call.func) for a in call.args
        ]
        return set(map(self.text, parts))

    def _is_a_count(self, value: ast.expr) -> bool:
        return bool(
            re.match(r"-?\d|[\w.]*(range|len|size|count|int|compare)\w*\(", self.text(value))
        )

    def span(self, part: Part) -> tuple[int, int]:
        starts, last = self._line_starts, part.end_lineno or part.lineno
        return starts[part.lineno - 1] + part.col_offset, starts[last - 1] + (
            part.end_col_offset or 0
        )

    def text(self, part: Part) -> str:
        return self.between(*self.span(part))

    def between(self, start: int, end: int) -> str:
        return self._data[start:end].decode(errors="ignore")

    def replace(self, part: Part, text: str, rank: int, remark: str) -> Edit:
        return self.splice(*self.span(part), text, rank, remark)

    def splice(self, start: int, end: int, text: str, rank: int, remark: str) -> Edit:
        """Every later line keeps its number."""
        line = self.statement.lines.start + self._data.count(b"\n", 0, start)
        lost = self._data.count(b"\n", start, end) - text.count("\n")
        return Edit(
            rank, line, remark, self.statement, start, end, text + " \\\n" * lost + " " * (lost > 0)
        )


def sources_of(statement: Statement) -> list[Source]:
    try:
        (tree,) = ast.parse(statement.text).body
    except (SyntaxError, ValueError, RecursionError):  # it is indented, or shares its line
        return []
    parts = tree.body if isinstance(tree, ast.ClassDef) else [tree]
    return [Source(statement, part) for part in parts]


@lru_cache(maxsize=1000)
def mirrored(text: str) -> str:
    """The same for the other of a pair: `p2` for `p1`, and the other way round."""
    twins = {"1": "2", "2": "1", "one": "two", "two": "one", "left": "right", "right": "left"}
    pattern = r"(?<=[A-Za-z_\[])[12](?!\d)|(?<![a-z])(?:one|two|left|right)(?![a-z])"
    return re.sub(pattern, lambda match: twins[match[0]], text)
