"""The search for an edit that makes failed checks pass, and breaks no other.

Such an edit shows the faulty line, and that those checks fail for one mistake. It is never shown.
The search is bounded in steps, so it finds the same on any machine.
"""

from collections import Counter
from dataclasses import replace

from autograder.checks.check import points_of
from autograder.grading.lines.case import Case, causes_of
from autograder.grading.lines.ranking import ranked_edits
from autograder.grading.lines.screening import Screen
from autograder.grading.lines.source import Edit, Rank
from autograder.grading.lines.traces import Tracer
from autograder.grading.lines.trial import A_SHORT_LOOK, Cure, Trial
from autograder.grading.version import Version

# Effort is counted in steps. Making an edit counts as steps too.
_EFFORT_IN_ALL = 26_000_000
_EFFORT_FOR_A_MISTAKE, _MORE_FOR_EACH_POINT = 8_000_000, 500_000
_MOST_FOR_A_LINE = 20_000_000  # where a cure would not change the score
_AN_EDIT = 300
_MOST_MISSES = 3
_REPEATED, _REPEATED_IF_COSTLY = 30, 130  # edits that are also tried in several places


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
        trial = Trial(version, case, Screen(version, case, failure))
        checks = version.suite.checks
        before = [check for check in case.passed if checks.index(check) < checks.index(target)]
        traces = self._tracer.traces(version, before or case.passed, target, failure)
        edits, repeats = ranked_edits(version, case.failures[target], traces)
        has_missed = self._misses[version.function]  # then no edit is likely to cure all
        worth_a_try = [edit for edit in edits if not has_missed or case.is_plausible(edit)]
        most = _REPEATED_IF_COSTLY if case.is_costly else _REPEATED
        best = trial.best_of(repeats.among(worth_a_try, most), allowance)
        best = best and _plainest_form(best, trial, worth_a_try)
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
        return min(self._effort_left, max(share * effort, A_SHORT_LOOK))


def _plainest_form(cure: Cure, trial: Trial, edits: list[Edit]) -> Cure:
    """So that the line which is named is one that has to change."""
    while cure.edit.also and cure.edit.also[0].adds_a_line == cure.edit.adds_a_line:
        first, *others = cure.edit.also
        fewer = trial.best_of([first._replace(also=tuple(others))], 0)
        if fewer is None or len(fewer.left) > len(cure.left):
            break
        cure = fewer
    if cure.edit.also and not cure.left:  # an edit of one line may be enough
        other = trial.best_of(edits, trial.spent + 4 * A_SHORT_LOOK)
        cure = other if other and not (other.left or other.edit.also) else cure
    if cure.edit.adds_a_line:  # an old line may be there to do its job
        near = [edit for edit in edits if _may_do_the_job_of(cure.edit, edit)]
        step = cure.edit.replacement.strip()
        near.sort(key=lambda edit: (not edit.moves_a_line, edit.replacement != step))
        other = trial.best_of(near, trial.spent + A_SHORT_LOOK)
        return other if other and not other.left else cure
    return cure


def _may_do_the_job_of(new_line: Edit, edit: Edit) -> bool:
    """One that is close by; or a likely one of a line that sets the same thing."""
    if edit.adds_a_line or edit.rank > Rank.UNLIKELY:
        return False
    is_likely = edit.rank <= Rank.LIKELY
    reach = 3 if is_likely or edit.moves_a_line else 1
    text = edit.statement.text.split("\n")[edit.line - edit.statement.lines.start]
    sets_the_same = text.split()[:1] == new_line.replacement.split()[:1]
    return abs(edit.line - new_line.line) <= reach or (is_likely and sets_the_same)
