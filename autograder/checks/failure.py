"""How a check says that it failed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from autograder.sandbox.messages import Reply
from autograder.submission.program.parsing import Broken

SLOW_STOPS = ("cpu", "wait", "memory", "died")
"""They take real time, so a call that met one is not made again."""


@dataclass(frozen=True)
class Mistake:
    """A well-known mistake. The hint says what to look at, and never gives the code."""

    name: str
    hint: str
    explains_all: bool = False
    """Nothing else is wrong in this check, so it falls under the course's `mistake_cap`."""
    is_slip: bool = False
    """It is only a matter of what is printed, so it falls under `slip_cap` too."""
    step: str = ""
    """Where the handout states the rule, such as "step 4"."""
    is_symptom: bool = False
    """Almost any mistake leads to this, so it is listed only if no other is found."""


class CheckFailed(AssertionError):
    """`evidence` holds fields of a `CheckResult`."""

    def __init__(self, message: str, mistake: Mistake | None = None, **evidence: Any) -> None:
        super().__init__(message)
        self.mistake = mistake
        self.focus: tuple[int, int] | None = evidence.pop("focus", None)
        """The printed lines between which the call is worth replaying."""
        self.reply: Reply | None = evidence.pop("reply", None)
        """Of the call that failed."""
        self.is_last_resort = False
        """It counts only if no other check of the function fails."""
        self.is_excused = False
        """The check's own rule was seen to hold in spite of this mistake, so it costs nothing."""
        self.evidence: dict[str, Any] = {"status": "failed", "message": message} | evidence
        if mistake is not None:
            # A crash has a hint of its own, which says more than the rule does.
            hint = evidence.get("hint") if evidence.get("frames") else ""
            self.evidence |= {
                "hint": hint or mistake.hint,
                "mistake": mistake.name,
                "step": mistake.step,
            }

    @property
    def explained(self) -> Mistake | None:
        return self.mistake if self.mistake and self.mistake.explains_all else None

    @property
    def is_symptom(self) -> bool:
        return self.mistake is not None and self.mistake.is_symptom

    @property
    def is_a_slow_stop(self) -> bool:
        return bool(self.reply and self.reply.problem and self.reply.problem.kind in SLOW_STOPS)

    @property
    def cause(self) -> object:
        """The same for failures that look alike: those of one place, or of one named mistake."""
        evidence = self.evidence
        place = evidence["status"], evidence.get("line") or evidence.get("seen_at")
        is_sure = evidence.get("line") and not evidence.get("leak")
        has_a_place = (is_sure or evidence["status"] != "failed") and not self.explained
        return place if has_a_place else evidence.get("mistake") or place

    def is_like(self, other: "CheckFailed") -> bool:
        return (str(self), self.mistake) == (str(other), other.mistake)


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
