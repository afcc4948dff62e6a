"""The pytest plugin: it gives a check its `student`, and notes what the check raised."""

from collections.abc import Generator
from contextlib import nullcontext
from pathlib import Path
from typing import Any

import pytest

from autograder.checks.objects.imports import resolved
from autograder.checks.student import Student, as_fixture
from autograder.course.given import crash_in_course
from autograder.errors import CourseError, UserError


class _NoTerminal:
    """pytest-timeout writes to the terminal when it fires, and a grade has none."""

    def __getattr__(self, _: str) -> Any:
        return lambda *_, **__: None


class Plugin:
    def __init__(self, checks: Path) -> None:
        self.current: Student | None = None
        self.raised: BaseException | None = None
        self.compared: tuple[str, Any, Any] | None = None
        self.collection_error: BaseException | None = None
        self._checks = checks

    @pytest.fixture
    def student(self) -> Any:
        assert self.current is not None
        return as_fixture(self.current)

    def pytest_configure(self, config: Any) -> None:
        config.get_terminal_writer = _NoTerminal

    def pytest_assertrepr_compare(self, op: str, left: object, right: object) -> list[str]:
        self.compared = op, left, right
        return [op]

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self, item: Any) -> Generator[None, None, None]:
        item.funcargs.update(resolved(item.funcargs))
        # A check is one verdict, so its first failure ends it.
        if hasattr(item.instance, "subTest"):
            item.instance.subTest = lambda *_, **__: nullcontext()
        return (yield)

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(self, collector: pytest.Collector) -> Generator[None, Any, Any]:
        try:
            report = yield
        except SystemExit as error:  # the one exception that pytest does not report
            self.collection_error = crash_in_course(error, self._checks)
            return pytest.CollectReport(collector.nodeid, "passed", None, [])
        if report.skipped:
            file, line, reason = report.longrepr
            problem = f"{file}:{line}: checks may not be skipped. {reason}"
            self.collection_error = CourseError(problem)
        return report

    def pytest_exception_interact(self, call: pytest.CallInfo[Any]) -> None:
        if call.when == "collect" and call.excinfo is not None:
            error = call.excinfo.value
            if not isinstance(error, UserError):
                error = crash_in_course(error.__cause__ or error, self._checks)
            self.collection_error = error

    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> pytest.TestReport:
        # pytest's own report would format a traceback that nobody reads.
        if call.excinfo is not None and self.raised is None:
            self.raised = call.excinfo.value
        outcome: Any = "failed" if call.excinfo else "passed"
        return pytest.TestReport(item.nodeid, ("", 0, ""), {}, outcome, None, call.when)  # type: ignore[arg-type]
