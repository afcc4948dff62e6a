"""Checks that each judge one rule of a long function, such as a game."""

from collections.abc import Callable
from copy import copy
from functools import wraps
from typing import Any

from autograder.checks.failure import CheckFailed
from autograder.checks.marks import points

CheckFunction = Callable[[Any], object]


def rule_of(
    function: str,
    proof_of_work: CheckFunction,
    amount: float,
    *basics: CheckFunction,
    by_itself: CheckFunction | None = None,
) -> Callable[[CheckFunction], Any]:
    """A check of one rule, which earns its points only if `proof_of_work` passes too.

    If it fails and one of `basics` does too, that one is the mistake. `by_itself` says whether
    the rule holds where the first of them cannot spoil it. Then the check keeps its points.
    """

    def decorate(check: CheckFunction) -> Any:
        @points(amount, function)
        @wraps(check)
        def judged(student: Any) -> None:
            try:
                check(student)
            except AssertionError:
                for basic in (proof_of_work, *basics):
                    try:
                        student.once(basic)
                    except CheckFailed as failure:
                        own = copy(failure)
                        can_be_seen = by_itself and basic in basics[:1]
                        own.is_excused = bool(can_be_seen and student.once(by_itself))
                        raise own from None
                raise
            student.once(proof_of_work)

        return judged

    return decorate


def holds(student: Any, check: CheckFunction) -> bool:
    """Whether another check passes. It costs nothing here if it does not."""
    try:
        student.once(check)
    except AssertionError:
        return False
    return True
