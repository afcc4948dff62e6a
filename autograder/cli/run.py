"""`autograder run`"""

import sys
from pathlib import Path

import click

from autograder.cli.options import PATH, course_option
from autograder.course.examples import find_example, public_outputs
from autograder.course.loading import find_course
from autograder.report.commands import as_typed


@click.command("run")
@click.argument("file", type=PATH)
@click.argument("example", required=False)
@click.option("--assignment", metavar="NAME", help="Default: the one that FILE is for.")
@click.option("--all", "whole", is_flag=True, help="Show all of the output.")
@course_option
def command(
    file: Path, example: str | None, assignment: str | None, whole: bool, course_path: Path | None
) -> None:
    """Run a program on an example's input, and show the first difference.

    Without EXAMPLE, list the examples. Exits with 1 if the output differs.
    """
    from autograder.grading import example_run as runner
    from autograder.report.terminal.example_run import print_examples, print_run

    course = find_course(course_path, graded=file)
    found, submission = runner.find_program(file, course, assignment, example)
    if example is None:
        print_examples(public_outputs(found), as_typed("run", file, course_path))
        return
    chosen = find_example(found, example)
    with runner.open_runner(found, submission) as program:
        run = runner.run_example(program, chosen)
    print_run(run, whole)
    sys.exit(1 if run.failure else 0)
