"""`autograder memcheck`"""

import select
import sys
from pathlib import Path

import click

from autograder.cli.options import PATH, course_option
from autograder.course.examples import Example, find_example
from autograder.course.loading import find_course
from autograder.errors import UserError
from autograder.files import decode

_MOST_INPUT_BYTES = 1_000_000


@click.command("memcheck")
@click.argument("file", type=PATH)
@click.argument("example", required=False)
@click.option("--assignment", metavar="NAME", help="Default: the one that FILE is for.")
@course_option
def command(
    file: Path, example: str | None, assignment: str | None, course_path: Path | None
) -> None:
    """Run a program, and list the nodes that it leaks, with their lines.

    The input is EXAMPLE's, or what is piped in (- says so outright), or else each short
    example's in turn until one leaks. Exits with 1 unless the program is shown to leak nothing.
    """
    from autograder.grading.example_run import find_program, open_runner
    from autograder.grading.memcheck import memcheck
    from autograder.report.terminal.example_run import print_memcheck

    course = find_course(course_path, graded=file)
    found, submission = find_program(file, course, assignment, example)
    chosen = _piped(example == "-") if example in (None, "-") else find_example(found, str(example))
    with open_runner(found, submission) as program:
        report = memcheck(program, chosen)
    print_memcheck(report)
    sys.exit(0 if report.clean else 1)


def _piped(asked_for: bool) -> Example | None:
    data = sys.stdin.buffer.read(_MOST_INPUT_BYTES + 1) if asked_for or _input_waits() else b""
    if len(data) > _MOST_INPUT_BYTES:
        raise UserError(f"The input is longer than the limit of {_MOST_INPUT_BYTES:,} bytes.")
    return Example("", decode(data).splitlines()) if data or asked_for else None


def _input_waits() -> bool:
    """An editor's console is a pipe too, but one that nobody writes to."""
    try:
        return not sys.stdin.isatty() and bool(select.select([sys.stdin], [], [], 0.2)[0])
    except (AttributeError, OSError, ValueError):  # no stdin, or Windows
        return False
