"""Telling which failed checks come from the same mistake, and on which line it is."""

from dataclasses import dataclass, replace
from typing import Any

from autograder.checks.suite import Check
from autograder.grading.lines.search import Search
from autograder.grading.lines.source import Edit
from autograder.grading.version import Failures, Version


@dataclass
class Diagnosis:
    """One mistake, with the checks that fail for it. The first has the evidence to show."""

    failures: Failures
    edit: Edit | None = None
    """It makes all of them pass, but for those that are `uncured`."""
    uncured: frozenset[Check] = frozenset()
    """They fail in another way with the edit, and that may be the edit's own doing."""

    def evidence(self, check: Check) -> dict[str, Any]:
        """What the check found, with the line that the edit has shown."""
        evidence, edit = self.failures[check].evidence, self.edit
        noticed = evidence.get("line") or evidence.get("seen_at")
        if edit is None or (self.uncured and noticed != edit.line):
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
    public = [check for check in checks if not check.hidden]
    left = {check: failure for check, failure in failures.items() if not check.hidden}
    cap = version.program.spec.assignment.settings.cap(version.function)
    diagnoses: list[Diagnosis] = []
    tried: set[object] = set()
    doubtful: Failures = {}
    while target := _next_target(left, tried, is_first=not (diagnoses or tried)):
        is_costly = (
            not tried and sum(check.points for check in group_by_cause(left)[0].failures) > cap
        )
        passed = [check for check in public if check not in left]
        cure = search.cure(version, passed, left, target, is_costly)
        if cure is None:
            tried.add(left[target].cause)
            continue
        cured = {check: left[check] for check in _symptoms_last(left) if check not in cure.left}
        if diagnoses and diagnoses[-1].edit and diagnoses[-1].edit.line == cure.edit.line:
            cured = diagnoses.pop().failures | cured
        diagnoses.append(Diagnosis(cured, cure.edit))
        doubtful = {check: left[check] for check in cure.left} if cure.is_a_guess else {}
        version, left = replace(version, program=cure.program), cure.left
    hidden = {check: failure for check, failure in failures.items() if check.hidden}
    if doubtful:
        diagnoses[-1].failures |= doubtful | hidden
        diagnoses[-1].uncured = frozenset(doubtful | hidden)
        return diagnoses, version
    if diagnoses:
        uncured = version.run_all(list(hidden))
        diagnoses[-1].failures |= {c: f for c, f in hidden.items() if c not in uncured}
        hidden = uncured
    return diagnoses + group_by_cause(left | hidden), version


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
