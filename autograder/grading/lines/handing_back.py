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
            edits = [edit for source in sources for edit in _calls(function, names, source)]
            if blamed := next((edit for edit in edits if edit.remark and edit.line in ran), None):
                edits.remove(blamed)
                yield blamed._replace(also=(*edits, *_returns(function, names, helper)))


def _calls(function: ast.FunctionDef, names: list[str], source: Source) -> Iterator[Edit]:
    """Each call moves to the start of its statement. If a value was lost, that has the remark."""
    for call in sorted(source.all(ast.Call), key=source.span):
        if source.text(call.func).rpartition(".")[2] != function.name:
            continue
        statement, text = source.statement_around(call), source.text(call)
        if hasattr(statement, "body"):
            yield source.replace(call, f"{text}[1]", _RANK, "")
            continue
        holders = [_holder(function, name, call, source) for name in names]
        start, result = source.span(statement)[0], f"result_{source.span(call)[0]}"
        set_anyway = source.text(statement).rpartition(" = ")[0].replace(",", " ").split()
        remark = "" if {*holders} <= {"_", *set_anyway} else _REMARK
        yield source.splice(
            start, start, f"[{', '.join(holders)}], {result} = {text}; ", _RANK, remark
        )
        yield source.replace(call, result, _RANK, "")


def _holder(function: ast.FunctionDef, name: str, call: ast.Call, source: Source) -> str:
    """The variable that the call passes for this parameter, or `_` for any other value."""
    parameters = [each.arg for each in function.args.args if each.arg != "self"]
    passed = dict(zip(parameters, call.args, strict=False)).get(name)
    can_be_set = isinstance(passed, ast.Name | ast.Attribute | ast.Subscript)
    return source.text(passed) if passed and can_be_set else "_"


def _returns(function: ast.FunctionDef, names: list[str], helper: Source) -> Iterator[Edit]:
    handed_back = f"[{', '.join(names)}],"
    for each in helper.all(ast.Return):
        start, end = helper.span(each)[0] + len("return"), helper.span(each)[1]
        yield helper.splice(start, start, f" {handed_back} (", _RANK, "")
        yield helper.splice(end, end, ")" if each.value else "None)", _RANK, "")
    if not isinstance(last := function.body[-1], ast.Return):
        start, end = helper.span(last)
        margin = helper.between(start - last.col_offset, start)
        yield helper.splice(end, end, f"\n{margin}return {handed_back} None", _RANK, "")
