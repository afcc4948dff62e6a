"""gradebook.csv: a row a student, for a spreadsheet or a script."""

from autograder.classroom.policy.grades import Grade
from autograder.classroom.tables import render_csv
from autograder.course.layout import Assignment
from autograder.report.text import format_points


def render_gradebook(grades: list[Grade], assignment: Assignment) -> str:
    header = [
        *("student", "name", "score", "status", "max_score"),
        *assignment.rubric,
        *("automatic_score", "days_late", "late_penalty", "override", "partners"),
        *("submitted_at", "file", "login", "email", "sid", "report", "needs_attention", "notes"),
    ]
    return render_csv([header, *(_row(grade, assignment) for grade in grades)])


def _row(grade: Grade, assignment: Assignment) -> list[str]:
    who, functions = grade.who, grade.functions
    return [
        *(who.key, who.label, format_points(grade.score), grade.status),
        format_points(assignment.settings.points),
        *(format_points(functions.get(name)) for name in assignment.rubric),
        format_points(grade.automatic),
        format_points(grade.lateness.days or None),
        format_points(grade.late_penalty or None),
        " ".join(grade.override.reasons) if grade.override else "",
        "; ".join(partner.label for partner in grade.partners),
        grade.submitted_at.isoformat(" ", "seconds") if grade.submitted_at else "",
        grade.result.file if grade.result else "",
        *(who.login, who.email, who.sid),
        f"reports/{grade.report}" if grade.report else "",
        _one_line(grade.doubts),
        _one_line(grade.entry.notes if grade.entry else []),
    ]


def _one_line(sentences: list[str]) -> str:
    return " ".join(" ".join(sentences).split())
