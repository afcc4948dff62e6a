"""Grading submissions: the way in to everything else in this folder."""

from collections.abc import Callable, Iterable
from contextlib import ExitStack, closing
from typing import TypeVar

from autograder.checking.inspection import inspect_program
from autograder.checking.judging import Court, Judge, Skip
from autograder.checking.recordings import Recordings
from autograder.checking.scoring import score
from autograder.checking.suite import Check, Suite, with_suite
from autograder.course.layout import Assignment
from autograder.errors import Ungradable, UserError
from autograder.intake.submission import Submission
from autograder.program.blueprint import Blueprint
from autograder.program.reading import Program
from autograder.result import Result
from autograder.sandbox.sandbox import Sandbox

T = TypeVar("T")


class Grader:
    """Grades any number of submissions for one assignment. Get one from `with_grader`."""

    def __init__(self, blueprint: Blueprint, court: Court) -> None:
        self.blueprint = blueprint
        self.checks = court.suite.checks
        self.recordings = court.recordings
        self._court = court

    def grade(
        self, submission: Submission, only: Iterable[str] = (), skip: Skip | None = None
    ) -> Result:
        """`only` may name functions or checks; then the rest, and deductions, are left out.

        `skip` is for an audit, which asks only which functions lose points.
        """
        wanted = list(only)
        checks = self._select(wanted) if wanted else self.checks
        sandbox = self._court.sandbox
        try:
            program = Program(submission, self.blueprint)
        except RecursionError as error:
            raise Ungradable(f"{submission.file} is too deeply nested to be read.") from error
        try:
            inspection = inspect_program(program, sandbox)
            judge = Judge(self._court, program, inspection)
            judge.judge(checks, skip)
        finally:
            sandbox.dismiss()
        return score(program, inspection, checks, judge.verdicts, sandbox.isolation, not wanted)

    def _select(self, wanted: list[str]) -> list[Check]:
        def names(check: Check) -> set[str]:
            return {check.function, check.id, check.id.partition("[")[0]}

        for name in wanted:
            if not any(name in names(check) for check in self.checks):
                assignment = self.blueprint.assignment
                known = ", ".join(assignment.rubric)
                problem = f"{assignment.name} has no function or check called {name!r}."
                raise UserError(f"{problem} Its functions are: {known}.")
        return [check for check in self.checks if names(check).intersection(wanted)]


def open_sandbox(assignment: Assignment) -> Sandbox:
    return Sandbox(assignment.course.settings.limits, [assignment.course.root])


def with_grader(assignment: Assignment, work: Callable[[Grader], T]) -> T:
    """Collect the checks once, and do `work`. It is a callback because pytest's session is one."""
    with ExitStack() as stack:

        def new_sandbox() -> Sandbox:
            return stack.enter_context(closing(open_sandbox(assignment)))

        sandbox = new_sandbox()  # first, so that it starts up while pytest collects
        blueprint = Blueprint(assignment)

        def with_court(suite: Suite) -> T:
            return work(
                Grader(blueprint, Court(suite, sandbox, Recordings(blueprint, new_sandbox)))
            )

        return with_suite(assignment, with_court)


def grade(assignment: Assignment, submission: Submission, only: Iterable[str] = ()) -> Result:
    return with_grader(assignment, lambda grader: grader.grade(submission, only))
