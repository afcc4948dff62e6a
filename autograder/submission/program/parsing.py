"""Parsing a file so that a syntax error costs only the definition that it is in."""

import ast
import re

from msgspec import Struct

from autograder.errors import Ungradable
from autograder.submission.files.decoding import try_parsing
from autograder.submission.program.syntax_errors import doubtful_cause, in_words

_DEFINITION = re.compile(r" {0,3}(?:async\s+)?(?:def|class)\s+(\w+)")
_BLOCK_START = re.compile(r"(?!(?:else|elif|except|finally)\b)[^\s#]| def ")
# A line at the margin that may go on below: a header, an open bracket, a string.
_OPENER = re.compile(r"""[\w@'"].*[:=(\[{'"\\]|[@(\[{]| ?(def|class|if|for|while|try|with)\b""")
_MOST_ERRORS = 40
MOST_STATEMENTS = 2_000  # each is run again for every check


class Broken(Struct, frozen=True):
    """A top-level block that Python cannot read."""

    name: str | None
    first_line: int
    line: int
    message: str
    is_doubtful: bool = False
    """The student may have had a file that works, so a person should look."""


def parse(source: str) -> tuple[list[ast.stmt], list[Broken]]:
    """The top-level statements that parse, on their own lines, and the blocks that do not."""
    whole = try_parsing(source)
    lines = source.split("\n")
    starts = _block_starts(lines) if isinstance(whole, SyntaxError) else []
    if len(starts if isinstance(whole, SyntaxError) else whole) > MOST_STATEMENTS:
        raise Ungradable(f"The file has over {MOST_STATEMENTS:,} statements outside any function.")
    if not isinstance(whole, SyntaxError):
        return whole, []
    statements: list[ast.stmt] = []
    broken: list[Broken] = []
    index = 0
    while index < len(starts) - 1 and len(broken) < _MOST_ERRORS:
        end, outcome = _next_block(lines, starts, index)
        if isinstance(outcome, SyntaxError):
            broken.append(describe(outcome, lines, starts[index] + 1, starts[end]))
        else:
            statements += outcome
        index = end
    return statements, broken


def describe(error: SyntaxError, lines: list[str], first_line: int, last_line: int) -> Broken:
    names = (_DEFINITION.match(line) for line in lines[first_line - 1 : last_line])
    name = next((match[1] for match in names if match), None)
    line = min(max(error.lineno or first_line, first_line), last_line)
    if cause := doubtful_cause(lines[line - 1], "\n".join(lines[first_line - 1 : last_line])):
        return Broken(name, first_line, line, cause, is_doubtful=True)
    return Broken(name, first_line, line, in_words(error))


def is_docstring(node: ast.stmt) -> bool:
    is_constant = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return is_constant and isinstance(node.value.value, str)  # type: ignore[attr-defined]


def _block_starts(lines: list[str]) -> list[int]:
    """A stray line at the margin is a block of its own, unless a function goes on below it."""
    starts, is_above_a_body = [len(lines)], False
    for number, line in reversed(list(enumerate(lines))[1:]):
        if not _BLOCK_START.match(line):
            is_above_a_body |= bool(line.strip()) and not line.lstrip().startswith("#")
        elif _OPENER.match(line) or not is_above_a_body:
            starts += [] if lines[number - 1].startswith("@") else [number]
            is_above_a_body = False
    return [0, *reversed(starts)]


def _next_block(
    lines: list[str], starts: list[int], index: int
) -> tuple[int, list[ast.stmt] | SyntaxError]:
    """Where the block at `index` ends, and what it parses to.

    A line at the margin may be inside a string or brackets, so an open block is tried longer,
    up to the next definition.
    """
    first = starts[index]
    errors = []
    for end in range(index + 1, min(len(starts), index + 200)):
        outcome = try_parsing("\n" * first + "\n".join(lines[first : starts[end]]))
        if not isinstance(outcome, SyntaxError):
            return end, outcome
        errors.append(outcome)
        still_open = re.search("unterminated triple|never closed|EOF", outcome.msg)
        if not still_open or starts[end] == len(lines) or _DEFINITION.match(lines[starts[end]]):
            break
    if "triple" in errors[0].msg and "triple" not in errors[-1].msg:
        return index + len(errors), errors[-1]
    return index + 1, errors[0]
