"""Grading many submissions in a few long-lived processes, each of which collects once."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Generator, Iterable
from contextlib import suppress
from multiprocessing.connection import wait
from typing import Any, Generic, TypeVar

from autograder.course.layout import Assignment
from autograder.errors import CourseError, Ungradable, UserError
from autograder.grading.grader import Grader, open_grader
from autograder.result import Result
from autograder.sandbox.options import require_isolation
from autograder.submission.submission import Submission

K = TypeVar("K")
Grade = Callable[[Grader, Submission], Result]

_SECONDS_TO_LEAVE = 2


class BrokenCheck(CourseError):
    """The course's error, met while grading the submission under `key`."""

    def __init__(self, message: str, key: Any) -> None:
        super().__init__(message)
        self.key = key


def grade_in_parallel(
    assignment: Assignment,
    submissions: Iterable[tuple[K, Submission]],
    jobs: int,
    grade: Grade = Grader.grade,
) -> Generator[tuple[K, Result | Ungradable], None, None]:
    """Each key with its outcome, in the order of finishing.

    A submission is drawn only when a process is free for it, and a process starts only when there
    is a submission for it. `grade` must be picklable. A broken course raises CourseError.
    """
    require_isolation()
    pending = iter(submissions)
    running: list[_Process[K]] = []
    started: list[_Process[K]] = []
    try:
        while True:
            while len(running) < jobs and (task := next(pending, None)):
                started.append(_Process(assignment, grade, task))
                running.append(started[-1])
            if not running:
                return
            ready = wait([process.pipe for process in running])
            for process in [process for process in running if process.pipe in ready]:
                if (finished := process.receive()) is None:
                    continue
                if process.sound and (task := next(pending, None)):
                    process.send(task)
                else:
                    running.remove(process)
                    process.dismiss()
                yield finished
    finally:
        for process in running:
            process.interrupt()
        for process in started:
            process.reap()


def _start_method() -> str:
    # A fork saves importing pytest again, but is safe only on Linux and without threads.
    return "fork" if sys.platform == "linux" and threading.active_count() == 1 else "spawn"


class _Process(Generic[K]):
    """The parent's handle on one grading process."""

    def __init__(self, assignment: Assignment, grade: Grade, task: tuple[K, Submission]) -> None:
        context: Any = multiprocessing.get_context(_start_method())
        self.pipe, theirs = context.Pipe()
        self.sound = True
        self._task = task
        self._collected = False
        self._process = context.Process(
            target=_serve, args=(assignment, grade, theirs), daemon=True
        )
        self._process.start()
        theirs.close()

    def send(self, task: tuple[K, Submission]) -> None:
        self._task = task
        self._post(task[1])

    def receive(self) -> tuple[K, Result | Ungradable] | None:
        """The outcome of its task, or None if it has only just become ready for it."""
        try:
            message = self.pipe.recv()
        except (EOFError, OSError):
            self.reap()
            message = _Fault(f"its process ended with status {self._process.exitcode}")
        if message is None:
            self._collected = True
            self.send(self._task)
            return None
        if isinstance(message, CourseError):
            raise BrokenCheck(str(message), self._task[0]) if self._collected else message
        if not self._collected:
            raise UserError(f"The grader could not start: {message}")
        if isinstance(message, _Fault):
            self.sound = False
            message = Ungradable(f"The grader failed on this submission: {message}.")
        return self._task[0], message

    def dismiss(self) -> None:
        self._post(None)
        self.pipe.close()

    def interrupt(self) -> None:
        self._process.terminate()
        self.pipe.close()

    def reap(self) -> None:
        self._process.join(_SECONDS_TO_LEAVE)
        self._process.kill()
        self._process.join()

    def _post(self, submission: Submission | None) -> None:
        # If the process is dead, the next `receive` says so.
        with suppress(OSError):
            self.pipe.send(submission)


class _Fault(Exception):
    """A failure of the grader itself, after which its process is not used again."""


def _serve(assignment: Assignment, grade: Grade, pipe: Any) -> None:
    def work(grader: Grader) -> None:
        pipe.send(None)
        while (submission := pipe.recv()) is not None:
            try:
                pipe.send(grade(grader, submission))
            except Ungradable as reason:
                pipe.send(reason)

    # Ctrl-C is the parent's to act on. Its SIGTERM unwinds, so that scratch folders are removed.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, _unwind)
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    with suppress(KeyboardInterrupt, OSError):
        try:
            with open_grader(assignment) as grader:
                work(grader)
        except CourseError as error:
            pipe.send(error)
        except Exception as error:
            pipe.send(_Fault(f"{type(error).__name__}: {error}"))
        signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _unwind(*_: object) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    raise KeyboardInterrupt


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(_SECONDS_TO_LEAVE)
        os._exit(1)
