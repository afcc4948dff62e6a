"""Grading one submission. Its program runs while pytest is still starting up."""

from collections.abc import Iterable
from contextlib import closing

from autograder.checks.script import load_script
from autograder.course.layout import Assignment
from autograder.result import Result
from autograder.sandbox.sandbox import open_sandbox
from autograder.submission.program.bundle import make_bundle, usual_repairs
from autograder.submission.program.program import read_program
from autograder.submission.program.specification import Specification
from autograder.submission.submission import Submission


def grade(assignment: Assignment, submission: Submission, only: Iterable[str] = ()) -> Result:
    wanted = list(only)
    with closing(open_sandbox(assignment)) as sandbox:  # first: it starts up in the background
        program = read_program(submission, Specification(assignment))
        if not wanted:
            bundle = make_bundle(program, usual_repairs(program))
            sandbox.run_ahead(bundle, load_script(assignment))

        from autograder.grading.grader import with_grader_in  # imports pytest, which is slow

        return with_grader_in(
            sandbox, program.spec, lambda grader: grader.grade_program(program, wanted)
        )
