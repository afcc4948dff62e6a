"""Edits that write a new line. Beside the others, it shows one mistake but no faulty line."""

import ast
import re
from collections.abc import Iterator
from itertools import permutations, product

from autograder.grading.lines.calls import calls_with
from autograder.grading.lines.kinds import NUMBER, may_be_alike
from autograder.grading.lines.sides import mirrored
from autograder.grading.lines.source import DECLARATIONS, Edit, Rank, Source
from autograder.grading.lines.vocabulary import ONLY_LOOKS, Vocabulary
from autograder.submission.program.parsing import is_docstring

_MISSING = "a step is missing near this line"
_INSTEAD = "check whether this line does what is needed here"
_REPLACED = ast.Assign, ast.Expr, ast.Delete
_RECENT = 4  # variables that a missing line may have used


def missing_line_edits(source: Source, words: Vocabulary) -> Iterator[Edit]:
    for block in source.blocks():
        texts = [source.text(statement) for statement in block]
        for statement in block:
            if not hasattr(statement, "body") and not is_docstring(statement):
                steps = [*_copied(statement, texts, source), *_invented(statement, source, words)]
                yield from (_added(step, rank, statement, source) for step, rank in steps)
                for step, rank in steps if isinstance(statement, _REPLACED) else ():
                    yield source.replace(statement, step, rank, _INSTEAD)
    for loop in source.all(ast.stmt):
        if isinstance(loop, ast.While):
            yield from _steps_of(loop, source, words)
        if isinstance(loop, ast.While | ast.For):
            yield from _fresh_starts(loop, source)
    if isinstance(source.tree, ast.FunctionDef):
        yield from _first_values(source.tree, source, words)
        yield from _returns(source.tree, source, words)
        yield from _early_returns(source.tree, source)
        yield from _base_cases(source.tree, source)


def added_first(
    text: str, function: ast.FunctionDef, source: Source, rank: int = Rank.EVIDENT
) -> Edit:
    return _added(text, rank, _first_step(function), source, before=True)


def _first_step(function: ast.FunctionDef) -> ast.stmt:
    runs = (s for s in function.body if not (is_docstring(s) or isinstance(s, DECLARATIONS)))
    return next(runs, function.body[0])


def _added(text: str, rank: int, beside: ast.stmt, source: Source, before: bool = False) -> Edit:
    if isinstance(beside, ast.Pass):
        return source.replace(beside, text, rank, _MISSING)
    start, end = source.span(beside)
    margin = source.between(start - beside.col_offset, start)
    if before or isinstance(beside, ast.Return | ast.Break | ast.Continue):
        edit = source.splice(start, start, f"{text}\n{margin}", rank, _MISSING)
    else:
        edit = source.splice(end, end, f"\n{margin}{text}", rank, _MISSING)
    # The last line of a block need not run for the line after it to matter.
    return edit._replace(adds_a_line=True, moves_a_line=hasattr(beside, "body") and not before)


def _copied(statement: ast.stmt, block: list[str], source: Source) -> Iterator[tuple[str, int]]:
    """Twins for the other player, and what follows the like of this statement elsewhere."""
    text = source.text(statement)
    steps = [mirrored(text)]
    if isinstance(choice := source.parents[statement], ast.If):
        steps += [mirrored(source.text(each)) for each in (*choice.body, *choice.orelse)]
    for first, second in source.neighbours:
        steps += [second] * (first == text) + [mirrored(second)] * (mirrored(first) == text)
    for other in source.all(ast.Assign):  # as a list that this statement reads moves on elsewhere
        name = source.text(other.targets[0])
        moves_on = f"({name}, 0)" in source.text(other.value)
        steps += [source.text(other)] * (moves_on and name in re.findall(r"[\w.\[\]]+", text))
    is_short = (step for step in steps if "\n" not in step)
    yield from ((step, Rank.POSSIBLE) for step in is_short if step not in block)


