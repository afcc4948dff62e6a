"""What the solution does in each scenario: read from the recordings, or else run now."""

import hashlib
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import msgspec

from autograder.checks.failure import CheckFailed
from autograder.checks.session import Scenario, Session
from autograder.checks.student import Student
from autograder.errors import CourseError
from autograder.sandbox.sandbox import Sandbox, open_sandbox
from autograder.submission.program.program import Program
from autograder.submission.program.specification import Specification, as_the_solution

_FILES = {False: "recordings.json", True: "hidden_recordings.json"}


class _Recording(msgspec.Struct):
    course: str
    """The fingerprint that it was made for."""
    scenarios: dict[str, msgspec.Raw]


@lru_cache(maxsize=1000)
def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


class Recordings:
    def __init__(self, spec: Specification) -> None:
        self.recording = False
        """Ask now for all that a wrong program might need later, so that it is stored."""
        self._spec = spec
        self._assignment = spec.assignment
        self._sandbox: Sandbox | None = None
        self._used: dict[bool, dict[str, Any]] = {False: {}, True: {}}

    def close(self) -> None:
        if self._sandbox is not None:
            self._sandbox.close()

    def get(self, scenario: Scenario[Any], args: Any, rules: dict[str, Any], hidden: bool) -> Any:
        key = f"{scenario.__name__} {_digest(msgspec.json.encode([args, rules]))}"
        used = self._used[hidden]
        if key not in used:
            data = self._stored.get(key) or self._run(scenario, args, rules)
            used[key] = msgspec.json.decode(data)
        return used[key]

    def files(self) -> dict[Path, str]:
        """The recordings of all that has been asked for, as `regenerate` stores them."""
        return {
            self._assignment.expected_outputs / _FILES[hidden]: self._as_text(used)
            for hidden, used in self._used.items()
            if used
        }

    def _as_text(self, scenarios: dict[str, Any]) -> str:
        """JSON with one scenario on a line."""
        lines = (msgspec.json.encode({key: scenarios[key]})[1:-1] for key in sorted(scenarios))
        body = b",\n".join(lines).decode()
        return f'{{"course": "{self._assignment.fingerprint}", "scenarios": {{\n{body}\n}}}}\n'

    def solution_session(self, judged: str = "", hidden: bool = False) -> Session:
        self._sandbox = self._sandbox or open_sandbox(self._assignment)
        return Session(self._sandbox, self._solution, judged=judged, hidden=hidden, answers=self)

    @cached_property
    def _solution(self) -> Program:
        return Program(as_the_solution(self._assignment), self._spec)

    @cached_property
    def _stored(self) -> dict[str, msgspec.Raw]:
        """From the files that are not missing, damaged or stale."""
        assignment = self._assignment
        stored: dict[str, msgspec.Raw] = {}
        for name in _FILES.values():
            with suppress(OSError, msgspec.DecodeError):
                data = (assignment.expected_outputs / name).read_bytes()
                recording = msgspec.json.decode(data, type=_Recording)
                # A student kit cannot tell whether they are stale, and has nothing better.
                if recording.course == assignment.fingerprint or not assignment.solution.exists():
                    stored |= recording.scenarios
        return stored

    def _run(self, scenario: Scenario[Any], args: Any, rules: dict[str, Any]) -> bytes:
        solution = self._assignment.solution
        if not solution.exists():
            folder = self._assignment.expected_outputs
            raise CourseError(
                f"Files in {folder} are missing or changed. Get a fresh copy of them."
            )
        try:
            return msgspec.json.encode(
                scenario(Student(replace(self.solution_session(), rules=rules)), *args)
            )
        except CheckFailed as failure:
            line = failure.evidence.get("line") or 1
            raise CourseError(f"{solution}:{line}: in {scenario.__name__}: {failure}") from failure
