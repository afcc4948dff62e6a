"""The search for an edit that makes failed checks pass, and breaks no other.

Such an edit shows the faulty line, and that those checks fail for one mistake. It is never shown.
The search is bounded in steps, so it finds the same on any machine.
"""

from collections import Counter
from dataclasses import replace

from autograder.grading.lines.case import Case, causes_of
from autograder.grading.lines.plainest import plainest_form
from autograder.grading.lines.ranking import ranked_edits
from autograder.grading.lines.screening import Screen
from autograder.grading.lines.traces import Tracer
from autograder.grading.lines.trial import A_SHORT_LOOK, Cure, Trial
from autograder.grading.version import Version

# Effort is counted in steps. Making an edit counts as steps too.
_EFFORT_IN_ALL = 26_000_000
_EFFORT_FOR_A_MISTAKE, _MORE_FOR_EACH_POINT = 8_000_000, 500_000
_MOST_FOR_A_LINE, _MOST_FOR_SEVERAL_LINES = 20_000_000, 12_000_000  # where none is over the cap
_AN_EDIT = 300
_MOST_MISSES, _POINTS_OF_A_LONG_FUNCTION = 3, 20  # a long one is slow to search, and gets one fewer
_REPEATED, _REPEATED_IF_COSTLY = 30, 130  # edits that are also tried in several places


class Search:
    """The searches for one submission, which share their effort."""

    def __init__(self) -> None:
        self._spent = self._searches = 0
        self._misses: Counter[str] = Counter()
        self._tracer = Tracer()

    def cure(self, version: Version, case: Case) -> Cure | None:
        """An edit that helps: if there is one, an edit with which all checks pass."""
        if (allowance := self._allowance(version, case)) <= 0:
            return None
        version, target = replace(version, is_a_try=True), case.target
        if (failure := version.run(target)) is None:  # with fresh sessions, for their log
            return None
        trial = Trial(version, case, Screen(version, case, failure))
        checks = version.suite.checks
        before = [check for check in case.passed if checks.index(check) < checks.index(target)]
        traces = self._tracer.traces(version, before or case.passed, target, failure)
        edits, repeats = ranked_edits(version, case.failures[target], traces)
        has_missed = self._misses[version.function]  # then no edit is likely to cure all
        worth_a_try = [edit for edit in edits if not has_missed or case.is_plausible(edit)]
        most = _REPEATED_IF_COSTLY if case.is_costly else _REPEATED
        best = trial.best_of(repeats.among(worth_a_try, most), allowance)
        best = best and plainest_form(best, trial, worth_a_try)
        self._spent += trial.spent + _AN_EDIT * len(edits)
        self._searches += 1
        self._misses[version.function] += best is None
        return best

    def _allowance(self, version: Version, case: Case) -> float:
        """A program with several mistakes has more than slips. Each sign of that cuts the effort.

        That does not hold for a mistake that costs more than the cap.
        """
        points = version.program.spec.assignment.rubric[version.function]
        effort = _EFFORT_FOR_A_MISTAKE + _MORE_FOR_EACH_POINT * points
        if case.is_costly:
            return min(effort, _EFFORT_IN_ALL - self._spent)
        if self._misses.total() >= _MOST_MISSES - (points >= _POINTS_OF_A_LONG_FUNCTION):
            return 0
        has_several = self._searches > 0 or len(causes_of(case.failures)) > 2
        in_all = _MOST_FOR_SEVERAL_LINES if has_several else _MOST_FOR_A_LINE
        signs = (self._searches > 0) + (self._misses.total() > 0)
        return min(in_all - self._spent, max(effort / 4**signs, A_SHORT_LOOK))
