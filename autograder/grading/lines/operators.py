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
        yield from _unshared(part, source)
        yield from _wrapped_round(part, source) if "IndexError" in words.blamed else ()
        operands = _operands(part, source)
        for left, right in zip(operands, operands[1:], strict=False):
            yield from _other_operators(part, left, right, source)
    for comparison in source.all(ast.Compare):
        yield from _empty_for_none(comparison, source)
    for sum_ in source.all(ast.BinOp):
        swapped = ast.unparse(ast.BinOp(sum_.right, sum_.op, sum_.left))
        yield source.replace(sum_, f"({swapped})", Rank.LIKELY, _SUM)
        if isinstance(sum_.left, ast.Name) and source.text(sum_) == f"{sum_.left.id} + 1":
            for total in 3, 1:  # the next of two players
                yield source.replace(sum_, f"({total} - {sum_.left.id})", Rank.POSSIBLE, _SUM)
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


def _empty_for_none(test: ast.Compare, source: Source) -> Iterator[Edit]:
    """An empty linked list is None, but an empty Python list is not."""
    if source.text(test.comparators[0]) == "None" and source.kind(test.left) & SEQUENCES:
        word = "not" if isinstance(test.ops[0], ast.Is | ast.Eq) else "bool"
        yield source.replace(
            test, f"{word}({source.text(test.left)})", Rank.VERY_LIKELY, _CONDITION
        )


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


def _unshared(part: Part, source: Source) -> Iterator[Edit]:
    """`[[]] * 2` holds one list twice."""
    match part:
        case ast.BinOp(ast.List([item]), ast.Mult(), count):
            each = f"[{source.text(item)} for _ in range({source.text(count)})]"
        case ast.Call(ast.Attribute(_, "fromkeys"), [keys, item]):
            each = f"{{key: {source.text(item)} for key in {source.text(keys)}}}"
        case _:
            return
    if isinstance(item, ast.List | ast.Call | ast.Dict):
        yield source.replace(part, each, Rank.EVIDENT, "check how many objects this line makes")


def _wrapped_round(part: Part, source: Source) -> Iterator[Edit]:
    """A count that runs past the end of a Python list may be meant to start again."""
    match part:
        case ast.AugAssign(count, ast.Add(), step):
            start = f"{source.text(count)} = ({source.text(count)} + {source.text(step)})"
        case ast.BinOp(op=ast.Add()) if source.kind(part) & NUMBER:
            start = f"({source.text(part)})"
        case _:
            return
    for whole in [each for each in source.values_at(part) if source.kind(each) & SEQUENCES]:
        yield source.replace(part, f"{start} % len({whole})", Rank.VERY_LIKELY, _SUM)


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
