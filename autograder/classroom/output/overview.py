"""index.html: how the class did, what to teach again, and what needs a person."""

from collections import Counter
from dataclasses import dataclass, field

from autograder.classroom.mistakes import SharedMistake, mistakes_in
from autograder.classroom.outcome import ClassOutcome
from autograder.classroom.output.reports import template
from autograder.classroom.store import Store
from autograder.result import Result

_BARS = 10
_LESSONS = 10
_LESSONS_A_FUNCTION = 3


@dataclass(frozen=True)
class Bar:
    label: str
    count: int


@dataclass
class Tally:
    """What the page needs from the stored results, which are read one at a time."""

    mistakes: Counter[SharedMistake] = field(default_factory=Counter)
    not_started: Counter[str] = field(default_factory=Counter)
    deductions: dict[str, float] = field(default_factory=dict)
    """By hand-in."""

    def add(self, key: str, result: Result) -> None:
        self.mistakes.update(sorted(mistakes_in(result)))
        self.not_started.update(one.name for one in result.functions if not one.started)
        self.deductions[key] = sum(deduction.points for deduction in result.deductions)

    @property
    def lessons(self) -> list[tuple[SharedMistake, int]]:
        """The commonest mistakes. One hard function must not crowd out the others."""
        shown: Counter[str] = Counter()
        lessons = []
        for mistake, number in self.mistakes.most_common():
            shown[mistake.function] += 1
            if shown[mistake.function] <= _LESSONS_A_FUNCTION:
                lessons.append((mistake, number))
        return lessons[:_LESSONS]


def render_overview(outcome: ClassOutcome, store: Store) -> str:
    tally = Tally()
    for key, result in {g.entry.who.key: g.result for g in outcome.grades if g.entry}.items():
        if result:
            tally.add(key, store.load(result.digest))
    bars = histogram(outcome.scores, outcome.rubric.max_score)
    return template("index.html").render(
        outcome=outcome, rubric=outcome.rubric, bars=bars, tally=tally
    )


def histogram(scores: list[float], max_score: float) -> list[Bar]:
    """Tenths of the maximum, then full marks and above."""
    counts = Counter(min(int(score * _BARS / (max_score or 1) + 1e-9), _BARS) for score in scores)
    full = f"{max_score:g}{'+' if any(score > max_score for score in scores) else ''}"
    labels = [*(f"{n * max_score / _BARS:g}\N{EN DASH}" for n in range(_BARS)), full]
    return [Bar(label, counts[n]) for n, label in enumerate(labels)]
