"""The slips that a student makes, each as a small change to one part of a syntax tree."""

import ast
import copy
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple, TypeVar

Part = ast.stmt | ast.expr
P = TypeVar("P", bound=ast.AST)

_COMPARISONS: dict[type, list[type]] = {
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
}
_OPPOSITES: dict[type, type] = {
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Mult: ast.Add,
    ast.FloorDiv: ast.Mod,
    ast.Mod: ast.FloorDiv,
    ast.And: ast.Or,
    ast.Or: ast.And,
}
_NEVER_CHANGED = (ast.Assert, ast.Raise, ast.arguments, ast.pattern)
_SIMPLE = (ast.Assign, ast.AnnAssign, ast.AugAssign, ast.Expr)


class Slip(NamedTuple):
    kind: str
    changes: list[tuple[Part, Part]]
    """Each part of the tree, with what takes its place."""


def _slip(kind: str, part: Part, replacement: Part) -> Slip:
    return Slip(kind, [(part, replacement)])


def _swap(kind: str, first: Part, second: Part) -> Slip:
    return Slip(kind, [(first, second), (second, first)])


def _but(part: P, **fields: Any) -> P:
    changed = copy.copy(part)
    vars(changed).update(fields)
    return changed


@dataclass(frozen=True)
class Slips:
    links: dict[str, list[str]]
    """The link fields of each node class."""
    rules: frozenset[str]
    """The names of the constants that are whole numbers."""

    def within(self, part: ast.AST) -> Iterator[Slip]:
        if isinstance(part, _NEVER_CHANGED):
            return
        if isinstance(part, ast.stmt):
            yield from self._statement(part)
        elif isinstance(part, ast.expr):
            yield from _logic(part)
            yield from self._operand(part)
        if isinstance(part, ast.JoinedStr):
            return  # before Python 3.12, the parts of an f-string do not know their place
        for name, value in ast.iter_fields(part):
            children = value if isinstance(value, list) else [value]
            if name in ("body", "orelse"):
                yield from self._reordered(children)
            if name not in ("annotation", "returns", "decorator_list"):
                for child in children:
                    yield from self.within(child) if isinstance(child, ast.AST) else ()

    def _statement(self, part: ast.stmt) -> Iterator[Slip]:
        if isinstance(part, ast.If):
            yield _slip("a missing case", part.test, ast.Constant(False))
        elif isinstance(part, ast.While):
            yield from self._short_walks(part)
        elif isinstance(part, ast.Return) and getattr(part.value, "value", part.value) is not None:
            yield _slip("a missing return value", part, ast.Return(ast.Constant(None)))
        elif isinstance(part, ast.Assign) and self._sets_a_link(part):
            released = isinstance(part.value, ast.Constant)
            yield _slip("a missing release" if released else "a dropped link", part, ast.Pass())
            if not released:
                yield _slip("a cut link", part.value, ast.Constant(None))
            target = part.targets[0]
            if isinstance(target, ast.Attribute) and isinstance(part.value, ast.Name):
                yield _swap("a link the wrong way round", target.value, part.value)
        elif _can_be_dropped(part):
            yield _slip("a dropped statement", part, ast.Pass())
        if isinstance(part, ast.Assign) and isinstance(part.value, ast.Call):
            arguments = map(ast.unparse, part.value.args)
            if ast.unparse(part.targets[0]) in arguments:
                yield _slip("a result that is not kept", part, ast.Expr(part.value))

    def _short_walks(self, loop: ast.While) -> Iterator[Slip]:
        """A walk along a link that stops one node early."""
        for step in ast.walk(loop):
            if isinstance(step, ast.Attribute) and self._is_link(step):
                present = f"{ast.unparse(step.value)} is not None"
                if present in ast.unparse(loop.test):
                    further = ast.Compare(step, [ast.IsNot()], [ast.Constant(None)])
                    both = ast.BoolOp(ast.And(), [loop.test, further])
                    yield _slip("a walk that stops early", loop.test, both)

    def _operand(self, part: ast.expr) -> Iterator[Slip]:
        if isinstance(part, ast.Constant) and type(part.value) is int:
            for value in (part.value + 1, part.value - 1):
                yield _slip("off by one", part, ast.parse(str(value), mode="eval").body)
        elif isinstance(part, ast.Name) and part.id in self.rules:
            for sign in (ast.Add(), ast.Sub()):
                yield _slip("off by one", part, ast.BinOp(part, sign, ast.Constant(1)))
        elif isinstance(part, ast.Attribute):
            for fields in self.links.values():
                for field in fields if part.attr in fields else ():
                    yield _slip("the wrong link", part, _but(part, attr=field))
        elif isinstance(part, ast.Call):
            for arguments in (part.args, [keyword.value for keyword in part.keywords]):
                for first, second in pairwise(arguments):
                    yield _swap("swapped arguments", first, second)
            if getattr(part.func, "id", "") == "range" and part.args:
                end = part.args[:2][-1]
                yield _slip("off by one", end, ast.BinOp(end, ast.Sub(), ast.Constant(1)))

    def _reordered(self, block: list[Any]) -> Iterator[Slip]:
        for first, second in pairwise(block):
            simple = all(isinstance(s, _SIMPLE) and not _is_docstring(s) for s in (first, second))
            if simple and (self._sets_a_link(first) or self._sets_a_link(second)):
                yield _swap("links set in the wrong order", first, second)

    def _sets_a_link(self, part: ast.stmt) -> bool:
        return isinstance(part, ast.Assign) and any(map(self._is_link, part.targets))

    def _is_link(self, part: ast.expr) -> bool:
        return any(getattr(part, "attr", "") in fields for fields in self.links.values())


def _logic(part: ast.expr) -> Iterator[Slip]:
    if isinstance(part, ast.Compare):
        for index, operator in enumerate(part.ops):
            for other in _COMPARISONS[type(operator)]:
                operators = [*part.ops[:index], other(), *part.ops[index + 1 :]]
                yield _slip("a wrong comparison", part, _but(part, ops=operators))
    elif isinstance(part, ast.BinOp | ast.BoolOp) and type(part.op) in _OPPOSITES:
        yield _slip("a wrong operator", part, _but(part, op=_OPPOSITES[type(part.op)]()))
    elif isinstance(part, ast.UnaryOp) and isinstance(part.op, ast.Not):
        yield _slip("a missing not", part, part.operand)
    elif isinstance(part, ast.Constant) and isinstance(part.value, bool):
        yield _slip("the opposite answer", part, ast.Constant(not part.value))
    elif isinstance(part, ast.IfExp):
        yield _slip("a missing case", part, part.body)
        yield _slip("a missing case", part, part.orelse)
    if isinstance(part, ast.BoolOp):
        for dropped in part.values:
            rest = [value for value in part.values if value is not dropped]
            yield _slip("a missing case", part, _but(part, values=rest) if rest[1:] else rest[0])


def _can_be_dropped(part: ast.stmt) -> bool:
    return isinstance(part, (*_SIMPLE, ast.Break, ast.Continue)) and not _is_docstring(part)


def _is_docstring(part: ast.stmt) -> bool:
    return isinstance(part, ast.Expr) and isinstance(part.value, ast.Constant)
