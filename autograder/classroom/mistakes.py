"""Naming a student's findings so that the same mistake has the same name across the class."""

from dataclasses import dataclass

from autograder.report.findings import entries
from autograder.result import Finding, Result


@dataclass(frozen=True, order=True)
class SharedMistake:
    function: str
    title: str

    def __str__(self) -> str:
        return f"{self.function}: {self.title}"


def mistakes_in(result: Result) -> dict[SharedMistake, Finding]:
    """A finding without a well-known name goes by the first check that it fails."""
    mistakes: dict[SharedMistake, Finding] = {}
    for entry in entries(result):
        finding, check = entry.finding, entry.check
        title = finding.name or f'fails "{check.title or check.id}"'
        mistakes.setdefault(SharedMistake(finding.function, title), finding)
    return mistakes
