"""Which function each check counts towards, and what it is worth."""

import re
from itertools import accumulate, pairwise
from pathlib import Path

import msgspec

from autograder.course.layout import Assignment
from autograder.errors import CourseError
from autograder.files import read_text


def function_named_in(test: str, functions: list[str]) -> str:
    """The one whose name comes first in the name of a test, and of these the longest."""
    found = []
    for function in functions:
        word = function.rpartition(".")[2].strip("_").lower()
        if match := re.search(
            rf"(?<![a-z0-9]){re.escape(word)}(e?s|e?d|.?ing)?(?![a-z0-9])", test.lower()[4:]
        ):
            found.append((match.start(), -len(word), function))
    return min(found)[2] if found else ""


def share_out(total: float, weights: list[float]) -> list[float]:
    """Short numbers in proportion to the weights, which add up to exactly `total`."""
    whole = sum(weights)
    digits = 2 if total * min(weights) / whole >= 0.05 else 4
    ends = [round(total * part / whole, digits) for part in accumulate(weights)]
    return [round(end - start, 4) for start, end in pairwise([0, *ends[:-1], total])]


def shares_file(assignment: Assignment) -> Path:
    """The points of the public checks, where a student kit cannot work them out."""
    return assignment.expected_outputs / "points.json"


def stored_shares(assignment: Assignment) -> dict[str, float]:
    file = shares_file(assignment)
    if assignment.solution.exists() or not file.is_file():
        return {}
    try:
        return msgspec.json.decode(read_text(file), type=dict[str, float])
    except msgspec.DecodeError as error:
        raise CourseError(f"{file} is damaged. Get a fresh copy of it.") from error
