"""Naming a student's findings so that the same mistake has the same name across the class."""

from dataclasses import dataclass

from autograder.result import Finding, Result


@dataclass(frozen=True, order=True)
class SharedMistake:
    function: str
    title: str

    def __str__(self) -> str:
        return f"{self.function}: {self.title}"


def mistakes_in(result: Result) -> dict[SharedMistake, Finding]:
    """A function that was never started has none."""
    rules = {check.id: check.title or check.id for check in result.checks}
    not_started = {function.name for function in result.functions if not function.started}
    mistakes: dict[SharedMistake, Finding] = {}
    for finding in result.findings or _failed_checks(result):
        if finding.function not in not_started:
            rule = next(filter(None, map(rules.get, finding.checks)), finding.message)
            title = finding.name or f'fails "{rule}"'
            mistakes.setdefault(SharedMistake(finding.function, title), finding)
    return mistakes


def _failed_checks(result: Result) -> list[Finding]:
    """The first release stored no findings."""
    return [
        Finding(
            function=check.function,
            message=check.message or check.title,
            cost=check.max_score - check.score,
            checks=[check.id],
            name=check.mistake,
            line=check.line,
        )
        for check in result.checks
        if check.status not in ("passed", "blocked")
    ]
