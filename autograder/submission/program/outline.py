"""A program as its top-level statements: what each binds and uses, and its compiled code."""

import ast
import copy
import keyword
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator
from contextlib import suppress
from functools import cached_property, partial
from types import CodeType
from typing import Any, Literal

from msgspec import Struct

from autograder.sandbox.worker.loading import GRAFT
from autograder.submission.files.decoding import try_parsing
from autograder.submission.program.compiling import (
    compile_counted,
    compile_failure,
    compile_given,
    names_in,
)
from autograder.submission.program.parsing import Broken, describe, is_docstring, parse
from autograder.submission.program.salvaging import salvage_class

Kind = Literal["function", "method", "class", "import", "assignment", "other"]

_KINDS: dict[type, Kind] = {
    ast.FunctionDef: "function",
    ast.AsyncFunctionDef: "function",
    ast.ClassDef: "class",
    ast.Import: "import",
    ast.ImportFrom: "import",
    ast.Assign: "assignment",
    ast.AnnAssign: "assignment",
}


class Statement(Struct, frozen=True, dict=True):
    kind: Kind
    lines: range
    text: str
    binds: tuple[str, ...]
    compiler: Callable[[], CodeType]
    parameters: tuple[str, ...] = ()
    is_stub: bool = False
    """A function that nobody has started to write."""
    guarded: bool = False
    """It stood under `if __name__ == "__main__":`."""
    broken: Broken | None = None
    broken_methods: dict[str, Broken] = {}
    """Of a class that was salvaged. Its `text` has stand-ins for them."""

    @cached_property
    def code(self) -> CodeType:
        return self.compiler()

    @cached_property
    def uses(self) -> frozenset[str]:
        return frozenset(() if self.broken else names_in(self.code))

    def parse(self) -> list[ast.stmt]:
        """A new syntax tree, with the file's line numbers. Raises SyntaxError."""
        return _parse_at(self.text, self.lines.start, is_indented=self.text[:1].isspace())

    @cached_property
    def methods(self) -> list["Statement"]:
        """Of a class. Each binds `Class.method`, and a property's getter and setter are one."""
        if self.kind != "class":
            return []
        found: dict[str, list[ast.FunctionDef]] = {}
        for node in self.parse()[0].body:  # type: ignore[attr-defined]
            if isinstance(node, ast.FunctionDef):
                found.setdefault(node.name, []).append(node)
        return [self._method(nodes) for nodes in found.values()]

    def _method(self, nodes: list[ast.FunctionDef]) -> "Statement":
        lines = range(_first_line(nodes[0]), (nodes[-1].end_lineno or 0) + 1)
        text = self.text.split("\n")[lines.start - self.lines.start : lines.stop - self.lines.start]
        alone: Any = ast.parse(f"class {self.binds[0]}(metaclass={GRAFT}): pass").body[0]
        alone.body = nodes
        return Statement(
            kind="method",
            lines=lines,
            text="\n".join(text),
            binds=(f"{self.binds[0]}.{nodes[0].name}",),
            compiler=partial(compile_counted, [alone], "<reference>"),
            parameters=_parameters(nodes[0].args),
            is_stub=all(_is_placeholder(part) for node in nodes for part in node.body),
            broken=self.broken_methods.get(nodes[0].name),
        )


class Outline:
    def __init__(
        self, source: str, file: str, compiles: bool = False, given: Container[str] = ()
    ) -> None:
        """A source that is known to compile is spared it, until a statement's code is needed.

        `given` holds the texts of statements that many programs have.
        """
        self._given = given
        self._compiles = compiles
        self._lines = source.split("\n")
        self._file = file
        nodes, blocks = parse(source)
        found = [self._statement(node, guarded) for node, guarded in _flattened(nodes)]
        starts = [*map(_first_line, nodes), *(block.first_line for block in blocks)]
        for block in blocks:
            end = min((n for n in starts if n > block.line), default=len(self._lines) + 1)
            found.append(self._unreadable(block, end - 1))
        self.statements = sorted(found, key=lambda statement: statement.lines.start)

    @cached_property
    def definitions(self) -> dict[str, Statement]:
        """The last statement that binds each name, and each `Class.method`."""
        return last_bindings(with_methods(self.statements))

    def with_statement(self, old: Statement, text: str) -> tuple["Outline", list[Statement]]:
        """A copy with `text` on the lines of `old`, and what `text` holds. Raises SyntaxError."""
        edited = copy.copy(self)
        vars(edited).pop("definitions", None)
        above = old.lines.start - 1
        edited._lines = self._lines.copy()
        edited._lines[above : old.lines.stop - 1] = text.split("\n")
        nodes = _parse_at(text, old.lines.start, is_indented=old.guarded and text[:1].isspace())
        new = [edited._statement(node, is_in or old.guarded) for node, is_in in _flattened(nodes)]
        for statement in new:
            if statement.broken or statement.broken_methods:
                raise SyntaxError("this is not valid Python")
        kept = [statement for statement in self.statements if statement is not old]
        edited.statements = sorted([*kept, *new], key=lambda statement: statement.lines.start)
        return edited, new

    def _statement(self, node: ast.stmt, guarded: bool) -> Statement:
        first = _first_line(node)
        last = node.end_lineno or first
        function = node if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) else None
        binds = tuple(bound_names(node))
        is_stub = function is not None and all(map(_is_placeholder, function.body))
        text = "\n".join(self._lines[first - 1 : last])
        compiler = partial(compile_counted, [node], self._file)
        if text in self._given:
            compiler = partial(compile_given, text, first, self._file)
        try:
            code = None if self._compiles else compiler()
        except SyntaxError as error:
            return self._unreadable(describe(error, self._lines, first, last), last)
        return Statement(
            kind=_KINDS.get(type(node), "other"),
            lines=range(first, last + 1),
            text=text,
            binds=binds,
            compiler=(lambda: code) if code else compiler,  # a tree is large, and can go now
            parameters=_parameters(function.args) if function else (),
            is_stub=is_stub,
            guarded=guarded,
        )

    def _unreadable(self, block: Broken, last: int) -> Statement:
        usable = block.name and block.name.isidentifier() and not keyword.iskeyword(block.name)
        name = block.name if usable else None
        code = compile_failure(name, f"line {block.line} of {self._file} is not valid Python")
        text = "\n".join(self._lines[block.first_line - 1 : last]).rstrip()
        lines = range(block.first_line, block.first_line + text.count("\n") + 1)
        if text.startswith(("class ", "@")):
            salvaged, methods = salvage_class(self._lines, lines, self._file)
            with suppress(SyntaxError, ValueError):
                (node,) = _parse_at(salvaged, lines.start, is_indented=False)
                whole = compile_counted([node], self._file)
                if methods and isinstance(node, ast.ClassDef):
                    binds = (node.name,)
                    return Statement(
                        "class", lines, salvaged, binds, lambda: whole, broken_methods=methods
                    )
        kind: Kind = "function" if name else "other"
        return Statement(kind, lines, text, (name,) if name else (), lambda: code, broken=block)


