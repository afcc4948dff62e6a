"""Where a check's calls go: one program, with its repairs, in one sandbox."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Protocol, TypeVar

import msgspec

from autograder.checks.call import Call
from autograder.checks.failure import CheckFailed
from autograder.checks.output.abridging import abridge, is_flood
from autograder.sandbox.messages import Reply, Request
from autograder.sandbox.sandbox import Sandbox
from autograder.submission.program.bundle import Repairs, make_bundle
from autograder.submission.program.program import Program

T = TypeVar("T")
Scenario = Callable[..., T]


def scenario_key(scenario: object, args: tuple[Any, ...] = ()) -> object:
    return scenario, msgspec.json.encode(args)


class Answers(Protocol):
    """What the solution does in a scenario."""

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
    logged_writes: int = 20_000
    """The log of links ends here, so that an endless loop reaches its limit at full speed."""
    detail: str = ""
    """See `Request.detail`."""
    played: dict[object, tuple[Any, list[Call]] | CheckFailed] = field(default_factory=dict)
    """What came of each scenario and each check, under its `scenario_key`."""

    def ask(self, caller: object, request: Request, progress: list[Reply] | None = None) -> Reply:
        request = {**request, "logged_writes": self.logged_writes, "detail": self.detail}
        # A worker that holds reference code serves only the function that it was put in for.
        key = self.program.submission, self.repairs, self.judged if self.repairs.functions else ""
        reply = self.sandbox.ask(caller, key, self._bundle, request, progress, self.hidden)
        if self.abridges and is_flood(reply.output) and (templates := self.program.spec.templates):
            return msgspec.structs.replace(reply, output=abridge(reply.output, templates))
        return reply

    @cached_property
    def _bundle(self) -> dict[str, Any]:
        return make_bundle(self.program, self.repairs, self.judged)
