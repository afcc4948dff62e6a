"""Edits for a value of the wrong kind: an object for its field, or an index for its item."""

import ast
import re
from collections.abc import Iterator
from itertools import islice, product

from autograder.grading.lines.kinds import NUMBER, SEQUENCES, TRUTH
from autograder.grading.lines.source import Edit, Rank, Source
from autograder.grading.lines.vocabulary import Vocabulary
from autograder.sandbox.worker.coverage import LARGE

_KIND = "check what kind of value this line uses"
_MOST_RETURNED, _MOST_HEADS = 10, 3


def clashing_words(sources: list[Source], message: str) -> set[str]:
    """The kinds and `.fields` that the failure names, and kinds that are compared in vain."""
    words = set(re.findall(r"\.?\w+", message))
    for source in sources:
        for test in source.all(ast.Compare):
            is_a_search = isinstance(test.ops[0], ast.In | ast.NotIn)
            one = source.kind(test.left)
            other = source.kind(source.text(test.comparators[0]) + "[0]" * is_a_search)
            if one and other and not one & other:
                words |= one | other
    return words - {LARGE}


def conversion_edits(source: Source, words: Vocabulary, clashing: set[str]) -> Iterator[Edit]:
    """From one of the kinds that clash to another."""
    for value in source.all(ast.expr):
        is_read = isinstance(getattr(value, "ctx", None), ast.Load)
        is_whole = not isinstance(source.parents[value], ast.Attribute)
        if is_read and is_whole and (kind := source.kind(value)) & clashing:
            for other in _wrapped(value, source):
                yield source.replace(value, other, Rank.LIKELY, _KIND)
            if "str" in clashing - kind and isinstance(source.parents[value], ast.BinOp):
                yield source.replace(value, f"str({source.text(value)})", Rank.VERY_LIKELY, _KIND)
            for other in _made_from(value, source, words):
                new = source.kind(other) - kind
                if clashing & {*new, *(f".{field}" for field in source.kinds.fields(new))}:
                    yield source.replace(value, other, Rank.VERY_LIKELY, _KIND)
                elif isinstance(source.parents[value], ast.Return):
                    yield source.replace(value, other, Rank.LIKELY, _KIND)
                elif other.endswith(")") and not source.kind(other):  # it has not been seen to run
                    yield source.replace(value, other, Rank.POSSIBLE, _KIND)
    yield from _made_into_objects(source, sorted(clashing.intersection(words.classes)))
    yield from _longer_returns(source, clashing)
    yield from _other_brackets(source, words, clashing)
    for end in source.all(ast.Return) if clashing & {"True", "False"} else ():
        if end.value and source.kind(end.value) != TRUTH:
            yield source.replace(end.value, f"bool({source.text(end.value)})", Rank.LIKELY, _KIND)
    for loop in source.all(ast.For) if "iterable" in clashing else ():
        yield from _over_a_linked_list(loop, source, words)
    for parts in [call.args for call in source.all(ast.Call)]:
        yield from _together(parts, source, words, clashing, Rank.FAR_FETCHED)
    for test in source.all(ast.Compare):
        yield from _together([test.left, *test.comparators], source, words, clashing, Rank.LIKELY)


def _made_into_objects(source: Source, classes: list[str]) -> Iterator[Edit]:
    """A bare value is stored or returned, where the failure asks for an object."""
    added = [call for call in source.all(ast.Call) if source.text(call.func).endswith(".append")]
    values = [value for call in added for value in call.args]
    values += [end.value for end in source.all(ast.Return) if end.value]
    for value, made in product(values, classes):
        if source.kind(value) - {made}:
            yield source.replace(value, f"{made}({source.text(value)})", Rank.LIKELY, _KIND)