def last_bindings(statements: Iterable[Statement]) -> dict[str, Statement]:
    return {name: statement for statement in statements for name in statement.binds}


def with_methods(statements: Iterable[Statement]) -> list[Statement]:
    return [each for statement in statements for each in (statement, *statement.methods)]


def reach(uses: dict[str, set[str]], starts: Iterable[str]) -> set[str]:
    """The names that `starts` use, directly or through others, themselves included."""
    found, pending = set(), list(starts)
    while pending:
        name = pending.pop()
        if name not in found:
            found.add(name)
            pending += uses.get(name, ())
    return found


def uses_by_name(
    statements: Iterable[Statement], by_method: Container[str] = ()
) -> dict[str, set[str]]:
    """The classes in `by_method` are taken apart: `.push` and `len` lead to just those methods."""
    uses: defaultdict[str, set[str]] = defaultdict(set)
    for statement in statements:
        if statement.kind == "class" and statement.binds[0] in by_method:
            for method in statement.methods:
                owner, _, name = method.binds[0].partition(".")
                way_in = (
                    owner if name == "__init__" else name.strip("_") if name[-2:] == "__" else name
                )
                uses[way_in].add(method.binds[0])
                uses[method.binds[0]] |= method.uses
            uses[statement.binds[0]] |= statement.uses.difference(
                *(m.uses for m in statement.methods)
            )
        else:
            for name in statement.binds:
                uses[name] |= statement.uses
    return dict(uses)


def _parse_at(text: str, line: int, is_indented: bool) -> list[ast.stmt]:
    nodes = try_parsing("\n" * (line - 1 - is_indented) + "if 1:\n" * is_indented + text)
    if isinstance(nodes, SyntaxError):
        raise nodes
    return nodes[0].body if is_indented else nodes  # type: ignore[attr-defined]


def _first_line(node: ast.stmt) -> int:
    return min(part.lineno for part in (node, *getattr(node, "decorator_list", ())))


def _flattened(nodes: list[ast.stmt]) -> Iterator[tuple[ast.stmt, bool]]:
    """What is under the main guard counts too: it may set up globals for the functions."""
    for node in nodes:
        if isinstance(node, ast.If) and _is_main_guard(node.test):
            yield from ((inner, True) for inner in node.body)
        elif not is_docstring(node) and getattr(node, "module", None) != "__future__":
            yield node, False


def _is_main_guard(test: ast.expr) -> bool:
    if not isinstance(test, ast.Compare) or not isinstance(test.ops[0], ast.Eq):
        return False
    sides = (test.left, test.comparators[0])
    words = [getattr(side, "id", None) or getattr(side, "value", None) for side in sides]
    return "__name__" in words and "__main__" in words


def bound_names(node: ast.stmt) -> Iterator[str]:
    pending: list[ast.AST] = [node]
    while pending:
        part = pending.pop()
        if isinstance(part, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            yield part.name
        elif isinstance(part, ast.alias):
            yield part.asname or part.name.partition(".")[0]
        elif isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store):
            yield part.id
        elif not isinstance(part, ast.comprehension | ast.Lambda):
            pending += ast.iter_child_nodes(part)


def _parameters(arguments: ast.arguments) -> tuple[str, ...]:
    every = [*arguments.posonlyargs, *arguments.args, arguments.vararg, *arguments.kwonlyargs]
    return tuple(parameter.arg for parameter in (*every, arguments.kwarg) if parameter)


def _is_placeholder(node: ast.stmt) -> bool:
    if isinstance(node, ast.Raise):
        return getattr(getattr(node.exc, "func", node.exc), "id", "") == "NotImplementedError"
    is_constant = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return is_constant or isinstance(node, ast.Pass)
