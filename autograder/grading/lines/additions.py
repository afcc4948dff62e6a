"""A value with what may have been left out: a field, a sum, an index or a call."""

import ast
from collections.abc import Iterator

from autograder.grading.lines.calls import calls_with
from autograder.grading.lines.kinds import NUMBER, SEQUENCES, TEXT, TRUTH
from autograder.grading.lines.sides import mirrored
from autograder.grading.lines.source import Rank, Source
from autograder.grading.lines.vocabulary import Vocabulary
from autograder.sandbox.worker.coverage import LARGE

Others = Iterator[tuple[str, int]]
"""Texts that could stand in the place of a value, each with its rank."""


def with_additions(value: ast.expr, source: Source, words: Vocabulary) -> Others:
    kind, text, parent = source.kind(value), source.text(value), source.parents[value]
    yield from fields_and_items(text, source, words)
    if kind & NUMBER:
        yield from _scaled_or_shifted(value, source, words)
        yield from _with_another_value(value, source)
    if kind & TRUTH:
        yield f"(not {text})", Rank.POSSIBLE if isinstance(parent, ast.Assign) else Rank.LIKELY
    if kind & TEXT:
        yield from ((other, Rank.FAR_FETCHED) for other in (f"int({text})", f"{text}.strip()"))
    if source.is_printed(value):
        yield from _as_words(value, source, words)
    yield from _taken_out(value, source)
    yield from _as_an_object(value, source, words)
    yield from _passed_to_a_function(value, source, words)


def fields_and_items(text: str, source: Source, words: Vocabulary) -> Others:
    kind = source.kind(text)
    for field in source.kinds.fields(kind) if kind else words.links:
        yield f"{text}.{field}", Rank.UNLIKELY
    if kind & SEQUENCES:
        items = f"{text}[0]", f"{text}[-1]", f"{text}[1]", f"len({text})"
        yield from ((item, Rank.FAR_FETCHED) for item in items)
    if "dict" in kind:
        yield from ((f"{text}.{view}()", Rank.POSSIBLE) for view in ("values", "items"))


def shifted_sum(value: ast.expr, source: Source) -> Others:
    """Once for a whole sum, and not for each of its terms."""
    if _is_a_sum(value) and not _is_a_sum(source.parents[value]) and source.kind(value) & NUMBER:
        yield from _off_by_one(source.text(value), Rank.POSSIBLE)


def _is_a_sum(part: ast.AST) -> bool:
    return isinstance(part, ast.BinOp) and isinstance(part.op, ast.Add | ast.Sub)


def _off_by_one(text: str, rank: int) -> Others:
    return ((f"({text} {sign} 1)", rank) for sign in "+-")


def _scaled_or_shifted(number: ast.expr, source: Source, words: Vocabulary) -> Others:
    text, parent = source.text(number), source.parents[number]
    called = source.text(parent.func) if isinstance(parent, ast.Call) else ""
    is_a_bound = text in words.constants or called == "range" or called.endswith("randint")
    is_a_choice = LARGE not in source.kind(number) and not is_a_bound
    is_passed_on = called in words.functions or source.is_printed(number)
    rank = Rank.LIKELY if is_a_bound or is_passed_on else Rank.UNLIKELY + is_a_choice
    if not _is_a_sum(parent):
        yield from _off_by_one(text, rank)
    if is_a_choice:
        yield f"(3 - {text})", Rank.POSSIBLE  # the other of two players
    others = f"(2 * {text})", f"({text} // 2)", f"str({text})"
    yield from ((other, Rank.FAR_FETCHED) for other in others)


def _with_another_value(number: ast.expr, source: Source) -> Others:
    """In a sum, as an index, or as the smaller or the larger of twins."""
    text = source.text(number)
    for other in filter(str.isidentifier, source.values_at(number)):
        if source.kind(other) & NUMBER and other != text:
            yield from ((f"({text} {sign} {other})", Rank.FAR_FETCHED) for sign in "-+")
        elif source.kind(other) & (SEQUENCES | {"dict"}):
            is_an_index = f"len({other})" in source.statement.text
            yield f"{other}[{text}]", Rank.POSSIBLE if is_an_index else Rank.FAR_FETCHED
    if (twin := mirrored(text)) != text:
        rank = Rank.FAR_FETCHED - isinstance(number, ast.Call)
        yield from ((f"{pick}({text}, {twin})", rank) for pick in ("min", "max"))


def _as_words(printed: ast.expr, source: Source, words: Vocabulary) -> Others:
    for part in (printed, *getattr(printed, "args", ())):
        if source.kind(part) & SEQUENCES:
            for join in ("', '.join", *(name for name in words.functions if "join" in name)):
                yield f"{join}({source.text(part)})", Rank.LIKELY


def _taken_out(item: ast.expr, source: Source) -> Others:
    """`pop` for an index."""
    if isinstance(item, ast.Subscript) and source.kind(item.value) & SEQUENCES:
        whole = source.text(item.value)
        must_shrink = any(whole in source.text(loop.test) for loop in source.all(ast.While))
        is_an_end = source.text(item.slice) in ("0", "-1")
        rank = Rank.LIKELY if must_shrink else Rank.UNLIKELY - is_an_end
        yield f"{whole}.pop({source.text(item.slice)})", rank


def _as_an_object(value: ast.expr, source: Source, words: Vocabulary) -> Others:
    """Wrapped as others of its kind are. If it is an object already: its text, or a copy."""
    kind, text, parent = source.kind(value), source.text(value), source.parents[value]
    for made in source.all(ast.Call):
        is_a_class = source.text(made.func).istitle() and made is not parent
        if is_a_class and len(made.args) == 1 and source.kind(made.args[0]) & kind:
            yield f"{source.text(made.func)}({text})", Rank.POSSIBLE
    if fields := source.kinds.fields(kind):
        yield f"str({text})", Rank.LAST_RESORT
    if min(kind, default="") in words.classes and isinstance(parent, ast.Return | ast.Assign):
        data = [f"{text}.{field}" for field in fields if field not in words.links]
        yield f"{min(kind)}({', '.join(data)})", Rank.UNLIKELY


def _passed_to_a_function(value: ast.expr, source: Source, words: Vocabulary) -> Others:
    is_whole = isinstance(source.parents[value], ast.Return | ast.Assign)
    for call, rank in calls_with(source.text(value), source.values_at(value), source, words):
        function = call.partition("(")[0]
        if function in words.returning and (is_whole or len(words.functions[function]) == 1):
            makes_words = source.is_printed(value) and source.kind(call) & TEXT
            yield call, Rank.POSSIBLE if makes_words else rank
