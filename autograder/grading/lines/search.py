"""The search for an edit that makes failed checks pass, and breaks no other.

Such an edit shows the faulty line, and that those checks fail for one mistake. It is never shown.
The search is bounded in steps, so it finds the same on any machine.
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from autograder.checks.failure import CheckFailed
from autograder.checks.suite import Check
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
    """What is left looks like one new mistake, so the edit may only have swapped it for the old."""


class Search:
    """The searches for one submission, which share their effort."""

    def __init__(self) -> None:
        self._effort_left = _EFFORT_IN_ALL
        self._searches = 0
        self._misses: Counter[str] = Counter()
        self._tracer = Tracer()

    def cure(
        self,
        version: Version,
        passed: list[Check],
        failures: Failures,
        target: Check,
        is_costly: bool,
    ) -> Cure | None:
        """An edit with which `target` passes: if there is one, an edit with which all checks do."""
        if (allowance := self._allowance(version, failures, is_costly)) <= 0:
            return None
        version = replace(version, is_a_try=True)
        if (failure := version.run(target)) is None:  # with fresh sessions, for their log
            return None
        trial = _Trial(version, passed, failures, target, Screen(version, target, failure))
        checks = version.suite.checks
        before = [check for check in passed if checks.index(check) < checks.index(target)]
        traces = self._tracer.traces(version, before or passed[:PLAINEST_CHECKS], target, failure)
        edits = ranked_edits(version, failures[target], traces)
        has_missed = self._misses[version.function]  # then no edit is likely to cure all
        worth_a_try = [e for e in edits if not has_missed or _is_plausible(e, failure)]
        best = trial.best_of(worth_a_try, allowance)
        if best and best.edit.adds_a_line:  # a line next to the new one may be there to do its job
            line, untried = best.edit.line, worth_a_try[worth_a_try.index(best.edit) :]
            near = [e for e in untried if abs(e.line - line) <= (3 if e.moves_a_line else 1)]
            near = [e for e in near if e.rank <= Rank.UNLIKELY and not e.adds_a_line]
            other = trial.best_of(near, trial.spent + _A_SHORT_LOOK)
            best = other if other and not other.left else best
        self._effort_left -= trial.spent + _AN_EDIT * len(edits)
        self._searches += 1
        self._misses[version.function] += best is None
        return best

    def _allowance(self, version: Version, failures: Failures, is_costly: bool) -> float:
        """A program with several mistakes has more than slips. Each sign of that cuts the effort.

        That does not hold for a mistake that costs more than the cap.
        """
        if self._misses.total() >= _MOST_MISSES and not is_costly:
            return 0
        assignment = version.program.spec.assignment
        causes = {failure.cause for failure in failures.values() if not failure.is_symptom}
        is_cheap = sum(c.points for c in failures) < assignment.settings.cap(version.function)
        signs = [len(causes) > 2 and is_cheap, self._searches > 0, self._misses.total() > 0]
        share = 1 if is_costly else 1 / 4 ** sum(signs)
        effort = _EFFORT_FOR_A_MISTAKE + _MORE_FOR_EACH_POINT * assignment.rubric[version.function]
        effort = min(effort, _MOST_FOR_A_LINE if is_cheap else _EFFORT_IN_ALL)
        return min(self._effort_left, max(share * effort, _A_SHORT_LOOK))


class _Trial:
    """Tries edits against one failed check, and counts the effort."""

    def __init__(
        self,
        version: Version,
        passed: list[Check],
        failures: Failures,
        target: Check,
        screen: Screen,
    ) -> None:
        self._version, self._screen = version, screen
        self._passed, self._failures, self._target = list(passed), failures, target
        self._work_at_start, self._characters = version.sandbox.work, 0

    @property
    def spent(self) -> int:
        return self._version.sandbox.work - self._work_at_start + _A_CHARACTER * self._characters

    def best_of(self, edits: list[Edit], allowance: float) -> Cure | None:
        failures, target = self._failures, self._target
        best: Cure | None = None
        for edit, edited in _edited(self._version, edits):
            self._characters += len(edit.statement.text)
            # To beat the best so far, it must also cure the first check that the best leaves.
            needed = [*(list(best.left)[:1] if best else []), target]
            works = self._screen.is_promising(edit, edited) and not any(map(edited.run, needed))
            works = works and self._breaks_nothing(edited)
            left = self._left_by(edit, edited) if works else failures
            if not left:
                return Cure(edit, edited.program, left)
            is_better = target not in left and len(left) < len(best.left if best else failures)
            if is_better and _is_believable(edit, target, failures, left):
                best = Cure(edit, edited.program, left, _is_a_guess(edit, failures, left))
                if not best.is_a_guess:
                    allowance = min(allowance, self.spent + 2 * _A_SHORT_LOOK)
            if self.spent >= allowance:
                break
        return best

    def _breaks_nothing(self, edited: Version) -> bool:
        """A check that one edit breaks is run first from then on: the next may well break it."""
        if broken := next(filter(edited.run, self._passed), None):
            self._passed.sort(key=lambda check: check is not broken)
        return broken is None

    def _left_by(self, edit: Edit, edited: Version) -> Failures:
        """The checks that still fail; or all, as soon as it is plain that the edit is no cure."""
        left: Failures = {}
        for check in self._failures:
            if failure := edited.run(check):
                left[check] = failure
                is_telling = edit.adds_a_line or not (failure.is_symptom or failure.is_last_resort)
                if is_telling and not _is_believable(edit, self._target, self._failures, left):
                    return self._failures
        return counted_once(left)


def _is_believable(edit: Edit, target: Check, before: Failures, after: Failures) -> bool:
    """For an edit that cures only some checks, which an edit of a right line can do by luck."""
    if edit.adds_a_line:  # the lines of the other mistakes would move
        return False
    cured = sum(check.points for check in before if check not in after)
    others = [check for check in after if not after[check].is_symptom]
    if edit.rank == Rank.EVIDENT or (others and cured > 2 * sum(check.points for check in after)):
        return True
    failure = before[target]
    are_apart = all(after[check].cause == before[check].cause != failure.cause for check in others)
    return _is_plausible(edit, failure) and bool(others) and are_apart


def _is_a_guess(edit: Edit, before: Failures, after: Failures) -> bool:
    causes = {failure.cause for failure in after.values() if not failure.is_symptom}
    is_new = causes.isdisjoint(failure.cause for failure in before.values())
    return edit.rank > Rank.VERY_LIKELY and len(causes) == 1 and is_new


def _is_plausible(edit: Edit, failure: CheckFailed) -> bool:
    return edit.rank <= Rank.POSSIBLE or edit.line == failure.evidence.get("line")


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
