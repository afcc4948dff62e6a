"""`autograder export`"""

from pathlib import Path

import click

from autograder.cli.options import PATH, course_option
from autograder.cli.release import fresh_assignment

_VISIBILITIES = ["after_published", "after_due_date", "hidden", "visible"]


@click.group("export")
def command() -> None:
    """Take an assignment to nbgrader or Gradescope."""


@command.command()
@click.argument("name")
@click.option("--out", required=True, type=PATH, metavar="FILE.zip", help="The zip to write.")
@click.option(
    "--hidden",
    type=click.Choice(_VISIBILITIES),
    default=_VISIBILITIES[0],
    show_default=True,
    help="When students see how the hidden checks went.",
)
@course_option
def gradescope(name: str, out: Path, hidden: str, course_path: Path | None) -> None:
    """Write a complete autograder for Gradescope."""
    from autograder.export.gradescope import MEMORY_MB, export_gradescope, memory_needed

    assignment = fresh_assignment(name, course_path)
    export_gradescope(assignment, out, hidden)
    click.echo(f"Wrote {out}. It holds the solution, so it is for staff only.")
    click.echo(f"On Gradescope, set the autograder's points to {assignment.settings.points:g}.")
    if (needed := memory_needed(assignment)) > MEMORY_MB:
        click.echo(f"Give it {needed} MB of memory or more, because of the course's memory_mb.")


@command.command()
@click.argument("name")
@click.option("--out", required=True, type=PATH, metavar="DIR", help="An nbgrader course folder.")
@course_option
def nbgrader(name: str, out: Path, course_path: Path | None) -> None:
    """Write the assignment into an nbgrader course folder, new or existing."""
    from autograder.export import nbgrader as export

    export.require_nbgrader()
    assignment = fresh_assignment(name, course_path)
    is_configured = export.export_nbgrader(assignment, out)
    click.echo(f"Wrote {out / 'source' / name / name}.ipynb.")
    if not is_configured:
        click.echo(f"Add this line to {out / export.CONFIG}, or nothing can be autograded:")
        click.echo(f"    {export.CONFIG_LINE}")
    click.echo(f"Next, in {out}: nbgrader generate_assignment {name}")
