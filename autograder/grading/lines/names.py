"""Edits that put another name or number in the place of one."""

import ast
import re
from collections.abc import Iterator

from autograder.grading.lines.source import Edit, Rank, Source, mirrored
from autograder.grading.lines.vocabulary import Vocabulary, near

_NAME = "check each name on this line"
_VALUE = "check the values on this line"
_TWINS = {"min": "max", "max": "min", "randint": "randrange", "append": "extend"}
_TWINS |= {"randrange": "randint", "extend": "append", "input": "print"}


def name_edits(source: Source, words: Vocabulary) -> Iterator[Edit]:
    for name in source.all(ast.Name):
        for other, rank in _other_names(name, source, words):
            yield from _replaced(*source.span(name), other, rank, source, _NAME)
    for part in source.all(ast.Attribute):
        end, owner = source.span(part)[1], source.text(part.value)
        for other, rank in _other_attributes(part, source, words):
            yield from _replaced(end - len(part.attr.encode()), end, other, rank, source, _NAME)
        yield source.replace(part, owner, Rank.POSSIBLE, _VALUE)
    for constant in source.all(ast.Constant):
        for other, rank in _other_constants(constant, source, words):
            yield from _replaced(*source.span(constant), other, rank, source, _VALUE)
    for empty in [each for each in source.all(ast.List) if not each.elts]:
        yield from _replaced(*source.span(empty), "None", Rank.LIKELY, source, _VALUE)
    for text in [*source.all(ast.JoinedStr), *source.all(ast.Constant)]:
        yield from _inside_text(text, source)


def _replaced(
    start: int, end: int, other: str, rank: int, source: Source, remark: str
) -> Iterator[Edit]:
    """Here; and, since a slip is often made twice, in the rest of the line or function too."""
    old, rest = source.between(start, end), source.between(start, source.span(source.tree)[1])
    if other == old:
        return
    yield source.splice(start, end, other, rank, remark)
    if rank <= Rank.UNLIKELY:
        text = rest if rank <= Rank.VERY_LIKELY else rest.partition("\n")[0]
        new, count = re.subn(rf"(?<!\w){re.escape(old)}(?!\w)", lambda _: other, text)
        if count > 1:
            yield source.splice(start, start + len(text.encode()), new, rank, remark)


def _other_names(name: ast.Name, source: Source, words: Vocabulary) -> Iterator[tuple[str, int]]:
    variables = source.variables
    is_called = getattr(source.parents[name], "func", None) is name
    if isinstance(name.ctx, ast.Store) and name.id in source.unread:
        yield from ((other, Rank.EVIDENT) for other in near(name.id, source.uses))
        if name.id in words.fields:
            yield from ((f"{owner}.{name.id}", Rank.EVIDENT) for owner in variables)
    if name.id not in variables and name.id not in words.globals:
        known = [*variables, *words.globals, f"self.{name.id}", f"random.{name.id}"]
        yield from ((other, Rank.EVIDENT) for other in near(name.id, known))
        yield f"self.{name.id}", Rank.EVIDENT
        others = words.functions if is_called else [*source.values, *words.constants]
        yield from ((other, Rank.VERY_LIKELY) for other in others)
    elif name.id in words.constants:
        kind, fields = type(words.constants[name.id]), words.template_fields(name.id)
        for other, value in words.constants.items():
            if type(value) is kind:
                same = words.template_fields(other) == fields
                yield other, Rank.LIKELY if same else Rank.UNLIKELY
    elif name.id in variables or name.id in words.variables:
        twins = {mirrored(name.id), *near(name.id, variables), *source.unread}
        own = [each for each in words.variables if each not in words.constants]
        for other in dict.fromkeys([*variables, *own]):
            is_alike = source.uses[other] & source.uses[name.id]
            rank = Rank.POSSIBLE if is_alike else Rank.FAR_FETCHED
            if (other in source.numbers) != (name.id in source.numbers):
                rank = Rank.LAST_RESORT
            yield other, Rank.LIKELY if other in twins else rank
        if isinstance(name.ctx, ast.Store):
            yield from ((f"{name.id}.{link}", Rank.UNLIKELY) for link in words.links)
        else:
            yield "None", Rank.FAR_FETCHED
            missing = [
                mirrored(each) for each in source.values if mirrored(each) not in source.values
            ]
            linked = [f"{each}.{link}" for each in variables for link in words.links]
            yield from ((each, Rank.FAR_FETCHED) for each in missing if not each.isidentifier())
            yield from (
                (each, Rank.LAST_RESORT) for each in source.values[len(variables) :] + linked
            )
    elif name.id in _TWINS:
        yield _TWINS[name.id], Rank.LIKELY
    if is_called and name.id not in ("print", "range"):
        count = len(getattr(source.parents[name], "args", ()))
        alike = (other for other, takes in words.functions.items() if len(takes) == count)
        yield from ((other, Rank.UNLIKELY) for other in alike)


