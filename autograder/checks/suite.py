"""An assignment's checks, as pytest collects them once and then runs them any number of times."""

import os
import random
import re
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pytest
import pytest_timeout

from autograder.checks.check import Check as Check
from autograder.checks.check import read_checks
from autograder.checks.failure import CheckFailed
from autograder.checks.likeness import following
from autograder.checks.objects.failures import COMPARED, fail_if_the_students
from autograder.checks.objects.imports import StudentModule, deferred_globals, modules_in, running
from autograder.checks.plugin import Plugin
from autograder.checks.student import Student
from autograder.course.given import crash_in_course
from autograder.course.layout import Assignment
from autograder.errors import CourseError, UserError

# Grading needs none of these, and each costs time at start-up or on every check.
_UNUSED_PLUGINS = """cacheprovider debugging doctest faulthandler junitxml legacypath logging
pastebin recwarn reports setuponly setupplan skipping stepwise subtests terminal terminalprogress
threadexception unraisableexception warnings"""
# These are loaded only if the checks have the word.
_PLUGINS_BY_WORD = {"assertion": r"^\s*assert\b", "capture": "capsys", "unittest": "unittest"}


class Suite:
    """Get one from `open_suite`."""

    def __init__(
        self, assignment: Assignment, text: str, plugin: Plugin, items: list[pytest.Item]
    ) -> None:
        self.text = text
        """Of all the files with checks."""
        self._assignment, self._plugin = assignment, plugin
        self._globals = deferred_globals(assignment.checks)
        self.checks = read_checks(assignment, items)

    def run(self, check: Check, student: Student) -> BaseException | None:
        """What the check raised, if anything. An exception of the student's becomes a failure."""
        mark = check.item.get_closest_marker("like_solution")
        if mark is None:
            return self._run(check, student)

        def like_solution(solution: Student, _: str) -> object:
            seen = following.record(solution.caller)
            if raised := self._run(check, solution):
                is_known = isinstance(raised, CheckFailed | UserError)
                raise raised if is_known else crash_in_course(raised, self._assignment.checks)
            if not seen:
                raise CourseError(f"{check.place}: {check.id} calls none of the functions.")
            return seen

        recorded = student.reference(like_solution, check.id)
        following.compare(student.caller, recorded, mark.args, **mark.kwargs)
        return self._run(check, student)

    def _run(self, check: Check, student: Student) -> BaseException | None:
        plugin = self._plugin
        plugin.current, plugin.raised, plugin.compared = student, None, None
        try:
            with _same_chance(), running(student.caller, self._globals):
                check.item.ihook.pytest_runtest_protocol(item=check.item, nextitem=None)
            raised = student.caller.stop or plugin.raised
            if raised is not None:
                fail_if_the_students(raised)
        except CheckFailed as failure:
            return failure
        except pytest.fail.Exception as timeout:  # between two phases, so the teardown was skipped
            check.item.ihook.pytest_runtest_teardown(item=check.item, nextitem=None)
            return timeout
        if isinstance(raised, pytest.FixtureLookupError):
            raise CourseError(f"{check.place}: there is no fixture called {raised.argname}.")
        if type(raised) is AssertionError and plugin.compared:
            vars(raised)[COMPARED] = plugin.compared
        return raised


@contextmanager
def open_suite(assignment: Assignment, timed: bool = True) -> Iterator[Suite]:
    """Start a pytest session and collect, as pytest-xdist's workers do."""
    if not any(assignment.checks.rglob("test_*.py")):
        raise CourseError(f"{assignment.checks} has no checks: no file there is named test_*.py.")
    plugin = Plugin(assignment.checks)
    files = (path.read_text("utf-8", "replace") for path in assignment.checks.rglob("*.py"))
    text = "\n".join(files)  # as Python itself reads them
    with _apart_from_the_caller(assignment):
        config = _configure(assignment, text, plugin, timed)
        session = pytest.Session.from_config(config)
        config.hook.pytest_sessionstart(session=session)
        try:
            with _same_chance():
                config.hook.pytest_collection(session=session)
            if plugin.collection_error is not None:
                raise plugin.collection_error
            yield Suite(assignment, text, plugin, session.items)
        finally:
            config.hook.pytest_sessionfinish(session=session, exitstatus=0)
            config.hook.pytest_unconfigure(config=config)


def _configure(assignment: Assignment, text: str, plugin: Plugin, timed: bool) -> pytest.Config:
    unused = [name for name, word in _PLUGINS_BY_WORD.items() if not re.search(word, text, re.M)]
    arguments = [
        *(f"-pno:{name}" for name in (*_UNUSED_PLUGINS.split(), *unused)),
        *["--capture=no"] * ("capture" not in unused),
        f"--config-file={Path(__file__).with_name('pytest.ini')}",
        f"--rootdir={assignment.course.root}",
        f"--confcutdir={assignment.checks}",
        "--import-mode=importlib",
        ".",  # pytest takes a bracket in a path for the start of a test's parameters
    ]
    here = Path.cwd()
    os.chdir(assignment.checks)
    try:
        # The unittest plugin reads these options of the debugging plugin's.
        config = pytest.Config.fromdictargs({"trace": False, "usepdb": False}, arguments)
    except Exception as error:  # from a conftest.py
        raise crash_in_course(error.__cause__ or error, assignment.checks) from error
    finally:
        os.chdir(here)
    # Given its name alone, pytest would look through every installed package.
    if not config.pluginmanager.is_registered(pytest_timeout):  # by a conftest.py
        config.pluginmanager.register(pytest_timeout)
    config.option.timeout = assignment.course.settings.limits.check_seconds if timed else 0
    config.pluginmanager.register(plugin)
    config.hook.pytest_configure.call_historic(kwargs={"config": config})
    return config


@contextmanager
def _apart_from_the_caller(assignment: Assignment) -> Iterator[None]:
    """No plugin or option from the environment, and no check module left over from another run."""
    variables = {
        name: os.environ.pop(name) for name in list(os.environ) if name.startswith("PYTEST_")
    }
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    modules, finders = _pop_modules(assignment), sys.meta_path.copy()
    own = [Path(file).stem for file in assignment.files]
    sys.modules.update({name: StudentModule(name, assignment) for name in own})
    sys.path.append(str(assignment.checks))  # ordinary tests import their helpers from there
    # Cached bytecode can miss an edit made within the same second.
    writes_no_bytecode, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", pytest.PytestWarning)  # such as for an unknown mark
            yield
    finally:
        sys.meta_path[:] = [f for f in sys.meta_path if f in finders or not _is_pytests(f)]
        sys.dont_write_bytecode = writes_no_bytecode
        sys.path.remove(str(assignment.checks))
        _pop_modules(assignment)
        sys.modules.update(modules)
        del os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"]
        os.environ.update(variables)


def _is_pytests(finder: object) -> bool:
    return "pytest" in type(finder).__module__


def _pop_modules(assignment: Assignment) -> dict[str, Any]:
    tops = {"checks", *(Path(file).stem for file in assignment.files)}
    names = {name for name in sys.modules if name.partition(".")[0] in tops}
    return {name: sys.modules.pop(name) for name in names.union(modules_in(assignment.checks))}


@contextmanager
def _same_chance() -> Iterator[None]:
    """A test that draws its input at random draws the same for every student."""
    state = random.getstate()
    random.seed(0)
    try:
        yield
    finally:
        random.setstate(state)
