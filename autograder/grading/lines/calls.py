"""Edits of calls: their arguments, their results, and the fields of a template."""

import ast
from collections.abc import Iterator
from itertools import chain, combinations

from autograder.grading.lines.kinds import SEQUENCES, may_be_alike
from autograder.grading.lines.sides import mirrored
from autograder.grading.lines.source import Edit, Rank, Source
from autograder.grading.lines.vocabulary import Vocabulary

_ARGUMENTS = "check what this line passes in its call"
_NOT_KEPT = "a value comes back from this call, and the line does not keep it"
_ONE_MORE = (".pop", "enumerate", "next")  # these take an argument that is easily left out
_TEMPLATE = "check how this line fills in its template"


def call_edits(source: Source, words: Vocabulary) -> Iterator[Edit]:
    for call in source.all(ast.Call):
        yield from _arguments(call, source, words)
        yield from _result(call, source, words)
        if isinstance(call.func, ast.Attribute) and call.func.attr == "format":
            yield from _fields(call, call.func.value, source, words)
        elif isinstance(call.func, ast.Attribute) and call.func.attr not in words.methods:
            yield from _as_a_function(call, call.func, source, words)
    for name in [*source.all(ast.Name), *source.all(ast.Attribute)]:
        parent, text = source.parents[name], source.text(name)
        if getattr(parent, "func", None) is name or isinstance(parent, ast.Attribute):
            continue
        word = text.rpartition(".")[2]
        if word in (*words.functions, *words.inner, "pop") and text not in source.variables:
            for value in ("", *source.values):
                remark = "this line names a function, and does not call it"
                yield source.replace(name, f"{text}({value})", Rank.EVIDENT + bool(value), remark)
        elif word in words.classes and isinstance(parent, ast.Assign | ast.Return | ast.List):
            yield source.replace(name, f"{text}()", Rank.EVIDENT, "this line makes no object")
        elif (fields := _fields_of(name, source, words)) and isinstance(parent, ast.Call):
            given = [source.text(each) for each in parent.args if each is not name]
            for values in [given] if given else [[value] for value in source.values]:
                filled = f"{source.text(parent.func)}({text}.format({_named(fields, values)}))"
                yield source.replace(parent, filled, Rank.VERY_LIKELY, _TEMPLATE)


def calls_with(
    value: str, others: list[str], source: Source, words: Vocabulary
) -> Iterator[tuple[str, int]]:
    """The calls of the program's functions that take this value first, and one of `others`."""
    for function, parameters in words.functions.items():
        takes = [source.kinds.at(f"{function}:{each}") for each in parameters]
        if len(takes) not in (1, 2) or takes[0] and not may_be_alike(takes[0], source.kind(value)):
            continue
        rank = Rank.FAR_FETCHED + (not may_be_alike(takes[0], source.kind(value)))
        if len(takes) == 1:
            yield f"{function}({value})", rank
        for other in [each for each in ("0", *others) if each != value] if takes[1:] else ():
            if other == parameters[1]:  # a variable is often named like the parameter
                yield f"{function}({value}, {other})", rank - 1
            elif may_be_alike(takes[1], source.kind(other)) or not takes[1] and other == "0":
                yield f"{function}({value}, {other})", rank - (other in source.unread)


def _templates_in(name: ast.expr, source: Source, words: Vocabulary) -> list[str]:
    """The given text of this name, or those that this variable is given."""
    text = source.text(name)
    held = [each.value for each in source.all(ast.Assign) if source.text(each.targets[0]) == text]
    choices = [(v.body, v.orelse) if isinstance(v, ast.IfExp) else (v,) for v in (name, *held)]
    return [each for each in map(source.text, chain(*choices)) if each in words.constants]


def _fields_of(name: ast.expr, source: Source, words: Vocabulary) -> list[str]:
    return words.template_fields(next(iter(_templates_in(name, source, words)), ""))


