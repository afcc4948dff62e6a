"""One function of a program as text and tree, and the edits that can be made to it."""

import ast
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property, lru_cache
from itertools import accumulate, groupby, pairwise
from typing import Any, NamedTuple, TypeVar

from autograder.grading.lines.kinds import Kinds
from autograder.grading.lines.sides import mirrored
from autograder.submission.program.outline import Statement
from autograder.submission.program.program import Program

Part = ast.stmt | ast.expr
N = TypeVar("N", bound=ast.AST)

_MOST_DEPTH = 60
_FURTHEST_TWIN = 200  # bytes; or a very long line would be searched once for each of its values

DECLARATIONS = ast.Global, ast.Nonlocal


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
    also: tuple["Edit", ...] = ()
    """What is changed along with it, for a mistake that is spread over several lines."""

    def rewritten(self) -> Iterator[tuple[Statement, str]]:
        """Each statement that changes, with its new text. From the end, so that no place moves."""
        parts = sorted((self, *self.also), key=lambda e: (e.statement.lines.start, e.start, e.end))
        for statement, own in groupby(reversed(parts), lambda part: part.statement):
            data = statement.text.encode()
            for part in own:
                data = data[: part.start] + part.replacement.encode() + data[part.end :]
            yield statement, data.decode(errors="ignore")

    def made_in(self, program: Program) -> Program | None:
        """None if what comes of it is not Python."""
        try:
            for statement, text in self.rewritten():
                program = program.with_statement(statement, text)
        except SyntaxError:
            return None
        return program


