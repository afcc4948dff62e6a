"""Running the checks on one program, so that one mistake costs once."""

from collections.abc import Callable, Iterator
from typing import Any

import pytest
from msgspec.structs import replace

from autograder.checks.failure import CheckFailed, Mistake
from autograder.checks.output.transcript import MISSPELT, STRAY
from autograder.checks.recordings import Recordings
from autograder.checks.session import Session, scenario_key
from autograder.checks.student import Student
from autograder.checks.suite import Check, Suite
from autograder.course.given import crash_in_course
from autograder.errors import UserError
from autograder.grading.inspection import Inspection
from autograder.sandbox.sandbox import Sandbox
from autograder.submission.program.bundle import Repairs, usual_repairs
from autograder.submission.program.program import Program

Verdict = CheckFailed | None
Skip = Callable[[Check, set[str]], bool]
"""Whether a check may pass unseen, given the functions that have failed so far."""

_SEEDING_AGAIN = Mistake(
    "seeding again",
    "The program seeds the generator once, at its start. Take this call out.",
    explains_all=True,
)
# Stops that take real time. After two, a function's other checks would only repeat the wait.
_SLOW_STOPS = ("cpu", "wait")
_MOST_SLOW_STOPS = 2
_VERDICT_FIELDS = ("status", "mistake")


class Judge:
    def __init__(
        self,
        suite: Suite,
        sandbox: Sandbox,
        recordings: Recordings,
        program: Program,
        inspection: Inspection,
    ) -> None:
        self.verdicts: dict[str, Verdict] = {}
        self._suite, self._sandbox, self._recordings = suite, sandbox, recordings
        self._program, self._inspection = program, inspection
        self._has_solution = program.spec.assignment.solution.exists()
        self._wrong: dict[str, list[CheckFailed]] = {}
        """The failures of each function that has any."""
        self._sessions: dict[tuple[str, Repairs, bool], Session] = {}
        self._slow_stops: dict[tuple[str, Repairs], list[CheckFailed]] = {}

    def judge(self, checks: list[Check], skip: Skip | None = None) -> None:
        """Judge these, and all the checks of the functions that theirs call."""
        program, chosen = self._program, {check.id for check in checks}
        functions = {check.function for check in checks}
        called = {callee for name in functions for callee in program.callees(name)}
        declared = [name for name in program.spec.assignment.rubric if name in functions | called]
        for function in _callees_first(declared, program):
            own = [check for check in self._suite.checks if check.function == function]
            for check in sorted(own, key=lambda check: check.hidden):
                if skip and skip(check, {*self._wrong, *[function] * bool(self._failures(own))}):
                    self.verdicts[check.id] = None
                elif check.id in chosen or function in called:
                    self.verdicts[check.id] = self._verdict(check)
            if failures := self._failures(own):
                self._wrong[function] = failures
                if function not in self._inspection.unusable:
                    self._sandbox.dismiss()  # whatever it broke in its worker ends with it

    def _failures(self, checks: list[Check]) -> list[CheckFailed]:
        return [verdict for check in checks if (verdict := self.verdicts.get(check.id))]

    def _verdict(self, check: Check) -> Verdict:
        program = self._program
        if check.function in self._inspection.unusable:
            return self._inspection.unusable[check.function]
        restored = usual_repairs(program)
        culprits = [name for name in self._wrong if name in program.callees(check.function)]
        helped = None
        if culprits and self._has_solution:
            # First, since it spares waiting on a culprit's endless loop at every check.
            helped = self._run(check, replace(restored, functions=frozenset(culprits)))
            if helped is None:
                return None
        own = self._run(check, restored)
        if own is None or (restored.given and self._run(check, Repairs()) is None):
            return None
        if not culprits:
            return own
        only_noisy = all(_is_noise(failure) for name in culprits for failure in self._wrong[name])
        if not helped and only_noisy and not _may_come_of_noise(own):
            return own
        return _behind(culprits[0], own, helped)

    def _run(self, check: Check, repairs: Repairs) -> Verdict:
        slow_stops = self._slow_stops.setdefault((check.function, repairs), [])
        if len(slow_stops) >= _MOST_SLOW_STOPS:
            message = f"Not run, since {check.function} had to be stopped in earlier checks."
            return CheckFailed(message, status="limit", line=slow_stops[0].evidence.get("line"))
        key = check.function, repairs, check.hidden
        if key not in self._sessions:
            self._sessions[key] = Session(
                self._sandbox,
                self._program,
                repairs,
                check.function,
                check.hidden,
                self._recordings,
            )
        session = self._sessions[key]
        student, as_scenario = Student(session), scenario_key(getattr(check.item, "function", None))
        try:
            self._conclude(check, student, self._suite.run(check, student))
        except CheckFailed as failure:
            problems = [call.reply.problem for call in student.calls]
            if any(problem and problem.kind in _SLOW_STOPS for problem in problems):
                slow_stops.append(failure)
            session.played[as_scenario] = failure
            return failure.with_traceback(None)
        session.played[as_scenario] = None, student.calls
        return None

    def _conclude(self, check: Check, student: Student, raised: BaseException | None) -> None:
        """Raises CheckFailed if the student is at fault, and CourseError if the check is."""
        if raised is None:
            for call in student.calls:
                if call.reply.seeded_at is not None:
                    message = f"{call.function} calls random.seed, which changes every draw."
                    call.fail(
                        message, _SEEDING_AGAIN, line=call.reply.seeded_at or None, structure=None
                    )
            return
        if isinstance(raised, CheckFailed | UserError):
            raise raised
        if isinstance(raised, pytest.fail.Exception) and str(raised).startswith("Timeout"):
            raise CheckFailed(f"{check.function} never finished.", status="limit")
        asserted = isinstance(raised, AssertionError | pytest.fail.Exception)
        if not (asserted or student.calls) or not self._passes_with_the_solution(check):
            raise crash_in_course(raised, self._program.spec.assignment.checks) from raised
        if asserted:
            message = str(raised) or f"This does not hold: {check.title}"
        else:
            message = f"{check.function} gave back or left something of the wrong kind."
        if not student.calls:
            raise CheckFailed(message)
        last = student.last
        last.fail(message, actual=last.formatter.words(last.value), **last.at_return())

    def _passes_with_the_solution(self, check: Check) -> bool:
        """Tells a check that tripped over a student's value from one that is broken."""
        if not self._has_solution:
            return True
        session = self._recordings.solution_session(check.function, check.hidden)
        return self._suite.run(check, Student(session)) is None


