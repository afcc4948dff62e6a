"""Grading any number of submissions with checks that are collected once."""

from collections.abc import Callable, Iterable
from contextlib import closing
from typing import TypeVar

from autograder.checks.recordings import Recordings
from autograder.checks.suite import Check, with_suite
from autograder.course.layout import Assignment
from autograder.errors import UserError
from autograder.grading.inspection import inspect_program
from autograder.grading.judging import Court, Judge, Skip
from autograder.grading.scoring import score
from autograder.result import Result
from autograder.sandbox.sandbox import Sandbox, open_sandbox
from autograder.submission.program.program import Program, read_program
from autograder.submission.program.specification import Specification
from autograder.submission.submission import Submission

T = TypeVar("T")


class Grader:
    """Grades any number of submissions for one assignment. Get one from `with_grader`."""

    def __init__(self, spec: Specification, court: Court) -> None:
        self.spec = spec
        self.checks = court.suite.checks
        self.recordings = court.recordings
        self.sandbox = court.sandbox
        self._court = court

    def grade(
        self, submission: Submission, only: Iterable[str] = (), skip: Skip | None = None
    ) -> Result:
        """`only` may name functions or checks; then the rest, and deductions, are left out.

        `skip` is for an audit, which asks only which functions lose points.
        """
        return self.grade_program(read_program(submission, self.spec), list(only), skip)

    def grade_program(self, program: Program, only: list[str], skip: Skip | None = None) -> Result:
        checks = self._select(only) if only else self.checks
        try:
            inspection = inspect_program(program, self.sandbox)
            judge = Judge(self._court, program, inspection)
            judge.judge(checks, skip)
        finally:
            self.sandbox.dismiss()
        return score(program, inspection, checks, judge.verdicts, self.sandbox.isolation, not only)

    def _select(self, wanted: list[str]) -> list[Check]:
        def names(check: Check) -> set[str]:
            return {check.function, check.id, check.id.partition("[")[0]}

        for name in wanted:
            if not any(name in names(check) for check in self.checks):
                assignment = self.spec.assignment
                known = ", ".join(assignment.rubric)
                problem = f"{assignment.name} has no function or check called {name!r}."
                raise UserError(f"{problem} Its functions are: {known}.")
        return [check for check in self.checks if names(check).intersection(wanted)]


def with_grader(assignment: Assignment, work: Callable[[Grader], T]) -> T:
    """Collect the checks once, and do `work`. It is a callback because pytest's session is one."""
    with closing(open_sandbox(assignment)) as sandbox:
        return with_grader_in(sandbox, Specification(assignment), work)


def with_grader_in(sandbox: Sandbox, spec: Specification, work: Callable[[Grader], T]) -> T:
    with closing(Recordings(spec)) as recordings:
        return with_suite(
            spec.assignment,
            lambda suite: work(Grader(spec, Court(suite, sandbox, recordings))),
        )
