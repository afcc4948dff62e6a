"""Edits of the operators in conditions and sums."""

import ast
import re
from collections.abc import Iterator

from autograder.grading.lines.kinds import NUMBER, SEQUENCES, TEXT
from autograder.grading.lines.source import Edit, Part, Rank, Source
from autograder.grading.lines.vocabulary import Vocabulary

_CONDITION = "check the condition on this line"
_SUM = "check what this line works out"
# For each operator, those that it may stand for: the likeliest first.
_OPERATORS = {
    "<": "<=, >, >=, ==, !=",
    "<=": "<, >=, >, ==",
    ">": ">=, <, <=, ==, !=",
    ">=": ">, <=, <, ==",
    "==": "!=, >=, <=, >, <",
    "!=": "==, <, >",
    "is": "is not, ==",
    "is not": "is, !=",
    "in": "not in",
    "not in": "in",
    "and": "or",
    "or": "and",
    "+": "-, *",
    "-": "+",
    "*": "+, //",
    "/": "//, %",
    "//": "%, *",
    "%": "//",
    "=": "+=, -=",
    "+=": "-=, =",
    "-=": "+=, =",
}


def operator_edits(source: Source, words: Vocabulary) -> Iterator[Edit]:
    parts: list[Part] = [*source.all(ast.expr), *source.all(ast.stmt)]
    for part in parts:
        yield from _bracketed(part, source)
        operands = _operands(part, source)
        for left, right in zip(operands, operands[1:], strict=False):
            yield from _other_operators(part, left, right, source)
    for either in source.all(ast.BoolOp):
        yield from _shortened(either, source)


def _operands(part: Part, source: Source) -> list[ast.expr]:
    if isinstance(part, ast.Compare):
        return [part.left, *part.comparators]
    if isinstance(part, ast.BinOp):
        return [part.left, part.right]
    if isinstance(part, ast.AugAssign):
        return [part.target, part.value]
    if isinstance(part, ast.Assign) and source.kind(part.value) & (NUMBER | TEXT | SEQUENCES):
        was_set = source.text(part.targets[-1]) in source.values_at(part)
        return [part.targets[-1], part.value] * was_set
    return part.values if isinstance(part, ast.BoolOp) else []


def _other_operators(part: Part, left: Part, right: Part, source: Source) -> Iterator[Edit]:
    start, end = source.span(left)[1], source.span(right)[0]
    gap = source.between(start, end)
    operator = " ".join(re.sub(r"#.*|[()\\]", "", gap).split())
    remark = _CONDITION if isinstance(part, ast.Compare | ast.BoolOp) else _SUM
    for place, other in enumerate(_OPERATORS.get(operator, "").split(", ")):
        rank = Rank.POSSIBLE if place > 1 else Rank.LIKELY
        if {operator, other} in ({"<", "<="}, {">", ">="}):
            rank = Rank.VERY_LIKELY
        if other:
            yield source.splice(start, end, gap.replace(operator, f" {other} ", 1), rank, remark)
        if rank == Rank.VERY_LIKELY and isinstance(both := source.parents[part], ast.BoolOp):
            twice = source.text(both).replace(f" {operator} ", f" {other} ")
            yield source.replace(both, twice, Rank.POSSIBLE, remark)


def _bracketed(part: Part, source: Source) -> Iterator[Edit]:
    """As it reads from left to right, where Python binds it otherwise; and `not` over all."""
    match part:
        case (
            ast.BinOp(right=ast.BinOp(left=inner))
            | ast.NamedExpr(value=ast.Compare(left=inner))
            | ast.BoolOp(values=[*_, ast.BoolOp(values=[inner, *_])])
        ):
            start, end = source.span(part)[0], source.span(inner)[1]
        case ast.BoolOp(values=[ast.UnaryOp(ast.Not(), inner), *_]):
            start, end = source.span(inner)[0], source.span(part)[1]
        case _:
            return
    remark = "check which parts of this line belong together"
    yield source.splice(start, end, f"({source.between(start, end)})", Rank.LIKELY, remark)


def _shortened(either: ast.BoolOp, source: Source) -> Iterator[Edit]:
    word = " and " if isinstance(either.op, ast.And) else " or "
    parts = [f"({source.text(value)})" for value in either.values]
    for place in range(len(parts)) if parts[2:] else ():
        rest = word.join(parts[:place] + parts[place + 1 :])
        yield source.replace(either, rest, Rank.POSSIBLE, _CONDITION)
    yield source.replace(either, word.join(parts[::-1]), Rank.POSSIBLE, _CONDITION)
    # `a == 1 or 2` and `a or b == 0` read well in English.
    for test in either.values:
        for other in either.values if isinstance(test, ast.Compare) else ():
            if isinstance(test, ast.Compare) and not isinstance(other, ast.Compare):
                for left, right in ((test.left, [other]), (other, test.comparators)):
                    whole = ast.unparse(ast.Compare(left, test.ops[:1], right[:1]))
                    yield source.replace(other, whole, Rank.LIKELY, _CONDITION)
