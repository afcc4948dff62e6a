"""What goes to Canvas: the gradebook's import, the zip of reports, and the list for `push`."""

import msgspec

from autograder.classroom.lms.canvas.gradebook import (
    POINTS_ROW,
    STUDENT_COLUMNS,
    Column,
    choose_column,
)
from autograder.classroom.lms.upload import UploadRequest, Uploads
from autograder.classroom.policy.grades import Grade
from autograder.classroom.roster.people import slug
from autograder.classroom.tables import render_csv
from autograder.report.text import count

FILES = _IMPORT, _FEEDBACK, PUSH_LIST = (
    "canvas-import.csv",
    "canvas-feedback.zip",
    ".canvas-push.json",
)
# Canvas hands a re-uploaded file back under the name of the student's own.
_HOW_TO_OPEN = b"<!-- This is your report. Rename this file to report.html, and open that. -->\n"


class CanvasGrade(msgspec.Struct):
    user: str
    name: str
    share: float
    """Of the assignment's points, where 1 is all of them."""
    report: str
    attachment: str
    """One of the files that were graded, if the download tells."""
    paid_for_lateness: bool


class PushList(msgspec.Struct):
    title: str
    assignment_id: str
    """Empty if no roster told."""
    grades: list[CanvasGrade]


def add_uploads(request: UploadRequest, uploads: Uploads) -> None:
    """Only students with a score have a row, since an empty cell would erase a grade."""
    roster, title = request.export_of("Canvas"), request.assignment.settings.title
    column = Column(request.column or title, 0)
    if roster:
        column = choose_column(roster.table, title, request.column)
    points = column.points or request.max_score

    def cell(number: float) -> str:
        return f"{number:.2f}".replace(".", column.decimal_mark)

    rows = [[*STUDENT_COLUMNS, column.heading], [POINTS_ROW, "", "", "", "", cell(points)]]
    pushed = PushList(title, column.assignment_id, [])
    unknown = 0
    for grade in request.grades:
        member, own = grade.student.member if roster else None, grade.student.entry
        if grade.score is None or (member and member.row[column.index].upper() in ("EX", "N/A")):
            continue
        if not (ids := _ids(grade, is_exported=roster is not None))[0]:
            unknown += 1
            continue
        share, name = grade.score / request.max_score, grade.who.label
        rows.append([name, *ids, cell(share * points)])
        attachment = own.feedback_id if own and request.lms == "Canvas" else ""
        late = grade.late_penalty > 0
        pushed.grades.append(CanvasGrade(ids[0], name, share, grade.report, attachment, late))

    delimiter = ";" if roster and roster.table.delimiter == ";" else ","
    uploads.files[_IMPORT] = render_csv(rows, delimiter, bom=False)
    uploads.files[PUSH_LIST] = msgspec.json.encode(pushed)
    if request.lms == "Canvas":
        uploads.add_feedback(_FEEDBACK, request, _feedback_name, _HOW_TO_OPEN)
    if column.warning:
        uploads.warnings.append(column.warning)
    if unknown:
        uploads.warnings.append(
            f"{_IMPORT} leaves out {count(unknown, 'student')} with no known place in Canvas. "
            "Give Canvas's current gradebook export as --roster."
        )


def _ids(grade: Grade, is_exported: bool) -> list[str]:
    member, own = grade.student.member, grade.student.entry
    if is_exported and member:
        return [member.who.lms_id, member.who.sid, member.who.login, member.section]
    # Another roster's ids mean nothing to Canvas, and might be somebody else's.
    is_own = not is_exported and own and own.who.key == grade.who.key
    return [own.who.lms_id if own and is_own else "", "", "", ""]


def _feedback_name(grade: Grade) -> str:
    """Canvas takes the first two all-digit parts for the user and one of that user's files."""
    own = grade.student.entry
    if not own or not own.who.lms_id or not own.feedback_id:
        return ""
    return f"for-{slug(own.who.name)}_{own.who.lms_id}_{own.feedback_id}_report.html"
