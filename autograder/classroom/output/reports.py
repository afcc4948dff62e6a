"""A student's page: the usual report, with lateness and overrides worked into it."""

from pathlib import Path

from jinja2 import Template
from msgspec.structs import replace

from autograder.classroom.policy.grades import Grade
from autograder.classroom.store import Store
from autograder.course.layout import Assignment
from autograder.report.html.pages import environment
from autograder.report.html.report import render_page
from autograder.report.text import count, format_points
from autograder.result import Deduction, Result


def template(name: str) -> Template:
    return environment(Path(__file__).with_name("templates")).get_template(name)


def compile_templates() -> None:
    """Do in advance what the first report and the overview would have to."""
    render_page([])
    for name in ("index.html", "index.css", "index.js", "base.html", "base.css"):
        template(name)


def render_report(grade: Grade, assignment: Assignment, store: Store) -> str:
    if grade.result:
        return render_page([_as_awarded(store.load(grade.result.digest), grade)])
    return template("ungraded.html").render(grade=grade, settings=assignment.settings)


def _as_awarded(result: Result, grade: Grade) -> Result:
    late = []
    if grade.late_penalty:
        reason = f"Handed in {count(grade.lateness.days, 'day')} late."
        late.append(Deduction(grade.late_penalty, reason))
    notes = []
    if grade.override:
        notes = [f"The automatic score was {format_points(result.score)}.", *grade.override.reasons]
    awarded = grade.functions
    return replace(
        result,
        score=grade.score,
        functions=[replace(one, score=awarded[one.name]) for one in result.functions],
        deductions=[*result.deductions, *late],
        notes=[*notes, *result.notes],
    )
