"""The report as one page that needs no script and no network."""

from functools import cache

from jinja2 import Template
from markupsafe import Markup
from msgspec import Struct

from autograder.report import difference, evidence, outline
from autograder.report.diagram.forest import Forest
from autograder.report.diagram.scene import Scene, scenes
from autograder.report.diagram.svg import draw_scene
from autograder.report.diagram.words import diagram_lines, is_warning
from autograder.report.findings import ReportEntry, entries
from autograder.report.html.listing import Annotation, listing
from autograder.report.html.pages import environment
from autograder.report.html.replay import replay
from autograder.report.text import clip, format_points
from autograder.result import FunctionScore, Result

_MOST_DRAWN = 12
"""Later mistakes have their lists as text, which keeps a page with a hundred of them small."""
_MOST_BOXES = 300
"""For the same reason, a replay with more boxes than this is drawn only for the first mistake."""
_MOST_IN_A_PICTURE = 10
_DIAGRAM_WIDTH = 740
_DIAGRAM_INDENT = 68


class Comment(Struct, frozen=True):
    text: str
    line: int | None = None


class StaffNotes(Struct, frozen=True, kw_only=True):
    """What a report from the course's staff has beside the result."""

    student: str = ""
    manual: list[FunctionScore] = []
    """Points that people gave. The result's score includes them."""
    comments: list[Comment] = []
    advice: bool = True
    """Whether to say what to fix first."""


class _Report(Struct, frozen=True):
    result: Result
    sections: list[outline.Section]
    entries: list[ReportEntry]
    staff: StaffNotes
    command: str
    anchor: str
    """The start of its element ids. Empty in a notebook, where they could not be unique."""

    @property
    def annotations(self) -> list[Annotation]:
        """For the listing. A line where a fault was only noticed is marked differently."""
        found = []
        for entry in self.entries:
            finding = entry.finding
            words = clip(evidence.short(finding.message, entry.check).split("\n")[0], 300)
            if finding.line:
                found.append(Annotation("fault", finding.line, words))
            elif finding.seen_at:
                words = f"Noticed here, though this line may be right: {words}"
                found.append(Annotation("noticed", finding.seen_at, words))
        found += [
            Annotation("fault", d.line, f"-{format_points(d.points)}: {clip(d.reason, 300)}")
            for d in self.result.deductions
            if d.line
        ]
        return found + [
            Annotation("comment", c.line, c.text) for c in self.staff.comments if c.line
        ]


def render_page(results: list[Result], command: str = "", staff: StaffNotes | None = None) -> str:
    """`command` is the quoted `autograder grade PATH` that made the results, if it can be rerun."""
    reports = [_report(result, command, f"r{n}", staff) for n, result in enumerate(results, 1)]
    return _template("page.html").render(reports=reports)


def render_fragment(result: Result) -> str:
    """The report without the source, styled so that nothing around it in a notebook changes."""
    return _template("fragment.html").render(report=_report(result, "", "", None))


def _report(result: Result, command: str, anchor: str, staff: StaffNotes | None) -> _Report:
    sections = outline.sections(result)
    return _Report(result, sections, entries(result), staff or StaffNotes(), command, anchor)


def _draw(scene: Scene) -> Markup:
    svg = draw_scene(scene, most=_MOST_IN_A_PICTURE, width=_DIAGRAM_WIDTH, indent=_DIAGRAM_INDENT)
    return Markup(svg)


@cache
def _template(name: str) -> Template:
    pages = environment()
    pages.globals.update(
        MOST_DRAWN=_MOST_DRAWN,
        MOST_BOXES=_MOST_BOXES,
        outline=outline,
        evidence=evidence,
        difference=difference,
        scenes=scenes,
        replay=replay,
        listing=listing,
        draw=_draw,
        in_words=lambda scene: diagram_lines(Forest(scene)),
        is_warning=is_warning,
    )
    return pages.get_template(name)
