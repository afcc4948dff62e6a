"""Edits that put another name or number in the place of one."""

import ast
import re
from collections.abc import Iterator

from autograder.grading.lines.kinds import TEXT, may_be_alike
from autograder.grading.lines.source import Edit, Rank, Source
from autograder.grading.lines.vocabulary import Vocabulary, near

_NAME = "check each name on this line"
_VALUE = "check the values on this line"
_WORDS = "check the words on this line"
_ORDERS = ast.Lt, ast.LtE, ast.Gt, ast.GtE
_USUAL_ERRORS = ("ValueError", "IndexError", "KeyError", "AttributeError", "TypeError")
# For each name, those that it may stand for.
_TWINS = {"min": "max", "max": "min", "sum": "len max", "any": "all", "all": "any", "repr": "str"}
_TWINS |= {"randint": "randrange", "randrange": "randint", "input": "print", "match": "fullmatch"}
_TWINS |= {"append": "extend", "extend": "append", "remove": "pop"}


def name_edits(source: Source, words: Vocabulary) -> Iterator[Edit]:
    for name in source.all(ast.Name):
        for other, rank in _other_names(name, source, words):
            yield from source.replace_each(*source.span(name), other, rank, _NAME)
    yield from _hidden_functions(source, words)
    for part in source.all(ast.Attribute):
        end = source.span(part)[1]
        for other, rank in _other_attributes(part, source, words):
            yield from source.replace_each(end - len(part.attr.encode()), end, other, rank, _NAME)
    for constant in source.all(ast.Constant):
        for other, rank in _other_constants(constant, source, words):
            yield from source.replace_each(*source.span(constant), other, rank, _VALUE)
    for text in [*source.all(ast.JoinedStr), *source.all(ast.Constant)]:
        yield from _inside_text(text, source, words)


def constructor_edits(sources: list[Source]) -> Iterator[Edit]:
    """Python never calls an `__init__` that is misspelt, so no line of it has run."""
    for source in sources:
        if meant := re.match(r"def +(?!__init__\b)(_*(?i:ini?t)_*)\(", source.text(source.tree)):
            start, end = (source.span(source.tree)[0] + place for place in meant.span(1))
            yield source.splice(start, end, "__init__", Rank.EVIDENT, _NAME)


def _hidden_functions(source: Source, words: Vocabulary) -> Iterator[Edit]:
    """`size = size(head)` makes the function's name a variable's, from the first line on."""
    called = {call.func for call in source.all(ast.Call)}
    functions = {source.text(each) for each in called}
    names = sorted((name for name in source.all(ast.Name) if name not in called), key=source.span)
    remark = "this line gives a variable the name of a function"
    for hidden in sorted(functions.intersection(source.variables, words.globals)):
        uses = [name for name in names if name.id == hidden]
        edits = [source.replace(use, f"{hidden}_", Rank.EVIDENT, remark) for use in uses]
        yield from (first._replace(also=tuple(edits[1:]), moves_a_line=True) for first in edits[:1])


def _other_names(name: ast.Name, source: Source, words: Vocabulary) -> Iterator[tuple[str, int]]:
    variables = source.variables
    is_called = getattr(source.parents[name], "func", None) is name
    if isinstance(name.ctx, ast.Store) and name.id in source.unread:
        names = [each.id for each in source.all(ast.Name)]
        misspelt = [other for other in near(name.id, names) if other not in name.id.split("_")]
        yield from ((other, Rank.EVIDENT) for other in misspelt)
        if name.id in words.fields:
            yield from ((f"{owner}.{name.id}", Rank.EVIDENT) for owner in variables)
    if _hides_an_outer_loops_variable(name, source):
        yield "_", Rank.EVIDENT
    if isinstance(name.ctx, ast.Store):
        yield from ((other, Rank.VERY_LIKELY) for other in words.unset_in(source))
        if name.id in words.blamed and "AttributeError" in words.blamed:
            yield f"self.{name.id}", Rank.EVIDENT
    if name.id not in variables and name.id in words.unset_in(source):
        known = [*variables, *words.globals, f"self.{name.id}", f"random.{name.id}"]
        yield from ((other, Rank.EVIDENT) for other in near(name.id, known))
        yield from ((text, Rank.EVIDENT) for text in (f"self.{name.id}", f'"{name.id}"'))
        others = words.functions if is_called else ["None", *source.values, *words.constants]
        yield from ((other, Rank.VERY_LIKELY) for other in others)
    elif name.id in words.constants:
        kind, fields = type(words.constants[name.id]), words.template_fields(name.id)
        for other, value in words.constants.items():
            if type(value) is kind:
                same = words.template_fields(other) == fields
                yield other, Rank.LIKELY if same else Rank.UNLIKELY
    elif name.id.endswith("Error"):
        yield from ((other, Rank.LIKELY) for other in _USUAL_ERRORS)
    elif name.id in _TWINS:
        yield from ((other, Rank.LIKELY) for other in _TWINS[name.id].split())
    if is_called and name.id not in ("print", "range"):
        if name.id in words.methods:
            yield f"self.{name.id}", Rank.VERY_LIKELY
        count = len(getattr(source.parents[name], "args", ()))
        gives = source.kinds.at(f"{name.id}()")
        for other in [other for other, takes in words.functions.items() if len(takes) == count]:
            is_alike = may_be_alike(gives, source.kinds.at(f"{other}()"))
            is_a_twin = words.functions[other] == words.functions.get(name.id)
            yield other, Rank.FAR_FETCHED - is_alike - (is_alike and is_a_twin)
        if count == 1:
            yield "", Rank.UNLIKELY  # the call is one too many