def _invented(statement: ast.stmt, source: Source, words: Vocabulary) -> Iterator[tuple[str, int]]:
    """Steps that are made of the values in this statement, or in the condition above it."""
    text, parent = source.text(statement), source.parents[statement]
    if isinstance(parent, ast.While | ast.If) and statement in (
        *parent.body[-1:],
        *parent.orelse[-1:],
    ):
        tested = re.findall(r"\w+", source.text(parent.test))
        text += f" {source.text(parent.test)}"
        yield "break", Rank.FAR_FETCHED
        again = (source.text(each) for each in source.all(ast.Assign) if each is not statement)
        yield from ((step, Rank.POSSIBLE) for step in again if step.split()[0] in tested)
        for flag in [name for name in source.variables if name in tested]:
            yield from ((f"{flag} = {new}", Rank.FAR_FETCHED) for new in (0, 1, 2, True, False))
    for counter in [each for each in words.counters if each not in source.values]:
        parts = re.findall(r"(?<![\w.])\w+", counter)
        if {*parts} <= {*source.variables, *words.variables} and parts[-1] in text:
            yield from ((f"{counter} {sign}= 1", Rank.POSSIBLE) for sign in "-+")
    yield from _calls_by_name(source, words)
    yield from _sister_calls(statement, source, words)
    values = [v for v in source.values if re.search(rf"(?<![\w.]){re.escape(v)}(?!\w)", text)]
    if isinstance(statement, ast.Return | ast.Pass):  # the step may concern any of them
        values = list(dict.fromkeys(values + source.values))
    for value in values:
        for step in _moving_on(value, source, words):  # unlinking is most often forgotten
            usual = Rank.POSSIBLE if step.endswith("None") else Rank.UNLIKELY
            yield step, Rank.LIKELY if step.endswith(words.steps_back) else usual
        for call, rank in calls_with(value, values, source, words):
            if not ONLY_LOOKS.search(function := call.partition("(")[0]):
                is_kept = may_be_alike(source.kinds.at(f"{function}()"), source.kind(value))
                yield f"{value} = " * (is_kept and function in words.returning) + call, rank
                if not source.kinds.at(f"{function}()"):  # it has not been seen to run
                    yield call, rank


def _calls_by_name(source: Source, words: Vocabulary) -> Iterator[tuple[str, int]]:
    """A helper that nothing calls, with the variables that are named like its parameters."""
    for function in words.never_called:
        if set(parameters := words.functions[function]) <= set(source.variables):
            yield f"{function}({', '.join(parameters)})", Rank.LIKELY


def _sister_calls(
    statement: ast.stmt, source: Source, words: Vocabulary
) -> Iterator[tuple[str, int]]:
    """What has been looked up is often removed next, by a function with the same parameters."""
    for part in ast.walk(statement):
        match part:
            case ast.Call(ast.Name(name), [first, _] as arguments):
                given = ", ".join(map(source.text, arguments))
                for other in words.sisters_of(name):
                    yield f"{source.text(first)} = {other}({given})", Rank.LIKELY


def _steps_of(loop: ast.While, source: Source, words: Vocabulary) -> Iterator[Edit]:
    """A variable that a loop tests and never changes most likely lacks its step."""
    changed, tested = source.changed_and_tested(loop)
    for name in source.variables:
        if name in tested - changed:
            removals = [f"{name} = {function}({name}, 0)" for function in words.removers]
            for step in _moving_on(name, source, words) + removals:
                yield _added(step, Rank.LIKELY, loop.body[-1], source)


def _fresh_starts(loop: ast.While | ast.For, source: Source) -> Iterator[Edit]:
    """What is made before a loop, and only grows in it, may be meant to start afresh."""
    inside = set(ast.walk(loop))
    names = [name for name in source.all(ast.Name) if name in inside]
    set_inside = {name.id for name in names if isinstance(name.ctx, ast.Store)}
    for made in [each for each in source.all(ast.Assign) if each.lineno < loop.lineno]:
        target = source.text(made.targets[0])
        uses = [source.statement_around(name) for name in names if name.id == target]
        if uses and target not in set_inside and isinstance(made.value, ast.List | ast.Dict):
            last = max(uses, key=source.span)
            for beside, before in (loop.body[0], True), (last, False):
                yield _added(source.text(made), Rank.LIKELY, beside, source, before)


