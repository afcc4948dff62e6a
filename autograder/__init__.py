"""All that checks, notebooks and scripts import. Each name is loaded when it is first used."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from autograder import compat as compat

if TYPE_CHECKING:
    from autograder.checks.call import Call as Call
    from autograder.checks.failure import Mistake as Mistake
    from autograder.checks.failure import expect_any as expect_any
    from autograder.checks.marks import like_solution as like_solution
    from autograder.checks.marks import points as points
    from autograder.checks.marks import weight as weight
    from autograder.checks.rules import holds as holds
    from autograder.checks.rules import rule_of as rule_of
    from autograder.checks.student import Student as Student
    from autograder.course.examples import Example as Example
    from autograder.course.given import given as given
    from autograder.errors import CourseError as CourseError
    from autograder.errors import Ungradable as Ungradable
    from autograder.errors import UserError as UserError
    from autograder.notebook.drawing import Drawing as Drawing
    from autograder.notebook.drawing import Sketch as Sketch
    from autograder.notebook.drawing import draw as draw
    from autograder.notebook.exercise import exercise as exercise
    from autograder.notebook.grading import given_code as given_code
    from autograder.notebook.grading import grade as grade
    from autograder.notebook.grading import grade_notebook as grade_notebook
    from autograder.result import Difference as Difference
    from autograder.result import Result as Result

_HOMES = {
    "Call": "checks.call",
    "CourseError": "errors",
    "Difference": "result",
    "Drawing": "notebook.drawing",
    "Example": "course.examples",
    "Mistake": "checks.failure",
    "Result": "result",
    "Sketch": "notebook.drawing",
    "Student": "checks.student",
    "Ungradable": "errors",
    "UserError": "errors",
    "draw": "notebook.drawing",
    "exercise": "notebook.exercise",
    "expect_any": "checks.failure",
    "given": "course.given",
    "given_code": "notebook.grading",
    "grade": "notebook.grading",
    "grade_notebook": "notebook.grading",
    "holds": "checks.rules",
    "like_solution": "checks.marks",
    "points": "checks.marks",
    "rule_of": "checks.rules",
    "weight": "checks.marks",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'autograder' has no attribute {name!r}")
    return getattr(import_module(f"autograder.{_HOMES[name]}"), name)
