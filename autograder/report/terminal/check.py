"""One failed check as text: what was given, what was expected, what happened and where."""

from autograder.report import outline
from autograder.report.commands import to_see_again
from autograder.report.diagram.forest import Forest
from autograder.report.diagram.scene import Scene, scenes
from autograder.report.diagram.words import diagram_lines
from autograder.report.difference import excerpts, explanation, plain_line
from autograder.report.terminal.console import Console, measure
from autograder.report.text import clip, columns
from autograder.result import CheckResult, Difference, Result

_ALARMS = ("lost:", "(lost)", "(again", "(shared")


def write_check(out: Console, result: Result, check: CheckResult, command: str) -> None:
    _heading(out, check)
    write_check_body(out, result, check, command)


def write_check_body(out: Console, result: Result, check: CheckResult, command: str = "") -> None:
    """All that stands under the heading, which has the points."""
    if check.message != check.title:
        out.paragraph(outline.abbreviate(check.message, check, out.unicode), "    ")
    out.row("fix first", check.blocked_by)
    if not check.hidden:
        _evidence(out, check)
    for stop in outline.stops(result, check, out.unicode):
        _stop(out, stop)
    out.row("mistake", check.mistake)
    out.row("hint", check.hint, "cyan")
    for label, line in to_see_again(result, check, command).items():
        out.verbatim(label, out.paint(line))


def write_check_briefly(out: Console, result: Result, check: CheckResult) -> None:
    place = f" ({clip(result.place(check.line), 200)})" if check.line else ""
    start = f"  {out.paint('✗', 'red')} {outline.out_of(check)}  "
    end = out.safe(" (hidden)" if check.hidden else place)
    title = out.safe(clip(check.title or check.message or check.id, 200))
    out.flow(out.words(title) + out.words(end.strip(), "dim"), start, measure(start))


def _heading(out: Console, check: CheckResult) -> None:
    mark = {"passed": ("✓", "green"), "blocked": ("?", "yellow")}.get(check.status, ("✗", "red"))
    pieces = [out.paint(check.function, "bold") + " ", outline.out_of(check) + " "]
    pieces += out.words(clip(check.title or check.id, 400), "bold")
    if tags := outline.tags(check):
        pieces.append(out.paint(f"({', '.join(tags)})", "dim"))
    out.flow(pieces, out.paint(*mark) + " ", 4)


def _evidence(out: Console, check: CheckResult) -> None:
    pictures = scenes(check.structure, unicode=out.unicode) if check.structure else {}
    captions = outline.captions(check)
    out.row("given", check.setup)
    if (before := pictures.pop("before", None)) and (before.graph.roots or before.graph.nodes):
        _diagram(out, captions["before"], before)
    out.row("called", check.call)
    for name, scene in pictures.items():
        _diagram(out, captions[name], scene)
    out.row("should return", outline.abbreviate(check.expected, check, out.unicode))
    out.row("you returned", outline.abbreviate(check.actual, check, out.unicode))
    if check.difference:
        _difference(out, check.difference)


def _diagram(out: Console, label: str, scene: Scene) -> None:
    for line in diagram_lines(Forest(scene)):
        pieces = [out.paint(piece, "red" if piece.startswith(_ALARMS) else "") for piece in line]
        out.flow(pieces, out.label(label), out.margin + 2)
        label = ""


def _difference(out: Console, difference: Difference) -> None:
    def plain(lines: list[str], label: str = "") -> None:
        for line in lines:
            out.verbatim(label, out.paint(plain_line(line, out.room, out.unicode), "dim"))
            label = ""

    expected, actual = excerpts(difference, out.room, out.unicode)
    plain(difference.context[-3:], "just before")
    out.verbatim("expected", expected.same + out.paint(expected.wrong, "green") + expected.rest)
    plain(difference.expected[1:2])
    out.verbatim("you printed", actual.same + out.paint(actual.wrong, "red") + actual.rest)
    if expected.wrong or actual.wrong:
        column = columns(expected.same if expected.wrong else actual.same)
        out.verbatim("", " " * column + out.paint("^", "red"))
    plain(difference.actual[1:2])
    out.row(f"line {difference.line_number}", explanation(difference))


def _stop(out: Console, stop: outline.Stop) -> None:
    code = plain_line(stop.code, out.room, out.unicode) if stop.code else ""
    note, style = clip(stop.note, 400), "yellow" if stop.line else "dim"
    start = out.label(clip(stop.place, 200), "bold") + code
    if note and columns(code) + 4 + columns(out.safe(note)) <= out.room:
        out.lines.append(start + "    " * bool(code) + out.paint(note, style))
        return
    if start.strip():
        out.lines.append(start.rstrip())
    out.row("", note, style)
