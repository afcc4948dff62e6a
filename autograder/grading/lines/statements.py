"""Edits of whole statements: their kind, their order and their indentation."""

import ast
import re
from collections.abc import Iterator
from itertools import pairwise, permutations

from autograder.grading.lines.kinds import TRUTH
from autograder.grading.lines.source import Edit, Rank, Source
from autograder.grading.lines.vocabulary import Vocabulary
from autograder.submission.program.parsing import is_docstring

_KIND = "check that this is the right kind of statement here"
_EXTRA = "check whether this line belongs here"
_JUMPS = (ast.Return, ast.Break, ast.Continue)
_MOST_NAMES = 6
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
        may_unlink = any(source.text(each).endswith("= None") for each in statements)
        for statement in statements:
            yield from _other_keywords(statement, source)
            yield from _whole(statement, source)
            yield from _raised(statement, source, words)
            yield from () if may_unlink else _taken_off(statement, source, words)
            if not hasattr(statement, "body"):
                yield from _moved_sideways(statement, block, source)
        for first, second in pairwise(statements):
            # A jump would only cut the first off, and no variable can be read before it is set.
            if not isinstance(second, _JUMPS) and _could_run_at(first, second, source):
                yield _exchanged(first, second, source)
            if isinstance(first, ast.Assign) and isinstance(second, ast.Assign):
                yield from _at_once(first, second, source)
    if isinstance(source.tree, ast.FunctionDef):
        yield from _without_prints(source.tree, source)


def _exchanged(first: ast.stmt, second: ast.stmt, source: Source) -> Edit:
    """Of a block and a single line, it is the line that is out of place."""
    rank = Rank.EVIDENT if isinstance(first, _JUMPS) else Rank.POSSIBLE
    if hasattr(first, "body") and hasattr(second, "body"):
        rank = Rank.UNLIKELY
    edit = source.exchange(first, second, rank, "check the order of this statement and the next")
    if hasattr(first, "body") and not hasattr(second, "body"):
        remark = "check the order of this statement and the block above it"
        return edit._replace(line=edit.line + second.lineno - first.lineno, remark=remark)
    return edit


def _could_run_at(place: ast.stmt, statement: ast.stmt, source: Source) -> bool:
    names = [name for name in ast.walk(statement) if isinstance(name, ast.Name)]
    read = {name.id for name in names} - {n.id for n in names if isinstance(n.ctx, ast.Store)}
    return read.intersection(source.variables) <= set(source.values_at(place))


def _at_once(first: ast.Assign, second: ast.Assign, source: Source) -> Iterator[Edit]:
    """For a link that is overwritten just before it is followed."""
    targets = [source.text(each.targets[0]) for each in (first, second)]
    values = [source.text(each.value) for each in (first, second)]
    if targets[0] in values[1]:
        both = f"({targets[0]}), ({targets[1]}) = ({values[0]}), ({values[1]})"
        remark = "this line overwrites a value that the next line still needs"
        start, end = source.span(first)[0], source.span(second)[1]
        is_a_swap = targets == values[::-1]
        yield source.splice(start, end, both, Rank.EVIDENT if is_a_swap else Rank.UNLIKELY, remark)


def _other_keywords(statement: ast.stmt, source: Source) -> Iterator[Edit]:
    start, text = source.span(statement)[0], source.text(statement)
    word = re.split(r"\W", text, maxsplit=1)[0]
    for other in _KEYWORDS.get(word, ()):
        has_an_else = bool(getattr(statement, "orelse", None))
        rank = Rank.POSSIBLE if other == "elif" and not has_an_else else Rank.LIKELY
        if other == "while" and _changes_what_it_tests(statement):
            rank = Rank.VERY_LIKELY
        if word == "while":  # this ends any endless loop, whatever its cause
            rank = Rank.UNLIKELY
        edit = source.splice(start, start + len(word), other, rank, _KIND)
        yield edit._replace(moves_a_line=word == "elif")


def _whole(statement: ast.stmt, source: Source) -> Iterator[Edit]:
    match statement:
        case ast.For(iter=ast.Call(ast.Name(name)) | ast.Name(name) as items) if name != "range":
            remark = "check whether this loop changes what it goes through"
            yield source.replace(items, f"list({source.text(items)})", Rank.POSSIBLE, remark)
        case ast.If(orelse=[_, *_]):
            yield from _narrowed_else(statement, source)
        case ast.Return(None):
            yield from _with_a_value(statement, source)
    if not hasattr(statement, "body"):
        yield source.replace(statement, "pass", Rank.UNLIKELY, _EXTRA)


