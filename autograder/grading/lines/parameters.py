"""Edits of what a function takes, and of what it passes on to itself."""

import ast
from collections.abc import Iterator

from autograder.grading.lines.kinds import NUMBER, SEQUENCES
from autograder.grading.lines.source import Edit, Rank, Source
from autograder.grading.lines.vocabulary import Vocabulary

_PARAMETERS = "check the parameters on this line"
_NO_STEP = "check what this line passes on to the next call"


def parameter_edits(source: Source, words: Vocabulary) -> Iterator[Edit]:
    if isinstance(function := source.tree, ast.FunctionDef):
        yield from _other_parameters(function, source, words)
        yield from _steps_of_a_recursion(function, source, words)


def _other_parameters(
    function: ast.FunctionDef, source: Source, words: Vocabulary
) -> Iterator[Edit]:
    """With a name that the function reads and nothing sets, or without one that it never reads."""
    start = source.span(function)[0]
    head = source.between(start, source.span(function.body[0])[0]).partition(")")[0]
    name, _, listed = head.partition("(")
    given = [each.strip() for each in listed.split(",") if each.strip()]
    others, missing = [], words.unset_in(source)
    if function.name in words.blamed:
        others = [[each for each in given if each != unread] for unread in sorted(source.unread)]
        names = dict.fromkeys(["self", *(name.id for name in source.all(ast.Name))])
        missing = [name for name in names if name not in (*source.variables, *words.globals)]
    if "self" not in given and any(name.id == "self" for name in source.all(ast.Name)):
        text = f"{name}({', '.join(['self', *given])}"
        yield source.splice(start, start + len(head.encode()), text, Rank.EVIDENT, _PARAMETERS)
    for new in missing:
        others += [[*given[:place], new, *given[place:]] for place in range(len(given) + 1)]
    for other in [other for other in others if other != given]:
        text = f"{name}({', '.join(other)}"
        yield source.splice(start, start + len(head.encode()), text, Rank.VERY_LIKELY, _PARAMETERS)


def _steps_of_a_recursion(
    function: ast.FunctionDef, source: Source, words: Vocabulary
) -> Iterator[Edit]:
    """A parameter that is passed on as it came most likely lacks its step."""
    parameters = [each.arg for each in function.args.args]
    for call in [call for call in source.all(ast.Call) if source.text(call.func) == function.name]:
        for value, name in zip(call.args, parameters, strict=False):
            kind = source.kind(value)
            steps = [f".{link}" for link in words.links]
            if kind & NUMBER:
                steps = [" - 1", " + 1", *(f" + {n}" for n in words.variables if n.isupper())]
            for step in ["[1:]"] if kind & SEQUENCES else steps:
                if source.text(value) == name:
                    yield source.replace(value, name + step, Rank.LIKELY, _NO_STEP)
