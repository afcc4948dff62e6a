"""One submission on two cores: a second process runs the checks of the later functions.

It only says which of them pass. The first process judges all the others itself, so the result is
the same with it or without it.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, nullcontext, suppress

from autograder.course.layout import Assignment
from autograder.grading.cores import default_jobs
from autograder.grading.grader import Grader, open_grader
from autograder.grading.pool import can_fork, reap, start_grader
from autograder.result import Result
from autograder.sandbox.options import backend_name
from autograder.sandbox.sandbox import Sandbox, open_sandbox
from autograder.submission.submission import Submission


@contextmanager
def grading_on_two_cores(
    assignment: Assignment, only: Iterable[str] = ()
) -> Iterator[Callable[[Submission], Result]]:
    """On one, where a second would not help."""
    if only or default_jobs() < 2 or not can_fork() or backend_name() != "fork":
        with open_grader(assignment) as grader:
            yield lambda submission: grader.grade(submission, only)
        return
    with (
        closing(open_sandbox(assignment)) as spare,
        open_grader(assignment) as grader,
        closing(_SecondProcess(grader, spare)) as second,
    ):

        def grade(submission: Submission) -> Result:
            second.begin(submission)
            return grader.grade(submission, has_passed=second.has_passed)

        yield grade


class _SecondProcess:
    """A fork of this one, so the checks are collected only once."""

    def __init__(self, first: Grader, sandbox: Sandbox) -> None:
        grader = nullcontext(Grader(first.spec, first.suite, sandbox, first.recordings))
        self._process, self._pipe = start_grader(lambda: grader, Grader.later_functions_passed)
        self._messages_due = 1  # the first says that it is ready
        self._answer: object = None

    def begin(self, submission: Submission) -> None:
        self._messages_due += 1
        with suppress(OSError):
            self._pipe.send(submission)

    def has_passed(self, function: str) -> bool:
        """Waits for the answer. Whatever goes wrong over there means no."""
        try:
            while self._messages_due:
                self._answer = self._pipe.recv()
                self._messages_due -= 1
        except (EOFError, OSError):
            return False
        return isinstance(self._answer, set) and function in self._answer

    def close(self) -> None:
        self._process.terminate()
        reap(self._process)
        self._pipe.close()
