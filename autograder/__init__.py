"""All that checks, notebooks and scripts import. Each name is loaded when it is first used."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from autograder.checking.call import Call as Call
    from autograder.checking.failure import Mistake as Mistake
    from autograder.checking.marks import points as points
    from autograder.checking.student import Student as Student
    from autograder.course.examples import Example as Example
    from autograder.course.given import given as given
    from autograder.errors import CourseError as CourseError
    from autograder.errors import Ungradable as Ungradable
    from autograder.errors import UserError as UserError
    from autograder.result import Difference as Difference
    from autograder.result import Result as Result

_HOMES = {
    "Call": "checking.call",
    "CourseError": "errors",
    "Difference": "result",
    "Example": "course.examples",
    "Mistake": "checking.failure",
    "Result": "result",
    "Student": "checking.student",
    "Ungradable": "errors",
    "UserError": "errors",
    "given": "course.given",
    "points": "checking.marks",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'autograder' has no attribute {name!r}")
    return getattr(import_module(f"autograder.{_HOMES[name]}"), name)
