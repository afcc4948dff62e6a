"""From diagnoses to a Result: the only place where points are added up.

A check that fails loses its points. Checks that are shown to fail for one and the same mistake
lose at most the course's cap between them. Deductions come off last.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from autograder.checks.check import Check, points_of
from autograder.grading.diagnosis import Diagnosis
from autograder.grading.inspection import Inspection
from autograder.result import CheckResult, Finding, FunctionScore, Result
from autograder.submission.program.helpers import own_statements
from autograder.submission.program.program import Program
from autograder.submission.program.review import reasons_for_review

_SHOWN_OF_A_HIDDEN_CHECK = ("status", "mistake", "step", "blocked_by")
_FEWEST_LINES_WRITTEN = 8


def score(
    program: Program,
    inspection: Inspection,
    checks: list[Check],
    diagnoses: list[Diagnosis],
    isolation: str,
    whole: bool,
) -> Result:
    """`whole` says that `checks` are all there are, and so that deductions apply."""
    assignment, submission = program.spec.assignment, program.submission
    extra = assignment.settings.extra_credit
    names = [n for n in assignment.rubric if not (whole and n in inspection.not_started & {*extra})]
    failed = dict(_charged(diagnoses, program))
    results = {
        check: failed.get(check) or _result(check, 0, {"status": "passed"})
        for name in names
        for check in checks
        if check.function == name
    }
    functions = [
        FunctionScore(
            name,
            _total([result.score for result in own]),
            _total([result.max_score for result in own]),
            started=name not in inspection.not_started,
            extra_credit=name in extra,
        )
        for name in names
        if (own := [result for result in results.values() if result.function == name])
    ]
    findings = [finding for each in diagnoses if (finding := _finding(each, results))]
    findings.sort(key=lambda finding: finding.function in inspection.not_started)
    blocked = [result.id for result in results.values() if result.status == "blocked"]
    deductions = inspection.deductions if whole else []
    earned = _total([*(f.score for f in functions), *(-d.points for d in deductions)])
    most = _total([function.max_score for function in functions if not function.extra_credit])
    notes = [*submission.notes, *inspection.notes]
    if whole and (unseen := assignment.settings.points - most) > 1e-3:
        notes.append(f"Hidden checks of the same rules add up to {unseen:g} more when you hand in.")
    return Result(
        assignment=assignment.name,
        title=assignment.settings.title,
        file=submission.file,
        score=max(0.0, earned),
        max_score=most,
        isolation=isolation,
        sha256=submission.sha256,
        course=assignment.fingerprint,
        checks=list(results.values()),
        deductions=deductions,
        notes=notes,
        functions=functions,
        findings=findings,
        fix_first=next(iter([finding.checks[0] for finding in findings] + blocked), ""),
        lower_bound=bool(blocked),
        needs_review=[*reasons_for_review(program), *_hardly_judged(findings, program)],
        partners=program.partners,
        source=submission.source,
        cells=submission.cells,
    )


def _charged(diagnoses: list[Diagnosis], program: Program) -> Iterator[tuple[Check, CheckResult]]:
    settings = program.spec.assignment.settings
    spent: defaultdict[object, float] = defaultdict(float)
    for diagnosis in diagnoses:
        spent[id(diagnosis)] = points_of(
            c for c in diagnosis.uncured if not diagnosis.failures[c].is_excused
        )
        for check, failure in diagnosis.failures.items():
            caps: dict[object, float] = {}
            is_cured = diagnosis.edit is not None and check not in diagnosis.uncured
            if is_cured and settings.has_cap(check.function):
                caps[id(diagnosis)] = settings.cap(check.function)
            if named := failure.explained:
                caps[named.name] = settings.cap(check.function, named.is_slip)
            most = 0 if failure.is_excused else check.points
            cost = max(0, min([most, *(cap - spent[key] for key, cap in caps.items())]))
            for key in caps:
                spent[key] += cost
            yield check, _result(check, cost, _shown(check, diagnosis.evidence(check), program))


def _shown(check: Check, evidence: dict[str, Any], program: Program) -> dict[str, Any]:
    if check.hidden:
        # All else may quote the hidden input. A crash's hint quotes the student's exception.
        kept = {name: evidence[name] for name in _SHOWN_OF_A_HIDDEN_CHECK if name in evidence}
        if evidence["status"] == "failed" and "call" in evidence:
            kept["hint"] = evidence.get("hint", "")
        ending = {"limit": "did not finish", "error": "crashed"}.get(kept["status"], "went wrong")
        return kept | {"message": f"{check.function} {ending} in a hidden check. {check.title}"}
    lines = range(1, program.submission.source.count("\n") + 2)
    return evidence | {key: None for key in ("line", "seen_at") if evidence.get(key) not in lines}


def _result(check: Check, cost: float, evidence: dict[str, Any]) -> CheckResult:
    return CheckResult(
        id=check.id,
        function=check.function,
        score=round(check.points - cost, 4),
        max_score=check.points,
        title=check.title,
        hidden=check.hidden,
        **evidence,
    )


def _finding(diagnosis: Diagnosis, results: dict[Check, CheckResult]) -> Finding | None:
    shown = [results[check] for check in diagnosis.failures if check in results]
    if not (own := [result for result in shown if result.status != "blocked"]):
        return None
    return Finding(
        function=own[0].function,
        message=own[0].message,
        cost=_total([result.max_score - result.score for result in own]),
        checks=[result.id for result in own],
        name=own[0].mistake,
        step=own[0].step,
        line=own[0].line,
        seen_at=own[0].seen_at,
    )


def _hardly_judged(findings: list[Finding], program: Program) -> Iterator[str]:
    """One mistake should cost a quarter at most. If no edit cured it, it may hide right work."""
    settings = program.spec.assignment.settings
    for finding in findings:
        points = settings.functions.get(finding.function, float("inf"))
        if finding.cost > max(points / 4, settings.cap(finding.function)):
            written = sum(len(each.lines) for each in own_statements(program, finding.function))
            stub = program.spec.skeleton.definitions.get(finding.function)
            if written >= _FEWEST_LINES_WRITTEN + (len(stub.lines) if stub else 0):
                yield (
                    f"{finding.function} is written, but could hardly be judged:"
                    f" one mistake cost {finding.cost:g} of its {points:g} points."
                )


def _total(points: list[float]) -> float:
    return round(float(sum(points)), 4)
