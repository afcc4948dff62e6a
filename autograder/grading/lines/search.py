"""The search for an edit that makes failed checks pass, and breaks no other.

Such an edit shows the faulty line, and that those checks fail for one mistake. It is never shown.
The search is bounded in steps, so it finds the same on any machine.
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from autograder.grading.lines.case import Case, causes_of, points_of
from autograder.grading.lines.ranking import ranked_edits
from autograder.grading.lines.screening import Screen
from autograder.grading.lines.source import Edit, Rank
from autograder.grading.lines.traces import PLAINEST_CHECKS, Tracer
from autograder.grading.version import Failures, Version, counted_once
from autograder.submission.program.program import Program

# Effort is counted in steps. Making and compiling an edit count as steps too.
_EFFORT_IN_ALL = 26_000_000
_EFFORT_FOR_A_MISTAKE, _MORE_FOR_EACH_POINT = 8_000_000, 500_000
_MOST_FOR_A_LINE = 20_000_000  # where a cure would not change the score
_A_SHORT_LOOK = 1_250_000
_MOST_MISSES, _MOST_RUNAWAYS = 3, 8
_A_CHARACTER, _AN_EDIT = 5, 300
_COMPILED_AT_ONCE = 20


@dataclass
class Cure:
    edit: Edit
    program: Program
    """With the edit made."""
    left: Failures
    """The checks that still fail."""
    is_a_guess: bool = False
    """They may fail because of the edit."""


class Search:
    """The searches for one submission, which share their effort."""

    def __init__(self) -> None:
        self._effort_left = _EFFORT_IN_ALL
        self._searches = 0
        self._misses: Counter[str] = Counter()
        self._tracer = Tracer()

    def cure(self, version: Version, case: Case) -> Cure | None:
        """An edit that helps: if there is one, an edit with which all checks pass."""
        if (allowance := self._allowance(version, case)) <= 0:
            return None
        version, target = replace(version, is_a_try=True), case.target
        if (failure := version.run(target)) is None:  # with fresh sessions, for their log
            return None
        trial = _Trial(version, case, Screen(version, target, failure))
        checks = version.suite.checks
        before = [check for check in case.passed if checks.index(check) < checks.index(target)]
        plainest = before or case.passed[:PLAINEST_CHECKS]
        traces = self._tracer.traces(version, plainest, target, failure)
        edits = ranked_edits(version, case.failures[target], traces)
        has_missed = self._misses[version.function]  # then no edit is likely to cure all
        worth_a_try = [edit for edit in edits if not has_missed or case.is_plausible(edit)]
        best = trial.best_of(worth_a_try, allowance)
        if best and best.edit.adds_a_line:  # a line next to the new one may be there to do its job
            line, untried = best.edit.line, worth_a_try[worth_a_try.index(best.edit) :]
            near = [e for e in untried if abs(e.line - line) <= (3 if e.moves_a_line else 1)]
            near = [e for e in near if e.rank <= Rank.UNLIKELY and not e.adds_a_line]
            near.sort(key=lambda edit: not edit.moves_a_line)
            other = trial.best_of(near, trial.spent + _A_SHORT_LOOK)
            best = other if other and not other.left else best
        self._effort_left -= trial.spent + _AN_EDIT * len(edits)
        self._searches += 1
        self._misses[version.function] += best is None
        return best

    def _allowance(self, version: Version, case: Case) -> float:
        """A program with several mistakes has more than slips. Each sign of that cuts the effort.

        That does not hold for a mistake that costs more than the cap.
        """
        if self._misses.total() >= _MOST_MISSES and not case.is_costly:
            return 0
        assignment = version.program.spec.assignment
        is_cheap = points_of(case.failures) < case.cap
        is_scattered = len(causes_of(case.failures)) > 2 and is_cheap
        signs = [is_scattered, self._searches > 0, self._misses.total() > 0]
        share = 1 if case.is_costly else 1 / 4 ** sum(signs)
        effort = _EFFORT_FOR_A_MISTAKE + _MORE_FOR_EACH_POINT * assignment.rubric[version.function]
        effort = min(effort, _MOST_FOR_A_LINE if is_cheap else _EFFORT_IN_ALL)
        return min(self._effort_left, max(share * effort, _A_SHORT_LOOK))


class _Trial:
    """Tries edits against one failed check, and counts the effort."""

    def __init__(self, version: Version, case: Case, screen: Screen) -> None:
        self._version, self._case, self._screen = version, case, screen
        self._passed = list(case.passed)
        self._work_at_start, self._characters = version.sandbox.work, 0

    @property
    def spent(self) -> int:
        return self._version.sandbox.work - self._work_at_start + _A_CHARACTER * self._characters

    def best_of(self, edits: list[Edit], allowance: float) -> Cure | None:
        case = self._case
        best: Cure | None = None
        settled_line = None
        for edit, edited in _edited(self._version, edits):
            self._characters += len(edit.statement.text)
            if edit.line == settled_line and edit.rank > Rank.LIKELY:
                continue
            to_beat = best.left if best else case.failures
            if self._screen.is_promising(edit, edited) and self._works(edited, best):
                left = self._left_by(edit, edited)
                if not left:
                    return Cure(edit, edited.program, left)
                if len(left) < len(to_beat) and case.is_helped(edit, left):
                    best = Cure(edit, edited.program, left, case.is_a_guess(edit, left))
                    if case.is_settled_by(edit, left):
                        allowance = min(allowance, self.spent + 2 * _A_SHORT_LOOK)
                        settled_line = edit.line
            if self.spent >= allowance:
                break
        return best

    def _works(self, edited: Version, best: Cure | None) -> bool:
        """To beat the best so far, it must also cure the first check that the best leaves."""
        if best and edited.run(next(iter(best.left))):
            return False
        wary = replace(edited, most_runaways=self._screen.runaways + 2)
        return not all(map(wary.run, self._case.witnesses)) and self._breaks_nothing(edited)

    def _breaks_nothing(self, edited: Version) -> bool:
        """A check that one edit breaks is run first from then on: the next may well break it."""
        if broken := next(filter(edited.run, self._passed), None):
            self._passed.sort(key=lambda check: check is not broken)
        return broken is None

    def _left_by(self, edit: Edit, edited: Version) -> Failures:
        """The checks that still fail; or all, as soon as it is plain that the edit is no help."""
        left: Failures = {}
        for check in self._case.failures:
            if failure := edited.run(check):
                left[check] = failure
                is_telling = edit.adds_a_line or not (failure.is_symptom or failure.is_last_resort)
                if is_telling and not self._case.is_helped(edit, left):
                    return self._case.failures
        return counted_once(left)


def _edited(version: Version, edits: list[Edit]) -> Iterator[tuple[Edit, Version]]:
    """Compiled a few at a time, which is much faster than one between each two calls."""
    seen = {edit.statement.text for edit in edits}
    for start in range(0, len(edits), _COMPILED_AT_ONCE):
        ready = []
        for edit in edits[start : start + _COMPILED_AT_ONCE]:
            if (text := edit.new_text) not in seen:
                seen.add(text)
                with suppress(SyntaxError):
                    ready.append((edit, version.program.with_statement(edit.statement, text)))
        for edit, program in ready:
            yield edit, replace(version, program=program, most_runaways=_MOST_RUNAWAYS)
