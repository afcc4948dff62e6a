"""`autograder grade`"""

import sys
from pathlib import Path

import click

from autograder.cli.options import PATH, course_option
from autograder.course.loading import find_course
from autograder.errors import UserError
from autograder.files import write_atomically
from autograder.grading.second_core import grading_on_two_cores
from autograder.report.commands import as_typed
from autograder.report.json_view import render_json
from autograder.report.terminal.report import print_report
from autograder.result import Result
from autograder.submission.files.search import find_submissions


@click.command("grade")
@click.argument("path", type=PATH)
@click.option("--assignment", metavar="NAME", help="Default: each one that is found.")
@click.option("--only", multiple=True, metavar="FUNCTION", help="Grade just this function.")
@click.option("--check", multiple=True, metavar="ID", help="Run just this check.")
@click.option("--all", "show_all", is_flag=True, help="Show every failure in full.")
@click.option("--json", "json_file", metavar="FILE", help="Write JSON; - is standard output.")
@click.option("--html", "html_file", type=PATH, metavar="FILE", help="Write a page with diagrams.")
@click.option("--fail-under", type=float, metavar="POINTS", help="Exit with 1 below this score.")
@click.option("--watch", is_flag=True, help="Grade again each time the file is saved.")
@click.option("--debug", is_flag=True, help="Run a check in this process, for a debugger.")
@course_option
def command(
    path: Path,
    assignment: str | None,
    only: tuple[str, ...],
    check: tuple[str, ...],
    show_all: bool,
    json_file: str | None,
    html_file: Path | None,
    fail_under: float | None,
    watch: bool,
    debug: bool,
    course_path: Path | None,
) -> None:
    """Grade one submission: a folder, a file, a zip or a notebook."""
    course = find_course(course_path, graded=path)
    candidates = [course.assignment(assignment)] if assignment else course.assignments_with(only)
    submissions = find_submissions(path, candidates)
    for output in [Path(name) for name in (json_file, html_file) if name]:
        if output.is_file() and output.name in (path.name, *(s.file for s in submissions)):
            raise click.UsageError(f"{output} is the submission, and will not be overwritten.")
    again = as_typed("grade", path, course_path)

    def show(results: list[Result]) -> None:
        if json_file == "-":
            click.echo(render_json(results))
        else:
            for result in results:
                which = f" --assignment {result.assignment}" * bool(assignment or results[1:])
                print_report(result, again + which, show_all=show_all or bool(check))
        if json_file not in (None, "-"):
            write_atomically(Path(str(json_file)), render_json(results))
        if html_file:
            from autograder.report.html.report import render_page

            write_atomically(html_file, render_page(results, again))

    if watch and debug:
        raise click.UsageError("Use --watch or --debug, not both.")
    if (watch or debug) and submissions[1:]:
        files = " and ".join(submission.file for submission in submissions)
        raise UserError(f"{path} holds {files}. Name the file that you mean.")
    jobs = [(course.assignment(each.assignment), each) for each in submissions]
    if watch:
        from autograder.cli.watching import watch_file

        watch_file(path, jobs[0][0], only + check, show)
        return
    if debug:
        from autograder.cli.debugging import debug_check

        results = [debug_check(path, *jobs[0], only + check)]
    else:
        results = []
        for each, submission in jobs:
            with grading_on_two_cores(each, only + check) as grade:
                results.append(grade(submission))
    show(results)
    if fail_under is not None and any(result.score < fail_under for result in results):
        sys.exit(1)
