"""Edits that make a line like its twin, in code that does the same for two players."""

import ast
import re
from collections import Counter
from collections.abc import Iterator

from autograder.grading.lines.sides import mirrored
from autograder.grading.lines.source import Edit, Part, Rank, Source, with_words
from autograder.grading.lines.vocabulary import Vocabulary

_UNLIKE = "compare this line with the one that does the same for the other side"
_ONE_SIDED = "check the condition on this line"
_MOST_LINES, _MOST_OTHER_WORDS, _FEW = 300, 3, 4


def twin_edits(source: Source, words: Vocabulary) -> Iterator[Edit]:
    yield from _lines_without_a_twin(source)
    yield from _one_sided_conditions(source)
    yield from _exchanged(source)


def _lines_without_a_twin(source: Source) -> Iterator[Edit]:
    """Where a line has no twin, the line that is most like that twin may be meant as it."""
    parts: list[Part] = [each for each in source.all(ast.stmt) if not hasattr(each, "body")]
    parts = parts[:_MOST_LINES]
    words = {text: _words(text) for text in map(source.text, parts)}
    for twin in [twin for twin in map(mirrored, words) if twin not in words]:
        start, wanted = twin.partition("(")[0].partition("=")[0], _words(twin)
        apart = {text: len(wanted ^ words[text]) for text in words if text.startswith(start)}
        apart.pop(mirrored(twin), None)
        close = [text for text in apart if apart[text] <= _MOST_OTHER_WORDS]
        for text in sorted(close, key=apart.__getitem__)[:2]:
            for part in [part for part in parts if source.text(part) == text]:
                yield source.replace(part, twin, Rank.VERY_LIKELY, _UNLIKE)
    for pair in source.neighbours:
        for text, beside in (pair, pair[::-1]) if set(pair) <= words.keys() else ():
            twin = mirrored(beside)
            if twin not in words and words[text] & (_words(twin) - words[beside]):
                yield from (
                    source.replace(p, twin, Rank.VERY_LIKELY, _UNLIKE)
                    for p in parts
                    if source.text(p) == text
                )


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text))


def _exchanged(source: Source) -> Iterator[Edit]:
    """A line that names both of a pair may take them in the wrong order."""
    for part in [each for each in source.all(ast.stmt) if not hasattr(each, "body")][:_MOST_LINES]:
        names = _words(text := source.text(part))
        for name in sorted(name for name in names if name < mirrored(name) in names):
            other = with_words(text, {name: mirrored(name), mirrored(name): name})[0]
            yield source.replace(part, other, Rank.POSSIBLE, "check the order on this line")


def _one_sided_conditions(source: Source) -> Iterator[Edit]:
    """A test that is made of one player, and not of the other."""
    whole = [each.test for each in source.all(ast.stmt) if isinstance(each, ast.If | ast.While)]
    parts = [*source.all(ast.Compare), *(t for t in whole if not isinstance(t, ast.BoolOp))]
    tests = {part: source.text(part) for part in parts}
    times = Counter(tests.values())
    for test, text in tests.items():
        condition = next((source.text(t) for t in whole if t is source.parents[test]), text)
        for twin in [twin for twin in _twins_of(test, source) if twin not in condition]:
            is_evident = times[text] > 1 and not times[twin] and twin == mirrored(text)
            rank = Rank.EVIDENT if is_evident else Rank.LIKELY + bool(times[twin])
            for word in ("or", "and"):
                yield source.replace(test, f"({text} {word} {twin})", rank, _ONE_SIDED)


def _twins_of(test: ast.expr, source: Source) -> Iterator[str]:
    """By its names; by its index, counted from 0; or by one of the few objects of its kind."""
    text, tested = source.text(test), getattr(test, "left", None)
    if not isinstance(tested, ast.Name) or mirrored(tested.id) in source.values:
        yield mirrored(text)
    yield re.sub(r"(?<=\[)[01](?=])", lambda index: str(1 - int(index[0])), text)
    names = [name for name in source.values_at(test) if name.isidentifier()]
    for name in [name for name in sorted(_words(text) & {*names}) if name == mirrored(name)]:
        kind = source.kind(name)
        alike = [other for other in names if other != name and source.kind(other) == kind]
        if source.kinds.fields(kind) and len(alike) <= _FEW:
            yield from (with_words(text, {name: other})[0] for other in alike)
