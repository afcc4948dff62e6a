"""The report as text: the score, the one thing to fix first, and then each mistake."""

import click

from autograder.report import outline
from autograder.report.findings import entries
from autograder.report.outline import Section
from autograder.report.terminal.check import write_check, write_finding, write_finding_briefly
from autograder.report.terminal.console import Console, stdout_console
from autograder.report.text import clip, format_points
from autograder.result import CheckResult, Result

_MOST_IN_FULL = 3
_MARKS = {
    "passed": ("✓", "green"),
    "failed": ("✗", "red"),
    "blocked": ("?", "yellow"),
    "unstarted": ("·", "dim"),
}


def print_report(result: Result, command: str, *, show_all: bool = False) -> None:
    """Write the report to stdout, as well as that console can show it."""
    click.echo(_report(stdout_console(), result, command, show_all), nl=False)


def render_text(
    result: Result,
    command: str = "",
    *,
    width: int = 80,
    unicode: bool = True,
    colour: bool = False,
    show_all: bool = False,
) -> str:
    """`command` is the quoted `autograder grade PATH` that made `result`, if it can be rerun."""
    return _report(Console(width, unicode, colour), result, command, show_all)


def _report(out: Console, result: Result, command: str, show_all: bool) -> str:
    sections = outline.sections(result)
    _headline(out, result, sections)
    _functions(out, sections)
    _remarks(out, result)
    _findings(out, result, command, show_all)
    return out.text()


def render_check(
    result: Result,
    check: CheckResult,
    command: str = "",
    *,
    width: int = 80,
    unicode: bool = True,
    colour: bool = False,
) -> str:
    out = Console(width, unicode, colour)
    write_check(out, result, check, command)
    return out.text()


def _headline(out: Console, result: Result, sections: list[Section]) -> None:
    title = out.words(f"{result.title or result.assignment}:", "bold")
    score = out.paint(outline.score(result), "bold")
    out.flow([*title, score, *out.words(f"({clip(result.file, 200)})", "dim")], indent=2)
    heading, sentence = outline.advice(result, sections)
    style = "green" if heading.startswith("All") else "yellow"
    out.flow([out.paint(heading, style), *out.words(clip(sentence, 600))], indent=2)


def _functions(out: Console, sections: list[Section]) -> None:
    if sections:
        out.blank()
    names = max((len(section.function.name) for section in sections), default=0)
    scores = max((len(outline.out_of(section.function)) for section in sections), default=0)
    for section in sections:
        name = out.safe(section.function.name.ljust(names))
        score = outline.out_of(section.function).rjust(scores)
        mark = out.paint(*_MARKS[section.state])
        indent = names + scores + 8 if out.width - names - scores > 36 else 6
        out.flow([f"{name}  {score} ", *out.words(section.summary, "dim")], f"  {mark} ", indent)


def _remarks(out: Console, result: Result) -> None:
    if result.deductions or result.notes or result.partners or result.lower_bound:
        out.blank()
    for deduction in result.deductions:
        place = f" ({result.place(deduction.line)})" if deduction.line else ""
        start = out.paint(f"Deduction -{format_points(deduction.points)}: ", "red")
        out.flow(out.words(clip(deduction.reason + place, 800)), start, 2)
    for note in [outline.LOWER_BOUND] * result.lower_bound + result.notes:
        out.paragraph(note, out.paint("Note: ", "bold"))
    if result.partners:
        out.paragraph(", ".join(result.partners), out.paint("Partners: ", "bold"))


def _findings(out: Console, result: Result, command: str, show_all: bool) -> None:
    listed = entries(result)
    for index, entry in enumerate(listed):
        out.blank()
        if show_all or index < _MOST_IN_FULL:
            write_finding(out, result, entry, command, show_all)
        else:
            write_finding_briefly(out, result, entry)
    has_more = len(listed) > _MOST_IN_FULL or any(
        each.others or each.check.stdout for each in listed
    )
    if has_more and command and not show_all:
        out.blank()
        tip = (
            "Add --all to see every failed check in full, or --only FUNCTION to grade one function."
        )
        out.paragraph(tip, style="dim")
