"""Running one function's checks on one version of a program."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

import pytest

from autograder.checks.budget import Budget
from autograder.checks.call import NeedsTheLongLog
from autograder.checks.failure import CheckFailed, Mistake
from autograder.checks.objects.failures import fail_for
from autograder.checks.recordings import Recordings
from autograder.checks.session import LONG_LOG, SHORT_LOG, Played, Session, scenario_key, without
from autograder.checks.student import Student
from autograder.checks.suite import Check, Suite
from autograder.course.given import crash_in_course
from autograder.errors import UserError
from autograder.sandbox.messages import Reply
from autograder.sandbox.sandbox import Sandbox
from autograder.submission.program.bundle import Repairs
from autograder.submission.program.program import Program

Failures = dict[Check, CheckFailed]

_SEEDING_AGAIN = Mistake(
    "seeding again",
    "The program seeds the generator once, at its start. Take this call out.",
    explains_all=True,
)


@dataclass
class Version:
    """A program as it was handed in, or with repairs, or with an edit that is being tried."""

    suite: Suite
    sandbox: Sandbox
    recordings: Recordings
    function: str
    program: Program
    repairs: Repairs
    is_a_try: bool = False
    """Then only the verdict counts, and a call gets few steps: many edits make a loop endless."""
    most_steps: int = sys.maxsize
    """For any one call."""
    most_runaways: int = sys.maxsize
    """After so many calls that never end, no more are made."""
    detail: str = ""
    focus: tuple[int, int] | None = None
    _sessions: dict[bool, Session] = field(default_factory=dict, init=False)

    def run_all(self, checks: list[Check]) -> Failures:
        return counted_once({check: failure for check in checks if (failure := self.run(check))})

    def run(self, check: Check) -> CheckFailed | None:
        session = self.session(check.hidden)
        student, as_scenario = Student(session), scenario_key(getattr(check.item, "function", None))
        try:
            self._conclude(check, student, self.suite.run(check, student))
        except NeedsTheLongLog:
            session.logged_writes = LONG_LOG
            session.played.clear()
            return self.run(check)
        except CheckFailed as failure:
            if failure.mistake is not _SEEDING_AGAIN:  # its rule holds, for checks that build on it
                session.played[as_scenario] = failure
            return failure.with_traceback(None)
        session.played[as_scenario] = None, student.calls
        return None

    def replay(
        self, check: Check, failure: CheckFailed, detail: str, **changes: Any
    ) -> CheckFailed | None:
        """Run a failed check again, with more `detail` about its failing call."""
        again = replace(self, detail=detail, focus=failure.focus, is_a_try=True, **changes)
        again.session(check.hidden).played.update(self.played_apart_from(failure))
        return again.run(check)

    def played_apart_from(self, failure: CheckFailed) -> Played:
        """The scenarios that do not depend on the failing call, if it was made here."""
        session = self.session(hidden=False)
        return without(failure, session.played) if session.has_seen(failure) else {}

    def traced(self, checks: list[Check], detail: str) -> Iterator[list[Reply]]:
        """For each check, its new calls or else its failing one, with the lines that they ran."""
        traced = replace(self, detail=detail, is_a_try=True)
        for check in checks:
            start = len(log := traced.session(check.hidden).log)
            failure = traced.run(check)
            replies = [failure.reply] if failure else [each.reply for each in log[start:]]
            yield list(filter(None, replies))

    def session(self, hidden: bool) -> Session:
        if not self._sessions:
            assignment = self.program.spec.assignment
            budget = Budget(
                assignment,
                self.function,
                is_a_try=self.is_a_try,
                most_for_a_call=self.most_steps,
                most_runaways=self.most_runaways,
            )
            session = Session(self.sandbox, self.program, self.repairs, self.function)
            for kind in (False, True):
                self._sessions[kind] = replace(
                    session,
                    hidden=kind,
                    answers=self.recordings,
                    detail=self.detail,
                    focus=self.focus,
                    budget=budget,
                    logged_writes=LONG_LOG if self.detail else SHORT_LOG,  # a trace ends with it
                    played={},
                    log=[],
                )
        return self._sessions[hidden]

    def _conclude(self, check: Check, student: Student, raised: BaseException | None) -> None:
        """Raises CheckFailed if the student is at fault, and CourseError if the check is."""
        if raised is None:
            for call in student.calls:
                if call.reply.seeded_at is not None:
                    message = f"{call.function} calls random.seed, which changes every draw."
                    line = call.reply.seeded_at or None
                    call.fail(message, _SEEDING_AGAIN, line=line, structure=None)
            for call in student.calls:
                if call.wrong_output is not None:
                    raise call.wrong_output
            return
        if isinstance(raised, CheckFailed | UserError | NeedsTheLongLog):
            raise raised
        if isinstance(raised, pytest.fail.Exception) and str(raised).startswith("Timeout"):
            self.sandbox.raise_if_suspended()
            raise CheckFailed(f"{check.function} never finished.", status="limit")
        asserted = isinstance(raised, AssertionError | pytest.fail.Exception)
        is_the_students = (asserted or student.calls) and self._passes_with_the_solution(check)
        if not (self.is_a_try or is_the_students):
            raise crash_in_course(raised, self.program.spec.assignment.checks) from raised
        fail_for(raised, student.calls, check.function, self.program.spec.assignment.checks)

    def _passes_with_the_solution(self, check: Check) -> bool:
        """Tells a check that tripped over a student's value from one that is broken."""
        if self.is_a_try or not self.program.spec.assignment.solution.exists():
            return True
        session = self.recordings.solution_session(check.function, check.hidden)
        return self.suite.run(check, Student(session)) is None


def counted_once(failures: Failures) -> Failures:
    """Wrong output that a check of the exact words saw costs nothing if another check saw it."""
    return {c: f for c, f in failures.items() if not f.is_last_resort} or failures
