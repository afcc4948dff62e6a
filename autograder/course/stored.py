"""The JSON files that `regenerate` stores among the expected outputs."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

import msgspec

from autograder.course.layout import Assignment


class Stored(msgspec.Struct):
    course: str
    """The fingerprint that it was made for."""


S = TypeVar("S", bound=Stored)


def load_stored(assignment: Assignment, names: Iterable[str], kind: type[S]) -> Iterator[S]:
    """Those of these files that are not missing, damaged or stale."""
    for name in names:
        try:
            data = (assignment.expected_outputs / name).read_bytes()
            stored = msgspec.json.decode(data, type=kind)
        except (OSError, msgspec.DecodeError):
            continue
        # A student kit cannot tell whether they are stale, and has nothing better.
        if stored.course == assignment.fingerprint or not assignment.solution.exists():
            yield stored
