"""index.html: how the class did, what to teach again, and what needs a person."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from autograder.classroom.outcome import ClassOutcome
from autograder.classroom.output.reports import template
from autograder.classroom.store import Store
from autograder.files import write_atomically
from autograder.result import Result

_BARS = 10
_LESSONS = 10
_LESSONS_A_FUNCTION = 3


@dataclass(frozen=True)
class Bar:
    label: str
    count: int


@dataclass(frozen=True)
class Lessons:
    """Counts of hand-ins. A function that was never started teaches nothing about its checks."""

    handins: int
    checks: list[tuple[tuple[str, str], int]]
    """By function and title, the commonest failure first."""
    mistakes: list[tuple[str, int]]
    not_started: list[tuple[str, int]]


def write_overview(outcome: ClassOutcome, store: Store) -> None:
    marks = {grade.entry.who.key: grade.result for grade in outcome.grades if grade.entry}
    html = template("index.html").render(
        outcome=outcome,
        settings=outcome.assignment.settings,
        bars=histogram(outcome.scores, outcome.assignment.settings.points),
        lessons=tally(store.load(one.digest) for one in marks.values() if one),
    )
    write_atomically(outcome.out / "index.html", html)


def histogram(scores: list[float], max_score: float) -> list[Bar]:
    """Tenths of the maximum, then full marks and above."""
    counts = Counter(min(int(score * _BARS / (max_score or 1) + 1e-9), _BARS) for score in scores)
    full = f"{max_score:g}{'+' if any(score > max_score for score in scores) else ''}"
    labels = [*(f"{n * max_score / _BARS:g}\N{EN DASH}" for n in range(_BARS)), full]
    return [Bar(label, counts[n]) for n, label in enumerate(labels)]


def tally(results: Iterable[Result]) -> Lessons:
    checks: Counter[tuple[str, str]] = Counter()
    mistakes: Counter[str] = Counter()
    not_started: Counter[str] = Counter()
    handins = 0
    for result in results:
        handins += 1
        untouched = [function.name for function in result.functions if not function.started]
        failed = [
            check
            for check in result.checks
            if check.status not in ("passed", "blocked") and check.function not in untouched
        ]
        not_started.update(untouched)
        checks.update(sorted({(check.function, check.title or check.id) for check in failed}))
        mistakes.update(sorted({check.mistake for check in failed if check.mistake}))
    return Lessons(handins, _commonest(checks), mistakes.most_common(), not_started.most_common())


def _commonest(checks: Counter[tuple[str, str]]) -> list[tuple[tuple[str, str], int]]:
    """One broken function fails all its checks, and must not crowd out the other functions."""
    shown: Counter[str] = Counter()
    commonest = []
    for (function, title), number in checks.most_common():
        shown[function] += 1
        if shown[function] <= _LESSONS_A_FUNCTION:
            commonest.append(((function, title), number))
    return commonest[:_LESSONS]
