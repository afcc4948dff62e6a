"""`autograder release`"""

from pathlib import Path

import click

from autograder.cli.options import PATH, course_option
from autograder.course.layout import Assignment
from autograder.course.loading import find_course
from autograder.report.commands import quoted


def fresh_assignment(name: str, course_path: Path | None) -> Assignment:
    from autograder.export.contents import require_fresh

    assignment = find_course(course_path).assignment(name)
    click.echo(f"Checking that {name} is up to date...", err=True)
    require_fresh(assignment)
    return assignment


@click.command("release")
@click.argument("name")
@click.option("--out", required=True, type=PATH, metavar="DIR", help="Where to write the kit.")
@click.option("--web", is_flag=True, help="Write it as a static web site. Needs npm.")
@course_option
def command(name: str, out: Path, web: bool, course_path: Path | None) -> None:
    """Write the students' kit for an assignment, verified to hold no secret."""
    from autograder.export.kit import release
    from autograder.export.pdf import can_typeset

    assignment = fresh_assignment(name, course_path)
    files = release(assignment, out, web=web)
    what = "web site" if web else "kit"
    click.echo(f"Wrote the {what} for {assignment.settings.title} to {out}: {len(files)} files.")
    click.echo("It holds no solution text, hidden seed or hidden check.")
    if web:
        serve = quoted(["python", "-m", "http.server", "--bind", "localhost", "-d", str(out)])
        click.echo(f"Copy the folder to any web host. To try it first: {serve}")
    elif not can_typeset():
        advice = 'run `pip install ".[pdf]"` in the linkdeck checkout, and release again'
        click.echo(f"The handout is there as Markdown only. For a PDF, {advice}.", err=True)
