"""Cutting a flood of output down to what can matter, before it costs time and memory."""

from itertools import groupby

from autograder.checks.output.transcript import lines_of
from autograder.checks.output.wording import LONGEST_LINE, Wording

_MOST_CHARACTERS = 1_000_000
_MOST_STRAYS = 10_000
_FEWEST_AT_AN_END = 6  # a line in the student's own words is next to a given one, or nearly
_MOST_LINES = 50_000


def is_flood(output: str) -> bool:
    return len(output) >= _MOST_CHARACTERS or output.count("\n") > _MOST_STRAYS


def abridge(output: str, templates: list[str]) -> str:
    """The lines that fit a template, and both ends of each run of other lines."""
    lines = lines_of(output)
    formal = set(Wording(templates).formal(list(set(lines))))
    runs = [list(run) for _, run in groupby(lines, formal.__contains__)]
    stray_runs = sum(run[0] not in formal for run in runs)
    end = max(_FEWEST_AT_AN_END, _MOST_STRAYS // (2 * stray_runs or 1))
    kept = []
    for run in runs:
        kept += run if run[0] in formal or len(run) <= 2 * end else run[:end] + run[-end:]
    return "".join(f"{line[: LONGEST_LINE + 1]}\n" for line in kept[:_MOST_LINES])
