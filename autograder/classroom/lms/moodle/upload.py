"""Moodle's two uploads: the grading worksheet, and the zip of feedback files."""

import re
from collections.abc import Callable

from autograder.classroom.lms.moodle.worksheet import maximum_column, points_in
from autograder.classroom.lms.upload import UploadRequest, Uploads
from autograder.classroom.policy.grades import Grade
from autograder.classroom.tables import Table, render_csv
from autograder.report.text import count

FILES = _WORKSHEET, _FEEDBACK = "moodle-import.csv", "moodle-feedback.zip"


def add_uploads(request: UploadRequest, uploads: Uploads) -> None:
    roster = request.export_of("Moodle")
    if roster and (maximum := maximum_column(roster.table)) is not None:
        for member in roster.members:
            if points_in(cell := member.row[maximum]) is None:
                raise member.row.error(f"the maximum grade {cell!r} is not a number.")
        uploads.files[_WORKSHEET] = _worksheet(request, roster.table, maximum)
        if capped := sum((grade.score or 0) > request.max_score for grade in request.grades):
            uploads.warnings.append(
                f"Moodle takes no grade above its maximum, so {_WORKSHEET} leaves out the "
                f"extra credit of {count(capped, 'student')}. gradebook.csv has it."
            )
    else:
        uploads.warnings.append(
            f"For {_WORKSHEET}, give as --roster the grading worksheet of a Moodle "
            "assignment that is marked in points."
        )
    uploads.add_feedback(_FEEDBACK, request, _feedback_names(request))


def _worksheet(request: UploadRequest, table: Table, maximum: int) -> str:
    """The worksheet's own rows, of the students who have a score."""
    column = table.column("grade") or maximum - 1
    rows = []
    for grade in request.grades:
        if grade.score is None or not (member := grade.student.member):
            continue
        most = points_in(member.row[maximum]) or 0
        points = f"{min(grade.score / request.max_score, 1) * most:.2f}"
        cells = (member.row.cells + [""] * len(table.header))[: len(table.header)]
        cells[column] = points.replace(".", ",") if "," in member.row[maximum] else points
        rows.append(cells)
    # Comments go back as they came, since Moodle takes any difference for an edit.
    return render_csv([table.header, *rows], verbatim=table.column("feedback comments"), bom=False)


def _feedback_names(request: UploadRequest) -> Callable[[Grade], str]:
    """Moodle reads the number in a file's name as a group's id if groups hand in, or else as a
    participant's. Older releases, which name a folder for each member, always do the latter."""
    roster, from_moodle = request.export_of("Moodle"), request.lms == "Moodle"
    if from_moodle:
        entries = filter(None, (grade.student.entry for grade in request.grades))
        by_group = any(entry.is_group and not entry.co_submitters for entry in entries)
    else:
        by_group = roster is not None and roster.table.column("group") is not None

    def name_of(grade: Grade) -> str:
        own, member = grade.student.entry if from_moodle else None, grade.student.member
        if by_group:
            name, number = (own.who.name, own.feedback_id) if own else ("", "")
        else:
            listed = member.who.lms_id if roster and member else ""
            name, number = grade.who.name, listed or (grade.who.key if own else "")
        # Moodle reads the number after the first underscore, and passes over dot files.
        name = " ".join(re.findall(r"[^\W_]+", name))[:80] or "Participant"
        return f"{name}_{number}_assignsubmission_file_feedback.html" if number.isdigit() else ""

    return name_of
