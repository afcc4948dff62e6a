"""An assignment's checks as pytest collects and runs them: once collected, run many times."""

import inspect
import io
import os
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import pytest
import pytest_timeout
from _pytest._io import TerminalWriter
from _pytest.runner import runtestprotocol
from msgspec import Struct

from autograder.checks.plain import as_plain_function
from autograder.checks.student import Student
from autograder.course.given import crash_in_course
from autograder.course.layout import Assignment, is_hidden
from autograder.course.loading import course_error
from autograder.errors import CourseError, UserError

T = TypeVar("T")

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
    """The pytest plugin."""

    def __init__(self, assignment: Assignment, work: Callable[["Suite"], Any]) -> None:
        self.checks: list[Check] = []
        self.outcome: Any = None
        self.error: BaseException | None = None
        self._assignment = assignment
        self._work = work
        self._student: Student | None = None
        self._raised: BaseException | None = None
        self._plain: dict[pytest.Item, Callable[[object], None] | None] = {}

    def run(self, check: Check, student: Student) -> BaseException | None:
        """What the check raised, if anything."""
        self._student, self._raised = student, None
        if plain := self._plain.get(check.item):
            self._attempt(lambda: plain(student))
        else:
            check.item.ihook.pytest_runtest_protocol(item=check.item, nextitem=None)
        if isinstance(self._raised, pytest.FixtureLookupError):
            raise CourseError(f"{check.place}: there is no fixture called {self._raised.argname}.")
        return self._raised

    @pytest.fixture
    def student(self) -> Student | None:
        return self._student

    def pytest_configure(self, config: pytest.Config) -> None:
        config.addinivalue_line("markers", "points(amount, function): what a check is worth")
        # pytest-timeout writes here when it fires, and there is no terminal plugin to ask.
        config.get_terminal_writer = lambda: TerminalWriter(io.StringIO())  # type: ignore[method-assign]

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(self, collector: pytest.Collector) -> Generator[None, Any, Any]:
        try:
            report = yield
        except SystemExit as error:  # the one exception that pytest does not report
            self.error = crash_in_course(error, self._assignment.checks)
            return pytest.CollectReport(collector.nodeid, "passed", None, [])
        if report.skipped:
            file, line, reason = report.longrepr
            self.error = CourseError(f"{file}:{line}: checks may not be skipped. {reason}")
        return report

    def pytest_exception_interact(self, call: pytest.CallInfo[Any]) -> None:
        if call.when == "collect" and call.excinfo is not None:
            error = call.excinfo.value.__cause__ or call.excinfo.value
            known = isinstance(call.excinfo.value, UserError)
            self.error = (
                call.excinfo.value if known else crash_in_course(error, self._assignment.checks)
            )

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> bool:
        self._attempt(lambda: runtestprotocol(item, log=False))
        return True

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> pytest.TestReport:
        # pytest's own report would format a traceback that nobody reads.
        if call.excinfo is not None and self._raised is None:
            self._raised = call.excinfo.value
        outcome: Any = "failed" if call.excinfo else "passed"
        return pytest.TestReport(item.nodeid, ("", 0, ""), {}, outcome, None, call.when)  # type: ignore[arg-type]

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        try:
            if self.error is None:
                self.checks = [self._check(item) for item in session.items]
                self._verify()
                if not any(self._assignment.checks.rglob("conftest.py")):  # it may hold hooks
                    self._plain = {item: as_plain_function(item) for item in session.items}
                self.outcome = self._work(self)
        except BaseException as error:  # pytest would print it as an internal error of its own
            self.error = error
        return True

    def _attempt(self, run_check: Callable[[], object]) -> None:
        try:
            run_check()
        except (KeyboardInterrupt, pytest.exit.Exception):
            raise
        except BaseException as error:
            self._raised = error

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
        return Check(item.name, title, function, float(amount), is_hidden(item.path), item)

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


def with_suite(assignment: Assignment, work: Callable[[Suite], T]) -> T:
    """Collect the checks, and do `work` inside pytest's session."""
    if not any(assignment.checks.glob("test_*.py")):
        raise CourseError(f"{assignment.checks} has no checks: no file there is named test_*.py.")
    suite = Suite(assignment, work)
    arguments = [
        *(f"-pno:{plugin}" for plugin in _UNUSED_PLUGINS.split()),
        f"--timeout={assignment.course.settings.limits.check_seconds}",
        f"--config-file={Path(__file__).with_name('pytest.ini')}",
        f"--rootdir={assignment.course.root}",
        f"--confcutdir={assignment.checks}",
        "--import-mode=importlib",
        str(assignment.checks),
    ]
    with _apart_from_the_caller():
        status = pytest.main(arguments, plugins=[pytest_timeout, suite])
    if suite.error is not None:
        raise suite.error
    if status == pytest.ExitCode.INTERRUPTED:
        raise KeyboardInterrupt
    if not suite.checks:
        raise CourseError(f"pytest could not collect the checks in {assignment.checks}.")
    return suite.outcome  # type: ignore[no-any-return]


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
