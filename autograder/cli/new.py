"""`autograder new`"""

from pathlib import Path

import click

from autograder.cli.options import course_option
from autograder.course.loading import find_own_course


@click.command("new")
@click.argument("name")
@course_option
def command(name: str, course_path: Path | None) -> None:
    """Add a small working assignment to your course, to rewrite into your own."""
    from autograder.authoring.scaffolding import add_assignment

    course = find_own_course(course_path)
    sources = add_assignment(course, name)
    click.echo(f"Added {name} to {course.root}. These are yours to edit:")
    for path in sources:
        click.echo(f"  {path.as_posix()}")
    click.echo(f"Then run `autograder regenerate {name}` and `autograder audit {name}`.")
