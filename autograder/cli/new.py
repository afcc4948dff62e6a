"""`autograder new`"""

from pathlib import Path

import click

from autograder.cli.options import PATH, course_option
from autograder.course.loading import find_own_course


@click.command("new")
@click.argument("name")
@click.option("--solution", type=PATH, metavar="FILE", help="Your solution. It needs no markers.")
@click.option(
    "--tests", type=PATH, metavar="FILE", help="pytest or unittest tests that import NAME."
)
@click.option("--skeleton", type=PATH, metavar="FILE", help="Default: made from the solution.")
@course_option
def command(
    name: str,
    solution: Path | None,
    tests: Path | None,
    skeleton: Path | None,
    course_path: Path | None,
) -> None:
    """Add an assignment to your course: from your solution and tests, or a small one to rewrite."""
    from autograder.authoring.adopting.adopting import adopt
    from autograder.authoring.scaffolding import add_assignment

    if (solution or tests or skeleton) and not (solution and tests):
        raise click.UsageError("Give both --solution and --tests.")
    course = find_own_course(course_path)
    if solution and tests:
        sources = add_assignment(
            course, name, lambda _: adopt(course, name, solution, tests, skeleton)
        )
    else:
        sources = add_assignment(course, name)
    click.echo(f"Added {name} to {course.root}. These are yours to edit:")
    for path in sources:
        click.echo(f"  {path.as_posix()}")
    click.echo(f"Then run `autograder regenerate {name}` and `autograder audit {name}`.")
