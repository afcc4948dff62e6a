"""The errors that people see as one plain message, never as a traceback."""


class UserError(Exception):
    """Bad input. The message names the cause; the command exits with status 2."""


class CourseError(UserError):
    """The course is broken. Never a reason for a student to lose points."""


class Ungradable(UserError):
    """There is nothing here that can be graded, which is not the same as a score of 0."""


class MachineFault(UserError):
    """The machine failed, as with a full disk. No grade may come of it."""
