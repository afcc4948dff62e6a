"""A pytest test as a check: its title, its function and its points."""

import inspect
from collections import Counter
from collections.abc import Iterable

import pytest
from msgspec import Struct
from msgspec.structs import replace

from autograder.checks.marks import ASPECTS
from autograder.checks.shares import function_named_in, share_out, stored_shares
from autograder.course.layout import COURSE_FILE, Assignment, is_hidden
from autograder.course.loading import course_error
from autograder.errors import CourseError


class Check(Struct, frozen=True):
    id: str
    title: str
    function: str
    points: float
    hidden: bool
    item: pytest.Item

    @property
    def place(self) -> str:
        return _place(self.item)

    @property
    def is_weighted(self) -> bool:
        return self.item.get_closest_marker("points") is None


def points_of(checks: Iterable[Check]) -> float:
    return sum(check.points for check in checks)


def read_checks(assignment: Assignment, items: list[pytest.Item]) -> list[Check]:
    items = [item for item in items if not _is_left_out(item)]
    if any(getattr(item, "cls", None) for item in items):  # unittest sorts its tests by name
        items.sort(key=lambda item: (item.path, item.location[1] or 0))
    if not items:
        raise CourseError(f"{assignment.checks} has no test that runs.")
    names = Counter(item.name for item in items)
    checks = [_check(assignment, item, is_unique=names[item.name] == 1) for item in items]
    seen = set()
    for check in checks:
        if check.id in seen:
            raise _refusal(check.item, f"another check is already called {check.id}")
        seen.add(check.id)
    shares: dict[str, float] = {}
    for function in assignment.rubric:
        shares |= _shares(assignment, function, [c for c in checks if c.function == function])
    shares |= stored_shares(assignment)
    return [replace(check, points=shares.get(check.id, check.points)) for check in checks]


def _place(item: pytest.Item) -> str:
    return f"{item.path}:{(item.location[1] or 0) + 1}"


def _refusal(item: pytest.Item, problem: str) -> CourseError:
    return CourseError(f"{_place(item)}: {problem}.")


def _is_left_out(item: pytest.Item) -> bool:
    """A test that is skipped, or expected to fail, has no share of the points."""
    waivers = [m for m in item.iter_markers() if m.name in ("skip", "skipif", "xfail")]
    if waivers and item.get_closest_marker("points"):
        problem = f"a check passes or fails, so {item.name} cannot be marked {waivers[0].name}"
        raise _refusal(item, problem)
    owners = (getattr(item, "function", None), getattr(item, "cls", None))
    flags = ("__unittest_skip__", "__unittest_expecting_failure__")
    is_flagged = any(getattr(owner, flag, False) for owner in owners for flag in flags)
    return is_flagged or any(mark.name == "skip" or all(mark.args) for mark in waivers)


def _check(assignment: Assignment, item: pytest.Item, is_unique: bool) -> Check:
    """The points of a weighted check are still its weight."""
    kind = getattr(item, "cls", None)
    name = item.name if is_unique or kind is None else f"{kind.__name__}.{item.name}"
    mark = item.get_closest_marker("points") or item.get_closest_marker("weight")
    amount, function = mark.args if mark else (1, "")
    test = name.partition("[")[0]
    tests, functions = assignment.settings.tests, list(assignment.rubric)
    function = function or tests.get(test) or tests.get("*")
    function = function or function_named_in(test.rpartition(".")[2], functions)
    if not function:
        needs = "a @points(amount, function) or @weight(amount, function) line"
        raise _refusal(item, f"{name} needs {needs}, or a function's name in its own")
    if function not in assignment.rubric:
        raise _refusal(item, f"{function!r} is not a function listed in course.toml")
    if not isinstance(amount, int | float) or amount <= 0:
        raise _refusal(item, f"the points of {name} must be a number above 0")
    like = item.get_closest_marker("like_solution")
    if like and not (set(like.args) <= set(ASPECTS) and like.kwargs.keys() <= {"mistake"}):
        raise _refusal(item, f"like_solution takes `mistake=`, and any of: {', '.join(ASPECTS)}")
    hidden = is_hidden(item.path, assignment.checks)
    return Check(name, _title(item, is_plain=mark is None), function, float(amount), hidden, item)


def _title(item: pytest.Item, is_plain: bool) -> str:
    """The docstring or, failing that, the name in words."""
    name, bracket, case = item.name.partition("[")
    words = name.removeprefix("test").replace("_", " ").strip()
    docstring = inspect.getdoc(getattr(item, "function", None))
    title = " ".join((docstring or f"{words[:1].upper()}{words[1:]} {bracket}{case}").split())
    if docstring and hasattr(item, "callspec"):
        try:
            return title.format(**item.callspec.params)
        except (LookupError, AttributeError, ValueError) as error:
            if not is_plain:
                raise _refusal(item, f"the docstring cannot be filled in: {error}") from error
    return title or item.name


def _shares(assignment: Assignment, function: str, checks: list[Check]) -> dict[str, float]:
    """The weighted checks share what the others leave of the function's points."""
    worth = assignment.rubric[function]
    weighted = [check for check in checks if check.is_weighted]
    fixed = points_of(check for check in checks if not check.is_weighted)
    left = round(worth - fixed, 6)
    if weighted and left > 0:
        shares = share_out(left, [check.points for check in weighted])
        return {check.id: share for check, share in zip(weighted, shares, strict=True)}
    # A student kit lacks the hidden checks.
    if weighted or left < 0 or (left > 0 and assignment.solution.exists()):
        problem = f"{function} is worth {worth:g} points, but its checks add up to {fixed:g}"
        problem += f", and nothing is left for {weighted[0].id}" if weighted else ""
        keys = ["assignments", assignment.name, function]
        raise course_error(assignment.course.root / COURSE_FILE, keys, problem)
    return {}
