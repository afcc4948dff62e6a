"""The failed checks that a search is about, and what an edit proves if it cures only some."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from autograder.checks.check import Check, points_of
from autograder.grading.lines.source import Edit, Rank
from autograder.grading.version import Failures

_WITNESSES = 3


class Trust(Enum):
    SURE = auto()
    LIKELY = auto()
    GUESS = auto()
    """What still fails may fail because of the edit."""


@dataclass
class Case:
    passed: list[Check]
    failures: Failures
    target: Check
    """The failed check that is looked into."""
    cap: float
    is_costly: bool
    """The target's mistake costs more than the cap, and may hide others."""

    @cached_property
    def witnesses(self) -> list[Check]:
        """An edit must make one of these pass. A hidden mistake may go on to fail the target."""
        cause = self.failures[self.target].cause
        alike = [c for c in self.failures if self.failures[c].cause == cause and c != self.target]
        return [self.target, *alike][: _WITNESSES if self.is_costly else 1]

    def may_uncover(self, edit: Edit) -> bool:
        """Whether it may break a check, which passed only since this mistake hid another."""
        return self.is_costly and edit.rank == Rank.EVIDENT and not edit.adds_a_line

    def is_helped(self, edit: Edit, left: Failures) -> bool:
        """Whether the edit cures one mistake or, right or not, lets the other rules be judged."""
        sees_past_it = self.is_costly and points_of(self.failures) - points_of(left) > self.cap
        return sees_past_it or self._is_believable(edit, left)

    def trust_in(self, edit: Edit, left: Failures) -> Trust:
        """For an edit that helps, and leaves these failures."""
        causes = causes_of(left)
        are_new = bool(causes) and causes.isdisjoint(causes_of(self.failures))
        # A wrong edit often brings in one mistake, and seldom several.
        brings_in_one = len(causes) == 1 and edit.rank > Rank.VERY_LIKELY
        if edit.adds_a_line or (are_new and (brings_in_one or not self.is_plausible(edit))):
            return Trust.GUESS
        is_likely = self.is_plausible(edit, Rank.LIKELY)
        if self._is_believable(edit, left):
            return Trust.LIKELY if are_new and not is_likely else Trust.SURE
        cures_most = bool(causes) and points_of(self.failures) > 2 * points_of(left)
        return Trust.LIKELY if cures_most and is_likely else Trust.GUESS

    def is_plausible(self, edit: Edit, least: Rank = Rank.POSSIBLE) -> bool:
        return edit.rank <= least or edit.line == self.failures[self.target].evidence.get("line")

    def _is_believable(self, edit: Edit, left: Failures) -> bool:
        """An edit of a right line can cure some checks by luck."""
        if edit.adds_a_line or self.target in left:
            return False
        before, cause = self.failures, self.failures[self.target].cause
        others = [check for check in left if not left[check].is_symptom]
        if edit.rank == Rank.EVIDENT or (others and points_of(before) > 3 * points_of(left)):
            return True
        are_apart = all(left[check].cause == before[check].cause != cause for check in others)
        return self.is_plausible(edit) and bool(others) and are_apart


def causes_of(failures: Failures) -> set[object]:
    return {failure.cause for failure in failures.values() if not failure.is_symptom}
