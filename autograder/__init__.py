"""All that checks, notebooks and scripts import. Each name is loaded when it is first used."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from autograder.api.drawing import Drawing as Drawing
    from autograder.api.drawing import Sketch as Sketch
    from autograder.api.drawing import draw as draw
    from autograder.api.exercise import exercise as exercise
    from autograder.api.grading import given_code as given_code
    from autograder.api.grading import grade as grade
    from autograder.api.grading import grade_notebook as grade_notebook
    from autograder.checking.call import Call as Call
    from autograder.checking.failure import Mistake as Mistake
    from autograder.checking.failure import expect_any as expect_any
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
    "Drawing": "api.drawing",
    "Example": "course.examples",
    "Mistake": "checking.failure",
    "Result": "result",
    "Sketch": "api.drawing",
    "Student": "checking.student",
    "Ungradable": "errors",
    "UserError": "errors",
    "draw": "api.drawing",
    "exercise": "api.exercise",
    "expect_any": "checking.failure",
    "given": "course.given",
    "given_code": "api.grading",
    "grade": "api.grading",
    "grade_notebook": "api.grading",
    "points": "checking.marks",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'autograder' has no attribute {name!r}")
    return getattr(import_module(f"autograder.{_HOMES[name]}"), name)
