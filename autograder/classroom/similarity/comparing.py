"""Feeding the class to the similarity search. Nothing here touches a grade."""

import time
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

from autograder.classroom.lms.download import read_download
from autograder.classroom.outcome import ClassOutcome
from autograder.classroom.store import Store
from autograder.course.layout import Assignment
from autograder.errors import Ungradable, UserError
from autograder.files import read_text

PAGE = "similarity.html"


def read_earlier(paths: list[str], assignment: Assignment) -> dict[str, str]:
    """The programs of earlier terms, each under its term and its author."""
    programs = {}
    for path in map(Path, paths):
        sources = {}
        for handin in read_download(path, assignment.settings.file).handins:
            with suppress(Ungradable):
                sources[handin.who] = handin.submission(assignment).source
        if not sources:
            raise UserError(f"--earlier {path} holds no program for {assignment.name}.")
        for who, source in sources.items():
            name = f"{path.name}: {who}"
            programs[f"{path}: {who}" if name in programs else name] = source
    return programs


def _course_solutions(assignment: Assignment) -> dict[str, str]:
    """A student may have found them, since a course's repository can be public."""
    paths = [assignment.solution, *sorted(assignment.staff.glob("alternatives/*.py"))]
    return {
        f"The course's solution {path.name}": read_text(path) for path in paths if path.exists()
    }


def compare_programs(outcome: ClassOutcome, store: Store, earlier: list[str]) -> str:
    """The page of similar programs."""
    started = time.perf_counter()
    from autograder.classroom.similarity.pairs import find_similar, render_similarity

    programs, names = {}, {}
    teams: dict[str, set[str]] = defaultdict(set)
    for grade in outcome.grades:
        if (own := grade.student.entry) and own.result and grade.entry:
            programs[own.who.key] = store.load(own.result.digest).source
            names[own.who.key] = str(own.who if own.is_group else grade.who)
            # Only partners who agree are left out, or naming one's source would hide the copy.
            teams[grade.entry.who.key].add(own.who.key)
    partners = [frozenset(team) for team in teams.values() if len(team) > 1]
    assignment = outcome.assignment
    skeleton = read_text(assignment.skeleton) if assignment.skeleton.exists() else ""
    others = _course_solutions(assignment) | read_earlier(earlier, assignment)
    report = find_similar(programs, skeleton, partners, others)
    page = render_similarity(report, names)
    outcome.similar_pairs = len(report.pairs)
    outcome.similarity_seconds = time.perf_counter() - started
    return page
