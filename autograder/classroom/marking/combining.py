"""What all the markers together say about one hand-in."""

from collections import defaultdict
from dataclasses import dataclass

from autograder.classroom.marking.marks import MarkRow
from autograder.classroom.marking.versions import Versions
from autograder.report.text import format_points


@dataclass(frozen=True)
class Marking:
    marks: list[MarkRow]
    points: dict[str, float]
    """For each item on which its markers agree. Their points are never added up."""
    disputes: dict[str, str]
    """For each other item, who gave what."""
    stale: set[MarkRow]
    """The marks that were made for another version of the hand-in."""


def combine(marks: list[MarkRow], version: str, versions: Versions) -> Marking:
    given: dict[str, list[tuple[str, float]]] = defaultdict(list)
    for mark in marks:
        if mark.points is not None:
            given[mark.item].append((mark.marker, mark.points))
    points, disputes = {}, {}
    for item, votes in given.items():
        if len({value for _, value in votes}) == 1:
            points[item] = votes[0][1]
        else:
            said = ", ".join(f"{marker} gave {format_points(value)}" for marker, value in votes)
            disputes[item] = f"The markers disagree on {item}: {said}."
    stale = {mark for mark in marks if version and version not in (versions[mark.id] or [version])}
    return Marking(marks, points, disputes, stale)
