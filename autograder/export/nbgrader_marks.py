"""What `nbgrader autograde` runs: `python -m autograder.export.nbgrader_marks NOTEBOOK`.

It prints a mark for each test cell, as JSON.
"""

import sys
from pathlib import Path

import msgspec

from autograder.course.layout import Assignment
from autograder.course.loading import bundled_root, load_course
from autograder.errors import Ungradable
from autograder.grading.grader import grade_submission
from autograder.report.html.report import render_fragment
from autograder.report.outline import out_of
from autograder.report.parts import in_brief, part_of, remarks
from autograder.report.terminal.report import render_text
from autograder.report.text import printable
from autograder.result import Result
from autograder.sandbox.options import require_isolation
from autograder.submission.files.search import find_submissions

TOTAL = "total-and-deductions"


class Mark(msgspec.Struct):
    text: str
    html: str = ""
    share: float = 0
    """Of the cell's points, from 0 to 1."""
    beyond: float | None = None
    """Points outside the cell's range: extra credit or, below 0, deductions."""


def cell_id(function: str, hidden: bool) -> str:
    return f"{function.replace('.', '-')}-{'hidden' if hidden else 'checks'}"


def marks(assignment: Assignment, notebook: Path) -> dict[str, Mark]:
    require_isolation()
    parts = [(function, hidden) for function in assignment.rubric for hidden in (False, True)]
    try:
        (submission,) = find_submissions(notebook, [assignment])
        result = grade_submission(assignment, submission)
    except Ungradable as problem:
        mark = Mark(printable(f"Could not be graded. {problem}"), beyond=0)
        return dict.fromkeys([*(cell_id(*part) for part in parts), TOTAL], mark)
    found = {cell_id(*part): _mark(assignment, result, *part) for part in parts}
    deducted = round(result.score - sum(check.score for check in result.checks), 4)
    summary = "\n".join([f"{result.title}: {out_of(result)}", *remarks(result)])
    return found | {TOTAL: Mark(summary, beyond=deducted)}


def _mark(assignment: Assignment, result: Result, function: str, hidden: bool) -> Mark:
    part = part_of(result, function, hidden)
    brief = in_brief(part)
    mark = Mark(brief) if brief else Mark(render_text(part), render_fragment(part))
    if function in assignment.settings.extra_credit:
        mark.beyond = part.score
    elif part.max_score:
        mark.share = part.score / part.max_score
    return mark


if __name__ == "__main__":
    (only,) = load_course(bundled_root()).assignments.values()
    sys.stdout.buffer.write(msgspec.json.encode(marks(only, Path(sys.argv[1]))))
