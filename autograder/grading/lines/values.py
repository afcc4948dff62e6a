"""Edits that put another value in the place of one: a part of it, more of it, or its like."""

import ast
import re
from collections.abc import Iterator
from itertools import pairwise, permutations

from autograder.grading.lines.additions import Others, fields_and_items, shifted_sum, with_additions
from autograder.grading.lines.kinds import NUMBER, SEQUENCES, TEXT, TRUTH, may_be_alike
from autograder.grading.lines.sides import mirrored
from autograder.grading.lines.source import Edit, Rank, Source
from autograder.grading.lines.vocabulary import ONLY_LOOKS, Vocabulary, near
from autograder.sandbox.worker.coverage import LARGE

_VALUE = "check the values on this line"
_SUM = "check what this line works out"
_MOST_TO_REORDER = 6
_SIMPLE = (ast.Name, ast.Attribute, ast.Subscript, ast.Call)


def value_edits(source: Source, words: Vocabulary) -> Iterator[Edit]:
    for value in source.all(ast.expr):
        parent = source.parents[value]
        if isinstance(parent, ast.Expr | ast.JoinedStr) or getattr(parent, "func", None) is value:
            continue
        if isinstance(value, ast.List | ast.Tuple) and value.elts:
            yield from _in_a_list(value, source)
        if isinstance(value, ast.Slice):
            yield from _other_slices(value, source)
        is_read = isinstance(getattr(value, "ctx", ast.Load()), ast.Load)
        for other, rank in _parts(value, source, words):
            yield source.replace(value, other, rank, _VALUE)
        if isinstance(words.constants.get(source.text(value)), str):
            continue
        for other, rank in _alike(value, source, words):
            if is_read or not other[0].isdigit():
                yield from source.replace_each(*source.span(value), other, rank, _VALUE)
        yield from (source.replace(value, *other, _SUM) for other in shifted_sum(value, source))
        if not isinstance(value, _SIMPLE):
            continue
        for other, rank in with_additions(value, source, words):
            if is_read or other.startswith(source.text(value)) and other[-1] != ")":
                yield source.replace(value, other, rank, _SUM)


def _parts(value: ast.expr, source: Source, words: Vocabulary) -> Others:
    """`i` for `players[i]`, `n` for `n + 1`, and `node` for `node.next`."""
    if isinstance(value, ast.JoinedStr | ast.Compare) or ".format(" in source.text(value):
        return
    near_parts = list(ast.iter_child_nodes(value))
    for part in near_parts + [each for inner in near_parts for each in ast.iter_child_nodes(inner)]:
        if not isinstance(part, (*_SIMPLE, ast.Constant, ast.Compare, ast.BinOp)):
            continue
        if getattr(source.parents[part], "func", None) is part:
            continue
        is_alike = may_be_alike(source.kind(value), source.kind(part))
        rank = Rank.POSSIBLE + (part not in near_parts) + (not is_alike)
        rest = source.text(value).replace(source.text(part), "")
        is_a_bit_more = rest in ("not ", " - 1", " + 1") or rest[1:] in words.links
        yield f"({source.text(part)})", Rank.LIKELY if is_a_bit_more else rank


