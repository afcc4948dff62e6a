"""Grading mutants quickly, by leaving out the checks whose verdict is known or of no interest."""

from dataclasses import dataclass, field

from autograder.authoring.audit.mutants import Mutant
from autograder.checks.suite import Check
from autograder.course.layout import Assignment
from autograder.grading.grader import Grader
from autograder.result import Result
from autograder.submission.program.outline import Outline, reach, uses_by_name
from autograder.submission.submission import Submission


@dataclass
class QuickGrade:
    """Each grading process has a copy of its own."""

    mutants: dict[str, Mutant]
    """By source."""
    called: dict[str, set[str]]
    """For each student function, the functions that its checks call."""
    waived: set[str]
    """Definitions whose mutants are all listed as right. They only show that checks can fail."""
    seen_failing: set[str] = field(default_factory=set)

    def __call__(self, grader: Grader, submission: Submission) -> Result:
        assignment, sources = (
            grader.spec.assignment,
            (submission.source, *submission.siblings.values()),
        )
        mutant = next(self.mutants[source] for source in sources if source in self.mutants)
        uses = uses_by_name(Outline(mutant.source, "").statements)

        def skip(check: Check, failed: set[str]) -> bool:
            if assignment.has_classes:  # a check may use any method
                return False
            if mutant.function in self.waived:
                return check.function not in mutant.at_fault or check.id in self.seen_failing
            if check.function in mutant.at_fault:
                return check.function in failed and check.id in self.seen_failing
            if check.function in assignment.settings.extra_credit:
                return True
            # The judge puts the solution's own code in the place of a callee that has failed.
            repaired = failed & reach(uses, [check.function])
            met = reach(uses, [check.function, *self.called[check.function]]) - repaired
            return bool(mutant.function) and met.isdisjoint(mutant.at_fault)

        result = grader.grade(submission, {check.function for check in grader.checks}, skip)
        self.seen_failing |= failed_checks(result, mutant, assignment)
        return result


def may_be_charged(mutant: Mutant, assignment: Assignment) -> tuple[str, ...]:
    """Tests that were not written function by function may catch a mutant anywhere."""
    return tuple(assignment.rubric) if assignment.settings.free_design else mutant.at_fault


def failed_checks(result: Result, mutant: Mutant, assignment: Assignment) -> set[str]:
    own = [check for check in result.checks if check.function in may_be_charged(mutant, assignment)]
    return {check.id for check in own if check.status != "passed" or check.mistake}
