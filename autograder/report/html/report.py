"""The report as one page that needs no script and no network."""

from functools import cache

from jinja2 import Template
from markupsafe import Markup
from msgspec import Struct

from autograder.report import difference, outline
from autograder.report.commands import to_see_again
from autograder.report.diagram.scene import Scene, scenes
from autograder.report.diagram.svg import draw_scene
from autograder.report.html.listing import listing
from autograder.report.html.pages import environment
from autograder.report.html.replay import replay
from autograder.report.terminal.report import render_check
from autograder.result import Result

_MOST_DRAWN = 24
"""Failures past these are shown as text, which keeps a page of a hundred of them small."""
_MOST_IN_A_PICTURE = 8
_MOST_IN_A_REPLAY = 16
_DIAGRAM_WIDTH = 740
_DIAGRAM_INDENT = 68


class _Report(Struct, frozen=True):
    result: Result
    sections: list[outline.Section]
    to_mend: list[outline.Section]
    drawn: set[str]
    """The ids of the checks that get pictures."""
    command: str
    anchor: str
    """The start of its element ids. Empty in a notebook, where they could not be unique."""


def render_page(results: list[Result], command: str = "") -> str:
    """`command` is the quoted `autograder grade PATH` that made the results, if it can be rerun."""
    reports = [_report(result, command, f"r{n}") for n, result in enumerate(results, start=1)]
    return _template("page.html").render(reports=reports)


def render_fragment(result: Result) -> str:
    """The report without the source, styled so that nothing around it in a notebook changes."""
    return _template("fragment.html").render(report=_report(result, "", ""))


def _report(result: Result, command: str, anchor: str) -> _Report:
    sections = outline.sections(result)
    to_mend = outline.to_mend(result, sections)
    ranked = [
        (rank, check)
        for section in to_mend
        for rank, check in enumerate(section.failures)
        if check.structure
    ]
    ranked.sort(key=lambda entry: entry[0])
    drawn = {check.id for _, check in ranked[:_MOST_DRAWN]}
    return _Report(result, sections, to_mend, drawn, command, anchor)


def _draw(scene: Scene, places: Scene | None = None) -> Markup:
    most = _MOST_IN_A_REPLAY if places else _MOST_IN_A_PICTURE
    return Markup(
        draw_scene(scene, places, most=most, width=_DIAGRAM_WIDTH, indent=_DIAGRAM_INDENT)
    )


@cache
def _template(name: str) -> Template:
    pages = environment()
    pages.globals.update(
        outline=outline,
        difference=difference,
        to_see_again=to_see_again,
        scenes=scenes,
        replay=replay,
        listing=listing,
        draw=_draw,
        render_check=render_check,
    )
    return pages.get_template(name)
