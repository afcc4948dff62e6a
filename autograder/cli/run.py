"""`autograder run`"""

import os
import shlex
import subprocess
import sys
from pathlib import Path

import click

from autograder.cli.options import PATH, course_option
from autograder.course.loading import find_course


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
    from autograder.checking import tryout
    from autograder.report.tryout import print_examples, print_run

    course = find_course(course_path, graded=file)
    found, submission = tryout.find_program(file, course, assignment, example)
    if example is None:
        outputs = {n: tryout.expected_output(found, n) for n in tryout.public_examples(found)}
        words = ["run", str(file), *(["--course", str(course_path)] * bool(course_path))]
        quoted = subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
        print_examples(outputs, f"{os.environ.get('LINKDECK_COMMAND', 'autograder')} {quoted}")
        return
    chosen = tryout.find_example(found, example)
    with tryout.trying(found, submission) as program:
        run = tryout.run_example(program, chosen)
    print_run(run, whole)
    sys.exit(1 if run.failure else 0)
