"""One mistake, or one failed check, as text."""

from autograder.report import evidence, outline
from autograder.report.diagram.forest import Forest
from autograder.report.diagram.scene import Scene
from autograder.report.diagram.words import diagram_lines, is_warning
from autograder.report.difference import excerpts, explanation, plain_line
from autograder.report.evidence import Fact
from autograder.report.findings import ReportEntry
from autograder.report.terminal.console import Console
from autograder.report.text import clip, clip_lines, columns, count
from autograder.result import CheckResult, Difference, Result

_MOST_TITLES = 3
_MOST_OUTPUT = 9
_MOST_OUTPUT_WITH_ALL = 200


def write_finding(
    out: Console, result: Result, entry: ReportEntry, command: str, show_all: bool
) -> None:
    """In full. The other checks that fail for it take a line each, unless `show_all`."""
    finding, check = entry.finding, entry.check
    all_output = show_all or len(result.checks) == 1  # who asks for one check is debugging it
    _finding_heading(out, entry)
    _rows(out, evidence.rows(result, check, finding, command, out.unicode), all_output)
    shown = [other for other in entry.others if show_all and other.call and not other.hidden]
    titles = evidence.titles([c for c in entry.others if c not in shown], finding.function)
    if len(titles) > _MOST_TITLES and not show_all:
        titles[_MOST_TITLES - 1 :] = [f"and {len(titles) - _MOST_TITLES + 1} more"]
    out.row("also fails", "\n".join(titles), "dim", len(titles))
    for other in shown:
        out.blank()
        _check_heading(out, other, "  Same mistake: ")
        _rows(out, evidence.rows(result, other, None, command, out.unicode), show_all)


def write_finding_briefly(out: Console, result: Result, entry: ReportEntry) -> None:
    _finding_heading(out, entry)
    out.row("check", entry.check.title * (entry.check.title not in entry.finding.message))
    lines = evidence.source_rows(result, entry.check, entry.finding, out.unicode)
    wanted = entry.finding.line or entry.finding.seen_at
    _rows(out, [row for row in lines if wanted and row.line == wanted])
    if entry.others:
        out.row("fails", count(len(entry.others) + 1, "check"), "dim")


def write_check(out: Console, result: Result, check: CheckResult, command: str) -> None:
    mark = {"passed": ("✓", "green"), "blocked": ("?", "yellow")}.get(check.status, ("✗", "red"))
    _check_heading(out, check, out.paint(*mark) + " ")
    _rows(out, evidence.rows(result, check, None, command, out.unicode))


def write_failure(out: Console, result: Result, check: CheckResult) -> None:
    """The evidence alone, for a run that is not graded."""
    _rows(out, evidence.rows(result, check, unicode=out.unicode))


def _finding_heading(out: Console, entry: ReportEntry) -> None:
    finding = entry.finding
    first, *rest = clip_lines(evidence.short(finding.message, entry.check, out.unicode))
    pieces = [
        out.paint(finding.function, "bold") + " ",
        out.paint(outline.cost(finding), "red") + " ",
    ]
    pieces += out.words(first, "bold")
    if finding.step:
        pieces.append(out.paint(f"(handout, {clip(finding.step, 60)})", "dim"))
    out.flow(pieces, out.paint("✗", "red") + " ", 4)
    if rest:
        out.paragraph("\n".join(rest), "    ")


def _check_heading(out: Console, check: CheckResult, start: str) -> None:
    pieces = [out.paint(check.function, "bold") + " ", outline.out_of(check) + " "]
    pieces += out.words(clip(check.title or check.id, 400), "bold")
    tags = [f"handout, {check.step}"] * bool(check.step) + evidence.tags(check)
    pieces += [out.paint(f"({clip(tag, 70)})", "dim") for tag in tags]
    out.flow(pieces, start, 4)


def _rows(out: Console, rows: list[Fact], all_output: bool = False) -> None:
    for row in rows:
        if row.scene:
            _diagram(out, row.label, row.scene)
        elif row.difference:
            _difference(out, row.difference)
        elif row.kind == "source":
            _source(out, row)
        elif row.kind == "command":
            out.verbatim(row.label, out.paint(row.text))
        elif row.kind == "output":
            most = _MOST_OUTPUT_WITH_ALL if all_output else _MOST_OUTPUT
            out.row(row.label, row.text, most_lines=most)
        else:
            out.row(row.label, row.text, "cyan" if row.kind == "hint" else "")


def _diagram(out: Console, label: str, scene: Scene) -> None:
    for line in diagram_lines(Forest(scene)):
        pieces = [out.paint(piece, "red" if is_warning(piece) else "") for piece in line]
        out.flow(pieces, out.label(clip(label, 60)), out.margin + 2)
        label = ""


def _difference(out: Console, difference: Difference) -> None:
    def plain(lines: list[str], label: str = "") -> None:
        for line in lines:
            out.verbatim(label, out.paint(plain_line(line, out.room, out.unicode), "dim"))
            label = ""

    expected, actual = excerpts(difference, out.room, out.unicode)
    plain(difference.context, "just before")
    out.verbatim("expected", expected.same + out.paint(expected.wrong, "green") + expected.rest)
    plain(difference.expected[1:])
    out.verbatim("you printed", actual.same + out.paint(actual.wrong, "red") + actual.rest)
    if expected.wrong or actual.wrong:
        column = columns(expected.same if expected.wrong else actual.same)
        out.verbatim("", " " * column + out.paint("^", "red"))
    plain(difference.actual[1:])
    place = f"This is line {difference.line_number} of the output." * bool(difference.line_number)
    out.row("", f"{place} {explanation(difference)}".strip())


def _source(out: Console, row: Fact) -> None:
    """The code is never cut short: it wraps, and then the note gets a line of its own."""
    code, note = out.safe(clip(row.text, 800)), clip(row.note, 400)
    style = "yellow" if row.at_fault else "dim"
    start = out.label(clip(row.label, 200), "bold" if row.at_fault else "dim")
    if columns(code) + 4 + columns(out.safe(note)) <= out.room:
        out.lines.append(start + code + "    " * bool(code) + out.paint(note, style))
        return
    out.flow(out.words(code), start, out.margin + 2)
    out.row("", note, style)
