"""Grading one submission. Its program runs while pytest is still starting up."""

from collections.abc import Iterable
from contextlib import closing

from autograder.checking.script import load_script
from autograder.course.layout import Assignment
from autograder.intake.submission import Submission
from autograder.program.blueprint import Blueprint
from autograder.program.bundle import make_bundle, usual_repairs
from autograder.program.reading import read_program
from autograder.result import Result
from autograder.sandbox.sandbox import open_sandbox


def grade(assignment: Assignment, submission: Submission, only: Iterable[str] = ()) -> Result:
    wanted = list(only)
    with closing(open_sandbox(assignment)) as sandbox:  # first: it starts up in the background
        program = read_program(submission, Blueprint(assignment))
        if not wanted:
            bundle = make_bundle(program, usual_repairs(program))
            sandbox.run_ahead(bundle, load_script(assignment))

        from autograder.checking.grader import with_grader_in  # imports pytest, which is slow

        return with_grader_in(
            sandbox, program.blueprint, lambda grader: grader.grade_program(program, wanted)
        )
