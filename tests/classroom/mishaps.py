"""Stand-ins for `Grader.grade`, in a module that a spawned process can import."""

import os
import signal

from autograder.errors import CourseError, Ungradable


def act_out(grader, submission):
    """Does what the submission's source says, and otherwise tells which process it ran in."""
    if submission.source == "die":
        os.kill(os.getpid(), signal.SIGKILL)
    errors = {"raise": ZeroDivisionError, "refuse": Ungradable, "break": CourseError}
    if submission.source in errors:
        raise errors[submission.source]("as told")
    return os.getpid()
