"""Edits of a condition that leaves something out."""

import ast
import re
from collections.abc import Iterator

from autograder.grading.lines.additions import fields_and_items
from autograder.grading.lines.kinds import NUMBER, TEXT, TRUTH
from autograder.grading.lines.sides import mirrored
from autograder.grading.lines.source import Edit, Rank, Source
from autograder.grading.lines.vocabulary import Vocabulary

_CONDITION = "check the condition on this line"
_MOST_PARTNERS = 8


def condition_edits(source: Source, words: Vocabulary) -> Iterator[Edit]:
    for choice in source.all(ast.AST):
        if isinstance(choice, ast.If | ast.While | ast.IfExp):
            yield from _other_conditions(choice.test, source, words)
    filters = [each.body for each in source.all(ast.Lambda)]
    for test in filters + [test for loop in source.all(ast.comprehension) for test in loop.ifs]:
        yield source.replace(test, f"not ({source.text(test)})", Rank.LIKELY, _CONDITION)
    for loop in source.all(ast.While):
        for stop in _missing_stops(loop, source, words):
            narrower = f"({source.text(loop.test)}) and {stop}"
            yield source.replace(loop.test, narrower, Rank.POSSIBLE, _CONDITION)
    yield from _wider_guard(source, words)


def _missing_stops(loop: ast.While, source: Source, words: Vocabulary) -> Iterator[str]:
    """Tests of what a loop changes and never tests, and of a parameter that is never used."""
    changed, tested = source.changed_and_tested(loop)
    at_hand = [each for each in source.values_at(loop) if each.isidentifier()]
    for name in [each for each in at_hand if each in changed - tested]:
        yield from [f"not {name}", *[f"{name} > 0"] * bool(source.kind(name) & NUMBER)]
    for name in [each.arg for each in source.all(ast.arg) if each.arg in source.unread][:2]:
        values = [each for each in at_hand if each != name][:_MOST_PARTNERS]
        for _ in range(2):  # as far as `node.item.key`
            inner = (part for each in values for part, _ in fields_and_items(each, source, words))
            values = list(dict.fromkeys([*values, *inner]))
        alike = [each for each in values if source.kind(each) & source.kind(name)]
        yield from (f"{each} != {name}" for each in alike[:_MOST_PARTNERS])


def _wider_guard(source: Source, words: Vocabulary) -> Iterator[Edit]:
    """The `if` with which a function turns away odd arguments may lack a case."""
    first = next((each for each in getattr(source.tree, "body", ()) if hasattr(each, "body")), None)
    if isinstance(first, ast.If) and isinstance(first.body[-1], ast.Return):
        for name in [each.arg for each in source.all(ast.arg)]:
            kind = source.kind(name)
            links = [link for link in words.links if link in source.kinds.fields(kind)]
            for case in [f"{name} < 0"] if kind & NUMBER else [f"not {name}.{n}" for n in links]:
                wider = f"({source.text(first.test)}) or {case}"
                yield source.replace(first.test, wider, Rank.LIKELY, _CONDITION)


def _other_conditions(test: ast.expr, source: Source, words: Vocabulary) -> Iterator[Edit]:
    text = source.text(test)
    yield source.replace(test, f"not ({text})", Rank.POSSIBLE, _CONDITION)
    for part in getattr(test, "values", [test]):
        if source.kind(part) & NUMBER:  # a number that is tested as if it were true or false
            for rest in ("== 1", "== 2", "== 0", "> 1", "is not None"):
                yield source.replace(part, f"{source.text(part)} {rest}", Rank.LIKELY, _CONDITION)
    at_hand = source.values_at(test)
    named = [each for each in at_hand if re.search(rf"(?<![\w.]){re.escape(each)}(?!\w)", text)]
    further = [mirrored(text)]
    for value in named:
        kind = source.kind(value)
        alike = [each for each in at_hand if each != value and source.kind(each) & kind]
        if kind & NUMBER:
            guards = [f"{value} {sign} {each}" for each in ("0", *alike) for sign in ("<", ">=")]
            yield from _joined(test, guards, Rank.FAR_FETCHED, source)
        elif not kind or source.kinds.fields(kind):
            further += [text.replace(value, f"{value}.{link}") for link in words.links]
        twins = [text.replace(value, each) for each in alike if each.isidentifier()]
        yield from _joined(test, twins, Rank.FAR_FETCHED, source)
    further += [source.text(each) for each in source.all(ast.Compare)]
    yield from _joined(test, further, Rank.UNLIKELY, source)
    flags = [each for each in at_hand if source.kind(each) & TRUTH and each not in named]
    yield from _joined(test, [*flags, *(f"not {flag}" for flag in flags)], Rank.POSSIBLE, source)
    for value in [each for each in at_hand if not source.kind(each) & (NUMBER | TEXT)]:
        rank = Rank.UNLIKELY if f"{value}." in text else Rank.FAR_FETCHED
        yield source.replace(test, f"{value} and ({text})", rank, _CONDITION)
        yield source.replace(test, f"not {value} or ({text})", rank, _CONDITION)


def _joined(test: ast.expr, others: list[str], rank: int, source: Source) -> Iterator[Edit]:
    text = source.text(test)
    for other in [each for each in others if each != text]:
        for word in ("or", "and"):
            yield source.replace(test, f"({text}) {word} ({other})", rank, _CONDITION)
