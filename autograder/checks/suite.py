"""An assignment's checks, as pytest collects them once and then runs them any number of times."""

import inspect
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pytest
from msgspec import Struct

from autograder.checks.plugin import Plugin
from autograder.checks.student import Student
from autograder.course.given import crash_in_course
from autograder.course.layout import Assignment, is_hidden
from autograder.course.loading import course_error
from autograder.errors import CourseError

# Grading needs none of these, and each costs time at start-up or on every check.
_UNUSED_PLUGINS = """assertion cacheprovider capture debugging doctest faulthandler junitxml
legacypath logging pastebin recwarn reports setuponly setupplan skipping stepwise subtests terminal
terminalprogress threadexception unittest unraisableexception warnings"""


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


def _place(item: pytest.Item) -> str:
    return f"{item.path}:{(item.location[1] or 0) + 1}"


class Suite:
    """Get one from `open_suite`."""

    def __init__(self, assignment: Assignment, plugin: Plugin, items: list[pytest.Item]) -> None:
        self._assignment, self._plugin = assignment, plugin
        self.checks = [self._check(item) for item in items]
        self._verify()

    def run(self, check: Check, student: Student) -> BaseException | None:
        """What the check raised, if anything."""
        self._plugin.current, self._plugin.raised = student, None
        try:
            check.item.ihook.pytest_runtest_protocol(item=check.item, nextitem=None)
        except pytest.fail.Exception as timeout:  # it came between two of pytest's phases
            return timeout
        raised = self._plugin.raised
        if isinstance(raised, pytest.FixtureLookupError):
            raise CourseError(f"{check.place}: there is no fixture called {raised.argname}.")
        return raised

    def _check(self, item: pytest.Item) -> Check:
        def refusal(problem: str) -> CourseError:
            return CourseError(f"{_place(item)}: {problem}.")

        mark = item.get_closest_marker("points")
        if mark is None:
            raise refusal(f"{item.name} needs a @points(amount, function) line")
        for waiver in ("skip", "skipif", "xfail"):
            if item.get_closest_marker(waiver):
                problem = f"a check passes or fails, so {item.name} cannot be marked {waiver}"
                raise refusal(problem)
        amount, function = mark.args
        if function not in self._assignment.rubric:
            raise refusal(f"{function!r} is not a function listed in course.toml")
        if not isinstance(amount, int | float) or amount <= 0:
            raise refusal(f"the points of {item.name} must be a number above 0")
        title = " ".join((inspect.getdoc(getattr(item, "function", None)) or item.name).split())
        if hasattr(item, "callspec"):
            try:
                title = title.format(**item.callspec.params)
            except (LookupError, AttributeError, ValueError) as error:
                raise refusal(f"the docstring cannot be filled in: {error}") from error
        hidden = is_hidden(item.path, self._assignment.checks)
        return Check(item.name, title, function, float(amount), hidden, item)

    def _verify(self) -> None:
        assignment, seen = self._assignment, set()
        for check in self.checks:
            if check.id in seen:
                raise CourseError(f"{check.place}: another check is already called {check.id}.")
            seen.add(check.id)
        for function, due in assignment.rubric.items():
            total = sum(check.points for check in self.checks if check.function == function)
            # A student kit lacks the hidden checks.
            if total > due + 1e-6 or (total < due - 1e-6 and assignment.solution.exists()):
                problem = f"{function} is worth {due:g} points, but its checks add up to {total:g}"
                keys = ["assignments", assignment.name, function]
                raise course_error(assignment.course.root / "course.toml", keys, problem)


@contextmanager
def open_suite(assignment: Assignment, timed: bool = True) -> Iterator[Suite]:
    """Start a pytest session and collect, as pytest-xdist's workers do."""
    if not any(assignment.checks.rglob("test_*.py")):
        raise CourseError(f"{assignment.checks} has no checks: no file there is named test_*.py.")
    plugin = Plugin(assignment.checks)
    with _apart_from_the_caller():
        config = _configure(assignment, plugin, timed)
        session = pytest.Session.from_config(config)
        config.hook.pytest_sessionstart(session=session)
        try:
            config.hook.pytest_collection(session=session)
            if plugin.collection_error is not None:
                raise plugin.collection_error
            yield Suite(assignment, plugin, session.items)
        finally:
            config.hook.pytest_sessionfinish(session=session, exitstatus=0)
            config.hook.pytest_unconfigure(config=config)


def _configure(assignment: Assignment, plugin: Plugin, timed: bool) -> pytest.Config:
    arguments = [
        *(f"-pno:{name}" for name in _UNUSED_PLUGINS.split()),
        "-ppytest_timeout",
        f"--timeout={assignment.course.settings.limits.check_seconds if timed else 0}",
        f"--config-file={Path(__file__).with_name('pytest.ini')}",
        f"--rootdir={assignment.course.root}",
        f"--confcutdir={assignment.checks}",
        "--import-mode=importlib",
        str(assignment.checks),
    ]
    try:
        config = pytest.Config.fromdictargs({}, arguments)
    except Exception as error:  # from a conftest.py
        raise crash_in_course(error.__cause__ or error, assignment.checks) from error
    config.pluginmanager.register(plugin)
    config.hook.pytest_configure.call_historic(kwargs={"config": config})
    return config


@contextmanager
def _apart_from_the_caller() -> Iterator[None]:
    """No plugin or option from the environment, and no check module left over from another run."""
    variables = {
        name: os.environ.pop(name) for name in list(os.environ) if name.startswith("PYTEST_")
    }
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    modules = _pop_check_modules()
    # Cached bytecode can miss an edit made within the same second.
    writes_no_bytecode, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        yield
    finally:
        sys.dont_write_bytecode = writes_no_bytecode
        _pop_check_modules()
        sys.modules.update(modules)
        del os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"]
        os.environ.update(variables)


def _pop_check_modules() -> dict[str, Any]:
    names = [name for name in sys.modules if name.partition(".")[0] == "checks"]
    return {name: sys.modules.pop(name) for name in names}