def _moving_on(value: str, source: Source, words: Vocabulary) -> list[str]:
    """What programs do to a value: count it on, walk it on, or unlink it."""
    kind = source.kind(value)
    if kind & NUMBER:
        return [f"{value} += 1", f"{value} -= 1", *(f"{value} = {n} - {value}" for n in (3, 1))]
    fields = source.kinds.fields(kind) if kind else words.links
    steps = [f"{value} = {value}.{link}" for link in words.links if link in fields]
    heads = [field for field in fields if _is_a_node(f"{value}.{field}", source, words)]
    steps += [f"{value}.{field} = None" for field in fields if field in (*words.links, *heads)]
    counts = [field for field in fields if "count" in field or "size" in field]
    return steps + [f"{value}.{count} {sign}= 1" for count in counts for sign in "+-"]


def _is_a_node(value: str, source: Source, words: Vocabulary) -> bool:
    return any(field in words.links for field in source.kinds.fields(source.kind(value)))


def _first_values(function: ast.FunctionDef, source: Source, words: Vocabulary) -> Iterator[Edit]:
    """For a variable that is read before it is set."""
    known = [each.arg for each in source.all(ast.arg)]
    names = sorted(source.all(ast.Name), key=source.span)
    for unset in words.unset_in(source):
        for value in ("0", "None", "[]", "1", "False", "True"):
            yield added_first(f"{unset} = {value}", function, source)
        reader = source.statement_around(next(name for name in names if name.id == unset))
        earlier = [name.id for name in names if name.lineno < reader.lineno]
        recent = dict.fromkeys(
            name for name in reversed(known + earlier) if name in source.variables
        )
        for value in _results(list(recent)[:_RECENT][::-1], words):
            yield _added(f"{unset} = {value}", Rank.VERY_LIKELY, reader, source, before=True)


def _results(values: list[str], words: Vocabulary) -> Iterator[str]:
    """These values, and what the program's functions make of them."""
    yield from reversed(values)
    for function in sorted(words.returning):
        for arguments in permutations(reversed(values), len(words.functions[function])):
            yield f"{function}({', '.join(arguments)})"


def _returns(function: ast.FunctionDef, source: Source, words: Vocabulary) -> Iterator[Edit]:
    if not isinstance(last := function.body[-1], ast.Return):
        remark = "the function can end after this line, and then it returns nothing"
        variables = source.variables
        for value in (*reversed(variables), "True", "False", "0", "1", "2"):
            yield _added(f"return {value}", Rank.POSSIBLE, last, source)._replace(remark=remark)
        for value in _results(variables[-_RECENT:], words):
            yield _added(f"return {value}", Rank.FAR_FETCHED, last, source)._replace(remark=remark)


def _early_returns(function: ast.FunctionDef, source: Source) -> Iterator[Edit]:
    """A special case that is dealt with, and then runs on into the general one."""
    if isinstance(end := function.body[-1], ast.Return):
        cases = [each for each in function.body if isinstance(each, ast.If) and not each.orelse]
        for last in [case.body[-1] for case in cases]:
            if not isinstance(last, ast.Return):
                yield _added(source.text(end), Rank.POSSIBLE, last, source)


def _base_cases(function: ast.FunctionDef, source: Source) -> Iterator[Edit]:
    is_recursive = any(source.text(call.func) == function.name for call in source.all(ast.Call))
    if is_recursive and not isinstance(_first_step(function), ast.If):
        parameters = [each.arg for each in function.args.args]
        returned = [source.text(each.value) for each in source.all(ast.Return) if each.value]
        for name, value in product(parameters[:_RECENT], [*returned, "None", "0", *parameters]):
            if f"{function.name}(" not in value:
                yield added_first(f"if not {name}: return {value}", function, source, Rank.LIKELY)
