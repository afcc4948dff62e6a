"""The items of an assignment that can be given points."""

from msgspec import Struct

from autograder.classroom.tables import Row
from autograder.course.layout import Assignment
from autograder.errors import CourseError

FINAL = "override"
"""The item that stands for a student's final score."""


class Rubric(Struct, frozen=True):
    """It is stored in the class folder, so that a marker needs no copy of the course."""

    title: str
    automatic: float
    functions: dict[str, float]
    manual: dict[str, float]

    @property
    def max_score(self) -> float:
        return self.automatic + sum(self.manual.values())

    @property
    def limits(self) -> dict[str, float]:
        """The most that a person can give for each item."""
        items = self.manual | self.functions
        return items | {FINAL: sum(items.values())}

    @classmethod
    def of(cls, assignment: Assignment) -> "Rubric":
        settings = assignment.settings
        for name in settings.manual.keys() & {FINAL, *assignment.rubric}:
            raise CourseError(f"course.toml: the name {name!r} is taken. Rename that manual item.")
        return cls(settings.title, settings.points, assignment.rubric, settings.manual)

    def item_in(self, row: Row, text: str) -> str:
        """The item that a cell names, in any case."""
        items = {name.casefold(): name for name in self.limits} | {n: n for n in self.limits}
        if not (item := items.get(text) or items.get(text.casefold())):
            known = ", ".join(self.limits)
            raise row.error(f"there is no function {text!r}, and no such item. There are: {known}.")
        return item
