"""Running a student's whole program, as `python FILE < NAME.in` would, without grading it."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from autograder.checks.call import Call
from autograder.checks.failure import CheckFailed
from autograder.checks.output.transcript import lines_of
from autograder.checks.session import Session
from autograder.checks.student import Student
from autograder.course.examples import Example, expected_output, public_examples
from autograder.course.layout import Assignment, Course
from autograder.errors import Ungradable, UserError
from autograder.grading.inspection import inspect_program
from autograder.result import CheckResult, Result
from autograder.sandbox.sandbox import Sandbox, open_sandbox
from autograder.submission.files.search import find_submissions
from autograder.submission.program.program import Program, read_program
from autograder.submission.program.specification import Specification
from autograder.submission.submission import Submission

MAIN = "main"


@dataclass(frozen=True)
class ExampleRun:
    example: str
    output: str
    failure: CheckResult | None
    result: Result
    """Has the source and the notes, and no score."""


class ExampleRunner:
    """One program, ready to be run on any input. Get one from `open_runner`."""

    def __init__(self, program: Program, sandbox: Sandbox) -> None:
        submission = program.submission
        self.assignment = program.spec.assignment
        notes = inspect_program(program, sandbox).notes
        if not program.spec.has_function(MAIN):
            raise UserError(f"{self.assignment.settings.title} has no {MAIN} to run.")
        if MAIN not in program.definitions:
            raise Ungradable(f"{submission.file} has no {MAIN} to run. Copy it from the skeleton.")
        self._program, self._sandbox = program, sandbox
        self.result = Result(
            assignment=submission.assignment,
            file=submission.file,
            score=0,
            max_score=0,
            isolation=sandbox.isolation,
            sha256=submission.sha256,
            course="",
            checks=[],
            notes=[note.replace("was graded", "was run") for note in notes],
            source=submission.source,
            cells=submission.cells,
        )

    def calls(
        self, example: Example, times: int = 1, logs_all: bool = False, memory: bool = False
    ) -> list[Call]:
        """Load the program afresh, and call its main function `times` times."""
        session = Session(self._sandbox, self._program, abridges=False)
        if logs_all:
            session.logged_writes = sys.maxsize
        student = Student(session)
        student.write_files(example.files)
        steps = self.assignment.course.settings.limits.largest_budget
        return [
            student.call(MAIN, typed=example.typed, steps=steps, memory=memory)
            for _ in range(times)
        ]


@contextmanager
def open_runner(assignment: Assignment, submission: Submission) -> Iterator[ExampleRunner]:
    with closing(open_sandbox(assignment)) as sandbox:
        yield ExampleRunner(read_program(submission, Specification(assignment)), sandbox)


def find_program(
    path: Path, course: Course, name: str | None, example: str | None
) -> tuple[Assignment, Submission]:
    """The one program at `path`. Of several, the one whose assignment has this example."""
    wanted = [course.assignment(name)] if name else list(course.assignments.values())
    found = [(course.assignment(s.assignment), s) for s in find_submissions(path, wanted)]
    fitting = [pair for pair in found if example in public_examples(pair[0])] or found
    if len(fitting) > 1:
        files = " and ".join(submission.file for _, submission in fitting)
        raise UserError(f"{path} holds {files}. Name the file that you mean.")
    return fitting[0]


def run_example(runner: ExampleRunner, example: Example) -> ExampleRun:
    expected = lines_of(expected_output(runner.assignment, example.name))
    (call,) = runner.calls(example)
    return ExampleRun(example.name, call.output, failure_of(call, expected), runner.result)


def failure_of(call: Call, expected: list[str] | None = None) -> CheckResult | None:
    """Why the call did not finish or, if `expected` is given, where its output first differs."""
    try:
        if expected is not None and call.finished:
            call.expect_no_misprints(expected)
        if expected is not None:
            call.expect_output(expected)
        call.expect_finished()
    except CheckFailed as failure:
        evidence: dict[str, Any] = {**failure.evidence, "call": "", "setup": "", "structure": None}
        return CheckResult(id=MAIN, function=MAIN, score=0, max_score=0, **evidence)
    return None
