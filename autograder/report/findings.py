"""The mistakes that a report lists, each with the checks that fail for it."""

from msgspec import Struct
from msgspec.structs import replace

from autograder.result import CheckResult, Finding, Result


class ReportEntry(Struct, frozen=True):
    """One mistake in a report."""

    finding: Finding
    check: CheckResult
    """The one whose evidence is shown."""
    others: list[CheckResult]


def entries(result: Result) -> list[ReportEntry]:
    """From the one to fix first. A function that is not started has no mistakes yet."""
    checks = {check.id: check for check in result.checks}
    unstarted = {function.name for function in result.functions if not function.started}
    found = [
        ReportEntry(finding, own[0], own[1:])
        for finding in findings_of(result)
        if (own := [checks[name] for name in finding.checks if name in checks])
        and finding.function not in unstarted
    ]
    return sorted(found, key=lambda entry: result.fix_first not in entry.finding.checks)


def findings_of(result: Result) -> list[Finding]:
    """Those of the result, and more for any failed checks that are in none.

    A result of release 1.0 has no findings. Its lines were not shown to be at fault.
    """
    listed = {name for finding in result.findings for name in finding.checks}
    groups: dict[tuple[str, object], list[CheckResult]] = {}
    for check in sorted(result.checks, key=lambda c: (c.id != result.fix_first, c.hidden)):
        if check.status not in ("passed", "blocked") and check.id not in listed:
            cause = check.mistake or (check.message, check.line)
            groups.setdefault((check.function, cause), []).append(check)
    return result.findings + [
        Finding(
            function=first.function,
            message=first.message or first.title,
            cost=_cost([first, *rest]),
            checks=[check.id for check in (first, *rest)],
            name=first.mistake,
            seen_at=first.line or first.seen_at,
        )
        for first, *rest in groups.values()
    ]


def narrowed(result: Result, checks: list[CheckResult]) -> list[Finding]:
    """The findings as far as they concern `checks`, with no word of any other check."""
    known = {check.id: check for check in checks}
    return [
        replace(finding, checks=own, cost=_cost([known[name] for name in own]))
        for finding in result.findings
        if (own := [name for name in finding.checks if name in known])
    ]


def _cost(checks: list[CheckResult]) -> float:
    return round(sum(check.max_score - check.score for check in checks), 4)
