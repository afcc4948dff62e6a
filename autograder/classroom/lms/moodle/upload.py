"""Moodle's two uploads: the grading worksheet, and the zip of feedback files."""

import io
import re
import zipfile
from pathlib import Path

from autograder.classroom.policy.grades import Grade
from autograder.classroom.roster.reading import Roster, moodle_maximum_column
from autograder.classroom.tables import parse_number, render_csv

WORKSHEET = "moodle-import.csv"
FEEDBACK = "moodle-feedback.zip"


def render_worksheet(grades: list[Grade], roster: Roster, max_score: float) -> str | None:
    """The worksheet's rows of those with a score. None if the assignment is marked on a scale."""
    table = roster.table
    if (maximum := moodle_maximum_column(table)) is None:
        return None
    if (column := table.column("grade")) is None:
        column = maximum - 1
    rows = []
    for grade in grades:
        if grade.score is None or not (member := grade.student.member):
            continue
        most = parse_number(member.row[maximum]) or max_score
        # Moodle skips a grade above its maximum.
        points = f"{min(grade.score / (max_score or 1), 1) * most:.2f}"
        cells = (member.row.cells + [""] * len(table.header))[: len(table.header)]
        cells[column] = points.replace(".", ",") if "," in member.row[maximum] else points
        rows.append(cells)
    # Comments go back as they came, since Moodle takes any difference for an edit.
    return render_csv([table.header, *rows], verbatim=table.column("feedback comments"))


def pack_feedback(
    grades: list[Grade], reports: Path, from_moodle: bool, has_worksheet: bool
) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for grade in grades:
            if grade.report and (number := _participant(grade, from_moodle, has_worksheet)):
                # Moodle reads the number after the first underscore, and passes over dot files.
                name = " ".join(re.findall(r"[^\W_]+", grade.who.name)) or "Participant"
                entry = f"{name[:80]}_{number}_assignsubmission_file_feedback.html"
                archive.write(reports / grade.report, entry)
    return packed.getvalue()


def _participant(grade: Grade, from_moodle: bool, has_worksheet: bool) -> str:
    member, own = grade.student.member, grade.student.entry
    if has_worksheet and member:
        return member.who.lms_id
    # A group's number may also be some other student's.
    return own.who.lms_id if from_moodle and own and not own.is_group else ""
