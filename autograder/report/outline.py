"""The top of a report, as text or as a page: the score, the next thing to do, and the functions."""

from msgspec import Struct

from autograder.report.findings import ReportEntry, entries
from autograder.report.text import clip, count, format_points
from autograder.result import CheckResult, Finding, FunctionScore, Result

LOWER_BOUND = (
    "Some checks need another of your functions. Fix that function first, and they will run. "
    "Your score may then be higher."
)


class Section(Struct, frozen=True):
    """One function, with its checks and its own mistakes."""

    function: FunctionScore
    checks: list[CheckResult]
    entries: list[ReportEntry]

    @property
    def state(self) -> str:
        if not self.function.started:
            return "unstarted"
        statuses = {check.status for check in self.checks} - {"passed"}
        return "failed" if statuses - {"blocked"} else "blocked" if statuses else "passed"

    @property
    def summary(self) -> str:
        if not self.function.started:
            return "not started"
        blocked = [check.blocked_by for check in self.checks if check.status == "blocked"]
        causes = ", ".join(dict.fromkeys(blocked))
        elsewhere = self.state == "failed" and not self.entries
        parts = [
            "extra credit" * self.function.extra_credit,
            count(len(self.entries), "mistake") * bool(self.entries),
            "fails for a mistake in another function" * elsewhere,
            f"{count(len(blocked), 'check')} waiting for {causes}" * bool(blocked),
        ]
        return "; ".join(filter(None, parts))


def sections(result: Result) -> list[Section]:
    checks: dict[str, list[CheckResult]] = {function.name: [] for function in result.functions}
    for check in result.checks:
        checks.setdefault(check.function, []).append(check)
    scores = {function.name: function for function in result.functions}
    listed = entries(result)
    return [
        Section(
            # A result that was stored without its functions still has their checks.
            scores.get(name)
            or FunctionScore(name, sum(c.score for c in own), sum(c.max_score for c in own)),
            own,
            [entry for entry in listed if entry.finding.function == name],
        )
        for name, own in checks.items()
    ]


def advice(result: Result, found: list[Section]) -> tuple[str, str]:
    """The one thing to do next: a few words of heading, and a sentence."""
    if listed := entries(result):
        finding = listed[0].finding
        place = f" ({result.place(finding.line)})" if finding.line else ""
        problem = finding.message.split("\n")[0]
        return "Fix first:", f"{finding.function}{place}. {clip(problem, 400)}"
    if unstarted := [section.function.name for section in found if section.state == "unstarted"]:
        first = next((c.function for c in result.checks if c.id == result.fix_first), unstarted[0])
        if len(unstarted) == len(found):
            return "Not started.", f"Begin with {first}."
        return "Next:", f"write {first}."
    if failed := [check for check in result.checks if check.status != "passed"]:
        return "Fix first:", f"{failed[0].blocked_by or failed[0].function}."
    if result.deductions:
        return "Fix first:", result.deductions[0].reason
    return ("All checks passed.", "") if result.checks else ("No checks were run.", "")


def score(result: Result) -> str:
    return "at least " * result.lower_bound + out_of(result)


def out_of(scored: Result | FunctionScore | CheckResult) -> str:
    return f"{format_points(scored.score)}/{format_points(scored.max_score)}"


def cost(finding: Finding) -> str:
    return f"-{format_points(finding.cost)}" if finding.cost > 0 else "(no extra cost)"
