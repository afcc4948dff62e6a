"""`autograder init`"""

import signal
from pathlib import Path

import click

from autograder.cli.options import PATH, course_option
from autograder.course.loading import find_course


@click.command("init")
@click.argument("folder", type=PATH, metavar="DIR")
@course_option
def command(folder: Path, course_path: Path | None) -> None:
    """Make your own copy of the course, with fresh hidden seeds. DIR must be new or empty."""
    from autograder.authoring.copying import copy_course

    course = find_course(course_path)
    click.echo(f"Choosing seeds and regenerating {', '.join(course.assignments)}...", err=True)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that it tidies up, as for Ctrl-C
    copy_course(course, folder)
    click.echo(f"Your course is in {folder}. Commands that you run there will use it.")
    click.echo("It holds the solutions and the hidden seeds, so keep it from students.")
