"""A marker's file, marks/MARKER.csv, which the marking page or a spreadsheet writes."""

import hashlib
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from autograder.classroom.rubric import Rubric
from autograder.classroom.sheets import SheetReader
from autograder.classroom.tables import Row, Table, render_csv
from autograder.files import write_atomically
from autograder.report.text import format_points

FOLDER = "marks"
_COLUMNS = ["student", "item", "points", "line", "comment"]


@dataclass(frozen=True)
class MarkRow:
    """One row: points for an item, a comment, or both."""

    marker: str
    student: str
    item: str = ""
    points: float | None = None
    line: int | None = None
    comment: str = ""
    row: Row | None = field(default=None, compare=False)

    @property
    def cells(self) -> list[str]:
        line = str(self.line or "")
        return [self.student, self.item, format_points(self.points), line, self.comment]

    def is_comment(self, rubric: Rubric) -> bool:
        """Beside an override, the text is its reason."""
        return bool(self.comment) and (self.points is None or self.item in rubric.manual)

    @cached_property
    def id(self) -> str:
        """The same for as long as the row says the same."""
        return hashlib.sha256(ascii([self.marker, *self.cells]).encode()).hexdigest()[:16]


def marker_files(out: Path) -> list[Path]:
    """Without the files that editors and spreadsheets leave beside them."""
    paths = sorted((out / FOLDER).glob("*.[cC][sS][vV]"))
    return [path for path in paths if not path.name.startswith((".", "~$"))]


def read_marks(path: Path, reader: SheetReader, rubric: Rubric) -> list[MarkRow]:
    return _marks_in(_table(path, reader), reader, rubric)


def edit_marks(
    path: Path, reader: SheetReader, rubric: Rubric, remove: set[MarkRow], add: list[MarkRow]
) -> None:
    """Other rows stay as they are, with any columns that a spreadsheet added."""
    table = _table(path, reader) if path.exists() else Table(path, _COLUMNS, [], ",", [])
    removed = {id(mark.row) for mark in _marks_in(table, reader, rubric) if mark in remove}
    header = table.header + [name for name in _COLUMNS if table.column(name) is None]
    places = [replace(table, header=header).require(name) for name in _COLUMNS]
    kept = [row for row in table.rows if id(row) not in removed]
    rows = [[row[n] for n in range(len(header))] for row in kept]
    for mark in add:
        cells = dict(zip(places, mark.cells, strict=True))
        rows.append([cells.get(n, "") for n in range(len(header))])
    write_atomically(path, render_csv([header, *rows], table.delimiter))


def why_not_points(points: float, item: str, rubric: Rubric) -> str:
    """Empty if `item` can be given these points."""
    most = rubric.limits[item]
    return "" if 0 <= points <= most else f"{item} takes 0 to {most:g} points, not {points:g}."


def _table(path: Path, reader: SheetReader) -> Table:
    table = reader.table(path, ("points", "comment"), _COLUMNS)
    for name in ("student", "item", "points"):
        table.require(name)
    return table


def _marks_in(table: Table, reader: SheetReader, rubric: Rubric) -> list[MarkRow]:
    columns = [table.column(name) for name in _COLUMNS[1:]]
    marks = []
    given: dict[tuple[str, str], float] = {}
    for who, row in reader.rows(table):
        item, points, line, comment = _read_row(row, columns, rubric)
        if points is not None and given.setdefault((who.key, item), points) != points:
            raise row.error(f"an earlier row gives {who} other points for {item}. Keep one.")
        if points is not None or comment:
            marks.append(MarkRow(table.path.stem, who.key, item, points, line, comment, row))
    return marks


def _read_row(
    row: Row, columns: list[int | None], rubric: Rubric
) -> tuple[str, float | None, int | None, str]:
    item, _, _, comment = (row[column] for column in columns)
    points, line = row.number(columns[1]), row.number(columns[2])
    item = item and rubric.item_in(row, item)
    if points is not None and not item:
        raise row.error(f"points need an `item`. There are: {', '.join(rubric.limits)}.")
    if points is not None and (problem := why_not_points(points, item, rubric)):
        raise row.error(problem)
    if line is not None and (line < 1 or line % 1):
        raise row.error(f"{row[columns[2]]!r} is not a line number.")
    return item, points, int(line) if line else None, comment
