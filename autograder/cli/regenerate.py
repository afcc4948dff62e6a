"""`autograder regenerate`"""

import sys
from pathlib import Path

import click

from autograder.cli.options import course_option
from autograder.course.loading import find_course, find_own_course


@click.command("regenerate")
@click.argument("names", nargs=-1, metavar="[NAME]...")
@click.option("--check", is_flag=True, help="Change nothing, and exit with 1 if a file is stale.")
@course_option
def command(names: tuple[str, ...], check: bool, course_path: Path | None) -> None:
    """Verify the solutions, and remake skeletons, expected outputs and handouts."""
    from autograder.authoring.regenerate import apply_changes, plan_changes

    course = find_course(course_path) if check else find_own_course(course_path)
    changes = plan_changes(course, list(names))
    if not check:
        apply_changes(course, changes)
    for change in changes:
        click.echo(f"{'stale' if check else change.kind:8} {change.path.as_posix()}")
    if not changes:
        click.echo(f"Everything in {course.root} is up to date.")
    elif check:
        click.echo("Run `autograder regenerate` to bring these up to date.")
        sys.exit(1)
