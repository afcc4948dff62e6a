"""Which lines the failing call ran, and which the first checks that passed."""

from dataclasses import dataclass, replace

from autograder.checks.failure import CheckFailed
from autograder.checks.suite import Check
from autograder.grading.version import Version
from autograder.sandbox.messages import Reply

_PLAINEST_CHECKS = 3
"""A function's first checks show it at its plainest."""
_MOST_STEPS, _MOST_IF_PLAIN = 30_000, 8_000  # each takes ten times as long


@dataclass
class Traces:
    failing: Reply
    plainest: list[Reply]

    @property
    def replies(self) -> list[Reply]:
        return [*self.plainest, self.failing]


class Tracer:
    """Traces a check that passes once. An edit keeps the numbers of the lines, so that holds."""

    def __init__(self) -> None:
        self._replies: dict[Check, list[Reply]] = {}

    def traces(
        self, version: Version, passed: list[Check], target: Check, failure: CheckFailed
    ) -> Traces:
        traced = version.replay(target, failure, "kinds", most_steps=_MOST_STEPS)
        version = replace(version, most_steps=_MOST_STEPS)
        # A check can pass once its long call is cut short.
        calls = (
            [traced.reply] if traced and traced.reply else next(version.traced([target], "kinds"))
        )
        return Traces(
            failing=max(calls, key=lambda reply: reply.steps, default=Reply()),
            plainest=self._replies_of(version, passed[:_PLAINEST_CHECKS]),
        )

    def _replies_of(self, version: Version, checks: list[Check]) -> list[Reply]:
        version = replace(version, most_steps=_MOST_IF_PLAIN)
        new = [check for check in checks if check not in self._replies]
        self._replies.update(zip(new, version.traced(new, "kinds"), strict=True))
        return [reply for check in checks for reply in self._replies[check]]
