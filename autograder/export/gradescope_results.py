"""What runs on Gradescope: `python -m autograder.export.gradescope_results ROOT VISIBILITY`.

If this fails, run_autograder hands in failed.json, and the cause goes to the staff alone.
"""

import json
import sys
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from autograder.course.layout import Assignment
from autograder.course.loading import load_course
from autograder.errors import Ungradable, UserError
from autograder.files import read_text, write_atomically
from autograder.grading.grader import Grader, open_grader
from autograder.report import outline
from autograder.report.findings import narrowed
from autograder.report.parts import remarks
from autograder.report.terminal.report import render_check
from autograder.report.text import format_points, printable
from autograder.result import CheckResult, Result
from autograder.submission.files.search import find_submissions
from autograder.submission.submission import Submission

Json = dict[str, Any]

# Gradescope's default format for output renders HTML.
_AS_TEXT = dict.fromkeys(("output_format", "test_output_format", "test_name_format"), "text")
_WIDTH = 100


def results(assignment: Assignment, folder: Path, hidden: str) -> Json:
    try:
        (submission,) = find_submissions(folder, [assignment])
        with open_grader(assignment) as grader:
            result = _grade_if_safe(grader, submission)
    except Ungradable as problem:
        reason = printable(str(problem).replace(str(folder), "your submission"))
        advice = f"Hand in {assignment.settings.file} again."
        return _AS_TEXT | {"score": 0, "output": f"Could not be graded. {reason} {advice}"}
    tests = [_test(result, check, hidden) for check in _in_order(result)]
    tests += [
        {"name": "Deduction", "score": -d.points, "max_score": 0, "status": "failed"}
        | {"output": printable(d.reason)}
        for d in result.deductions
    ]
    extra = {"isolation": result.isolation, "sha256": result.sha256, "course": result.course}
    document = {"score": result.score, "output": _overview(result), "tests": tests}
    return _AS_TEXT | document | {"extra_data": extra | {"needs_review": result.needs_review}}


def _grade_if_safe(grader: Grader, submission: Submission) -> Result:
    assignment = grader.spec.assignment
    skeleton = Submission.of_source(assignment, read_text(assignment.skeleton))
    level = grader.grade(skeleton).isolation
    if not level.startswith(("landlock", "user")):
        raise UserError(
            f"Student code could read the solution here (isolation: {level}), so it was not run."
            " The autograder needs Landlock, or else to run as root."
        )
    return grader.grade(submission)


def _in_order(result: Result) -> list[CheckResult]:
    return sorted(result.checks, key=lambda check: (check.id != result.fix_first, check.hidden))


def _test(result: Result, check: CheckResult, hidden: str) -> Json:
    function = next(each for each in result.functions if each.name == check.function)
    passed = check.status == "passed"
    in_full = function.started and not passed
    return {
        "name": f"{check.function}{' (extra credit)' * function.extra_credit}: {check.title}",
        "score": check.score,
        # So that the tests still add up to the assignment's points.
        "max_score": 0 if function.extra_credit else check.max_score,
        "status": "passed" if passed else "failed",
        "output": render_check(result, check, width=_WIDTH) if in_full else check.message,
        "visibility": hidden if check.hidden else "visible",
    }


def _overview(result: Result) -> str:
    """Everyone sees this at once, so it says nothing of how the hidden checks went."""
    public = [check for check in result.checks if not check.hidden]
    extra = {function.name for function in result.functions if function.extra_credit}
    earned = sum(check.score for check in public)
    most = sum(check.max_score for check in public if check.function not in extra)
    lines = [f"{result.title}: {format_points(earned)}/{format_points(most)} in the public checks."]
    if any(check.status != "passed" for check in public):
        shown = replace(result, checks=public, findings=narrowed(result, public))
        lines.append(printable(" ".join(outline.advice(shown, outline.sections(shown)))))
    if most < result.max_score:
        lines.append(
            f"Hidden checks are worth {format_points(result.max_score - most)} more points."
        )
    return "\n".join(lines + remarks(result))


def main(root: Path, hidden: str) -> None:
    (assignment,) = load_course(root / "source").assignments.values()
    document = results(assignment, root / "submission", hidden)
    write_atomically(root / "results" / "results.json", json.dumps(document, indent=1))


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