def _other_attributes(
    part: ast.Attribute, source: Source, words: Vocabulary
) -> Iterator[tuple[str, int]]:
    is_called = getattr(source.parents[part], "func", None) is part
    known = words.methods if is_called else words.fields
    if part.attr in _TWINS:
        yield _TWINS[part.attr], Rank.LIKELY
    elif part.attr not in known:
        common = [*dir(list), *dir(str), *_TWINS] if is_called else []
        if part.attr not in common:
            yield from ((other, Rank.EVIDENT) for other in near(part.attr, [*known, *common]))
            yield from ((other, Rank.VERY_LIKELY) for other in known)
    else:
        alike = near(part.attr, known)
        yield from ((other, Rank.LIKELY if other in alike else Rank.POSSIBLE) for other in known)


def _other_constants(
    constant: ast.Constant, source: Source, words: Vocabulary
) -> Iterator[tuple[str, int]]:
    value = constant.value
    if isinstance(value, bool):
        yield str(not value), Rank.LIKELY
    elif isinstance(value, int):
        starts_a_count = isinstance(source.parents[constant], ast.Assign)
        for other in dict.fromkeys([value - 1, value + 1, 0, 1, 2, -1]):
            rank = Rank.LIKELY if abs(other - value) == 1 and other >= 0 else Rank.UNLIKELY
            if other != value:
                yield str(other), Rank.VERY_LIKELY if starts_a_count and not other else rank
        rules = [name for name, rule in words.constants.items() if type(rule) is int]
        calls = [source.text(call) for call in source.all(ast.Call) if len(call.args) == 1]
        counting = [name for name in words.functions if re.search("size|len|count", name)]
        calls = calls[:6] + [f"{name}({each})" for name in counting for each in source.variables]
        for other_text in dict.fromkeys([*rules, *calls] if value > 4 else rules * (value > 2)):
            yield other_text, Rank.UNLIKELY
    elif value is None:
        yield from ((other, Rank.FAR_FETCHED) for other in ("0", "[]", "True", "False"))
    elif isinstance(value, str) and value.isdigit():
        yield value, Rank.LIKELY
    if not isinstance(value, str):
        yield "None", Rank.FAR_FETCHED
        yield from ((other, Rank.FAR_FETCHED) for other in source.values)


def _inside_text(text: ast.expr, source: Source) -> Iterator[Edit]:
    """A string that lacks its f, or has the other player's number in it."""
    is_text = isinstance(text, ast.JoinedStr) or isinstance(getattr(text, "value", None), str)
    if not is_text or isinstance(source.parents[text], ast.JoinedStr | ast.Expr):
        return
    written = source.text(text)
    if "{" in written and written[0] in "'\"":
        yield source.replace(text, f"f{written}", Rank.VERY_LIKELY, _VALUE)
    for digit in re.finditer(r"(?<= )[12]\b", written):
        other = written[: digit.start()] + str(3 - int(digit[0])) + written[digit.end() :]
        yield source.replace(text, other, Rank.POSSIBLE, _VALUE)