def _arguments(call: ast.Call, source: Source, words: Vocabulary) -> Iterator[Edit]:
    function = source.text(call.func)
    given = [source.text(each) for each in call.args]
    keywords = [f"{each.arg}={source.text(each.value)}" for each in call.keywords if each.arg]
    takes = words.functions.get(function, given + keywords)
    surplus = len(given + keywords) - len(takes) if function in words.blamed else 0

    def passing(arguments: list[str], rank: int) -> Edit:
        return source.replace(call, f"{function}({', '.join(arguments)})", rank, _ARGUMENTS)

    for first, second in combinations([*call.args, *(each.value for each in call.keywords)], 2):
        yield source.exchange(first, second, Rank.LIKELY, _ARGUMENTS)
    if surplus > 0 or function not in words.functions:
        every = given + keywords
        for place in range(len(every)):
            yield passing(
                every[:place] + every[place + 1 :], Rank.EVIDENT if surplus else Rank.POSSIBLE
            )
    if surplus < -1:
        left_out = list(takes[len(given) :])
        for more in left_out, ["None"] * len(left_out):
            yield passing([*given, *more], Rank.VERY_LIKELY)
    if surplus < 0 and not given:  # only its name was meant
        yield source.replace(call, function, Rank.VERY_LIKELY, _ARGUMENTS)
    if len(given) == 1 and source.kind(call.args[0]) & SEQUENCES:
        yield passing([f"*{given[0]}", *keywords], Rank.UNLIKELY)
    if len(given) == 1 and "dict" in source.kind(call.args[0]):
        yield passing([f"**{given[0]}", *keywords], Rank.LIKELY)
    alike = [each for each in source.all(ast.Call) if source.text(each.func) == function]
    passed_elsewhere = [source.text(each.args[-1]) for each in alike if each.args[len(given) :]]
    yield from (passing([*given, last], Rank.LIKELY) for last in passed_elsewhere)
    takes_more = function[0].isupper() and "." not in function or function.endswith(_ONE_MORE)
    lacks_one = len(given + keywords) < len(takes)  # also one that has a default
    if lacks_one or takes_more:
        values = ["0", "1", "None", "True", *source.values_at(call)]
        values += words.constants if lacks_one else ()
        for place in range(len(given), -1, -1) if surplus else [len(given)]:
            for value in values:
                usual = Rank.LIKELY if value == "0" else Rank.UNLIKELY
                rank = Rank.VERY_LIKELY if surplus else usual
                yield passing([*given[:place], value, *given[place:], *keywords], rank)


def _as_a_function(
    call: ast.Call, method: ast.Attribute, source: Source, words: Vocabulary
) -> Iterator[Edit]:
    """`head.size()` for `size(head)`."""
    owner, remark = source.text(method.value), "this line uses a function as if it were a method"
    arguments = ", ".join([owner, *map(source.text, call.args)])
    for function, parameters in words.functions.items():
        rank = Rank.VERY_LIKELY if method.attr in function else Rank.FAR_FETCHED
        if len(parameters) == len(call.args) and function in words.returning:
            instead = f"{function}({', '.join(map(source.text, call.args))})"
            yield source.replace(call, instead, rank, _ARGUMENTS)
        if len(parameters) == 1 + len(call.args):
            keep = f"{owner} = " * (
                isinstance(source.parents[call], ast.Expr) and function in words.returning
            )
            yield source.replace(call, f"{keep}{function}({arguments})", rank, remark)


