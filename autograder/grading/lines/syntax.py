"""Edits of a line that Python cannot read. Most do not parse either, and so cost no try."""

import re
from collections.abc import Iterator

from autograder.grading.lines.source import Edit, Rank
from autograder.submission.program.outline import Statement

_REWRITES = [
    (r"(?<![=!<>+-])=(?!=)", "=="),
    (r"=([<>!])", r"\1="),
    (r"else ?if", "elif"),
    (r"\belse\b", "elif"),
    (r"\belif\b", "else"),
    (r"(?<=\s)if\b", "while"),
    (r"&&", " and "),
    (r"\|\|", " or "),
    (r"!(?!=)", " not "),
    (r"([-+])\1", r" \1= 1"),
    (r"\bprint +(.*)", r"print(\1)"),
    (r"[;,]$", ":"),
    (r"[():\]]", ""),
    *((r"(?<=\S)(?=[ ,:)\]]|$)", mark) for mark in ":),]\"'"),
]


def syntax_edits(statement: Statement) -> Iterator[Edit]:
    """Python may notice an error a line late, so the line before it is tried too."""
    assert statement.broken is not None
    lines, place = statement.text.split("\n"), statement.broken.line - statement.lines.start
    margins = sorted({re.findall(r"^\s*", line)[0] for line in lines})
    written = [number for number, line in enumerate(lines[: place + 1]) if line.strip()]
    # A `break` or `continue` that is outside any loop may be inside an `if` that is meant as one.
    choices = [number for number in written if re.match(r"\s*if\b", lines[number])]
    is_a_jump = "loop" in statement.broken.message
    for number in reversed(choices * is_a_jump + written[-2:]):
        old, start = lines[number], sum(len(line.encode()) + 1 for line in lines[:number])
        others = [margin + old.lstrip() for margin in margins]
        for pattern, new in _REWRITES:
            matches = reversed(list(re.finditer(pattern, old)))
            others += [old[: m.start()] + m.expand(new) + old[m.end() :] for m in matches]
        line, end = statement.lines.start + number, start + len(old.encode())
        for other in others:
            yield Edit(
                Rank.EVIDENT, line, "Python cannot read this line", statement, start, end, other
            )
