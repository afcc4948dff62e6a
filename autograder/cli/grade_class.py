"""`autograder grade-class`"""

from pathlib import Path
from typing import Any

import click
import msgspec

from autograder.classroom.output.summary import render_summary
from autograder.classroom.records import Settings
from autograder.classroom.run import ClassRequest, grade_class
from autograder.cli.options import PATH, course_option
from autograder.course.loading import find_course
from autograder.errors import MachineFault
from autograder.grading.cores import default_jobs
from autograder.report.text import printable

# A later run may start in another folder, so these are remembered in full.
_FILE = click.Path(exists=True, dir_okay=False, resolve_path=True)
_NEW_FILE = click.Path(dir_okay=False, resolve_path=True)
_FOLDER = click.Path(exists=True, resolve_path=True)
_WHOLE = click.IntRange(0, 100_000)
_REMEMBERED = [*(name.replace("_", "-") for name in Settings.__struct_fields__), "student"]


def _only_one(context: click.Context, option: click.Parameter, files: tuple[str, ...]) -> Any:
    if len(set(files)) > 1:
        raise click.BadParameter("give only one file.")
    return files[0] if files else None


@click.command()
@click.argument("download", type=PATH)
@click.option("--assignment", required=True, metavar="NAME", help="The assignment to grade.")
@click.option("--out", required=True, type=PATH, metavar="DIR", help="Where the results go.")
@click.option(
    "--roster",
    type=_FILE,
    multiple=True,
    callback=_only_one,
    help="The LMS's gradebook export, or a plain CSV.",
)
@click.option("--column", metavar="TITLE", help="The assignment's column in a Canvas roster.")
@click.option("--due", metavar="TIME", help='Such as "2026-02-20 23:59 America/New_York".')
@click.option("--grace", type=_WHOLE, metavar="MINUTES", help="Lateness that is forgiven.")
@click.option("--times", type=_FILE, multiple=True, help="A CSV of student,submitted.")
@click.option("--late-penalty", metavar="POINTS", help="For each started day, such as 5 or 10%.")
@click.option("--late-cap", metavar="POINTS", help="The most that lateness costs.")
@click.option("--late-days", type=_WHOLE, metavar="N", help="Free late days for the whole course.")
@click.option("--ledger", type=_NEW_FILE, help="The course's CSV of late days spent.")
@click.option("--extensions", type=_FILE, multiple=True, help="A CSV like DIR/extensions.csv.")
@click.option("--overrides", type=_FILE, multiple=True, help="A CSV like DIR/overrides.csv.")
@click.option("--earlier", type=_FOLDER, multiple=True, help="An earlier term's download.")
@click.option(
    "--forget",
    type=click.Choice(_REMEMBERED),
    multiple=True,
    help="Drop an earlier run's option, as in --forget due.",
)
@click.option("--student", multiple=True, metavar="WHO", help="Grade only this student again.")
@click.option("--no-similarity", is_flag=True, help="Do not compare the programs.")
@click.option("--jobs", "-j", type=click.IntRange(1, 256), help="Default: one for each core.")
@course_option
def command(
    download: Path,
    assignment: str,
    out: Path,
    forget: tuple[str, ...],
    student: tuple[str, ...],
    no_similarity: bool,
    jobs: int | None,
    course_path: Path | None,
    **settings: Any,
) -> None:
    """Grade a whole class from an LMS's download.

    DOWNLOAD is a zip or a folder from Canvas, Moodle, Blackboard, Brightspace or Gradescope, or
    has one folder or file a student. Run it again with the same --out to resume or to regrade:
    the options from --roster to --earlier are remembered there.
    """
    given = {
        name: list(value) if isinstance(value, tuple) else str(value)
        for name, value in settings.items()
        if value is not None
    }
    request = ClassRequest(
        download=download,
        assignment=find_course(course_path, download).assignment(assignment),
        out=out,
        jobs=jobs or default_jobs(),
        settings=msgspec.convert(given, Settings),
        forget=forget,
        only=student,
        similarity=not no_similarity,
    )
    outcome = grade_class(request)
    click.echo(render_summary(outcome))
    for warning in outcome.warnings:
        click.echo(f"Warning: {printable(warning)}", err=True)
    if failure := outcome.machine_failure:
        raise MachineFault(failure)
