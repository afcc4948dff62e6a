"""From verdicts to a Result: the only place where points are added up."""

from collections import defaultdict
from typing import Any

from autograder.checks.suite import Check
from autograder.grading.inspection import Inspection
from autograder.grading.judging import Verdict
from autograder.result import CheckResult, FunctionScore, Result
from autograder.submission.program.program import Program


def score(
    program: Program,
    inspection: Inspection,
    checks: list[Check],
    verdicts: dict[str, Verdict],
    isolation: str,
    whole: bool,
) -> Result:
    """`whole` says that `checks` are all there are, and so that deductions apply."""
    assignment, submission = program.spec.assignment, program.submission
    extra = assignment.settings.extra_credit
    names = [n for n in assignment.rubric if n not in extra or n not in inspection.not_started]
    results = []
    charged: defaultdict[str, float] = defaultdict(float)
    for check in [check for name in names for check in checks if check.function == name]:
        verdict = verdicts[check.id]
        cost = check.points if verdict else 0.0
        if verdict and verdict.explained:
            cap = assignment.settings.cap(check.function, verdict.explained.is_slip)
            cost = min(cost, cap - charged[verdict.explained.name])
            charged[verdict.explained.name] += cost
        results.append(_check_result(check, verdict, cost, submission.source.count("\n") + 1))
    functions = [
        FunctionScore(
            name,
            _total([result.score for result in own]),
            _total([result.max_score for result in own]),
            started=name not in inspection.not_started,
            extra_credit=name in extra,
        )
        for name in names
        if (own := [result for result in results if result.function == name])
    ]
    deductions = inspection.deductions if whole else []
    earned = _total([*(f.score for f in functions), *(-d.points for d in deductions)])
    most = _total([function.max_score for function in functions if not function.extra_credit])
    notes = [*submission.notes, *inspection.notes]
    if whole and most < assignment.settings.points:
        unseen = assignment.settings.points - most
        notes.append(
            f"Hidden checks of the same rules add {unseen:g} more points when you hand in."
        )
    return Result(
        assignment=assignment.name,
        title=assignment.settings.title,
        file=submission.file,
        score=max(0.0, earned),
        max_score=most,
        isolation=isolation,
        sha256=submission.sha256,
        course=assignment.fingerprint,
        checks=results,
        deductions=deductions,
        notes=notes,
        functions=functions,
        fix_first=_fix_first(results, inspection),
        lower_bound=any(result.status == "blocked" for result in results),
        partners=program.partners,
        source=submission.source,
        cells=submission.cells,
    )


def _total(points: list[float]) -> float:
    return round(float(sum(points)), 4)


def _check_result(check: Check, verdict: Verdict, cost: float, last_line: int) -> CheckResult:
    evidence: dict[str, Any] = dict(verdict.evidence) if verdict else {"status": "passed"}
    if verdict and cost <= 0:
        message = f"Fails only for a mistake that is already charged: {evidence['mistake']}."
        evidence = {"status": "passed", "message": message, "mistake": evidence["mistake"]}
    elif verdict and check.hidden and "call" in evidence:
        # All else may quote the hidden input. A crash's hint quotes the student's exception.
        kept = (
            ("status", "mistake", "hint")
            if evidence["status"] == "failed"
            else ("status", "mistake")
        )
        ending = {"limit": "did not finish", "error": "crashed"}.get(
            evidence["status"], "went wrong"
        )
        evidence = {name: evidence[name] for name in kept if name in evidence}
        evidence["message"] = f"{check.function} {ending} in a hidden check. {check.title}"
    elif verdict and check.hidden:
        evidence = {
            name: evidence[name] for name in ("status", "blocked_by", "mistake") if name in evidence
        }
        evidence["message"] = f"A hidden check of {check.function} did not pass. {check.title}"
    if not 0 < (evidence.get("line") or 0) <= last_line:
        evidence["line"] = None
    return CheckResult(
        id=check.id,
        function=check.function,
        score=round(check.points - cost, 4),
        max_score=check.points,
        title=check.title,
        hidden=check.hidden,
        **evidence,
    )


def _fix_first(results: list[CheckResult], inspection: Inspection) -> str:
    """The first failure that has evidence to act on, in a function that has been started."""
    failed = [result for result in results if result.status != "passed"]
    ranked = sorted(
        failed,
        key=lambda r: (bool(r.blocked_by), r.function in inspection.not_started, r.hidden),
    )
    return ranked[0].id if ranked else ""
