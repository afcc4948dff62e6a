"""Edits that put another value in the place of one: a part of it, more of it, or its like."""

import ast
import re
from collections.abc import Iterator
from itertools import permutations

from autograder.grading.lines.calls import calls_with
from autograder.grading.lines.kinds import NUMBER, SEQUENCES, TEXT, TRUTH, may_be_alike
from autograder.grading.lines.source import Edit, Rank, Source, mirrored
from autograder.grading.lines.vocabulary import ONLY_LOOKS, Vocabulary, near
from autograder.sandbox.worker.coverage import LARGE

Others = Iterator[tuple[str, int]]

_VALUE = "check the values on this line"
_SUM = "check what this line works out"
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
        for other, rank in _parts(value, source):
            yield source.replace(value, other, rank, _VALUE)
        if isinstance(words.constants.get(source.text(value)), str):
            continue
        for other, rank in _alike(value, source, words):
            if is_read or not other[0].isdigit():
                yield from source.replace_each(*source.span(value), other, rank, _VALUE)
        for other, rank in _longer(value, source, words) if isinstance(value, _SIMPLE) else ():
            if is_read or other.startswith(source.text(value)) and other[-1] != ")":
                yield source.replace(value, other, rank, _SUM)


def _parts(value: ast.expr, source: Source) -> Others:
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
        is_a_bit_more = re.fullmatch(
            r"not | [-+] 1", source.text(value).replace(source.text(part), "")
        )
        yield f"({source.text(part)})", Rank.LIKELY if is_a_bit_more else rank


def _alike(value: ast.expr, source: Source, words: Vocabulary) -> Others:
    """What else of its kind the function has at hand."""
    kind, text = source.kind(value), source.text(value)
    if not isinstance(value, (*_SIMPLE, ast.Constant, ast.BinOp)) or ".format(" in text:
        return
    is_printed = isinstance(source.parents[value], ast.keyword | ast.FormattedValue)
    is_a_name, wanted = isinstance(value, ast.Name), source.kind_wanted(value)
    # A number that is passed to one of the program's functions often stands for a name.
    function = getattr(source.parents[value], "func", value)
    is_passed_on = isinstance(value, ast.Constant) and source.text(function) in words.functions
    twins = [mirrored(text), *(near(text, source.variables) if is_a_name else ())]
    own = [name for name in words.variables if name not in words.constants]
    for other in dict.fromkeys([*source.values_at(value), *own]):
        is_alike = is_printed or may_be_alike(wanted, source.kind(other))
        if other in twins or is_alike and other in source.unread:
            yield other, Rank.LIKELY
        elif is_alike:
            is_more = not (is_a_name or is_passed_on)
            fits = (LARGE in kind) == (LARGE in source.kind(other)) or not is_a_name
            yield other, Rank.POSSIBLE + is_more + (not (fits and other.isidentifier()))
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
        yield from ((truth, Rank.UNLIKELY) for truth in ("False", "True"))
    elif not kind & (TEXT | SEQUENCES):
        yield "None", Rank.FAR_FETCHED
    if isinstance(source.parents[value], ast.Return | ast.Assign):
        calls = [call for call in source.all(ast.Call) if source.kind(call) & kind]
        yield from ((source.text(call), Rank.UNLIKELY) for call in calls)
    for holder in filter(str.isidentifier, source.values_at(value)):
        for other, _ in _inside(holder, source, words):
            if source.kind(other) & kind or not kind and other.endswith(tuple(words.links)):
                yield other, Rank.FAR_FETCHED


def _worked_out_again(value: ast.expr, source: Source) -> Others:
    """For a variable that has gone stale, such as the size of a list that has shrunk since."""
    for made in source.all(ast.Assign) if isinstance(value, ast.Name) else ():
        is_its_source = source.text(made.targets[0]) == source.text(value)
        if is_its_source and isinstance(made.value, ast.Call):
            only_looks = ONLY_LOOKS.search(source.text(made.value.func))
            if only_looks and made is not source.statement_around(value):
                yield source.text(made.value), Rank.LIKELY


def _inside(text: str, source: Source, words: Vocabulary) -> Others:
    """Its fields or its items."""
    kind = source.kind(text)
    for field in source.kinds.fields(kind) if kind else words.links:
        yield f"{text}.{field}", Rank.UNLIKELY
    if kind & SEQUENCES:
        items = f"{text}[0]", f"{text}[-1]", f"{text}[1]", f"len({text})"
        yield from ((item, Rank.FAR_FETCHED) for item in items)
    if "dict" in kind:
        yield from ((f"{text}.{view}()", Rank.POSSIBLE) for view in ("values", "items"))


