"""A student's page: the usual report, with marks, lateness and overrides worked into it."""

from pathlib import Path

from jinja2 import Template
from msgspec.structs import replace

from autograder.classroom.policy.grades import Grade
from autograder.classroom.rubric import FINAL
from autograder.classroom.store import Store
from autograder.report.html.pages import environment
from autograder.report.html.report import Comment, StaffNotes, render_page
from autograder.report.text import count, format_points
from autograder.result import Deduction, FunctionScore, Result


def template(name: str) -> Template:
    return environment(Path(__file__).with_name("templates")).get_template(name)


def render_report(grade: Grade, store: Store) -> str:
    if not grade.result:
        return template("ungraded.html").render(
            grade=grade, notes=_notes(grade), comments=_comments(grade, lines=0)
        )
    result = store.load(grade.result.digest)
    has_score = grade.score is not None
    staff = StaffNotes(
        student=" and ".join(who.label for who in [grade.who, *grade.partners]),
        manual=[
            FunctionScore(item, grade.given[item], most)
            for item, most in grade.rubric.manual.items()
            if has_score and item in grade.given
        ],
        comments=_comments(grade, lines=len(result.source.rstrip("\n").split("\n"))),
        advice=_needs_advice(result, grade),
    )
    shown = _as_awarded(result, grade) if has_score else result
    return render_page([replace(shown, notes=[*_notes(grade), *result.notes])], staff=staff)


def _as_awarded(result: Result, grade: Grade) -> Result:
    late = Deduction(grade.late_penalty, f"Handed in {count(grade.lateness.days, 'day')} late.")
    to_fix = _checks_to_fix(result, grade)
    is_overridden = to_fix and result.fix_first and result.fix_first not in to_fix
    return replace(
        result,
        score=grade.score,
        max_score=grade.rubric.max_score,
        lower_bound=result.lower_bound and FINAL not in grade.given,
        functions=[replace(one, score=grade.points[one.name]) for one in result.functions],
        fix_first=to_fix[0] if is_overridden else result.fix_first,
        deductions=[*result.deductions, late] if late.points else result.deductions,
    )


def _checks_to_fix(result: Result, grade: Grade) -> list[str]:
    """Not those of a function that a person gave full marks."""
    full = [item for item, points in grade.given.items() if points >= grade.rubric.limits[item]]
    return [one.id for one in result.checks if one.status != "passed" and one.function not in full]


def _needs_advice(result: Result, grade: Grade) -> bool:
    """Lateness cannot be fixed, and after an override there may be nothing left to fix."""
    if grade.reasons and (grade.score or 0) >= grade.rubric.max_score:
        return False
    has_mistakes = _checks_to_fix(result, grade) or result.deductions
    return bool(has_mistakes or not (grade.reasons or grade.late_penalty))


def _notes(grade: Grade) -> list[str]:
    notes = []
    if grade.result and grade.score is None:
        notes.append("This is only the automatic score. Your final score is not ready yet.")
    elif grade.result and grade.reasons:
        notes.append(f"The automatic score was {format_points(grade.automatic)}.")
    if grade.score is not None:
        notes += grade.reasons
    if (left := grade.lateness.late_days_left) is not None:
        whose = f" for {grade.who.label}" * bool(grade.partners)  # A group may share one report.
        notes.append(f"Late days{whose}: {grade.lateness.late_days_used} used here, {left} left.")
    return notes


def _comments(grade: Grade, lines: int) -> list[Comment]:
    """A comment stands on its line only in the program that it was written for."""
    comments = []
    for mark in grade.marking.marks:
        if not mark.is_comment(grade.rubric):
            continue
        text = f"{mark.item}: {mark.comment}" if mark.item else mark.comment
        if mark.line and mark in grade.marking.stale:
            comments.append(Comment(f"On line {mark.line} of your earlier hand-in: {text}"))
        elif mark.line and mark.line > lines:
            comments.append(Comment(f"On line {mark.line}: {text}"))
        else:
            comments.append(Comment(text, mark.line))
    return list(dict.fromkeys(comments))
