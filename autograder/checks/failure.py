"""How a check says that it failed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from autograder.submission.program.parsing import Broken


@dataclass(frozen=True)
class Mistake:
    """A well-known mistake. The hint says what to look at, and never gives the code."""

    name: str
    hint: str
    explains_all: bool = False
    """Nothing else is wrong in this check, so it falls under the course's `mistake_cap`."""
    is_slip: bool = False
    """It is only a matter of what is printed, so it falls under `slip_cap` too."""


class CheckFailed(AssertionError):
    """`evidence` holds fields of a `CheckResult`."""

    def __init__(self, message: str, mistake: Mistake | None = None, **evidence: Any) -> None:
        super().__init__(message)
        self.evidence = {"status": "failed", "message": message} | evidence
        self.explained = mistake if mistake is not None and mistake.explains_all else None
        if mistake is not None:
            self.evidence |= {"hint": mistake.hint, "mistake": mistake.name}


def expect_any(attempts: Sequence[Callable[[], object]]) -> None:
    """Run them all, and fail only if all do: evidence that a function does something.

    What it gets wrong is charged in other checks.
    """
    failures = []
    for attempt in attempts:
        try:
            attempt()
        except AssertionError as failure:
            failures.append(failure)
    if len(failures) == len(attempts):
        raise failures[0]


def unreadable(block: Broken) -> CheckFailed:
    message = f"Python cannot read {block.name}: {block.message}."
    hint = "Look at this line, and at the end of the one before it."
    return CheckFailed(message, status="error", line=block.line, hint=hint)