def _longer(value: ast.expr, source: Source, words: Vocabulary) -> Others:
    """The value with what may have been left out: a field, a sum, an index or a call."""
    kind, text, parent = source.kind(value), source.text(value), source.parents[value]
    yield from _inside(text, source, words)
    if kind & NUMBER:
        called = source.text(parent.func) if isinstance(parent, ast.Call) else ""
        is_a_bound = text in words.constants or called == "range" or called.endswith("randint")
        is_a_choice = LARGE not in kind and not is_a_bound
        is_passed_on = called in words.functions
        rank = Rank.POSSIBLE if is_a_bound or is_passed_on else Rank.UNLIKELY + is_a_choice
        yield from ((f"({text} {sign} 1)", rank) for sign in "+-")
        if is_a_choice:
            yield f"(3 - {text})", Rank.UNLIKELY  # the other of two players
        others = f"(2 * {text})", f"({text} // 2)", f"str({text})"
        yield from ((other, Rank.FAR_FETCHED) for other in others)
        for other in filter(str.isidentifier, source.values_at(value)):
            if source.kind(other) & NUMBER and other != text:
                yield from ((f"({text} {sign} {other})", Rank.FAR_FETCHED) for sign in "-+")
            elif source.kind(other) & (SEQUENCES | {"dict"}):
                is_an_index = f"len({other})" in source.statement.text
                yield f"{other}[{text}]", Rank.POSSIBLE if is_an_index else Rank.FAR_FETCHED
        for pick in ("min", "max") if mirrored(text) != text else ():
            yield (
                f"{pick}({text}, {mirrored(text)})",
                Rank.FAR_FETCHED - isinstance(value, ast.Call),
            )
    if kind & TRUTH:
        yield f"(not {text})", Rank.POSSIBLE if isinstance(parent, ast.Assign) else Rank.LIKELY
    if kind & TEXT:
        yield from ((other, Rank.FAR_FETCHED) for other in (f"int({text})", f"{text}.strip()"))
    if kind & SEQUENCES:
        yield from ((f"{text}[{cut}]", Rank.FAR_FETCHED) for cut in (":", "::-1", ":-1", "1:"))
    if isinstance(parent, ast.keyword | ast.FormattedValue):
        for part in (value, *getattr(value, "args", ())):
            if source.kind(part) & SEQUENCES:  # a list is printed as words
                for join in ("', '.join", *(name for name in words.functions if "join" in name)):
                    yield f"{join}({source.text(part)})", Rank.LIKELY
    if isinstance(value, ast.Subscript) and source.kind(value.value) & SEQUENCES:
        whole = source.text(value.value)
        must_shrink = any(whole in source.text(loop.test) for loop in source.all(ast.While))
        yield (
            f"{whole}.pop({source.text(value.slice)})",
            Rank.LIKELY if must_shrink else Rank.UNLIKELY,
        )
    if isinstance(value, ast.Call) and source.text(value.func).endswith(".pop"):
        place = source.text(value.args[0]) if value.args else "-1"
        yield f"{source.text(value.func).removesuffix('.pop')}[{place}]", Rank.POSSIBLE
    for made in source.all(ast.Call):  # as another of its kind is made into an object
        is_a_class = source.text(made.func).istitle() and made is not parent
        if is_a_class and len(made.args) == 1 and source.kind(made.args[0]) & kind:
            yield f"{source.text(made.func)}({text})", Rank.POSSIBLE
    if kind and source.kinds.fields(kind):
        yield f"str({text})", Rank.LAST_RESORT
    if min(kind, default="") in words.classes and isinstance(parent, ast.Return | ast.Assign):
        data = [
            f"{text}.{field}" for field in source.kinds.fields(kind) if field not in words.links
        ]
        yield f"{min(kind)}({', '.join(data)})", Rank.UNLIKELY  # a copy
    for call, rank in calls_with(text, source.values_at(value), source, words):
        function = call.partition("(")[0]
        is_whole = isinstance(parent, ast.Return | ast.Assign)
        if function in words.returning and (is_whole or len(words.functions[function]) == 1):
            makes_words = isinstance(parent, ast.keyword) and source.kind(call) & TEXT
            yield call, Rank.POSSIBLE if makes_words else rank


def _other_slices(cut: ast.Slice, source: Source) -> Iterator[Edit]:
    parts = [source.text(part) if part else "" for part in (cut.lower, cut.upper, cut.step)]
    for order in dict.fromkeys(permutations(parts)):
        yield source.replace(cut, ":".join(order), Rank.POSSIBLE, _VALUE)


def _in_a_list(listed: ast.List | ast.Tuple, source: Source) -> Iterator[Edit]:
    """The other way round, with one more of their kind, or with all of them."""
    swapped = ast.unparse(type(listed)(listed.elts[::-1], ast.Load()))
    yield source.replace(listed, swapped, Rank.LIKELY, "check the order on this line")
    items = [source.text(item) for item in listed.elts]
    variables = [name for name in source.values_at(listed) if name.isidentifier()]
    others = [v for v in variables if v not in items and source.kind(v) & source.kind(items[0])]
    for more in [[other] for other in others] + [others]:
        rank = Rank.LIKELY if more == others else Rank.POSSIBLE
        yield source.replace(listed, f"[{', '.join(items + more)}]", rank, _VALUE)