@dataclass
class Source:
    """`tree` is a function within `statement`, or else the whole statement."""

    statement: Statement
    tree: ast.stmt
    kinds: Kinds
    _values_at: dict[int, list[str]] = field(default_factory=dict)
    _kind_of: dict[ast.expr | str, frozenset[str]] = field(default_factory=dict)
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

    @property
    def lines(self) -> range:
        offset = self.statement.lines.start - 1
        return range(offset + self.tree.lineno, offset + (self.tree.end_lineno or 0) + 1)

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
        for node in [*self.all(ast.stmt), *self.all(ast.ExceptHandler), *self.all(ast.match_case)]:
            blocks = (getattr(node, name, None) for name in ("body", "orelse", "finalbody"))
            yield from filter(None, blocks)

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
        return self._locals - read

    @cached_property
    def _locals(self) -> set[str]:
        """Without those that are often set only to be thrown away."""
        shared = {name for line in self.all(ast.Global) for name in line.names}
        return set(self.variables) - shared - {"_", "i"}

    @cached_property
    def _only_settings(self) -> dict[str, int]:
        """Where each variable is set that is read, and set in one place only."""
        stored = [name for name in self.all(ast.Name) if isinstance(name.ctx, ast.Store)]
        times = Counter([name.id for name in stored] + [each.arg for each in self.all(ast.arg)])
        set_once = {name for name in self._locals - self.unread if times[name] == 1}
        return {name.id: self.span(name)[0] for name in stored if name.id in set_once}

    def loses_a_variable(self, edit: Edit) -> bool:
        """Then the line that reads it would crash."""
        places = self._only_settings.items()
        return any(
            edit.start <= at < edit.end and name not in edit.replacement for name, at in places
        )

    @cached_property
    def values(self) -> list[str]:
        """The variables, and their fields and items that the function mentions."""
        parts = [*self.all(ast.Attribute), *self.all(ast.Subscript)]
        read = [p for p in parts if getattr(self.parents[p], "func", None) is not p]
        return list(dict.fromkeys([*self.variables, *map(self.text, read)]))

    def kind(self, value: ast.expr | str) -> frozenset[str]:
        if value not in self._kind_of:
            part = _parsed(value) if isinstance(value, str) else value
            inner = self.tree if isinstance(value, str) else self._function_around(value)
            self._kind_of[value] = self.kinds.of(part, getattr(inner, "name", ""))
        return self._kind_of[value]

    def kind_wanted(self, value: ast.expr) -> frozenset[str]:
        """Its own, and that of the other values which go where it goes."""
        match self.parents[value]:
            case ast.Call(ast.Attribute(whole, "append"), [item]) if item is value:
                return self.kind(value) | self.kind(f"{self.text(whole)}[0]")
            case ast.Assign([target]) if target is not value:
                return self.kind(value) | self.kind(target)
        return self.kind(value)

    def is_printed(self, value: ast.expr) -> bool:
        """Whether it fills a field of a template or an f-string, where any kind will do."""
        return isinstance(self.parents[value], ast.keyword | ast.FormattedValue)

    def changed_and_tested(self, loop: ast.While) -> tuple[set[str], set[str]]:
        """The names that a loop sets, and the words in its conditions."""
        inside = list(ast.walk(loop))
        names = [each for each in inside if isinstance(each, ast.Name)]
        tests = (self.text(each.test) for each in inside if isinstance(each, ast.If | ast.While))
        changed = {name.id for name in names if isinstance(name.ctx, ast.Store)}
        return changed, set(re.findall(r"\w+", " ".join(tests)))

    def values_at(self, part: Part) -> list[str]:
        """The `values` whose variables were all set when this statement first ran."""
        line = self.statement.lines.start - 1 + self.statement_around(part).lineno
        if line not in self._values_at:
            unset = set(self.variables) - set(self.kinds.variables.get(line, self.variables))
            for loop in self.all(ast.comprehension):  # its variables are set on its own line
                if self.statement_around(loop) is self.statement_around(part):
                    unset -= set(re.findall(r"\w+", self.text(loop.target)))
            usable = (each for each in self.values if unset.isdisjoint(re.findall(r"\w+", each)))
            self._values_at[line] = list(usable)
        return self._values_at[line]

    def statement_around(self, part: ast.AST) -> ast.stmt:
        return part if isinstance(part, ast.stmt) else self.statement_around(self.parents[part])

    def _function_around(self, part: ast.AST) -> ast.AST:
        is_found = isinstance(part, ast.FunctionDef) or part not in self.parents
        return part if is_found else self._function_around(self.parents[part])

    def span(self, part: Part) -> tuple[int, int]:
        starts, last = self._line_starts, part.end_lineno or part.lineno
        start = starts[part.lineno - 1] + part.col_offset
        return start, starts[last - 1] + (part.end_col_offset or 0)

    def text(self, part: Part) -> str:
        return self.between(*self.span(part))

    def between(self, start: int, end: int) -> str:
        return self._data[start:end].decode(errors="ignore")

    def replace(self, part: Part, text: str, rank: int, remark: str) -> Edit:
        return self.splice(*self.span(part), text, rank, remark)

    def exchange(self, one: Part, other: Part, rank: int, remark: str) -> Edit:
        return self.replace_both({one: self.text(other), other: self.text(one)}, rank, remark)

    def replace_both(self, texts: dict[Part, str], rank: int, remark: str) -> Edit:
        one, other = sorted(texts, key=self.span)
        (start, gap), (rest, end) = self.span(one), self.span(other)
        both = texts[one] + self.between(gap, rest) + texts[other]
        return self.splice(start, end, both, rank, remark)

    def replace_each(
        self, start: int, end: int, other: str, rank: int, remark: str
    ) -> Iterator[Edit]:
        """Here; and, since a slip is often made twice, for its twin further along the line too."""
        old = self.between(start, end)
        if other == old:
            return
        yield self.splice(start, end, other, rank, remark)
        if rank <= Rank.UNLIKELY:
            text = self.between(start, start + _FURTHEST_TWIN).partition("\n")[0]
            twins = {mirrored(old): mirrored(other)} if mirrored(other) not in (old, other) else {}
            for changes in {old: other}, twins | {old: other}:
                new, count = with_words(text, changes)
                if count > 1:
                    sooner = min(rank, Rank.POSSIBLE) if len(changes) > 1 else rank
                    if old.isidentifier() and other.isdigit():  # it is one side, whoever wins
                        sooner = Rank.LIKELY
                    yield self.splice(start, start + len(text.encode()), new, sooner, remark)

    def splice(self, start: int, end: int, text: str, rank: int, remark: str) -> Edit:
        """Every later line keeps its number."""
        line = self.statement.lines.start + self._data.count(b"\n", 0, start)
        lost = self._data.count(b"\n", start, end) - text.count("\n")
        return Edit(
            rank, line, remark, self.statement, start, end, text + " \\\n" * lost + " " * (lost > 0)
        )


def sources_of(statement: Statement, kinds: Kinds) -> list[Source]:
    try:
        (tree,) = ast.parse(statement.text).body
    except (SyntaxError, ValueError, RecursionError):  # it is indented, or shares its line
        return []
    parts = tree.body if isinstance(tree, ast.ClassDef) else [tree]
    return [Source(statement, part, kinds) for part in parts if _is_shallow(part)]


def with_words(text: str, changes: dict[str, str]) -> tuple[str, int]:
    words = "|".join(map(re.escape, changes))
    return re.subn(rf"(?<!\w)({words})(?!\w)", lambda word: changes[word[0]], text)


def _is_shallow(tree: ast.AST) -> bool:
    level = [tree]
    for _ in range(_MOST_DEPTH):
        level = [child for node in level for child in ast.iter_child_nodes(node)]
    return not level


@lru_cache(maxsize=1000)
def _parsed(text: str) -> ast.expr:
    try:
        return ast.parse(f"({text})", mode="eval").body
    except SyntaxError:  # before Python 3.12, a place within an f-string can be wrong
        return ast.Constant(None)
