"""`autograder grade --debug`"""

import os
from pathlib import Path
from unittest.mock import patch

import click

from autograder.cli.options import file_in
from autograder.course.layout import Assignment
from autograder.errors import UserError
from autograder.grading.grader import grade_submission, open_grader
from autograder.grading.version import Version
from autograder.result import Result
from autograder.submission.program.bundle import usual_repairs
from autograder.submission.program.program import Program, read_program
from autograder.submission.program.specification import Specification
from autograder.submission.submission import Submission

_HOW = (
    "At a breakpoint(), type n for the next line, p NAME to see a variable, c to go on, q to stop."
)


def debug_check(
    path: Path, assignment: Assignment, submission: Submission, only: tuple[str, ...]
) -> Result:
    """Grade as usual, and then run the check to fix first once more, in this process.

    If none fails, each is run. The result is always that of the usual, isolated run.
    """
    file = file_in(path, submission.file)
    if file.suffix.lower() != ".py":
        raise UserError(f"--debug needs a .py file, and {file} is not one.")
    program = read_program(submission, Specification(assignment))
    result = grade_submission(assignment, submission, only or _with_breakpoints(program))
    public = [check.id for check in result.checks if not check.hidden]
    chosen = [result.fix_first] if result.fix_first in public else public
    click.echo(_HOW, err=True)
    with (
        patch.dict(os.environ, LINKDECK_BACKEND="inline", LINKDECK_DEBUG=str(file.absolute())),
        open_grader(assignment) as grader,
    ):
        tools = grader.suite, grader.sandbox, grader.recordings
        for check in (check for check in grader.checks if check.id in chosen):
            click.echo(f"Debugging {check.id}: {check.title}", err=True)
            Version(*tools, check.function, program, usual_repairs(program)).run(check)
    return result


def _with_breakpoints(program: Program) -> list[str]:
    definitions = ((name, program.definition(name)) for name in program.spec.assignment.rubric)
    return [name for name, found in definitions if found and "breakpoint(" in found.text]