def _other_brackets(source: Source, words: Vocabulary, clashing: set[str]) -> Iterator[Edit]:
    """Square ones after a function or a linked list, or round ones after what is no function."""
    for part in source.all(ast.expr):
        match part:
            case ast.Subscript(whole, inner) if "subscriptable" in clashing:
                is_linked = source.kinds.fields(source.kind(whole))
                forms = [name + "({}, {})" for name in words.taking_two if is_linked]
                forms += [] if source.kind(whole) else ["{}({})"]
            case ast.Call(whole, [inner]) if "callable" in clashing:
                forms = ["{}[{}]"] * bool(source.kind(whole) or isinstance(whole, ast.Dict))
            case ast.Call(whole, []) if "callable" in clashing and source.kind(whole):
                forms, inner = ["{}"], whole
            case _:
                continue
        for form in forms:
            text = form.format(source.text(whole), source.text(inner))
            yield source.replace(part, text, Rank.EVIDENT, "check the brackets on this line")


def _together(
    parts: list[ast.expr], source: Source, words: Vocabulary, clashing: set[str], rank: int
) -> Iterator[Edit]:
    """Two that are compared, or passed side by side, are most often wrong in the same way."""
    match parts:
        case [one, other] if kind := source.kind(one) & source.kind(other):
            made = (_made_from(part, source, words) for part in parts)
            owners = [source.text(part).rpartition(".")[0] for part in parts]
            pairs = [*zip(*made, strict=False)] if source.kinds.fields(kind) else []
            rank = Rank.VERY_LIKELY if kind & clashing else rank
            for first, second in filter(all, [*pairs, owners]):
                yield source.replace_both({one: first, other: second}, rank, _KIND)


def _made_from(value: ast.expr, source: Source, words: Vocabulary) -> Iterator[str]:
    kind, text = source.kind(value), source.text(value)
    yield from (f"{text}.{field}" for field in source.kinds.fields(kind))
    for whole in source.values_at(value) if kind & NUMBER else ():
        if source.kind(whole) & SEQUENCES:
            yield f"{whole}[{text}]"
    for function in sorted(words.returning):
        takes = [source.kinds.at(f"{function}:{each}") for each in words.functions[function]]
        if len(takes) == 1 and (takes[0] & kind or not takes[0]):
            yield f"{function}({text})"
        elif len(takes) == 2 and kind & NUMBER and (takes[1] & kind or not takes[1]):
            heads = (
                each for each in source.values_at(value) if source.kinds.fields(source.kind(each))
            )
            yield from (f"{function}({head}, {text})" for head in islice(heads, _MOST_HEADS))


def _wrapped(value: ast.expr, source: Source) -> Iterator[str]:
    """One thing where many are wanted, or many where their number is."""
    kind, text = source.kind(value), source.text(value)
    if kind & SEQUENCES:
        yield from (f"len({text})", f"range(len({text}))")
    else:
        yield from (f"[{text}]", f"range({text})" if kind & NUMBER else f"({text},)")


def _longer_returns(source: Source, clashing: set[str]) -> Iterator[Edit]:
    """A `return` that gives one value too few."""
    values = [each.value for each in source.all(ast.Return) if each.value]
    items = {v: v.elts if isinstance(v, ast.Tuple) else [v] for v in values}
    wanted = _MOST_RETURNED if "unpack" in clashing else max(map(len, items.values()), default=0)
    remark = "check how many values this line returns"
    for value in [each for each in values if len(items[each]) < min(wanted, _MOST_RETURNED)]:
        texts = [source.text(item) for item in items[value]]
        others = [each for each in source.values_at(value) if each not in texts]
        for other, place in product(["None", *others], range(len(texts), -1, -1)):
            longer = ", ".join([*texts[:place], other, *texts[place:]])
            yield source.replace(value, f"({longer})", Rank.LIKELY, remark)


def _over_a_linked_list(loop: ast.For, source: Source, words: Vocabulary) -> Iterator[Edit]:
    """Until it is empty, over its places, or over its nodes."""
    head, remark = source.text(loop.iter), "check what this loop goes through"
    if source.kinds.fields(source.kind(loop.iter)):
        start, end = source.span(loop)[0], source.span(loop.iter)[1]
        yield source.splice(start, end, f"while {head}", Rank.VERY_LIKELY, remark)
        for size in words.counting:
            yield source.replace(loop.iter, f"range({size}({head}))", Rank.VERY_LIKELY, remark)
        for link in words.links:
            nodes = f"(nodes := lambda node: [node, *nodes(node.{link})] if node else [])({head})"
            yield source.replace(loop.iter, nodes, Rank.VERY_LIKELY, remark)
