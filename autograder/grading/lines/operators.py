"""Edits of conditions and sums."""

import ast
import re
from collections.abc import Iterator

from autograder.grading.lines.source import Edit, Part, Rank, Source, mirrored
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
        operands = _operands(part)
        for left, right in zip(operands, operands[1:], strict=False):
            yield from _other_operators(part, left, right, source)
    for sum_ in source.all(ast.BinOp):
        yield from _regrouped(sum_, source)
    for either in source.all(ast.BoolOp):
        yield from _shortened(either, source)
    for negation in source.all(ast.UnaryOp):
        yield source.replace(
            negation, f"({source.text(negation.operand)})", Rank.LIKELY, _CONDITION
        )
    for test in [part.test for part in parts if isinstance(part, ast.If | ast.While | ast.IfExp)]:
        yield from _other_conditions(test, source, words)
    for value in source.all(ast.expr):
        yield from _extended(value, source, words)


def _operands(part: Part) -> list[ast.expr]:
    if isinstance(part, ast.Compare):
        return [part.left, *part.comparators]
    if isinstance(part, ast.BinOp):
        return [part.left, part.right]
    if isinstance(part, ast.AugAssign):
        return [part.target, part.value]
    if isinstance(part, ast.Assign) and isinstance(part.value, ast.Constant | ast.UnaryOp):
        return [part.targets[-1], part.value]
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


def _regrouped(sum_: ast.BinOp, source: Source) -> Iterator[Edit]:
    left, right = source.text(sum_.left), source.text(sum_.right)
    yield source.replace(sum_, f"({left})", Rank.LIKELY if right == "1" else Rank.POSSIBLE, _SUM)
    yield source.replace(sum_, f"({right})", Rank.UNLIKELY, _SUM)
    swapped = ast.BinOp(sum_.right, sum_.op, sum_.left)
    yield source.replace(sum_, f"({ast.unparse(swapped)})", Rank.POSSIBLE, _SUM)
    if isinstance(inner := sum_.right, ast.BinOp):  # a + b % c, for (a + b) % c
        bracketed = ast.BinOp(ast.BinOp(sum_.left, sum_.op, inner.left), inner.op, inner.right)
        yield source.replace(sum_, f"({ast.unparse(bracketed)})", Rank.LIKELY, _SUM)


def _shortened(either: ast.BoolOp, source: Source) -> Iterator[Edit]:
    word = " and " if isinstance(either.op, ast.And) else " or "
    parts = [f"({source.text(value)})" for value in either.values]
    for place in range(len(parts)):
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


def _other_conditions(test: ast.expr, source: Source, words: Vocabulary) -> Iterator[Edit]:
    text = source.text(test)
    yield source.replace(test, f"not ({text})", Rank.POSSIBLE, _CONDITION)
    names = [source.text(part) for part in ast.walk(test) if isinstance(part, ast.Name)]
    twins = [mirrored(text)] + [
        re.sub(rf"\b{name}\b", other, text)
        for name in names
        for other in source.variables
        if name in source.variables and source.uses[name] & source.uses[other]
    ]
    further = [re.sub(rf"\b{n}\b", f"{n}.{link}", text) for n in names for link in words.links]
    for twin in dict.fromkeys(twins + further):
        for word in ("or", "and") if twin != text else ():
            rank = Rank.UNLIKELY if twin == twins[0] or twin in further else Rank.FAR_FETCHED
            yield source.replace(test, f"({text}) {word} ({twin})", rank, _CONDITION)
    for number in [name for name in names if name in source.numbers]:
        yield source.replace(test, f"{number} < 0 or ({text})", Rank.FAR_FETCHED, _CONDITION)
        yield source.replace(test, f"{number} >= 0 and ({text})", Rank.FAR_FETCHED, _CONDITION)
    for value in source.values:
        rank = Rank.UNLIKELY if re.search(rf"\b{re.escape(value)}\.", text) else Rank.LAST_RESORT
        yield source.replace(test, f"{value} and ({text})", rank, _CONDITION)
        yield source.replace(test, f"not {value} or ({text})", rank, _CONDITION)


def _extended(value: ast.expr, source: Source, words: Vocabulary) -> Iterator[Edit]:
    """The value with what may have been left out: 1 more or less, a field, or a call."""
    parent = source.parents[value]
    is_read = isinstance(getattr(value, "ctx", ast.Load()), ast.Load)
    is_simple = isinstance(value, ast.Name | ast.Attribute | ast.Call | ast.Subscript)
    if not (is_read and is_simple) or isinstance(parent, ast.Expr):
        return
    text = source.text(value)
    if getattr(parent, "func", None) is value or isinstance(words.constants.get(text), str):
        return
    is_rule = type(words.constants.get(text)) is int
    is_a_bound = is_rule or getattr(getattr(parent, "func", None), "id", "") == "range"
    rank = Rank.UNLIKELY if text in source.numbers else Rank.LAST_RESORT
    for sign in "+-" if not isinstance(parent, ast.Attribute) else "":
        yield source.replace(
            value, f"({text} {sign} 1)", Rank.POSSIBLE if is_a_bound else rank, _SUM
        )
    if is_rule:
        return
    for field in words.fields:
        rank = Rank.FAR_FETCHED if field in words.links else Rank.LAST_RESORT
        yield source.replace(value, f"{text}.{field}", rank, _SUM)
    wrappers = [name for name in sorted(words.returning) if len(words.functions[name]) == 1]
    for wrapped in [f"{name}({text})" for name in (*wrappers, "int", "str", "len")]:
        yield source.replace(value, wrapped, Rank.LAST_RESORT, _SUM)
