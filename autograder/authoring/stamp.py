"""A digest of all that `regenerate` read and wrote, so that an export need not do it again."""

import hashlib
from pathlib import Path

from autograder.course.layout import Assignment
from autograder.files import read_text


def stamp_file(assignment: Assignment) -> Path:
    return assignment.staff / "regenerated.sha256"


def stamp(assignment: Assignment) -> str:
    course = assignment.course
    others = {other.handout_source for other in course.assignments.values() if other != assignment}
    paths = [
        *(assignment.skeleton.with_name(file) for file in assignment.files),
        assignment.own_skeleton,
        assignment.handout,
        assignment.staff / "staging.py",
        *assignment.figures.glob("*.svg"),
        *assignment.expected_outputs.glob("[!.]*"),
        *set(assignment.handout_source.parent.glob("*.md")) - others,
    ]
    texts = {p.relative_to(course.root).as_posix(): read_text(p) for p in paths if p.is_file()}
    settings = course.settings.title, course.settings.short_labels, assignment.fingerprint
    return hashlib.sha256(ascii([settings, sorted(texts.items())]).encode()).hexdigest() + "\n"


def is_untouched(assignment: Assignment) -> bool:
    file = stamp_file(assignment)
    return file.is_file() and read_text(file) == stamp(assignment)
