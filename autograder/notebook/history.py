"""The running notebook as a submission: the skeleton, then the statements that its work needs."""

import dis
import inspect
import sys
import warnings
from collections.abc import Iterator
from pathlib import Path
from types import CodeType
from typing import Any

import msgspec

from autograder.course.layout import Assignment
from autograder.errors import UserError
from autograder.files import read_text
from autograder.result import Cell
from autograder.submission.files.notebook import read_notebook
from autograder.submission.files.skimming import imported_modules
from autograder.submission.program.outline import Outline, Statement
from autograder.submission.program.specification import Specification
from autograder.submission.submission import Submission

_Cells = dict[int, list[Statement]]
"""The statements of each run of a cell, by the number in brackets beside it."""


def notebook_submission(assignment: Assignment) -> Submission:
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if shell is None:
        raise UserError("No notebook is running. To grade a file, use grade(path).")
    history = _read_history(shell.history_manager.input_hist_raw[1:], assignment)
    session = _History(history, shell.user_ns, Specification(assignment))
    needed = session.needed()
    source, cells = _joined(read_text(assignment.skeleton), needed)
    bound = {name for statements in needed.values() for s in statements for name in s.binds}
    notes = [
        f"No cell defines {name}, so it was not graded. For a file, use grade(path)."
        for name in assignment.rubric
        if name not in bound and callable(shell.user_ns.get(name))
    ]
    submission = Submission.of_source(assignment, source, "notebook")
    return msgspec.structs.replace(submission, cells=cells, notes=notes, siblings=_modules(source))


class _History:
    def __init__(self, history: _Cells, namespace: dict[str, Any], spec: Specification) -> None:
        self._history, self._namespace, self._spec = history, namespace, spec

    def needed(self) -> _Cells:
        """The graded functions, given code that a cell defines, and all that these use."""
        needed: _Cells = {}
        pending = [*self._spec.assignment.rubric, *self._spec.given_by_name, "*"]
        seen = set(pending)
        for name in pending:
            for number, statement in self._making(name):
                needed.setdefault(number, []).append(statement)
                pending += _globals_read(statement.code) - seen
                seen.update(pending)
        return needed

    def _making(self, name: str) -> list[tuple[int, Statement]]:
        """The statements that gave `name` the meaning that it has now."""
        runs = [(n, s) for n, cell in self._history.items() for s in cell if name in s.binds]
        if name == "*":
            return [(n, s) for n, s in runs if _is_standard_import(s)]
        if name not in self._namespace or not runs:
            return []
        # A cell that failed half way did not run its later definitions.
        live = (run for run in reversed(runs) if _is_source_of(run[1], self._namespace[name]))
        number, latest = next(live, runs[-1])
        if self._only_borrows_given(name, latest):
            return []
        if latest.kind in ("function", "class", "import"):
            return [(number, latest)]
        # A table is often made empty, and filled by the lines around it.
        steps = (s for s in self._history[number] if s.kind in ("assignment", "other"))
        return [(number, s) for s in steps if name in {*s.binds, *_globals_read(s.code)}]

    def _only_borrows_given(self, name: str, statement: Statement) -> bool:
        """True of `Node = given.Node`, and of a variable that happens to have a given name."""
        original = self._spec.given_by_name.get(name)
        if original is None:
            return False
        if original.kind == statement.kind == "assignment":
            return (self._namespace[name] == getattr(self._spec.module, name)) is True
        return original.kind != statement.kind


def _read_history(inputs: list[str], assignment: Assignment) -> _Cells:
    # As in a notebook that is handed in, magics are dealt with and each line keeps its place.
    cells = [{"cell_type": "code", "source": text} for text in (*inputs, "pass")]
    code = read_notebook(msgspec.json.encode({"cells": cells}).decode(), assignment.settings.file)
    lines = code.source.split("\n")
    history = {}
    for cell, following in zip(code.cells, code.cells[1:], strict=False):
        outline = Outline("\n".join(lines[cell.first_line - 1 : following.first_line - 1]), "cell")
        history[cell.number] = [s for s in outline.statements if not s.broken and not s.guarded]
    return history


def _joined(skeleton: str, needed: _Cells) -> tuple[str, list[Cell]]:
    lines, cells = skeleton.split("\n"), []
    for number, statements in sorted(needed.items()):
        kept = {
            n: text for s in statements for n, text in enumerate(s.text.split("\n"), s.lines[0])
        }
        cells.append(Cell(number, len(lines) + 1))
        lines += [kept.get(line, "") for line in range(1, max(kept) + 2)]
    return "\n".join(lines), cells


def _modules(source: str) -> dict[str, str]:
    """The files in the notebook's folder that `source` imports, directly or not."""
    found: dict[str, str] = {}
    pending = imported_modules(source)
    for name in pending:
        file = Path(f"{name}.py")
        if name not in found and name not in sys.stdlib_module_names and file.is_file():
            found[name] = read_text(file)
            pending += imported_modules(found[name])
    return found


def _is_standard_import(statement: Statement) -> bool:
    return sys.stdlib_module_names.issuperset(imported_modules(statement.text))


def _is_source_of(statement: Statement, value: Any) -> bool:
    """Told by the bytecode, since a function defined under a magic has no source on record."""
    if statement.kind != "function" or not inspect.isroutine(value):
        return False
    live = getattr(inspect.unwrap(value), "__code__", None)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        parts = compile(statement.text, "cell", "exec", dont_inherit=True).co_consts
    return any(_essence(part) == _essence(live) for part in parts if isinstance(part, CodeType))


def _essence(code: object) -> object:
    if not isinstance(code, CodeType):
        return code
    return code.co_code, code.co_names, [_essence(constant) for constant in code.co_consts]


def _globals_read(code: CodeType) -> set[str]:
    def walk(part: CodeType) -> Iterator[str]:
        for instruction in dis.get_instructions(part):
            if instruction.opname in ("LOAD_GLOBAL", "LOAD_NAME"):
                yield instruction.argval
            elif isinstance(instruction.argval, CodeType):
                yield from walk(instruction.argval)

    return set(walk(code))
