"""Edits for a helper that gives its parameter a new value, which its caller never sees."""

import ast
import re
from collections.abc import Iterator
from itertools import islice

from autograder.grading.lines.kinds import NUMBER
from autograder.grading.lines.source import Edit, Rank, Source

_REMARK = "the helper changes only its own parameter, and what this line passes stays as it was"
_RANK = Rank.VERY_LIKELY
_MOST_CALLS, _MOST_FORMS = 400, 5


def handing_back_edits(sources: list[Source], ran: dict[int, int]) -> Iterator[Edit]:
    """The helper also returns those parameters, and every call keeps them."""
    if sum(len(source.all(ast.Call)) for source in sources) > _MOST_CALLS:
        return
    by_helper = [list(islice(_for_helper(each, sources, ran), _MOST_FORMS)) for each in sources]
    yield from (edit for edits in by_helper for edit in edits if edit.line in ran)
    likeliest = sorted((edits[0] for edits in by_helper if edits), key=lambda e: e.line not in ran)
    if len(likeliest) > 1 and likeliest[0].line in ran:
        first, *others = (part for edit in likeliest for part in (edit, *edit.also))
        yield first._replace(also=tuple(others))


def _for_helper(helper: Source, sources: list[Source], ran: dict[int, int]) -> Iterator[Edit]:
    if not isinstance(function := helper.tree, ast.FunctionDef):
        return
    # One that only walks along its list, with no call, is most likely meant to keep that to itself.
    made = [each for each in helper.all(ast.Assign) if isinstance(each.value, ast.Call)]
    stored = {name for each in made for name in re.findall(r"\w+", helper.text(each.targets[0]))}
    stored |= {helper.text(each.target) for each in helper.all(ast.AugAssign)}
    changed = [each.arg for each in function.args.args if each.arg in stored]
    objects = [name for name in changed if not helper.kind(name) & NUMBER]
    for names in filter(None, [objects, changed, *([name] for name in changed)]):
        edits = [edit for source in sources for edit in _calls(function, names, source)]
        if lost := [edit for edit in edits if edit.remark]:
            blamed = min(lost, key=lambda edit: edit.line not in ran)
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
        keeping = f"[{', '.join(holders)}], {result} = {text}; "
        yield source.splice(start, start, keeping, _RANK, remark)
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
