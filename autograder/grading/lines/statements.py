"""Edits of whole statements: their kind, their order, their indentation, and those left out."""

import ast
import re
from collections.abc import Iterator
from itertools import pairwise

from autograder.grading.lines.source import Edit, Rank, Source, mirrored
from autograder.grading.lines.vocabulary import Vocabulary
from autograder.submission.program.parsing import is_docstring

_KIND = "check that this is the right kind of statement here"
_EXTRA = "check whether this line belongs here"
_MISSING = "a step is missing near this line"
_KEYWORDS = {
    "if": ["while", "elif"],
    "while": ["if"],
    "elif": ["if"],
    "break": ["continue", "return"],
    "continue": ["break"],
}


def statement_edits(source: Source, words: Vocabulary) -> Iterator[Edit]:
    for block in source.blocks():
        statements = [each for each in block if not is_docstring(each)]
        for statement in statements:
            yield from _other_kinds(statement, source)
            if not hasattr(statement, "body"):
                yield from _moved_sideways(statement, block, source)
                for step, rank in dict.fromkeys(_missing_steps(statement, source, words)):
                    yield _added(step, rank, statement, source)
        for first, second in pairwise(statements):
            (start, gap), (rest, end) = source.span(first), source.span(second)
            swapped = source.text(second) + source.between(gap, rest) + source.text(first)
            remark = "check the order of this statement and the next"
            yield source.splice(start, end, swapped, Rank.POSSIBLE, remark)
    if isinstance(source.tree, ast.FunctionDef):
        yield from _missing_at_the_ends(source.tree, source, words)
        yield from _without_prints(source.tree, source)


def _other_kinds(statement: ast.stmt, source: Source) -> Iterator[Edit]:
    start, text = source.span(statement)[0], source.text(statement)
    word = re.split(r"\W", text, maxsplit=1)[0]
    for other in _KEYWORDS.get(word, ()):
        rank = Rank.POSSIBLE if "elif" in (word, other) else Rank.LIKELY
        yield source.splice(start, start + len(word), other, rank, _KIND)
    if isinstance(statement, ast.Expr) and not isinstance(statement.value, ast.Call):
        remark = "this line works out a value, and does nothing with it"
        others = [text.replace("==", "=", 1), re.sub(r"([-+])", r"\1=", text, count=1)]
        others += [f"return {text}", f"print({text})", f"{text.rpartition('.')[0]} = {text}"]
        yield from (source.replace(statement, other, Rank.EVIDENT, remark) for other in others)
    if isinstance(statement, ast.Return):
        others = ["break", *([source.text(statement.value)] if statement.value else [])]
        others += [] if statement.value else [f"return {value}" for value in source.values]
        yield from (source.replace(statement, other, Rank.UNLIKELY, _KIND) for other in others)
    if isinstance(statement, ast.Assign) and isinstance(statement.value, ast.Name | ast.Attribute):
        backwards = f"{source.text(statement.value)} = {source.text(statement.targets[0])}"
        yield source.replace(statement, backwards, Rank.POSSIBLE, "check what this line sets")
    for pair in [part for part in ast.iter_child_nodes(statement) if isinstance(part, ast.Tuple)]:
        swapped = ", ".join(map(source.text, reversed(pair.elts)))
        yield source.replace(pair, f"({swapped})", Rank.LIKELY, "check the order on this line")
    if not hasattr(statement, "body"):
        yield source.replace(statement, "pass", Rank.UNLIKELY, _EXTRA)


def _moved_sideways(statement: ast.stmt, block: list[ast.stmt], source: Source) -> Iterator[Edit]:
    """Out of its block if it is the last there, or into the block just above it."""
    start, column = source.span(statement)[0], statement.col_offset
    margin = source.between(start - column, start)
    levels = sorted({each.col_offset for each in source.all(ast.stmt)} - {0, column}, reverse=True)
    follows_a_block = hasattr(block[max(0, block.index(statement) - 1)], "body")
    for level in levels if margin.isspace() else ():
        if follows_a_block if level > column else statement is block[-1]:
            remark = "check the indentation of this line"
            edit = source.splice(start - column, start, margin[0] * level, Rank.POSSIBLE, remark)
            yield edit._replace(moves_a_line=True)


