"""Grading any number of submissions with checks that are collected once."""

from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from functools import partial

from autograder.checks.recordings import Recordings
from autograder.checks.suite import Check, Suite, open_suite
from autograder.course.layout import Assignment
from autograder.errors import UserError
from autograder.grading.inspection import inspect_program
from autograder.grading.judging import HasPassed, Judge, Skip, checks_of, later_functions
from autograder.grading.scoring import score
from autograder.grading.version import Version
from autograder.result import Result
from autograder.sandbox.faults import with_second_try
from autograder.sandbox.options import backend_name
from autograder.sandbox.sandbox import Sandbox, open_sandbox
from autograder.submission.program.bundle import usual_repairs
from autograder.submission.program.program import read_program
from autograder.submission.program.specification import Specification
from autograder.submission.submission import Submission


class Grader:
    """Grades any number of submissions for one assignment. Get one from `open_grader`."""

    def __init__(
        self, spec: Specification, suite: Suite, sandbox: Sandbox, recordings: Recordings
    ) -> None:
        self.spec, self.suite, self.sandbox, self.recordings = spec, suite, sandbox, recordings
        self.checks = suite.checks
        self._make_version = partial(Version, suite, sandbox, recordings)

    def grade(
        self,
        submission: Submission,
        only: Iterable[str] = (),
        skip: Skip | None = None,
        has_passed: HasPassed = lambda _: False,
    ) -> Result:
        """`only` may name functions or checks; then the rest, and deductions, are left out.

        `skip` is for an audit, which asks only which functions lose points.
        """
        return with_second_try(partial(self._grade, submission, list(only), skip, has_passed))

    def _grade(
        self, submission: Submission, only: list[str], skip: Skip | None, has_passed: HasPassed
    ) -> Result:
        """The way of a grade: program, checks, mistakes, score."""
        checks = self._select(only) if only else self.checks
        program = read_program(submission, self.spec)
        try:
            inspection = inspect_program(program, self.sandbox)
            judge = Judge(self._make_version, program, inspection, skip, has_passed)
            diagnoses = judge.diagnoses(self.checks, checks)
        finally:
            self.sandbox.dismiss()
        return score(program, inspection, checks, diagnoses, self.sandbox.isolation, not only)

    def later_functions_passed(self, submission: Submission) -> set[str]:
        """The second core's share of a grade. It ends at the first failure."""
        program, passed = read_program(submission, self.spec), set()
        unusable = inspect_program(program, self.sandbox).unusable
        for function in later_functions(self.spec.assignment):
            self.sandbox.dismiss()
            version = self._make_version(function, program, usual_repairs(program))
            if function in unusable or any(map(version.run, checks_of(function, self.checks))):
                break
            passed.add(function)
        return passed

    def _select(self, wanted: list[str]) -> list[Check]:
        def names(check: Check) -> set[str]:
            return {check.function, check.id, check.id.partition("[")[0]}

        for name in wanted:
            if not any(name in names(check) for check in self.checks):
                assignment = self.spec.assignment
                checked = {check.function for check in self.checks}
                known = ", ".join(each for each in assignment.rubric if each in checked)
                problem = f"{assignment.name} has no function or check called {name!r}."
                raise UserError(f"{problem} Its functions are: {known}.")
        return [check for check in self.checks if names(check).intersection(wanted)]


@contextmanager
def open_grader(assignment: Assignment) -> Iterator[Grader]:
    with closing(open_sandbox(assignment)) as sandbox:  # first: it starts up in the background
        spec = Specification(assignment)
        timed = backend_name() != "inline"  # a debugger pauses, and a browser has no timer
        with closing(Recordings(spec)) as recordings, open_suite(assignment, timed) as suite:
            yield Grader(spec, suite, sandbox, recordings)


def grade_submission(
    assignment: Assignment, submission: Submission, only: Iterable[str] = ()
) -> Result:
    with open_grader(assignment) as grader:
        return grader.grade(submission, only)
