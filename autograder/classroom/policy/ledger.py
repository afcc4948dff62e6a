"""The late days that each student has spent: one file for the whole course.

A run replaces its own assignment's rows and copies the rest, so it never charges twice.
"""

from collections import Counter
from pathlib import Path

from autograder.classroom.roster.people import Directory, Identity
from autograder.classroom.sheets import SheetReader
from autograder.classroom.tables import Row, render_csv
from autograder.report.text import count

HEADER = ["student", "name", "assignment", "days"]


class Ledger:
    def __init__(self, path: Path, budget: int, assignment: str, reader: SheetReader) -> None:
        self.path = path
        self._budget, self._assignment = budget, assignment
        self._spent_elsewhere: Counter[str] = Counter()
        self._header = HEADER
        self._kept: list[list[str]] = []
        if path.exists() and path.stat().st_size:
            self._read(reader)
        else:  # A slip in its name would give everyone their days back.
            reader.warnings.append(f"{path} is a new ledger, so nobody has spent a late day yet.")

    def available(self, who: Identity) -> int:
        return max(0, self._budget - self._spent_elsewhere[who.key])

    def render(self, spent: dict[Identity, int], lms: str) -> str:
        new = [
            [_lasting_id(who, lms), who.name, self._assignment, str(days)]
            for who, days in spent.items()
            if days
        ]
        rows = sorted([*self._kept, *new], key=lambda row: (row[2], row[0]))
        return render_csv([self._header, *rows])

    def _read(self, reader: SheetReader) -> None:
        table = reader.table(self.path, ["days"], HEADER)
        student, assignment, days = map(table.require, ("student", "assignment", "days"))
        name = table.column("name")
        columns = [student, name, assignment, days]
        notes = [n for n in range(len(table.header)) if n not in columns]
        self._header = [*HEADER, *(table.header[n] for n in notes)]
        unknown = []
        for row in table.rows:
            number = row.number(days)
            if number is None or number < 0 or number % 1:
                raise row.error(f"`days` must be a whole number, 0 or more, not {row[days]!r}.")
            if not row[student] or not row[assignment]:
                raise row.error("fill in `student` and `assignment`.")
            who = _find(row, row[student], row[name], reader.directory)
            if who and row[assignment].casefold() == self._assignment.casefold():
                continue
            self._kept.append([row[column] for column in (*columns, *notes)])
            if who:
                self._spent_elsewhere[who.key] += int(number)
            else:
                unknown.append(f"{row[student]!r} at {row.where}")
        if unknown:
            reader.warnings.append(
                f"The ledger has {count(len(unknown), 'row')} for nobody in this download or "
                f"roster, such as {unknown[0]}. Such rows are kept, and charged to nobody."
            )


def _find(row: Row, student: str, name: str, directory: Directory) -> Identity | None:
    """None for someone who is not in this class run, as after dropping the course."""
    if directory.find(student):
        return directory.named_in(row, student)
    # A run without the roster may know a student by name alone.
    named = [who for who in directory.by_name(name) if not (who.email or who.sid or who.login)]
    is_other_id = student.isdigit() and any(who.lms_id for who in named)
    return directory.named_in(row, name) if named and not is_other_id else None


def _lasting_id(who: Identity, lms: str) -> str:
    """Moodle numbers its participants anew for each assignment."""
    if lms == "Moodle":
        return who.email or who.label
    if lms == "plain":
        return who.login or who.sid or who.email or who.key
    return who.lms_id or who.key
