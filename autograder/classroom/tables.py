"""CSV files as spreadsheets save them, and as spreadsheets can safely open them."""

import csv
import io
import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from autograder.errors import UserError
from autograder.files import decode, guessed_encoding

MAX_BYTES = 50_000_000
_DELIMITERS = ",;\t|"
_LINES_ABOVE_HEADER = 20
_NUMBER = re.compile(r"[-+]?(\d{1,9}([.,]\d*)?|[.,]\d+)([eE][-+]?\d\d?)?")
_MAYBE_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2},\d{3}")
# A spreadsheet that expects another separator starts a cell after any of these.
_BEFORE_FORMULA = r"""((?:^|[,;\t\n])[ "]*)"""
_FORMULA = r"(?='*[=+\-@])"
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


@dataclass(frozen=True)
class Row:
    where: str
    """The file and line, for messages."""
    cells: list[str]
    delimiter: str = ","

    def __getitem__(self, column: int | None) -> str:
        """Empty for a column that the table or this row lacks."""
        if column is None or column >= len(self.cells):
            return ""
        return re.sub(f"{_BEFORE_FORMULA}'{_FORMULA}", r"\1", self.cells[column].strip())

    def error(self, problem: str) -> UserError:
        return UserError(f"{self.where}: {problem}")

    def number(self, column: int | None) -> float | None:
        """None for an empty cell."""
        if not (text := self[column]):
            return None
        # Where semicolons separate the cells, a point can mark thousands too.
        if _MAYBE_THOUSANDS.fullmatch(text.replace(".", ",") if self.delimiter == ";" else text):
            raise self.error(
                f"{text!r} is ambiguous: it may be a number in the thousands, or have decimals. "
                "Write it like 1000 or 1.25."
            )
        if (value := parse_number(text)) is None:
            raise self.error(f"{text!r} is not a number. Write it like 7 or 7.5.")
        return value


@dataclass(frozen=True)
class Table:
    path: Path
    header: list[str]
    rows: list[Row]
    delimiter: str
    warnings: list[str]

    def column(self, *headings: str) -> int | None:
        """The column under the first of `headings` that the table has."""
        own = [heading_key(cell) for cell in self.header]
        return next((own.index(key) for key in map(heading_key, headings) if key in own), None)

    def require(self, *headings: str) -> int:
        if (column := self.column(*headings)) is None:
            raise UserError(
                f"{self.path} needs a column `{headings[0]}`. "
                f"Its header reads: {', '.join(self.header)}."
            )
        return column

    def refuse_overflow(self) -> None:
        """A cell beyond the header is a stray delimiter, which may have shifted a number."""
        for row in self.rows:
            if any(cell.strip() for cell in row.cells[len(self.header) :]):
                raise row.error(
                    "this row has more cells than the header. "
                    f"Put quotes around a cell that holds {self.delimiter!r}."
                )


def heading_key(heading: str) -> str:
    return re.sub(r"[\W_]", "", heading.casefold())


def parse_number(text: str) -> float | None:
    """With a decimal point or a decimal comma. None also for 1,000, which has two readings."""
    text = unicodedata.normalize("NFKC", text).strip().replace("\N{MINUS SIGN}", "-")
    is_clear = _NUMBER.fullmatch(text) and not _MAYBE_THOUSANDS.fullmatch(text)
    return float(text.replace(",", ".")) if is_clear else None


def read_table(path: Path, headings: Collection[str]) -> Table:
    try:
        with path.open("rb") as file:
            return parse_table(path, file.read(MAX_BYTES + 1), headings)
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from error


def parse_table(path: Path, data: bytes, headings: Collection[str]) -> Table:
    """The table whose header is the early row with most of `headings`, else the widest one."""
    if len(data) > MAX_BYTES:
        raise UserError(f"{path} is larger than {MAX_BYTES // 1_000_000} MB.")
    text = decode(data)
    if "\0" in text:
        raise UserError(f"{path} is not a CSV file. In a spreadsheet, save it as CSV.")
    known = set(map(heading_key, headings))
    top = text.split("\n", _LINES_ABOVE_HEADER)[:_LINES_ABOVE_HEADER]

    def likeness(candidate: tuple[int, str]) -> tuple[int, int]:
        line, delimiter = candidate
        cells = [heading_key(cell) for cell in top[line].split(delimiter)]
        matches = len(known.intersection(cells))
        return matches, 0 if matches else sum(map(bool, cells))

    start, delimiter = max(((n, d) for n in range(len(top)) for d in _DELIMITERS), key=likeness)
    if not known.intersection(map(heading_key, top[start].split(delimiter))):
        start = next(n for n, line in enumerate(top) if delimiter in line or n == start)
    rows = _rows(path, text, start, delimiter)
    if not rows:
        raise UserError(f"{path} is empty.")
    header = [cell.strip() for cell in rows[0].cells]
    body = [row for row in rows[1:] if row.cells != rows[0].cells]
    return Table(path, header, body, delimiter, _encoding_warnings(path, data, text))


def _encoding_warnings(path: Path, data: bytes, text: str) -> list[str]:
    if guess := guessed_encoding(data):
        problem = f"is not valid UTF-8, so it was read as {guess}, which is a guess"
    elif "\N{REPLACEMENT CHARACTER}" in text:
        problem = "has letters that could not be read"
    else:
        return []
    return [f"{path} {problem}. Check the names. To be sure, save as CSV UTF-8."]


def _rows(path: Path, text: str, start: int, delimiter: str) -> list[Row]:
    lines = io.StringIO(text).readlines()[start:]
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    rows, first = [], 0
    try:
        for cells in reader:
            where = f"{path}:{start + first + 1}"
            own = "".join(lines[first : reader.line_num])
            if reader.line_num > first + 1 and own.count('"') % 2:
                raise UserError(f"{where}: a quotation mark is opened and never closed.")
            # A table that was pasted from Markdown may have brought its fences along.
            if any(cell.strip() for cell in cells) and not own.startswith("```"):
                rows.append(Row(where, cells, delimiter))
            first = reader.line_num
    except csv.Error as error:
        raise UserError(f"{path}:{start + first + 1}: {error}.") from error
    return rows


def as_text(cell: str) -> str:
    """`cell` in a form that no spreadsheet runs as a formula, and no terminal as a command."""
    if cell == "-" or _NUMBER.fullmatch(cell):
        return cell
    shown = _CONTROL.sub(lambda found: ascii(found[0])[1:-1], cell.replace("\r\n", "\n"))
    return re.sub(_BEFORE_FORMULA + _FORMULA, r"\1'", shown)


def render_csv(
    rows: Iterable[Sequence[str]],
    delimiter: str = ",",
    verbatim: int | None = None,
    bom: bool = True,
) -> str:
    """Every cell stays text, but for those in the column `verbatim`. Excel needs the BOM."""
    text = io.StringIO()
    for row in rows:
        cells = [cell if n == verbatim else as_text(cell) for n, cell in enumerate(row)]
        may_be_split = any(";" in cell or "\t" in cell for cell in cells)
        quoting: Literal[0, 1] = csv.QUOTE_ALL if may_be_split else csv.QUOTE_MINIMAL
        csv.writer(text, delimiter=delimiter, quoting=quoting).writerow(cells)
    return "\N{BYTE ORDER MARK}" * bom + text.getvalue()