def _callees_first(functions: list[str], program: Program) -> Iterator[str]:
    """The declared order, except that a function waits for all that it calls. Of those that call
    each other, the first is judged without help, so they cannot all pass."""
    waiting = {name: program.callees(name) for name in functions}
    while waiting:
        ready = next(
            name
            for name, callees in waiting.items()
            if all(name in waiting[callee] for callee in callees if callee in waiting)
        )
        del waiting[ready]
        yield ready


def _is_noise(failure: CheckFailed) -> bool:
    return failure.evidence.get("mistake") == STRAY.name


def _may_come_of_noise(failure: CheckFailed) -> bool:
    is_about_words = failure.evidence.get("mistake") in (STRAY.name, MISSPELT.name)
    return is_about_words or failure.evidence["status"] == "limit"


def _behind(culprit: str, own: CheckFailed, helped: Verdict) -> CheckFailed:
    """The failure to show for a function that calls a wrong one."""
    if helped is None:
        message = f"This cannot be judged until {culprit} is right, since it uses {culprit}."
        return CheckFailed(message, status="blocked", blocked_by=culprit)
    if (str(own), own.evidence.get("mistake")) == (str(helped), helped.evidence.get("mistake")):
        own.explained = helped.explained
        return own
    # Reference code was in that worker, so only its verdict may be shown.
    verdict: dict[str, Any] = {k: v for k, v in helped.evidence.items() if k in _VERDICT_FIELDS}
    message = f"This fails even with a correct {culprit}. Mend {culprit} first to see the details."
    failure = CheckFailed(message, blocked_by=culprit)
    failure.evidence |= verdict
    failure.explained = helped.explained
    return failure
