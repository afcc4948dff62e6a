"""Grading many submissions in a few long-lived processes, each of which collects once."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Generator, Iterable
from contextlib import AbstractContextManager, suppress
from functools import partial
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from typing import Any, Generic, TypeVar

from autograder.course.layout import Assignment
from autograder.errors import CourseError, MachineFault, Ungradable, UserError
from autograder.grading.grader import Grader, open_grader
from autograder.result import Result
from autograder.sandbox.faults import machine_faults
from autograder.sandbox.options import require_isolation
from autograder.submission.submission import Submission

K = TypeVar("K")
Grade = Callable[[Grader, Submission], Result]
Job = Callable[[Grader, Submission], object]
Opening = Callable[[], AbstractContextManager[Grader]]
Graded = Result | Ungradable | MachineFault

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
) -> Generator[tuple[K, Graded], None, None]:
    """Each key with its outcome, in the order of finishing.

    A submission is drawn only when a process is free for it, and a process starts only when there
    is a submission for it. `grade` must be picklable. A broken course raises CourseError.
    If a process is killed, its submission gets a second try in a new one.
    """
    require_isolation()
    pending = iter(submissions)
    running: list[_Process[K]] = []
    started: list[_Process[K]] = []

    def start(task: tuple[K, Submission], is_second_try: bool = False) -> None:
        with machine_faults():
            started.append(_Process(assignment, grade, task, is_second_try))
        running.append(started[-1])

    try:
        while True:
            while len(running) < jobs and (task := next(pending, None)):
                start(task)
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
                if process.deserves_second_try:
                    start(process.task, is_second_try=True)
                else:
                    yield finished
    finally:
        for process in running:
            process.interrupt()
        for process in started:
            process.reap()


def can_fork() -> bool:
    """A fork saves importing pytest again, but is safe only on Linux and without threads."""
    return sys.platform == "linux" and threading.active_count() == 1


def start_grader(opening: Opening, job: Job) -> tuple[BaseProcess, Any]:
    """A grading process, and its pipe. It sends None when it is ready, and then what `job` makes
    of each submission that it is sent."""
    context: Any = multiprocessing.get_context("fork" if can_fork() else "spawn")
    pipe, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(opening, job, theirs), daemon=True)
    process.start()
    theirs.close()
    return process, pipe


def reap(process: BaseProcess) -> None:
    process.join(_SECONDS_TO_LEAVE)
    process.kill()
    process.join()


class _Process(Generic[K]):
    """The parent's handle on one grading process."""

    def __init__(
        self, assignment: Assignment, grade: Grade, task: tuple[K, Submission], is_second_try: bool
    ) -> None:
        self._process, self.pipe = start_grader(partial(open_grader, assignment), grade)
        self.sound = True
        self.deserves_second_try = False
        self.task = task
        self._second_try = task if is_second_try else None
        self._collected = False

    def send(self, task: tuple[K, Submission]) -> None:
        self.task = task
        self._post(task[1])

    def receive(self) -> tuple[K, Graded] | None:
        """The outcome of its task, or None if it has only just become ready for it."""
        try:
            message = self.pipe.recv()
        except (EOFError, OSError):
            self.reap()
            message = MachineFault(f"A grading process ended with status {self._process.exitcode}.")
            self.sound, self.deserves_second_try = False, self.task is not self._second_try
            if self.deserves_second_try:
                return self.task[0], message
        if message is None:
            self._collected = True
            self.send(self.task)
            return None
        if isinstance(message, CourseError):
            raise BrokenCheck(str(message), self.task[0]) if self._collected else message
        if not self._collected:
            kind = MachineFault if isinstance(message, MachineFault) else UserError
            raise kind(f"The grader could not start: {message}")
        if isinstance(message, _Fault):
            self.sound = False
            message = Ungradable(f"The grader failed on this submission: {message}.")
        return self.task[0], message

    def dismiss(self) -> None:
        self._post(None)
        self.pipe.close()

    def interrupt(self) -> None:
        self._process.terminate()
        self.pipe.close()

    def reap(self) -> None:
        reap(self._process)

    def _post(self, submission: Submission | None) -> None:
        # If the process is dead, the next `receive` says so.
        with suppress(OSError):
            self.pipe.send(submission)


class _Fault(Exception):
    """A failure of the grader itself, after which its process is not used again."""


def _serve(opening: Opening, job: Job, pipe: Any) -> None:
    def work(grader: Grader) -> None:
        pipe.send(None)
        while (submission := pipe.recv()) is not None:
            try:
                with machine_faults():
                    outcome = job(grader, submission)
            except (Ungradable, MachineFault) as reason:
                outcome = reason
            pipe.send(outcome)

    # Ctrl-C is the parent's to act on. Its SIGTERM unwinds, so that scratch folders are removed.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, _unwind)
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    with suppress(KeyboardInterrupt, OSError):
        try:
            with machine_faults(), opening() as grader:
                work(grader)
        except (CourseError, MachineFault) as error:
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