def _with_a_value(end: ast.Return, source: Source) -> Iterator[Edit]:
    """A bare `return` is odd as a function's last line, or beside one that gives a value."""
    is_last = source.parents[end] is source.tree
    is_odd = is_last or any(each.value for each in source.all(ast.Return))
    names = [each for each in source.values_at(end) if each.isidentifier()][:_MOST_NAMES]
    pairs = map(", ".join, permutations(names, 2)) if is_odd else ()
    for value in (*source.values, *pairs):
        rank = Rank.VERY_LIKELY + ("," in value) if is_odd else Rank.UNLIKELY
        yield source.replace(end, f"return {value}", rank, "this line returns nothing")


def _changes_what_it_tests(choice: ast.stmt) -> bool:
    names = [name for name in ast.walk(choice) if isinstance(name, ast.Name)]
    tested = {name.id for name in names if name.lineno == choice.lineno}
    return any(name.id in tested and isinstance(name.ctx, ast.Store) for name in names)


def _raised(statement: ast.stmt, source: Source, words: Vocabulary) -> Iterator[Edit]:
    """An exception that is only made, or is returned."""
    if isinstance(statement, ast.Expr | ast.Return) and statement.value:
        value = source.text(statement.value)
        if value.partition("(")[0] in words.caught:
            yield source.replace(statement, f"raise {value}", Rank.VERY_LIKELY, _KIND)


def _taken_off(statement: ast.stmt, source: Source, words: Vocabulary) -> Iterator[Edit]:
    """A list that moves on, where the program has a function that would unlink its head."""
    match statement:
        case ast.Assign([head], ast.Attribute(old, link) as step) if link in words.links:
            rank, remark = Rank.LIKELY, "this line takes a node off its list, and leaves it linked"
            is_its_top = f" {source.text(old)} = {source.text(head)}\n" in source.statement.text
            old = head if is_its_top else old
        case ast.Assign([head], ast.Call(ast.Name(), [old, *_]) as step):
            rank, remark = Rank.POSSIBLE, "check whether this call does what is needed here"
        case _:
            return
    for function in words.removers if source.text(head) == source.text(old) else ():
        if function != getattr(source.tree, "name", ""):
            yield source.replace(step, f"{function}({source.text(old)}, 0)", rank, remark)


def _narrowed_else(choice: ast.If, source: Source) -> Iterator[Edit]:
    """An `else` that should have a condition."""
    start = source.span(choice.body[-1])[1]
    gap = source.between(start, source.span(choice.orelse[0])[0])
    if word := re.search(rb"(?m)^\s*(else)", gap.encode()):
        tests = [source.text(each) for each in source.all(ast.Compare)]
        tests += [each for each in source.values_at(choice) if source.kind(each) & TRUTH]
        for test in tests:
            edit = source.splice(
                start + word.start(1), start + word.end(1), f"elif {test}", Rank.FAR_FETCHED, _KIND
            )
            yield edit._replace(moves_a_line=True)


def _moved_sideways(statement: ast.stmt, block: list[ast.stmt], source: Source) -> Iterator[Edit]:
    """Out of its block if it is the last there, or into the block just above it."""
    start, column = source.span(statement)[0], statement.col_offset
    margin = source.between(start - column, start)
    levels = sorted({each.col_offset for each in source.all(ast.stmt)} - {0, column}, reverse=True)
    follows_a_block = hasattr(block[max(0, block.index(statement) - 1)], "body")
    ends_the_first_turn = isinstance(statement, ast.Return) and isinstance(
        source.parents[statement], ast.For | ast.While
    )
    rank = Rank.VERY_LIKELY if ends_the_first_turn else Rank.POSSIBLE
    for level in levels if margin.isspace() else ():
        if follows_a_block if level > column else statement is block[-1]:
            remark = "check the indentation of this line"
            edit = source.splice(start - column, start, margin[0] * level, rank, remark)
            yield edit._replace(moves_a_line=True)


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
