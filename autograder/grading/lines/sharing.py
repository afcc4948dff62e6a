"""Edits for one object that is shared, where each call or each instance needs its own."""

import ast
from collections.abc import Iterator

from autograder.grading.lines.missing import added_first
from autograder.grading.lines.source import Edit, Rank, Source

_REMARK = "what this line makes is made only once, and then shared"


def sharing_edits(sources: list[Source]) -> Iterator[Edit]:
    for source in sources:
        if isinstance(function := source.tree, ast.FunctionDef):
            yield from _defaults(function, source)
            if function.name == "__init__":
                yield from _class_attributes(function, source, sources)


def _defaults(function: ast.FunctionDef, source: Source) -> Iterator[Edit]:
    pairs = zip(reversed(function.args.args), reversed(function.args.defaults), strict=False)
    if shared := {name.arg: value for name, value in pairs if _makes_an_object(value)}:
        steps = [f"{n} = {source.text(v)} if {n} is None else {n}" for n, v in shared.items()]
        first, *others = (source.replace(v, "None", Rank.EVIDENT, _REMARK) for v in shared.values())
        yield first._replace(also=(*others, added_first("; ".join(steps), function, source)))


def _class_attributes(
    constructor: ast.FunctionDef, source: Source, sources: list[Source]
) -> Iterator[Edit]:
    parts = [each.tree for each in sources if each.statement is source.statement]
    if shared := [p for p in parts if isinstance(p, ast.Assign) and _makes_an_object(p.value)]:
        steps = "; ".join(f"self.{source.text(each)}" for each in shared)
        edit = source.replace(shared[0], "pass", Rank.EVIDENT, _REMARK)
        yield edit._replace(also=(added_first(steps, constructor, source),))


def _makes_an_object(value: ast.expr) -> bool:
    return isinstance(value, ast.List | ast.Dict | ast.Call)