def _alike(value: ast.expr, source: Source, words: Vocabulary) -> Others:
    """What else of its kind the function has at hand."""
    kind, text = source.kind(value), source.text(value)
    if not isinstance(value, (*_SIMPLE, ast.Constant, ast.BinOp)) or ".format(" in text:
        return
    is_printed = source.is_printed(value)
    is_a_name, wanted = isinstance(value, ast.Name), source.kind_wanted(value)
    # A number that is passed to `range` or a function of the program often stands for a name.
    function = source.text(getattr(source.parents[value], "func", value))
    is_passed_on = isinstance(value, ast.Constant) and function in (*words.functions, "range")
    twins = [mirrored(text), *(near(text, source.variables) if is_a_name else ())]
    own = [name for name in words.variables if name not in words.constants]
    for other in dict.fromkeys([*source.values_at(value), *own]):
        is_alike = is_printed or may_be_alike(wanted, source.kind(other))
        is_saved = not is_a_name and f" {other} = {text}\n" in source.statement.text
        if other in twins or is_saved or is_alike and other in source.unread:
            yield other, Rank.LIKELY
        elif is_alike:
            is_more = not (is_a_name or is_passed_on)
            fits = (LARGE in kind) == (LARGE in source.kind(other)) or not is_a_name
            yield other, Rank.POSSIBLE + is_more + (not (fits and other.isidentifier()))
        elif other in source.unread:
            yield other, Rank.POSSIBLE
        elif other.isidentifier():
            yield other, Rank.FAR_FETCHED + bool(kind and source.kind(other))
    yield from _worked_out_again(value, source)
    if mirrored(text) not in source.values and not is_a_name:
        yield mirrored(text), Rank.POSSIBLE
    if kind & NUMBER:
        rules = [name for name, rule in words.constants.items() if type(rule) is int]
        rank: int = Rank.FAR_FETCHED
        if isinstance(value, ast.Constant):
            rank = Rank.UNLIKELY - is_passed_on if value.value in (0, 1, 2) else Rank.LIKELY
        yield from ((rule, rank) for rule in rules)
        yield from ((number, Rank.UNLIKELY) for number in "120" if is_a_name and LARGE not in kind)
    elif kind & TRUTH:
        tests = source.all(ast.Compare) if isinstance(value, ast.Constant) else []
        truths = ["False", "True", *(f"({source.text(test)})" for test in tests)]
        yield from ((truth, Rank.UNLIKELY) for truth in truths)
    elif not kind & (TEXT | SEQUENCES):
        is_a_blank = re.fullmatch(r"""[A-Z]\w*\((None|-?\d|["'].*)(, .*)?\)""", text)
        yield "None", Rank.VERY_LIKELY if is_a_blank else Rank.FAR_FETCHED
    if isinstance(source.parents[value], ast.Return | ast.Assign):
        calls = [call for call in source.all(ast.Call) if source.kind(call) & kind]
        yield from ((source.text(call), Rank.UNLIKELY) for call in calls)
    for holder in filter(str.isidentifier, source.values_at(value)):
        for other, _ in fields_and_items(holder, source, words):
            if source.kind(other) & kind or not kind and other.endswith(tuple(words.links)):
                yield other, Rank.FAR_FETCHED


def _worked_out_again(value: ast.expr, source: Source) -> Others:
    """For a variable that has gone stale, such as the size of a list that has shrunk since."""
    for made in source.all(ast.Assign) if isinstance(value, ast.Name) else ():
        is_its_source = source.text(made.targets[0]) == source.text(value)
        if is_its_source and isinstance(made.value, ast.Call):
            only_looks = ONLY_LOOKS.search(source.text(made.value.func))
            if only_looks and made is not source.statement_around(value):
                yield source.text(made.value), Rank.POSSIBLE


def _other_slices(cut: ast.Slice, source: Source) -> Iterator[Edit]:
    parts = [source.text(part) if part else "" for part in (cut.lower, cut.upper, cut.step)]
    for order in dict.fromkeys(permutations(parts)):
        yield source.replace(cut, ":".join(order), Rank.POSSIBLE, _VALUE)


def _in_a_list(listed: ast.List | ast.Tuple, source: Source) -> Iterator[Edit]:
    """The other way round, with one more of their kind, or with all of them."""
    swapped = ast.unparse(type(listed)(listed.elts[::-1], ast.Load()))
    yield source.replace(listed, swapped, Rank.LIKELY, "check the order on this line")
    items = [source.text(item) for item in listed.elts]
    for one, other in pairwise(listed.elts) if 2 < len(items) <= _MOST_TO_REORDER else ():
        yield source.exchange(one, other, Rank.LIKELY, "check the order on this line")
    if len(set(items)) == 1:  # a pair that is counted from 1 needs a place 0
        yield source.replace(listed, f"[{', '.join(items + items[:1])}]", Rank.POSSIBLE, _VALUE)
    at_hand = [name for name in source.values_at(listed) if name.isidentifier()]
    if owner := items[0].rpartition(".")[0]:
        at_hand = [f"{owner}.{field}" for field in source.kinds.fields(source.kind(owner))]
    others = [v for v in at_hand if v not in items and source.kind(v) & source.kind(items[0])]
    for more in [[other] for other in others] + [others]:
        rank = Rank.LIKELY if more == others else Rank.POSSIBLE
        for longer in items + more, more + items:
            yield source.replace(listed, f"[{', '.join(longer)}]", rank, _VALUE)
