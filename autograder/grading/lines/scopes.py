"""Edits for a function that sets a variable of its own, where it means the one outside."""

import ast
from collections.abc import Iterator

from autograder.grading.lines.missing import added_first
from autograder.grading.lines.source import DECLARATIONS, Edit, Rank, Source
from autograder.grading.lines.vocabulary import Vocabulary

_REMARK = "check the names on this line"


def scope_edits(source: Source, words: Vocabulary) -> Iterator[Edit]:
    stored = [name for name in source.all(ast.Name) if isinstance(name.ctx, ast.Store)]
    for function in source.all(ast.FunctionDef):
        inside = set(ast.walk(function))
        around = {name.id for name in stored if name not in inside}
        around |= {each.arg for each in source.all(ast.arg) if each not in inside}
        own = dict.fromkeys(name.id for name in stored if name in inside)
        parameters = {each.arg for each in source.all(ast.arg) if each in inside}
        for kind, outside in (ast.Global, words.variables), (ast.Nonlocal, around):
            if shared := [name for name in own if name in outside and name not in parameters]:
                yield from _declaring(shared, kind, function, source, words)


def _declaring(
    names: list[str],
    kind: type[ast.Global | ast.Nonlocal],
    function: ast.FunctionDef,
    source: Source,
    words: Vocabulary,
) -> Iterator[Edit]:
    lines = [each for each in function.body if isinstance(each, DECLARATIONS)]
    old = next((each for each in lines if set(each.names) <= set(names)), None)
    declared = old.names if old and isinstance(old, kind) else []
    blamed = [name for name in names if name in words.blamed or name in declared]
    for some in [each for each in (names, blamed) if set(each) - set(declared)]:
        text = ast.unparse(kind(some))
        if old:
            yield source.replace(old, text, Rank.EVIDENT, _REMARK)
        else:
            yield added_first(text, function, source)
