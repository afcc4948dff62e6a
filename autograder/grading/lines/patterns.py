"""Making edits from the pairs of patterns in `usual_slips.py`."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import Any

from autograder.grading.lines.kinds import NUMBER, SEQUENCES, TEXT
from autograder.grading.lines.sides import mirrored
from autograder.grading.lines.source import Edit, Part, Source
from autograder.grading.lines.usual_slips import AFTER_AN_ERROR, USUAL_SLIPS
from autograder.grading.lines.vocabulary import Vocabulary
from autograder.submission.program.parsing import is_docstring

_WORD = re.compile(r"\b[A-Z]+\d?\b")
_KINDS = {"N": NUMBER, "LIST": SEQUENCES, "TEXT": TEXT}
_PLACES = (ast.Name, ast.Attribute, ast.Subscript)
_NEW_OBJECTS = (ast.List, ast.Dict, ast.Call)
_NEED_NO_BRACKETS = (*_PLACES, *_NEW_OBJECTS, ast.Constant, ast.stmt)
_MOST_AT_HAND = 12

Found = dict[str, str]
"""The program's text for each word in capitals."""


def pattern_edits(source: Source, words: Vocabulary) -> Iterator[Edit]:
    tables = [USUAL_SLIPS, *(t for error, t in AFTER_AN_ERROR.items() if error in words.blamed)]
    for remark, slips in (each for table in tables for each in table.items()):
        for written, meant, rank in slips:
            yield from _edits(_parsed(written), meant, rank, remark, source, words)


def _edits(
    written: Part, meant: str, rank: int, remark: str, source: Source, words: Vocabulary
) -> Iterator[Edit]:
    """Each match by itself; and two on one line together, since a slip is often made twice."""
    is_bare = isinstance(written, ast.stmt) or isinstance(_parsed(meant), _NEED_NO_BRACKETS)
    stays_an_item = isinstance(written, ast.Subscript) and type(_parsed(meant)) is type(written)
    on_line: dict[int, dict[Part, str]] = defaultdict(dict)
    kind: type[Any] = ast.expr if isinstance(written, ast.Name) else type(written)
    for part in source.all(kind):
        found: Found = {}
        if _matches(written, part, found, source) and (stays_an_item or _is_run(part)):
            texts = list(_filled(meant if is_bare else f"({meant})", found, part, source, words))
            yield from (source.replace(part, text, rank, remark) for text in texts)
            if len(texts) == 1:
                on_line[part.lineno][part] = texts[0]
    for new in on_line.values():
        for one, other in pairwise(sorted(new, key=source.span)[:2]):
            if source.span(one)[1] <= source.span(other)[0]:
                yield source.replace_both({one: new[one], other: new[other]}, rank, remark)


def _is_run(part: Part) -> bool:
    if isinstance(part, ast.stmt):
        return not is_docstring(part)
    return isinstance(getattr(part, "ctx", ast.Load()), ast.Load)


def _matches(pattern: Any, part: Any, found: Found, source: Source) -> bool:
    if isinstance(pattern, ast.Name) and _WORD.fullmatch(pattern.id):
        if not isinstance(part, ast.expr) or not _fits(pattern.id, part, source):
            return False
        text = source.text(part)
        text = text if isinstance(part, _NEED_NO_BRACKETS) else f"({text})"
        return found.setdefault(pattern.id, text) == text
    if type(pattern) is not type(part):
        return False
    if isinstance(pattern, str) and _WORD.fullmatch(pattern):
        return bool(found.setdefault(pattern, part) == part)
    if isinstance(pattern, ast.AST):
        fields = [name for name in pattern._fields if name != "ctx"]
        pattern, part = ([getattr(each, name) for name in fields] for each in (pattern, part))
    if not isinstance(pattern, list):
        return bool(pattern == part)
    pairs = zip(pattern, part, strict=False)
    return len(pattern) == len(part) and all(_matches(*pair, found, source) for pair in pairs)


def _fits(word: str, value: ast.expr | str, source: Source) -> bool:
    """A value that is given as text is one of those at hand."""
    match word.rstrip("123"):
        case "X":
            return True
        case "IDLE":
            return not isinstance(value, ast.Call)
        case "NEW":
            return isinstance(value, _NEW_OBJECTS)
        case "PLACE":
            return isinstance(value, (str, *_PLACES))
        case "OLD":
            return isinstance(value, str) or source.text(value) in source.values_at(value)
        case "FIELD":
            return isinstance(value, ast.Name) and source.kinds.is_a_field(value.id)
        case "NODE":
            return bool(source.kinds.fields(source.kind(value)))
        case kind:
            return bool(source.kind(value) & _KINDS[kind])


def _filled(
    meant: str, found: Found, part: Part, source: Source, words: Vocabulary
) -> Iterator[str]:
    free = next((word for word in _WORD.findall(meant) if word not in found), None)
    if free is None:
        yield _WORD.sub(lambda word: found[word[0]], meant)
        return
    others = [each for each in source.values_at(part) if each not in found.values()]
    if free == "TWIN":
        fitting = [each for each in others if each == mirrored(source.text(part))]
    elif free == "SIZE":
        fitting = words.counting
    elif free == "PAIR":
        fitting = [name for name in words.taking_two if name not in source.statement.text]
    else:
        fitting = [each for each in others if _fits(free, each, source)]
    for value in fitting[:_MOST_AT_HAND]:
        yield from _filled(meant, found | {free: value}, part, source, words)


@cache
def _parsed(pattern: str) -> Part:
    (statement,) = ast.parse(pattern).body
    is_a_value = isinstance(statement, ast.Expr) and not pattern.endswith(";")
    return statement.value if is_a_value else statement  # type: ignore[attr-defined]
