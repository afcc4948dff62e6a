"""Where a check's calls go: one program, with its repairs, in one sandbox."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Protocol, TypeVar

from autograder.checking.call import Call
from autograder.program.bundle import Repairs, make_bundle
from autograder.program.reading import Program
from autograder.sandbox.sandbox import Sandbox

T = TypeVar("T")
Scenario = Callable[..., T]


class Answers(Protocol):
    recording: bool

    def get(
        self, scenario: Scenario[Any], args: Any, rules: dict[str, Any], hidden: bool
    ) -> Any: ...


@dataclass(eq=False)
class Bench:
    """A program under one set of repairs, for the checks of one function."""

    sandbox: Sandbox
    program: Program
    repairs: Repairs = Repairs()
    judged: str = ""
    hidden: bool = False
    answers: Answers | None = None
    played: dict[object, tuple[Any, list[Call]]] = field(default_factory=dict)

    @property
    def purpose(self) -> object:
        """Benches with the same purpose may share a worker."""
        return self.program, self.repairs, self.hidden, self.repairs.functions and self.judged

    @cached_property
    def bundle(self) -> dict[str, Any]:
        return make_bundle(self.program, self.repairs, self.judged)