def _result(call: ast.Call, source: Source, words: Vocabulary) -> Iterator[Edit]:
    parent, text, function = source.parents[call], source.text(call), source.text(call.func)
    kinds = ast.Name | ast.Attribute | ast.Subscript
    holders = [source.text(each) for each in call.args if isinstance(each, kinds)]
    was_seen_to_return = source.kinds.at(f"{function.rpartition('.')[2]}()")  # such as a method
    if isinstance(parent, ast.Expr) and function == "print":
        value = ", ".join(map(source.text, call.args))
        remark = "this line prints a value, and printing is not returning"
        yield source.replace(call, f"return {value}", Rank.LIKELY, remark)
    elif isinstance(parent, ast.Expr) and function.endswith(".format"):
        yield source.replace(call, f"print({text})", Rank.EVIDENT, "this line prints nothing")
    elif isinstance(parent, ast.Expr) and (function in words.returning or was_seen_to_return):
        if any(block[-1] is parent for block in source.blocks()):  # or later lines would be cut off
            gives = source.kinds.at(f"{getattr(source.tree, 'name', '')}()")
            is_of_its_kind = may_be_alike(gives, source.kind(call)) or not gives
            rank: int = Rank.VERY_LIKELY if is_of_its_kind else Rank.UNLIKELY
            yield source.replace(call, f"return {text}", rank, _NOT_KEPT)
        likeliest = [*words.unset_in(source), *holders[:1]]
        for holder in dict.fromkeys([*likeliest, *holders, *source.values_at(call)]):
            fits = source.kind(holder) & source.kind(call)
            rank = Rank.EVIDENT if holder in likeliest else Rank.POSSIBLE - bool(fits)
            if source.kind(holder) and source.kind(call) - SEQUENCES and not fits:
                rank = Rank.FAR_FETCHED
            yield source.replace(call, f"{holder} = {text}", rank, _NOT_KEPT)
            yield source.replace(call, f"{holder}, _ = {text}", rank + 1, _NOT_KEPT)
        for count in range(2, len(holders) + 1) if "tuple" in source.kind(call) else ():
            several = ", ".join(holders[:count])
            yield source.replace(call, f"{several} = {text}", Rank.EVIDENT, _NOT_KEPT)
    elif isinstance(parent, ast.Assign):
        first = parent.targets[0]
        for target in getattr(first, "elts", [first]):
            for holder in holders[:1]:
                yield source.replace(target, holder, Rank.LIKELY, _NOT_KEPT)
        for holder in holders[:1] if not isinstance(first, ast.Tuple) else ():
            name = source.text(first)
            gives_a_pair = source.kind(call) & SEQUENCES
            rank = Rank.LIKELY if gives_a_pair else Rank.FAR_FETCHED
            for pair in f"{holder}, {name}", f"{name}, {holder}", f"{name}, _":
                yield source.replace(first, pair, rank, _NOT_KEPT)
        may_be_passed = function in words.returning and source.text(first) in source.values_at(call)
        if call.args and may_be_passed:  # as in `head = push(head, item)`
            yield source.replace(call.args[0], source.text(first), Rank.LIKELY, _ARGUMENTS)
        remark = "check whether this call gives back the value that the line keeps"
        yield source.replace(parent, text, Rank.UNLIKELY, remark)
        is_taken_for_the_item = holders and source.text(first) != holders[0]
        for sister in words.sisters_of(function) if is_taken_for_the_item else ():
            both = f"{source.text(parent).replace(function, sister)}; {holders[0]} = {text}"
            yield source.replace(parent, both, Rank.LIKELY, remark)


def _fields(call: ast.Call, owner: ast.expr, source: Source, words: Vocabulary) -> Iterator[Edit]:
    name = source.text(owner)
    values = [source.text(each) for each in (*call.args, *(k.value for k in call.keywords))]
    if name.startswith("print("):  # a bracket that closes too soon
        moved = f"{name[:-1]}{source.text(call)[len(name) :]})"
        yield source.replace(call, moved, Rank.EVIDENT, _TEMPLATE)
    held = _templates_in(owner, source, words)
    for template in held or words.constants:
        fields = words.template_fields(template)
        if sorted(fields) == sorted(each.arg or "" for each in call.keywords):
            continue
        if len(fields) == len(values):
            filled = f"{name}.format({_named(fields, values)})"
            yield source.replace(call, filled, Rank.EVIDENT + (not held), _TEMPLATE)
        elif held and len(fields) > len(values):
            missing = [f for f in fields if f not in [each.arg for each in call.keywords]]
            for value in [*map(mirrored, values), *source.values]:
                filled = f"{source.text(call)[:-1].rstrip(', ')}, " if values else f"{name}.format("
                yield source.replace(
                    call, f"{filled}{missing[0]}={value})", Rank.VERY_LIKELY, _TEMPLATE
                )


def _named(fields: list[str], values: list[str]) -> str:
    return ", ".join(f"{field}={value}" for field, value in zip(fields, values, strict=False))
