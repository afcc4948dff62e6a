"""Where a check's calls go: one program, with its repairs, in one sandbox."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Protocol, TypeVar

import msgspec
from msgspec import Struct

from autograder.checks.call import Call
from autograder.checks.failure import CheckFailed
from autograder.sandbox.sandbox import Sandbox
from autograder.submission.program.bundle import Repairs, make_bundle
from autograder.submission.program.program import Program

T = TypeVar("T")
Scenario = Callable[..., T]


def scenario_key(scenario: object, args: tuple[Any, ...] = ()) -> object:
    return scenario, msgspec.json.encode(args)


class Purpose(Struct, frozen=True):
    """Calls with the same purpose may share a worker."""

    program: Program
    repairs: Repairs
    judged: str
    improvised: bool
    """Their input differs from program to program, and would spoil the head start of others."""


class Answers(Protocol):
    recording: bool

    def get(
        self, scenario: Scenario[Any], args: Any, rules: dict[str, Any], hidden: bool
    ) -> Any: ...


@dataclass(eq=False)
class Session:
    """A program under one set of repairs, for the checks of one function."""

    sandbox: Sandbox
    program: Program
    repairs: Repairs = Repairs()
    judged: str = ""
    hidden: bool = False
    answers: Answers | None = None
    rules: dict[str, Any] = field(default_factory=dict)
    """Constants that are changed for every call."""
    abridges: bool = True
    """Whether a flood of output is cut down. A run that is shown whole keeps it."""
    played: dict[object, tuple[Any, list[Call]] | CheckFailed] = field(default_factory=dict)
    """What came of each scenario and each check, under its `scenario_key`."""

    def purpose(self, improvised: bool = False) -> Purpose:
        judged = self.judged if self.repairs.functions else ""
        return Purpose(self.program, self.repairs, judged, improvised)

    @cached_property
    def bundle(self) -> dict[str, Any]:
        return make_bundle(self.program, self.repairs, self.judged)
