"""Where a check's calls go: one program, with its repairs, in one sandbox."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any, NamedTuple, Protocol, TypeVar

import msgspec

from autograder.checks.budget import Budget
from autograder.checks.call import Call
from autograder.checks.failure import CheckFailed
from autograder.checks.output.abridging import abridge, is_flood
from autograder.sandbox.messages import Reply, Request
from autograder.sandbox.sandbox import Sandbox
from autograder.submission.program.bundle import Repairs, make_bundle
from autograder.submission.program.helpers import own_statements
from autograder.submission.program.program import Program

T = TypeVar("T")
Scenario = Callable[..., T]
Outcome = tuple[Any, list[Call]] | CheckFailed
Played = dict[object, Outcome]

# A log of links has an end, so that an endless loop reaches its limit at full speed.
SHORT_LOG, LONG_LOG = 120, 20_000


def scenario_key(scenario: object, args: tuple[Any, ...] = ()) -> object:
    return scenario, msgspec.json.encode(args)


def without(failure: CheckFailed, played: Played) -> Played:
    """The scenarios that do not depend on the failing call."""

    def has_it(outcome: Outcome) -> bool:
        parts = [outcome] if isinstance(outcome, CheckFailed) else outcome[1]
        return any(part.reply is failure.reply for part in parts)

    return {key: outcome for key, outcome in played.items() if not has_it(outcome)}


class Exchange(NamedTuple):
    caller: object
    numbers: tuple[dict[int, int], ...]
    request: Request
    reply: Reply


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
    logged_writes: int = LONG_LOG
    detail: str = ""
    focus: tuple[int, int] | None = None
    """See `Request` for both."""
    budget: Budget | None = None
    numbers: tuple[dict[int, int], ...] = ()
    """What `with_numbers` has changed in the program."""
    log: list[Exchange] = field(default_factory=list)
    """Every request and its reply."""
    played: Played = field(default_factory=dict)
    """What came of each scenario and each check, under its `scenario_key`."""

    def ask(self, caller: object, request: Request, progress: list[Reply] | None = None) -> Reply:
        sent: Request = {
            **request,
            "logged_writes": self.logged_writes,
            "detail": self.detail,
            "focus": self.focus,
            "step_over": list(self.program.spec.assignment.rubric),
        }
        if self.budget is not None:
            sent["steps"] = self.budget.allow(request["steps"])
            sent["output_bytes"] = request.get("output_bytes") or self.budget.output_bytes
        # A worker that holds reference code serves only the function that it was put in for.
        key = self.program.submission, self.repairs, self.judged if self.repairs.functions else ""
        reply = self.sandbox.ask(caller, key, self._bundle, sent, progress, self.hidden)
        if self.budget is not None:
            self.budget.spend(request["steps"], reply)
        if self.abridges and is_flood(reply.output) and (templates := self.program.spec.templates):
            reply = msgspec.structs.replace(reply, output=abridge(reply.output, templates))
        self.log.append(Exchange(caller, self.numbers, request, reply))
        return reply

    def has_seen(self, failure: CheckFailed) -> bool:
        """Whether the failing call was made here."""
        return any(each.reply is failure.reply for each in self.log)

    def with_numbers(self, numbers: dict[int, int]) -> "Session":
        """For the same program, with other numbers where the judged function has these."""
        program = _renumbered(self.program, self.judged, tuple(numbers.items()))
        if program is self.program:
            return self
        return replace(self, program=program, numbers=(*self.numbers, numbers))

    @cached_property
    def _bundle(self) -> dict[str, Any]:
        return make_bundle(self.program, self.repairs, self.judged)


@lru_cache(maxsize=8)
def _renumbered(program: Program, function: str, pairs: tuple[tuple[int, int], ...]) -> Program:
    numbers = {str(old): str(new) for old, new in pairs}
    written = re.compile(rf"(?<![\w.])({'|'.join(numbers)})\b")
    for statement in own_statements(program, function):
        text = written.sub(lambda number: numbers[number[0]], statement.text)
        if text != statement.text:
            with suppress(SyntaxError):
                program = program.with_statement(statement, text)
    return program