def _missing_steps(
    statement: ast.stmt, source: Source, words: Vocabulary
) -> Iterator[tuple[str, int]]:
    """Steps that could belong beside this statement, made of the values that it mentions."""
    text = source.text(statement)
    if mirrored(text) not in source.statement.text:
        yield mirrored(text), Rank.UNLIKELY
    for first, second in source.neighbours:  # what follows the like of this statement elsewhere
        if text in (first, mirrored(first)):
            yield from ((each, Rank.FAR_FETCHED) for each in (second, mirrored(second)))
    loop = source.parents[statement]
    if isinstance(loop, ast.While) and statement in (loop.body[0], loop.body[-1]):
        text += f" {source.text(loop.test)}"
        yield "break", Rank.FAR_FETCHED
        for again in map(source.text, source.all(ast.Assign)):
            if again.split()[0] in re.findall(r"\w+", source.text(loop.test)):
                yield again, Rank.UNLIKELY
    values = [v for v in source.values if re.search(rf"(?<![\w.]){re.escape(v)}(?!\w)", text)]
    counts = [field for field in words.fields if re.search("count|size|len", field)]
    for value in values:
        steps = [f"{value} += 1", f"{value} -= 1"]
        steps += [f"{value}.{count} {sign}= 1" for count in counts for sign in "+-"]
        for link in words.links:
            steps += [f"{value} = {value}.{link}", f"{value}.{link} = None"]
        for function, parameters in words.functions.items():
            others = [[]] if len(parameters) == 1 else [[each] for each in (*values, "0")]
            keep = f"{value} = " * (function in words.returning)
            calls = (", ".join([value, *rest]) for rest in others if rest != [value])
            steps += [f"{keep}{function}({each})" for each in calls if 0 < len(parameters) < 3]
        yield from ((step, Rank.LAST_RESORT) for step in steps)


def _added(text: str, rank: int, beside: ast.stmt, source: Source, before: bool = False) -> Edit:
    if isinstance(beside, ast.Pass):
        return source.replace(beside, text, rank, _MISSING)
    start, end = source.span(beside)
    margin = source.between(start - beside.col_offset, start)
    if before or isinstance(beside, ast.Return | ast.Break | ast.Continue):
        edit = source.splice(start, start, f"{text}\n{margin}", rank, _MISSING)
    else:
        edit = source.splice(end, end, f"\n{margin}{text}", rank, _MISSING)
    return edit._replace(adds_a_line=True)


def _missing_at_the_ends(
    function: ast.FunctionDef, source: Source, words: Vocabulary
) -> Iterator[Edit]:
    """A return at the end; and at the start, a `global` line or a variable's first value."""
    first, last = (
        function.body[is_docstring(function.body[0]) and len(function.body) > 1],
        function.body[-1],
    )
    if not isinstance(last, ast.Return):
        remark = "the function can end after this line, and then it returns nothing"
        for value in (*reversed(source.variables), "True", "False", "0", "1", "2"):
            yield _added(f"return {value}", Rank.UNLIKELY, last, source)._replace(remark=remark)
    parameters = [each.arg for each in source.all(ast.arg)]
    if shared := [n for n in source.variables if n in words.variables and n not in parameters]:
        yield _added(f"global {', '.join(shared)}", Rank.VERY_LIKELY, first, source, before=True)
    first_uses = {name.id: name for name in sorted(source.all(ast.Name), key=source.span)[::-1]}
    for name, use in first_uses.items():
        is_set = isinstance(use.ctx, ast.Store) and not isinstance(
            source.parents[use], ast.AugAssign
        )
        if not (is_set or name in parameters or name in words.globals):
            for value in ("0", "None", "[]", "1", "False", "True"):
                yield _added(f"{name} = {value}", Rank.LIKELY, first, source, before=True)


def _without_prints(function: ast.FunctionDef, source: Source) -> Iterator[Edit]:
    """Debug prints come in flocks. A print that names no given constant may be one."""
    texts = ((each, source.text(each)) for each in source.all(ast.Expr))
    prints = sorted(
        (source.span(each) for each, text in texts if re.fullmatch(r"print\((?![A-Z_]{3}).*", text))
    )
    if len(prints) > 1:
        kept = [source.between(end, start) for (_, end), (start, _) in pairwise(prints)]
        text = "pass".join(["", *kept, ""])
        yield source.splice(prints[0][0], prints[-1][1], text, Rank.UNLIKELY, _EXTRA)
