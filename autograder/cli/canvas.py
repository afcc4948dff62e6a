"""`autograder canvas pull|push`"""

import shlex
from importlib.util import find_spec
from pathlib import Path

import click

from autograder.cli.options import PATH, course_option
from autograder.course.loading import find_course
from autograder.errors import UserError
from autograder.report.text import count, printable
from autograder.submission.files.names import is_named_for


@click.group()
def command() -> None:
    """Fetch an assignment from Canvas, or post its grades.

    URL is the assignment's page, such as https://canvas.example.edu/courses/123/assignments/456.
    Put your access token in the environment variable CANVAS_TOKEN.
    """


@command.command("pull")
@click.argument("url")
@click.option("--out", required=True, type=PATH, metavar="DIR", help="Where the files go.")
@course_option
def pull_command(url: str, out: Path, course_path: Path | None) -> None:
    """Fetch the hand-ins, with the roster, sections, groups, times and due dates.

    URL is the assignment's page in Canvas. The token comes from CANVAS_TOKEN.
    """
    _require_canvasapi()
    from autograder.classroom.lms.canvas.api import connect
    from autograder.classroom.lms.canvas.pull import pull

    assignments = find_course(course_path, out).assignments
    with connect(url) as canvas:
        pulled = pull(canvas, out)
    students = f"{pulled.handed_in} of {count(pulled.students, 'student')}"
    _say(f"{canvas.assignment.name}: {students} handed in. The files are in {out}.")
    for warning in pulled.warnings:
        _say(f"Warning: {warning}", err=True)
    votes = {
        name: sum(is_named_for(file, assignment.settings.file) for file in pulled.files)
        for name, assignment in assignments.items()
    }
    name = max(votes, key=votes.__getitem__) if any(votes.values()) else "NAME"
    graded = f"{out.resolve() if out.name in ('', '..') else out}-graded"
    course = ["--course", str(course_path)] if course_path else []
    grading = ["grade-class", str(out), "--assignment", name, "--out", graded, *course]
    _say("Next, grade them. When the grades are ready, post them.")
    for arguments in (grading, ["canvas", "push", canvas.url, graded]):
        _say(f"  autograder {shlex.join(arguments)}")


@command.command("push")
@click.argument("url")
@click.argument("folder", type=PATH, metavar="DIR")
@click.option("--yes", is_flag=True, help="Post without asking.")
@click.option(
    "--overwrite", multiple=True, metavar="ID", help="Replace this student's changed grade."
)
def push_command(url: str, folder: Path, yes: bool, overwrite: tuple[str, ...]) -> None:
    """Show what would change in Canvas, ask, and post the grades and reports.

    URL is the assignment's page in Canvas, and DIR is the --out of grade-class. The token comes
    from CANVAS_TOKEN. It is safe to run again.
    """
    _require_canvasapi()
    from autograder.classroom.lms.canvas.api import connect
    from autograder.classroom.lms.canvas.push import Push, read_push_list
    from autograder.classroom.store import Store

    read_push_list(folder)
    with Store(folder).locked(), connect(url) as canvas:
        push = Push(canvas, folder, overwrite)
        posts = push.plan()
        needed, held = [p for p in posts if p.is_needed], [p for p in posts if p.obstacle]
        target = f"{canvas.assignment.name} in {canvas.course.name}"
        _say(f"{push.listed.title} goes to {target}, out of {canvas.assignment.points_possible:g}.")
        for post in needed + held:
            _say(f"  {post}")
        same = len(posts) - len(needed) - len(held)
        _say(f"{len(needed)} to post, {len(held)} left alone, {same} up to date.")
        if any(post.grade.paid_for_lateness for post in needed) and canvas.charges_for_lateness():
            _say(
                "Warning: Canvas's own late policy is on, so late students will pay twice.",
                err=True,
            )
        if not needed or not (yes or click.confirm("Post them?")):
            return _say("Nothing was posted.")
        posted = 0
        try:
            for post in map(push.send, needed):
                posted += not post.obstacle
                if post.obstacle:
                    _say(f"  {post}")
        finally:
            _say(f"Posted {posted} of {len(needed)}.")


def _say(text: str, err: bool = False) -> None:
    click.echo(printable(text), err=err)


def _require_canvasapi() -> None:
    if find_spec("canvasapi") is None:
        advice = 'Run `pip install ".[canvas]"` in the linkdeck checkout.'
        raise UserError(f"This command needs canvasapi. {advice}")
