"""A class that Python cannot read, made readable, so that a syntax error costs only its method."""

import re
from itertools import pairwise

from autograder.submission.files.decoding import try_parsing
from autograder.submission.program.parsing import Broken, describe

_METHOD = re.compile(r"([ \t]+)def +(\w+)")


def salvage_class(lines: list[str], span: range, file: str) -> tuple[str, dict[str, Broken]]:
    """The class on these lines, where each unreadable method only says so, and those methods."""
    own = [lines[number - 1] for number in span]
    heads = [(place, match) for place, line in enumerate(own) if (match := _METHOD.match(line))]
    heads = [(place, match) for place, match in heads if match[1] == heads[0][1][1]]
    starts = [place - own[place - 1].lstrip().startswith("@") for place, _ in heads]
    broken = {}
    for (start, end), (_, head) in zip(pairwise([*starts, len(own)]), heads, strict=False):
        first = span.start + start
        error = try_parsing("\n" * (first - 2) + "\n".join(["class _:", *own[start:end]]))
        if isinstance(error, SyntaxError):
            block = describe(error, lines, first, span.start + end - 1)
            broken[head[2]] = Broken(head[2], first, block.line, block.message, block.is_doubtful)
            failure = f"raise SyntaxError('line {block.line} of {file} is not valid Python')"
            own[start:end] = [f"{head[0]}(*_, **__): {failure}", *[""] * (end - start - 1)]
    return "\n".join(own), broken