def _hides_an_outer_loops_variable(name: ast.Name, source: Source) -> bool:
    if not isinstance(loop := source.parents[name], ast.For) or loop.target is not name:
        return False
    outer = source.parents.get(loop)
    while outer and not (isinstance(outer, ast.For) and source.text(outer.target) == name.id):
        outer = source.parents.get(outer)
    return outer is not None


def _other_attributes(
    part: ast.Attribute, source: Source, words: Vocabulary
) -> Iterator[tuple[str, int]]:
    is_called = getattr(source.parents[part], "func", None) is part
    fields = source.kinds.fields(source.kind(part.value)) or words.fields
    known = words.methods if is_called else fields
    if part.attr in _TWINS:
        yield from ((other, Rank.LIKELY) for other in _TWINS[part.attr].split())
    elif part.attr not in known:
        common = [*dir(list), *dir(str), *_TWINS] if is_called else []
        if part.attr not in common and part.attr in words.blamed:
            alike = near(part.attr, [*known, *common, *words.members])
            yield from ((other, Rank.EVIDENT) for other in alike)
            yield from ((other, Rank.VERY_LIKELY) for other in known)
    else:
        alike = near(part.attr, known)
        for other in known:
            fits = may_be_alike(
                source.kind(part), source.kind(f"{source.text(part.value)}.{other}")
            )
            could_be = (fits and not is_called) or source.is_printed(part)
            usual = Rank.POSSIBLE if could_be else Rank.UNLIKELY
            usual = Rank.LIKELY if other in alike else usual
            yield other, Rank.EVIDENT if _orders_text(part, source) else usual


def _orders_text(part: ast.expr, source: Source) -> bool:
    test = source.parents[part]
    is_ordered = isinstance(test, ast.Compare) and isinstance(test.ops[0], _ORDERS)
    return is_ordered and source.kind(part) == TEXT


def _other_constants(
    constant: ast.Constant, source: Source, words: Vocabulary
) -> Iterator[tuple[str, int]]:
    value = constant.value
    if isinstance(made := source.parents[constant], ast.Assign) and value in (0, 1, 2):
        target = source.text(made.targets[0])  # it may be meant to change sides
        if target in source.values_at(made):
            yield f"not {target}" if isinstance(value, bool) else f"3 - {target}", Rank.LIKELY
    if isinstance(value, bool):
        yield str(not value), Rank.LIKELY
    elif isinstance(value, int):
        starts_a_count = isinstance(source.parents[constant], ast.Assign)
        is_an_index = isinstance(source.parents[constant], ast.Subscript)
        for other in dict.fromkeys([value - 1, value + 1, 0, 1, 2, -1]):
            is_near = abs(other - value) == 1 and (other >= 0 or is_an_index)
            rank = Rank.LIKELY if is_near else Rank.UNLIKELY - (starts_a_count and other < 0)
            if other != value:
                yield str(other), Rank.VERY_LIKELY if starts_a_count and not other else rank
        if value > 4:
            yield from ((count, Rank.LIKELY) for count in _counts(source, words))
    elif value is None:
        is_counted_on = isinstance(made, ast.Assign) and {"NoneType", "int"} <= words.blamed
        yield "0", Rank.VERY_LIKELY if is_counted_on else Rank.FAR_FETCHED
        yield from ((other, Rank.FAR_FETCHED) for other in ("[]", "True", "False"))
    elif isinstance(value, str) and (value.isdigit() or value in ("True", "False", "None")):
        yield value, Rank.LIKELY
    if not isinstance(source.parents[constant], ast.JoinedStr | ast.Expr):
        texts = [each.value for each in source.all(ast.Constant) if isinstance(each.value, str)]
        labels = [text for text in dict.fromkeys(texts + words.awaited) if text.isidentifier()]
        if isinstance(value, str):
            labels += near(value, words.quoted)
        for label in labels if isinstance(value, str | bool) else ():
            is_near = label in (*near(str(value), labels), *words.awaited)
            yield repr(label), Rank.LIKELY if is_near else Rank.UNLIKELY


def _counts(source: Source, words: Vocabulary) -> list[str]:
    """What a number that is written out may stand for."""
    return [f"{name}({each})" for each in source.variables for name in words.counting]


def _inside_text(text: ast.expr, source: Source, words: Vocabulary) -> Iterator[Edit]:
    """A string that lacks its f, has the other player's number in it, or is nearly a template."""
    is_text = isinstance(text, ast.JoinedStr) or isinstance(getattr(text, "value", None), str)
    if not is_text or isinstance(source.parents[text], ast.JoinedStr | ast.Expr):
        return
    written = source.text(text)
    if "{" in written and written[0] in "'\"":
        yield source.replace(text, f"f{written}", Rank.VERY_LIKELY, _VALUE)
    if "/n" in written:
        yield source.replace(text, written.replace("/n", "\\n"), Rank.EVIDENT, _WORDS)
    values = [
        ast.unparse(part.value) for part in ast.walk(text) if isinstance(part, ast.FormattedValue)
    ]
    for template in words.templates_like(written):
        if len(fields := words.template_fields(template)) == len(values):
            filled = ", ".join(map("{}={}".format, fields, values))
            yield source.replace(text, f"{template}.format({filled})", Rank.LIKELY, _WORDS)
    for number in re.findall(r"(?<= )\d\d+\b", written) if written[0] in "'\"" else ():
        for count in _counts(source, words):
            yield source.replace(
                text, f"f{written.replace(number, f'{{{count}}}')}", Rank.LIKELY, _VALUE
            )
    for digit in re.finditer(r"(?<= )[12]\b", written):
        other = written[: digit.start()] + str(3 - int(digit[0])) + written[digit.end() :]
        yield source.replace(text, other, Rank.POSSIBLE, _VALUE)
