"""The report as text."""

import click

from autograder.report.text import printable
from autograder.result import CheckResult, Result


def print_report(result: Result, command: str, *, show_all: bool = False) -> None:
    click.echo(render_text(result, command, show_all=show_all))


def render_text(
    result: Result,
    command: str = "",
    *,
    width: int = 80,
    unicode: bool = True,
    colour: bool = False,
    show_all: bool = False,
) -> str:
    lines = [f"{result.file}: {result.score:g}/{result.max_score:g}"]
    lines += [f"  {f.name}  {f.score:g}/{f.max_score:g}" for f in result.functions]
    lines += [f"  -{d.points:g}  {d.reason}" for d in result.deductions] + result.notes
    lines += [render_check(result, check) for check in result.checks if check.status != "passed"]
    return "\n".join(map(printable, lines)) + "\n"


def render_check(
    result: Result,
    check: CheckResult,
    command: str = "",
    *,
    width: int = 80,
    unicode: bool = True,
    colour: bool = False,
) -> str:
    place = f" ({result.place(check.line)})" if check.line else ""
    return printable(f"{check.function} {check.id} {check.status}: {check.message}{place}")
