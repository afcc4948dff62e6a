"""What `run` and `memcheck` print."""

from collections import Counter

import click
from msgspec.structs import replace

from autograder.grading.example_run import ExampleRun
from autograder.grading.memcheck import ByLine, Leaks, Memcheck
from autograder.report.difference import plain_line
from autograder.report.evidence import source_line
from autograder.report.terminal.check import write_failure
from autograder.report.terminal.console import Console, stdout_console
from autograder.report.text import count
from autograder.result import Result

_FIRST_LINES = 20
_MOST_PLACES = 8
_MOST_NODES = 4


def print_examples(outputs: dict[str, str], command: str) -> None:
    """`outputs` are the expected ones, by name."""
    out = stdout_console()
    out.paragraph("The examples, shortest first:")
    lengths = {name: output.count("\n") for name, output in outputs.items()}
    names = list(outputs)
    for name in names:
        padded = name.ljust(max(map(len, names)))
        out.lines.append(out.safe(f"  {padded}  {count(lengths[name], 'line'):>12}"))
    if names:
        out.lines += ["", out.safe(f"Run one with: {command} {names[0]}")]
    click.echo(out.text(), nl=False)


def print_run(run: ExampleRun, whole: bool) -> None:
    out = stdout_console()
    lines = run.output.splitlines()
    shown = lines if whole else lines[:_FIRST_LINES]
    for line in shown:
        out.lines.append(out.safe(line) if whole or not line else _fitted(out, line, out.width))
    if len(shown) < len(lines):
        rest = count(len(lines) - len(shown), "more line")
        out.paragraph(f"... and {rest}. Add --all to see them.", style="dim")
    out.blank()
    _notes(out, run.result)
    if run.failure is None:
        _verdict(out, True, f"Your output matches {run.example}.out.")
    else:
        _verdict(out, False, f"Your output does not match {run.example}.out.")
        write_failure(out, run.result, replace(run.failure, stdout=""))  # it is shown above
    click.echo(out.text(), nl=False)


def print_memcheck(report: Memcheck) -> None:
    out = stdout_console()
    _notes(out, report.result)
    last = report.runs[-1]
    where = f"in the example {last.example}" if last.example else "with your input"
    if last.failure:
        _verdict(out, False, f"The program did not finish {where}, so leaks cannot be counted.")
        write_failure(out, report.result, last.failure)
    elif last.found:
        _leaks(out, report.result, last, where)
    else:
        where = f"in the {len(report.runs)} shortest examples" if len(report.runs) > 1 else where
        nodes = count(sum(run.nodes for run in report.runs), "node")
        sure = f"No leaks {where}: {nodes} made, and all released."
        _verdict(out, report.clean, sure if report.clean else f"No leak was seen {where}.")
    _limits_met(out, report.runs)
    click.echo(out.text(), nl=False)


def _leaks(out: Console, result: Result, leaks: Leaks, where: str) -> None:
    if leaks.linked:
        total = count(sum(map(len, leaks.linked.values())), "link")
        _verdict(out, False, f"Leak {where}: {total} still in place when the program ends.")
        _places(out, result, leaks.linked, "linked here, and never unlinked")
        hint = (
            "The line that made a link is usually right. Find where you let go of these nodes."
            " Set their links to None first, before every return."
        )
        out.row("hint", hint, "cyan")
    if leaks.piling:
        total = count(sum(map(len, leaks.piling.values())), "more node")
        out.lines += [""] * bool(leaks.linked)
        _verdict(out, False, f"Leak {where}: {total} in memory after every run.")
        _places(out, result, leaks.piling, "made here, and never freed")
        hint = "Look for a global, an attribute or a default argument that keeps growing."
        out.row("hint", hint, "cyan")


def _places(out: Console, result: Result, found: ByLine, what: str) -> None:
    places = sorted(found.items(), key=lambda place: -len(place[1]))
    for line, nodes in places[:_MOST_PLACES]:
        code = source_line(result, line)
        out.blank()
        out.verbatim(result.place(line) if line else "given code", _fitted(out, code, out.room))
        out.row("", f"{count(len(nodes), 'node')} {what}:", "yellow")
        alike = list(Counter(nodes).items())
        for node, times in alike[:_MOST_NODES]:
            out.row("", node + f" ({times} times)" * (times > 1))
        if more := sum(times for _, times in alike[_MOST_NODES:]):
            out.row("", f"... and {more} more", "dim")
    if len(places) > _MOST_PLACES:
        out.row("", f"... and {count(len(places) - _MOST_PLACES, 'more line')}", "dim")
    out.blank()


def _limits_met(out: Console, runs: list[Leaks]) -> None:
    start = out.paint("Note: ", "bold")
    if sentinels := sorted(set().union(*(run.sentinels for run in runs))):
        names = ", ".join(sentinels[:_MOST_NODES])
        out.paragraph(f"Still linked, but these look like dummy nodes of your own: {names}.", start)
    if cut := [run.example or "your input" for run in runs if run.cut_short]:
        problem = f"Not every node could be followed in {', '.join(cut)}"
        out.paragraph(f"{problem}, so a leak may have been missed. Try a shorter run.", start)


def _notes(out: Console, result: Result) -> None:
    for note in result.notes:
        out.paragraph(note, out.paint("Note: ", "bold"))


def _verdict(out: Console, good: bool, text: str) -> None:
    mark = out.paint("✓", "green") if good else out.paint("✗", "red")
    out.flow(out.words(text, "bold"), f"{mark} ", 2)


def _fitted(out: Console, line: str, width: int) -> str:
    return plain_line(line, width, out.unicode) if line else ""
