"""`autograder audit`"""

import os
import sys
from pathlib import Path

import click

from autograder.cli.options import course_option
from autograder.course.loading import find_course


@click.command("audit")
@click.argument("name")
@click.option("--only", multiple=True, metavar="FUNCTION", help="Audit just this function.")
@click.option("--lines", is_flag=True, help="Measure how often a report names the true line.")
@click.option("--jobs", type=click.IntRange(min=1), metavar="N", help="Default: one for each core.")
@course_option
def command(
    name: str, only: tuple[str, ...], lines: bool, jobs: int | None, course_path: Path | None
) -> None:
    """Grade mutants of the solution, and list those that the checks miss.

    \b
    It also reads, in solution/NAME/:
      alternatives/*.py  right programs, as definitions that replace the solution's
      mistakes/*.py      wrong programs, in the same form. At fault are the student
                         functions that a file defines, or whose helpers it defines,
                         unless it has a line such as `# At fault: insert`
      audit.toml         a [[right]] table (function, was, now, reason) for each
                         surviving mutant that is a right program
      slips/*.toml       for --lines: a [[slip]] table (function, program, was, now)
                         for each one-line mistake of your own

    Exits with 1 if the audit fails.
    """
    from autograder.authoring.audit.lines import audit_lines
    from autograder.authoring.audit.report import render_audit, render_line_audit
    from autograder.authoring.audit.run import audit
    from autograder.grading.cores import default_jobs

    assignment = find_course(course_path).assignment(name)
    colour = False if os.environ.get("NO_COLOR") else None
    if lines:
        for each in audit_lines(assignment, list(only), jobs or default_jobs()):
            click.echo(render_line_audit(each, assignment.course.root), color=colour)
        return
    found = audit(assignment, list(only), jobs or default_jobs())
    click.echo(render_audit(found), color=colour)
    sys.exit(0 if found.passed else 1)
