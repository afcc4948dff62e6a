"""gradebook.csv: a row a student, for a spreadsheet or a script."""

from autograder.classroom.outcome import ClassOutcome
from autograder.classroom.policy.grades import Grade
from autograder.classroom.tables import render_csv
from autograder.report.text import format_points


def render_gradebook(outcome: ClassOutcome) -> str:
    rows = [_cells(grade) for grade in outcome.grades]
    header = [heading for heading, _ in rows[0]]
    return render_csv([header, *([cell for _, cell in row] for row in rows)])


def _cells(grade: Grade) -> list[tuple[str, str]]:
    """Each with its heading. A list, because a function may be called `file` or `name`."""
    who, rubric, points, lateness = grade.who, grade.rubric, grade.points, grade.lateness
    manual = [("manual_score", format_points(grade.manual))]
    late_days = [
        ("late_days_used", str(lateness.late_days_used)),
        ("late_days_left", str(lateness.late_days_left)),
    ]
    return [
        ("student", who.key),
        ("name", who.label),
        ("score", format_points(grade.score)),
        ("status", grade.status),
        ("max_score", format_points(rubric.max_score)),
        *((item, format_points(points.get(item))) for item in (*rubric.functions, *rubric.manual)),
        ("automatic_score", format_points(grade.automatic)),
        *(manual if rubric.manual else []),
        ("days_late", format_points(lateness.days or None)),
        *(late_days if lateness.late_days_left is not None else []),
        ("late_penalty", format_points(grade.late_penalty or None)),
        ("override", " ".join(grade.reasons)),
        ("partners", "; ".join(partner.label for partner in grade.partners)),
        ("submitted_at", time.isoformat(" ", "seconds") if (time := grade.submitted_at) else ""),
        ("file", grade.result.file if grade.result else ""),
        ("login", who.login),
        ("email", who.email),
        ("sid", who.sid),
        ("report", f"reports/{grade.report}" if grade.report else ""),
        ("needs_attention", _one_line(grade.doubts)),
        ("notes", _one_line(grade.entry.notes if grade.entry else [])),
    ]


def _one_line(sentences: list[str]) -> str:
    return " ".join(" ".join(sentences).split())
