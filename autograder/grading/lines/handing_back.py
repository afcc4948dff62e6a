"""Edits for a helper that gives its parameter a new value, which its caller never sees."""

import ast
from collections.abc import Iterator

from autograder.grading.lines.kinds import NUMBER
from autograder.grading.lines.source import Edit, Rank, Source

_REMARK = "the helper changes only its own parameter, and what this line passes stays as it was"
_RANK = Rank.VERY_LIKELY


def handing_back_edits(sources: list[Source], ran: dict[int, int]) -> Iterator[Edit]:
    """The helper also returns those parameters, and every call keeps them."""
    for helper in sources:
        if not isinstance(function := helper.tree, ast.FunctionDef):
            continue
        stored = {name.id for name in helper.all(ast.Name) if isinstance(name.ctx, ast.Store)}
        changed = [each.arg for each in function.args.args if each.arg in stored]
        objects = [name for name in changed if not helper.kind(name) & NUMBER]
        for names in filter(None, [objects, changed, *([name] for name in changed)]):
            calls = [pair for source in sources for pair in _calls(function, names, source)]
            if blamed := [edit for edit, is_lost in calls if is_lost and edit.line in ran]:
                others = [edit for edit, _ in calls if edit is not blamed[0]]
                yield blamed[0]._replace(also=(*others, *_returns(function, names, helper)))


def _calls(
    function: ast.FunctionDef, names: list[str], source: Source
) -> Iterator[tuple[Edit, bool]]:
    """For each call: its edit, and whether a new value was lost there."""
    for call in sorted(source.all(ast.Call), key=source.span):
        if not _is_a_call_of(function, call, source):
            continue
        parent, text = source.parents[call], source.text(call)
        holders = [_holder(function, name, call, source) for name in names]
        kept = source.text(parent.targets[0]) if isinstance(parent, ast.Assign) else "_"
        if isinstance(parent, ast.Assign | ast.Expr):
            new = f"[{', '.join(holders)}], ({kept}) = {text}"
            is_lost = not {*holders} <= {"_", *kept.replace(",", " ").split()}
            yield source.replace(parent, new, _RANK, _REMARK), is_lost
        elif not (isinstance(parent, ast.Return) and source.tree is function):
            end = source.span(call)[1]
            yield source.splice(end, end, "[1]", _RANK, _REMARK), False


def _holder(function: ast.FunctionDef, name: str, call: ast.Call, source: Source) -> str:
    """The variable that the call passes for this parameter, or `_` for any other value."""
    parameters = [each.arg for each in function.args.args if each.arg != "self"]
    passed = dict(zip(parameters, call.args, strict=False)).get(name)
    can_be_set = isinstance(passed, ast.Name | ast.Attribute | ast.Subscript)
    return source.text(passed) if passed and can_be_set else "_"


def _returns(function: ast.FunctionDef, names: list[str], helper: Source) -> Iterator[Edit]:
    handed_back = f"return [{', '.join(names)}],"
    for each in helper.all(ast.Return):
        if not _is_a_call_of(function, each.value, helper):
            value = helper.text(each.value) if each.value else None
            yield helper.replace(each, f"{handed_back} ({value})", _RANK, _REMARK)
    if not isinstance(last := function.body[-1], ast.Return):
        start, end = helper.span(last)
        margin = helper.between(start - last.col_offset, start)
        yield helper.splice(end, end, f"\n{margin}{handed_back} None", _RANK, _REMARK)


def _is_a_call_of(function: ast.FunctionDef, value: ast.expr | None, source: Source) -> bool:
    return isinstance(value, ast.Call) and source.text(value.func).split(".")[-1] == function.name
