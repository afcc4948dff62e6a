"""The CSV files in which staff write a row about a student."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from autograder.classroom.roster.people import Directory, Identity
from autograder.classroom.roster.reading import HEADINGS, student_column
from autograder.classroom.tables import Row, Table, read_table


@dataclass
class SheetReader:
    directory: Directory
    warnings: list[str] = field(default_factory=list)

    def table(self, path: Path, needed: Sequence[str], optional: Sequence[str] = ()) -> Table:
        """It must have one of the `needed` headings."""
        table = read_table(path, (*HEADINGS, *needed, *optional))
        table.refuse_overflow()
        table.require(*needed)
        self.warnings += table.warnings
        return table

    def rows(self, table: Table) -> Iterator[tuple[Identity, Row]]:
        """Each row with the one student whom it names."""
        column = student_column(table)
        return ((self.directory.named_in(row, row[column]), row) for row in table.rows)
