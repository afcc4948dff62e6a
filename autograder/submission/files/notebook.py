"""A notebook's code cells as one program, with every line still where its cell has it."""

import re
import textwrap

import msgspec
from msgspec import Struct

from autograder.result import Cell
from autograder.submission.files import names
from autograder.submission.files.decoding import syntax_error
from autograder.submission.files.entries import Unreadable
from autograder.submission.files.skimming import imported_modules

_CELL_MAGIC = re.compile(r"\s*%%(\w+)(.*)")
_RUN_THEIR_BODY = {"capture", "prun", "time", "timeit"}
_WRITE_THEIR_BODY = {"file", "writefile"}
_LINE_MAGIC = re.compile(
    r"""^([ \t]*)(
        (?:\w+\ *=\ *)? (?:%%?[A-Za-z]|!(?!=)) .*
      | \?\??[\w.]+ | [\w.]+\?\??
      | (?:pip|conda)\ install\ .*
    )$""",
    re.MULTILINE | re.VERBOSE,
)
_FUTURE = re.compile(r"^from __future__ import annotations\b", re.MULTILINE)
_PARTNERS_IN_MARKDOWN = re.compile(r"^[ \t#*_>-]*(partners?(?:\(s\))?[*_ ]*:.*)", re.I | re.M)


class _Grading(Struct):
    grade: bool = False
    solution: bool = False


class _Metadata(Struct):
    nbgrader: _Grading | None = None


class _Cell(Struct):
    cell_type: str
    source: str | list[str] = ""
    metadata: _Metadata | None = None


class _Notebook(Struct):
    cells: list[_Cell]


class Code(Struct, frozen=True):
    source: str
    cells: list[Cell] = []
    modules: dict[str, str] = {}
    """What a notebook writes to other files and then imports."""


def is_notebook(text: str) -> bool:
    return re.match(r'\s*\{\s*"', text) is not None


def read_notebook(text: str, expected: str) -> Code:
    """`expected` is the assignment's file name, which a cell may write with `%%writefile`."""
    every = _cells(text)
    cells = {number: _split_magic(source) for number, source in _sources(every, "code").items()}
    imported = imported_modules("\n".join(code for _, code in cells.values()))
    own = {file for file, _ in cells.values() if names.is_named_for(file, expected)}
    kept, modules = {}, {}
    for number, (file, code) in cells.items():
        if file and file not in own and (own or names.stem(file) in imported):
            modules[names.stem(file)] = code
        elif code.strip():
            kept[number] = _without_imports_of(own, _without_line_magics(code))
    if not kept:
        raise Unreadable("is a notebook without code")
    return _joined(_header(every), kept, modules)


def _cells(text: str) -> list[_Cell]:
    try:
        return msgspec.json.decode(text, type=_Notebook).cells
    except (msgspec.DecodeError, RecursionError) as error:
        raise Unreadable(f"is a damaged notebook ({error})") from error


def _sources(cells: list[_Cell], kind: str) -> dict[int, str]:
    return {
        number: re.sub(r"\r\n?", "\n", "".join(cell.source)).replace("\x00", "")
        for number, cell in enumerate(cells, start=1)
        if cell.cell_type == kind and not _is_nbgrader_test(cell)
    }


def _header(cells: list[_Cell]) -> list[str]:
    """A `Partners:` line of a text cell, as the comment that a file would begin with."""
    found = _PARTNERS_IN_MARKDOWN.search("\n".join(_sources(cells, "markdown").values()))
    return [f"# {re.sub(r'[*]|__|<br ?/?>', '', found[1][:400])}"] if found else []


def _is_nbgrader_test(cell: _Cell) -> bool:
    grading = cell.metadata.nbgrader if cell.metadata else None
    return grading is not None and grading.grade and not grading.solution


def _split_magic(source: str) -> tuple[str, str]:
    """The Python file that a cell writes, if any, and its Python code."""
    magic = _CELL_MAGIC.match(source)
    if magic is None:
        # IPython forgives a cell that is indented as a whole.
        return "", textwrap.dedent(source) if source.lstrip("\n")[:1] in " \t" else source
    code = source.replace("%%", "# %%", 1)
    file = re.split(r"[\s/\\]", magic[2].strip(" \"'"))[-1]
    if magic[1] in _WRITE_THEIR_BODY and names.is_code(file):
        return file, code
    return "", code if magic[1] in _RUN_THEIR_BODY else ""


def _without_line_magics(code: str) -> str:
    # In a cell that parses, such a line is the middle of a string or an expression.
    if not _LINE_MAGIC.search(code) or not syntax_error(code):
        return code
    return _LINE_MAGIC.sub(_commented, code)


def _without_imports_of(files: set[str], code: str) -> str:
    """The cells that write these files are part of the program, so there is nothing to import."""
    for file in files:
        module = re.escape(names.stem(file))
        code = re.sub(rf"(?m)^()(from {module} import [^(\\\n]*)$", _commented, code)
    return code


def _commented(line: re.Match[str]) -> str:
    return f"{line[1]}pass  # {line[2]}" if line[1] else f"# {line[2]}"


def _joined(header: list[str], cells: dict[int, str], modules: dict[str, str]) -> Code:
    lines = list(header)
    if any(_FUTURE.search(code) for code in list(cells.values())[1:]):
        # Any cell may have this import, but a file only at its top.
        lines.append("from __future__ import annotations")
        cells = {number: _FUTURE.sub(r"# \g<0>", code) for number, code in cells.items()}
    starts = []
    for number, code in cells.items():
        starts.append(Cell(number, len(lines) + 1))
        lines += [*code.removesuffix("\n").split("\n"), ""]
    return Code("\n".join(lines), starts, modules)
