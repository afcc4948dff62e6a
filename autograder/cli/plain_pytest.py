"""Plain `pytest` in a kit. The grader judges, and each check is shown as one test."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

import pytest

from autograder.checks.suite import Check
from autograder.course.loading import load_course
from autograder.errors import UserError
from autograder.grading.grader import grade_submission, open_grader
from autograder.report import outline
from autograder.report.terminal.console import stdout_console
from autograder.report.terminal.report import render_check
from autograder.result import Result
from autograder.submission.files.search import find_submissions


class KitPlugin:
    def __init__(self, kit: Path) -> None:
        (self._assignment,) = load_course(kit).assignments.values()
        self._console = stdout_console()
        self._only: list[str] = []

    @cached_property
    def checks(self) -> list[Check]:
        with open_grader(self._assignment) as grader:
            return grader.checks

    @cached_property
    def result(self) -> Result:
        assignment = self._assignment
        file = assignment.course.root / assignment.settings.file
        try:
            (submission,) = find_submissions(file, [assignment])
            return grade_submission(assignment, submission, self._only)
        except UserError as error:
            pytest.exit(str(error), 2)

    def report(self, check_id: str) -> None:
        check = next((check for check in self.result.checks if check.id == check_id), None)
        if check is None:
            pytest.skip("This extra credit is not started.")
        if check.status == "blocked":
            pytest.skip(check.message)
        if check.status != "passed":
            width, unicode = self._console.width, self._console.unicode
            text = render_check(self.result, check, width=width, unicode=unicode)
            pytest.fail(text, pytrace=False)

    def pytest_pycollect_makemodule(
        self, module_path: Path, parent: pytest.Collector
    ) -> pytest.File | None:
        if module_path.resolve().is_relative_to(self._assignment.checks):
            return CheckFile.from_parent(parent, path=module_path)
        return None

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        chosen = [item.name for item in session.items if isinstance(item, CheckItem)]
        self._only = chosen if len(chosen) < len(self.checks) else []

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        if "result" in vars(self):
            result = self.result
            advice = " ".join(outline.advice(result, outline.sections(result)))
            line = f"{result.title}: {outline.score(result)}. {advice}"
            terminalreporter.write_line(self._console.safe(line))


class CheckFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        for check in _plugin(self.config).checks:
            if check.item.path == self.path.resolve():
                item = CheckItem.from_parent(self, name=check.id)
                item.extra_keyword_matches.add(check.function)  # for `pytest -k FUNCTION`
                yield item


class CheckItem(pytest.Item):
    def runtest(self) -> None:
        _plugin(self.config).report(self.name)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name


def _plugin(config: pytest.Config) -> KitPlugin:
    plugin = config.pluginmanager.get_plugin("linkdeck")
    assert isinstance(plugin, KitPlugin)
    return plugin
