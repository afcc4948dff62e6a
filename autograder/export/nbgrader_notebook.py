"""The source notebook: the solution cut into cells, each function followed by its tests."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from nbformat import NotebookNode, from_dict, writes

from autograder.checks.check import points_of
from autograder.course.layout import Assignment
from autograder.course.skeleton import BEGIN, END, strip_solution, without_markers
from autograder.export.contents import template
from autograder.export.nbgrader_marks import TOTAL, cell_id
from autograder.files import read_text
from autograder.grading.grader import Grader
from autograder.submission.program.outline import Outline, reach, uses_by_name

Cell = dict[str, Any]

_AT_THE_MARGIN = re.compile(rf"^{BEGIN}\n(.*?)^{END}$", re.DOTALL | re.MULTILINE)
_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


class Piece(NamedTuple):
    """The code of one cell. Given code has only a skeleton."""

    skeleton: str
    solution: str = ""
    name: str = ""
    functions: Sequence[str] = ()


def source_notebook(grader: Grader) -> str:
    assignment = grader.spec.assignment
    settings = assignment.settings
    intro = template("nbgrader/intro.md", name=assignment.name, settings=settings).decode()
    cells = [_cell("intro", intro, "markdown", locked=True)]
    if settings.partners > 1:
        cells.append(_cell("partners", "# Partners: "))
    for number, piece in enumerate(_pieces(assignment), start=1):
        if piece.functions:
            cells += _answer_cells(grader, piece)
        else:
            cells.append(_cell(f"given-{number}", piece.skeleton, locked=True))
    cells.append(_cell("total-heading", "## Your total, and deductions", "markdown", locked=True))
    cells.append(_cell(TOTAL, _calling("total()"), grade=True, locked=True, points=0))
    metadata = {"kernelspec": _KERNEL, "language_info": {"name": "python"}}
    notebook: NotebookNode = from_dict(  # type: ignore[no-untyped-call]
        {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}
    )
    return f"{writes(notebook)}\n"  # type: ignore[no-untyped-call]


def _answer_cells(grader: Grader, piece: Piece) -> Iterator[Cell]:
    assignment = grader.spec.assignment
    is_extra = assignment.settings.extra_credit.keys() >= set(piece.functions)
    points = sum(assignment.rubric[function] for function in piece.functions)
    heading = f"## `{piece.name}`: {points:g} points{' of extra credit' * is_extra}"
    yield _cell(f"{piece.name}-heading", heading, "markdown", locked=True)
    answer = _cell(piece.name, piece.solution, solution=True)
    answer["metadata"]["skeleton"] = piece.skeleton  # autograde.py releases this in its place
    yield answer
    for function in piece.functions:
        yield from _test_cells(grader, function)


def _test_cells(grader: Grader, function: str) -> Iterator[Cell]:
    is_extra = function in grader.spec.assignment.settings.extra_credit
    for hidden in (False, True):
        own = [c for c in grader.checks if (c.function, c.hidden) == (function, hidden)]
        if not own:
            continue
        points = round(points_of(own), 4)
        test = _calling(f'check("{function}")')
        if hidden:
            call = _calling(f'check("{function}", hidden=True)')
            test = f"# Hidden checks give {points:g} of the points when you hand in."
            test += f"\n### BEGIN HIDDEN TESTS\n{call}\n### END HIDDEN TESTS"
        # Extra credit is beyond the maximum, so it goes into nbgrader's own column for that.
        most = 0 if is_extra else points
        yield _cell(cell_id(function, hidden), test, grade=True, locked=True, points=most)


def _calling(call: str) -> str:
    # In each test cell, because the other cells are the program that is graded.
    return f"import linkdeck_feedback\n\nlinkdeck_feedback.{call}"


def _pieces(assignment: Assignment) -> Iterator[Piece]:
    """Each function or class that students write, and the given code between them."""
    path = assignment.solution
    solution = _without_main(read_text(path))
    owners: dict[str, list[str]] = {}
    for function in assignment.rubric:
        owners.setdefault(function.partition(".")[0], []).append(function)
    text = _AT_THE_MARGIN.sub("", solution)
    lines, statements = text.split("\n"), Outline(text, path.name).statements
    written = [s for s in statements if s.binds and s.binds[0] in owners]
    # The given code may look for its data files beside the program.
    prelude = f'\n\n\n__file__ = "{path.name}"' * ("__file__" in text)
    if assignment.own_skeleton.is_file() or len(written) < len(owners):
        skeleton = _without_main(read_text(assignment.skeleton)).strip() + prelude
        whole = without_markers(solution).strip() + prelude
        yield Piece(skeleton, whole, path.stem, list(assignment.rubric))
        return
    helpers = _helpers(owners, solution)
    header = re.match(r'\s*""".*?"""', text, re.DOTALL)
    start = header[0].count("\n") + 1 if header else 0
    for statement in [*written, None]:
        stop = statement.lines.start - 1 if statement else len(lines)
        given = strip_solution("\n".join(lines[start:stop]), path)
        given = re.sub(r"(\n#.*|\n)*\Z", "", "\n" + given).strip("\n")  # a heading of what follows
        if given:
            yield Piece(given + prelude)
            prelude = ""
        if statement:
            name, start = statement.binds[0], statement.lines.stop - 1
            while start < len(lines) and not lines[start][:1].strip():  # up to its last marker
                start += 1
            code = "\n".join(lines[stop:start]).rstrip()
            whole = "\n\n\n".join([code, *helpers.get(name, [])])
            yield Piece(strip_solution(code, path), whole, name, owners[name])


def _without_main(source: str) -> str:
    return source.partition("\nif __name__")[0]


def _helpers(owners: Iterable[str], solution: str) -> dict[str, list[str]]:
    """The solution's regions at the margin, each with the first function that needs it."""
    uses = uses_by_name(Outline(solution, "").statements)
    found: dict[str, list[str]] = {}
    for region in _AT_THE_MARGIN.finditer(solution):
        names = Outline(region[1], "").definitions.keys()
        if user := next((owner for owner in owners if names & reach(uses, [owner])), None):
            found.setdefault(user, []).append(region[0])
    return found


def _cell(name: str, source: str, kind: str = "code", **flags: Any) -> Cell:
    metadata: dict[str, Any] = {}
    if flags:
        grading = {"grade": False, "solution": False, "locked": False, "task": False} | flags
        metadata["nbgrader"] = grading | {"grade_id": name, "schema_version": 3}
    cell = {"id": name[:64], "cell_type": kind, "metadata": metadata, "source": source.strip("\n")}
    return cell | ({"outputs": [], "execution_count": None} if kind == "code" else {})
