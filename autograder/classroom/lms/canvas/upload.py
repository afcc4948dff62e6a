"""The file for Canvas's Gradebook > Import."""

import re
from dataclasses import dataclass

from autograder.classroom.policy.grades import Grade
from autograder.classroom.roster.reading import CANVAS_ASSIGNMENT, Roster
from autograder.classroom.tables import heading_key, parse_number, render_csv
from autograder.course.layout import Assignment
from autograder.errors import UserError

FILE = "canvas-import.csv"
_LEADING = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"]


@dataclass(frozen=True)
class Column:
    """Where the grades go in Canvas."""

    heading: str
    points: float
    index: int | None = None
    """In the roster. None if Canvas is to ask which assignment is meant."""
    decimal_mark: str = "."


def choose_column(roster: Roster | None, assignment: Assignment, wanted: str) -> Column:
    """The column that `wanted` names, else the one whose title has the assignment's in it."""
    title, points = assignment.settings.title, assignment.settings.points
    if roster is None or roster.lms != "Canvas":
        return Column(wanted or title, points)
    header = roster.table.header
    titles = {
        n: found for n, cell in enumerate(header) if (found := CANVAS_ASSIGNMENT.fullmatch(cell))
    }
    key = heading_key(wanted or title)
    word = re.compile(r"(?<![^\W_])" + r"[\W_]*".join(key) + r"(?![^\W_])", re.IGNORECASE)
    exact = [n for n, found in titles.items() if key in map(heading_key, found.group(0, 1, 2))]
    fitting = exact or [n for n, found in titles.items() if word.search(found[1])]
    if len(fitting) > 1 or (wanted and not fitting):
        choices = ", ".join(repr(header[n]) for n in fitting or titles)
        raise UserError(
            f"{roster.table.path} has {'several columns' if fitting else 'no column'} for "
            f"{wanted or title!r}. Choose one with --column: {choices}."
        )
    if not fitting:
        return Column(title, points)
    index = fitting[0]
    possible = next((row[index] for row in roster.others if parse_number(row[index])), "")
    mark = "," if "," in possible else "."
    return Column(header[index], parse_number(possible) or points, index, mark)


def render_import(
    grades: list[Grade], roster: Roster | None, column: Column, max_score: float
) -> str:
    """Only students with a score have a row, since an empty cell would erase a grade."""

    def cell(points: float) -> str:
        return f"{points:.2f}".replace(".", column.decimal_mark)

    exported = roster.table if roster and roster.lms == "Canvas" else None
    rows = [
        [*_LEADING, column.heading],
        ["    Points Possible", "", "", "", "", cell(column.points)],
    ]
    for grade in grades:
        who, member = grade.who, grade.student.member
        if exported and member:
            accepted = member.row[column.index].upper() in ("EX", "N/A")
            listed = member.who
            ids = [listed.lms_id, listed.sid, listed.login, member.row[exported.column("section")]]
        else:
            # Another roster's ids mean nothing to Canvas, and might be somebody else's.
            own = grade.student.entry.who if grade.student.entry and not exported else None
            accepted = False
            ids = [own.lms_id if own and own.key == who.key else "", "", "", ""]
        if grade.score is not None and ids[0] and not accepted:
            rows.append([who.label, *ids, cell(grade.score * column.points / (max_score or 1))])
    return render_csv(rows, ";" if exported and exported.delimiter == ";" else ",")
