"""The source notebook: the solution cut into cells, each function followed by its tests."""

import re
from collections.abc import Iterator
from typing import Any

from nbformat import NotebookNode, from_dict, writes

from autograder.course.layout import Assignment
from autograder.course.skeleton import BEGIN, END, strip_solution, without_markers
from autograder.errors import CourseError
from autograder.export.contents import template
from autograder.export.nbgrader_marks import TOTAL, cell_id
from autograder.files import read_text
from autograder.grading.grader import Grader
from autograder.submission.program.outline import Outline, reach, uses_by_name

Cell = dict[str, Any]

_AT_THE_MARGIN = re.compile(rf"^{BEGIN}\n(.*?)^{END}$", re.DOTALL | re.MULTILINE)
_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


def source_notebook(grader: Grader) -> str:
    assignment = grader.spec.assignment
    settings = assignment.settings
    intro = template("nbgrader/intro.md", name=assignment.name, settings=settings).decode()
    cells = [_cell("intro", intro, "markdown", locked=True)]
    if settings.partners > 1:
        cells.append(_cell("partners", "# Partners: "))
    for number, (function, code) in enumerate(_pieces(assignment), start=1):
        if function:
            cells += _function_cells(grader, function, code)
        else:
            cells.append(_cell(f"given-{number}", code, locked=True))
    cells.append(_cell("total-heading", "## Your total, and deductions", "markdown", locked=True))
    cells.append(_cell(TOTAL, _calling("total()"), grade=True, locked=True, points=0))
    metadata = {"kernelspec": _KERNEL, "language_info": {"name": "python"}}
    notebook: NotebookNode = from_dict(  # type: ignore[no-untyped-call]
        {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}
    )
    return f"{writes(notebook)}\n"  # type: ignore[no-untyped-call]


def _function_cells(grader: Grader, function: str, code: str) -> Iterator[Cell]:
    assignment = grader.spec.assignment
    is_extra = function in assignment.settings.extra_credit
    worth = f"{assignment.rubric[function]:g} points{' of extra credit' * is_extra}"
    yield _cell(f"{function}-heading", f"## `{function}`: {worth}", "markdown", locked=True)
    yield _cell(function, code, solution=True)
    for hidden in (False, True):
        own = [c for c in grader.checks if (c.function, c.hidden) == (function, hidden)]
        if not own:
            continue
        points = round(sum(check.points for check in own), 4)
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


def _pieces(assignment: Assignment) -> Iterator[tuple[str, str]]:
    """Each student function with its name, and the given code between them with none."""
    path = assignment.solution
    solution = read_text(path)
    text = _AT_THE_MARGIN.sub("", solution)
    lines, statements = text.split("\n"), Outline(text, path.name).statements
    helpers = _helpers(assignment, solution)
    functions = [s for s in statements if s.binds and s.binds[0] in assignment.rubric]
    if missing := assignment.rubric.keys() - {s.binds[0] for s in functions}:
        problem = f"the skeleton lacks {min(missing)}, so the notebook would have no cell for it"
        raise CourseError(f"{path}: {problem}. Put only its body between the markers.")
    guard = next((n for n, line in enumerate(lines) if line.startswith("if __name__")), len(lines))
    header = re.match(r'\s*""".*?"""', text, re.DOTALL)
    start = header[0].count("\n") + 1 if header else 0
    # The given code may look for its data files beside the program.
    prelude = f'\n\n\n__file__ = "{path.name}"' * ("__file__" in text)
    for function in [*functions, None]:
        stop = function.lines.start - 1 if function else guard
        given = strip_solution("\n".join(lines[start:stop]), path)
        given = re.sub(r"(\n#.*|\n)*\Z", "", "\n" + given).strip("\n")  # a heading of what follows
        if given:
            yield "", given + prelude
            prelude = ""
        if function:
            name, start = function.binds[0], function.lines.stop - 1
            while start < len(lines) and not lines[start][:1].strip():  # up to its last marker
                start += 1
            code = "\n".join(lines[stop:start]).rstrip()
            yield name, _with_helpers(code, helpers.get(name, []))


def _helpers(assignment: Assignment, solution: str) -> dict[str, list[str]]:
    """The solution's regions at the margin, each with the first function that needs it."""
    uses = uses_by_name(Outline(solution, "").statements)
    found: dict[str, list[str]] = {}
    for region in _AT_THE_MARGIN.finditer(solution):
        names = Outline(region[1], "").definitions.keys()
        if user := next((f for f in assignment.rubric if names & reach(uses, [f])), None):
            found.setdefault(user, []).append(without_markers(region[1]).strip("\n"))
    return found


def _with_helpers(code: str, helpers: list[str]) -> str:
    """They go inside the function's last region: their own would leave a stub that raises."""
    if not helpers:
        return code
    before, _, after = code.rpartition(END)
    return "\n\n\n".join([before.rstrip() + after, *helpers]) + f"\n{END}"


def _cell(name: str, source: str, kind: str = "code", **flags: Any) -> Cell:
    metadata: dict[str, Any] = {}
    if flags:
        grading = {"grade": False, "solution": False, "locked": False, "task": False} | flags
        metadata["nbgrader"] = grading | {"grade_id": name, "schema_version": 3}
    cell = {"id": name[:64], "cell_type": kind, "metadata": metadata, "source": source.strip("\n")}
    return cell | ({"outputs": [], "execution_count": None} if kind == "code" else {})
