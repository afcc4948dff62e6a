"""Pieces of a Result, for platforms that show a grade test by test."""

from msgspec.structs import replace

from autograder.report.findings import narrowed
from autograder.report.outline import out_of
from autograder.report.text import format_points, printable
from autograder.result import Result


def part_of(result: Result, function: str, hidden: bool) -> Result:
    """One function's public checks or its hidden ones, as if nothing else had been graded."""
    checks = [c for c in result.checks if (c.function, c.hidden) == (function, hidden)]
    score = round(sum(check.score for check in checks), 4)
    most = round(sum(check.max_score for check in checks), 4)
    own = [replace(f, score=score, max_score=most) for f in result.functions if f.name == function]
    return replace(
        result,
        title=function + ", hidden checks" * hidden,
        score=score,
        max_score=most,
        checks=checks,
        functions=own,
        findings=narrowed(result, checks),
        deductions=[],
        notes=[],
        partners=[],
        lower_bound=any(check.status == "blocked" for check in checks),
    )


def in_brief(part: Result) -> str:
    """All that there is to say of a part with no failure to show. Empty for any other."""
    if not part.checks:
        return f"{part.title} is optional, and was left out."
    if not any(function.started for function in part.functions):
        return f"{part.title}: {out_of(part)}. Not started."
    passed = all(check.status == "passed" for check in part.checks)
    return f"{part.title}: {out_of(part)}. All checks passed." * passed


def remarks(result: Result) -> list[str]:
    """What belongs to no check: deductions, notes and partners."""
    lines = [
        f"Deduction -{format_points(d.points)}: {d.reason}"
        + (f" ({result.place(d.line)})" if d.line else "")
        for d in result.deductions
    ]
    lines += [f"Note: {note}" for note in result.notes]
    lines += [f"Partners: {', '.join(result.partners)}"] * bool(result.partners)
    return [printable(line) for line in lines]
