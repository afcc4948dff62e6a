"""Telling which failed checks come from the same mistake, and on which line it is."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from autograder.checks.check import Check, points_of
from autograder.grading.lines.case import Case, Trust, causes_of
from autograder.grading.lines.search import Search
from autograder.grading.lines.source import Edit
from autograder.grading.lines.trial import Cure
from autograder.grading.version import Failures, Version
from autograder.submission.program.program import Program


@dataclass
class Diagnosis:
    """One mistake, with the checks that fail for it. The first has the evidence to show."""

    failures: Failures
    edit: Edit | None = None
    """It makes all of them pass, but for those that are `uncured`."""
    uncured: frozenset[Check] = frozenset()
    """They fail in another way with the edit, and that may be the edit's own doing."""
    seen_in: Program | None = None
    """For one that is cured: the program with the edits before its own."""

    def evidence(self, check: Check) -> dict[str, Any]:
        """What the check found, with the line that the edit has shown."""
        evidence, edit = self.failures[check].evidence, self.edit
        noticed = evidence.get("line") or evidence.get("seen_at")
        # Almost any edit of an endless loop's own line stops it, so that is no sign.
        is_where_it_broke = edit and noticed == edit.line and evidence["status"] != "limit"
        if edit is None or (self.uncured and not is_where_it_broke):
            return evidence
        if edit.adds_a_line and evidence.get("line") and evidence.get("leak"):
            return evidence
        if edit.adds_a_line:
            return evidence | {"line": None, "seen_at": edit.line, "remark": edit.remark}
        if noticed == edit.line:
            remark = evidence.get("remark") or edit.remark
            return evidence | {"line": edit.line, "seen_at": None, "remark": remark}
        return evidence | {"line": edit.line, "seen_at": noticed, "remark": edit.remark}


def diagnose(
    version: Version, checks: list[Check], failures: Failures, search: Search
) -> tuple[list[Diagnosis], Version]:
    """The mistakes behind the failures, and the version with the edits that cure some."""
    left = {check: failure for check, failure in failures.items() if not check.hidden}
    hidden = {check: failure for check, failure in failures.items() if check.hidden}
    diagnoses: list[Diagnosis] = []
    if_unconfirmed = None
    for cure in _cures(version, [check for check in checks if not check.hidden], left, search):
        cured = {check: left[check] for check in _symptoms_last(left) if check not in cure.left}
        is_again = diagnoses and diagnoses[-1].edit and diagnoses[-1].edit.line == cure.edit.line
        seen_in = diagnoses[-1].seen_in if is_again else version.program
        if is_again:  # so the first edit of that line was not right
            cured = diagnoses.pop().failures | cured
        found = Diagnosis(cured, cure.edit, seen_in=seen_in)
        version = replace(version, program=cure.program)
        if (is_again or cure.trust is Trust.GUESS) and not if_unconfirmed:
            if_unconfirmed = diagnoses + _in_doubt(found, cure.left, left | hidden), version
        diagnoses.append(found)
        left = cure.left
    if if_unconfirmed and left:
        return if_unconfirmed
    if diagnoses:
        uncured = version.run_all(list(hidden))
        diagnoses[-1].failures |= {c: f for c, f in hidden.items() if c not in uncured}
        hidden = uncured
    return diagnoses + group_by_cause(left | hidden), version


def _cures(version: Version, checks: list[Check], left: Failures, search: Search) -> Iterator[Cure]:
    """One after another, each with the edits before it in place."""
    cap = version.program.spec.assignment.settings.cap(version.function)
    tried: set[object] = set()
    target = _next_target(left, tried, is_first=True)
    while target:
        alike = next(each.failures for each in group_by_cause(left) if target in each.failures)
        is_costly = points_of(alike) > cap
        passed = [check for check in checks if check not in left]
        if (cure := search.cure(version, Case(passed, left, target, cap, is_costly))) is None:
            tried.add(left[target].cause)
        else:
            yield cure
            if cure.edit.adds_a_line:  # the lines of any other mistake have moved
                return
            version, left = replace(version, program=cure.program), cure.left
        target = _next_target(left, tried, is_first=False)


def _in_doubt(found: Diagnosis, left: Failures, before: Failures) -> list[Diagnosis]:
    """A failure that shows only with a guessed edit is not reported as a mistake of its own."""
    telling = {check: failure.cause for check, failure in left.items() if not failure.is_symptom}
    others = causes_of(before) - causes_of(found.failures)
    apart = {c: f for c, f in before.items() if telling.get(c) == f.cause and f.cause in others}
    doubtful = {c: f for c, f in before.items() if c not in found.failures and c not in apart}
    in_doubt = replace(found, failures=found.failures | doubtful, uncured=frozenset(doubtful))
    return [in_doubt, *group_by_cause(apart)]


def _next_target(failures: Failures, tried: set[object], is_first: bool) -> Check | None:
    """A symptom is worth a search only if nothing else has failed. A slow stop never is."""
    for check in _symptoms_last(failures):
        failure = failures[check]
        if failure.cause not in tried and (is_first or not failure.is_symptom):
            return None if failure.is_a_slow_stop else check
    return None


def group_by_cause(failures: Failures) -> list[Diagnosis]:
    """Failures that look alike go together, and a mere symptom goes with the first mistake."""
    groups: dict[object, Failures] = {}
    for check in _symptoms_last(failures):
        cause = failures[check].cause
        if cause not in groups and (check.hidden or failures[check].is_symptom):
            cause = cause if failures[check].explained else next(iter(groups), cause)
        groups.setdefault(cause, {})[check] = failures[check]
    return [Diagnosis(group) for group in groups.values()]


def _symptoms_last(failures: Failures) -> list[Check]:
    return sorted(failures, key=lambda check: (check.hidden, failures[check].is_symptom))
