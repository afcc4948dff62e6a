"""The marks that give a check its points, and that compare it with the solution."""

from collections.abc import Callable
from typing import Any

import pytest

ASPECTS = ("value", "links", "output", "released")


def points(amount: float, function: str) -> pytest.MarkDecorator:
    """This check, or each of its parametrized cases, is worth `amount` points of `function`."""
    return pytest.mark.points(amount, function)


def weight(amount: float, function: str = "") -> pytest.MarkDecorator:
    """This check's share of the function's points. By default, the function in its name."""
    return pytest.mark.weight(amount, function)


def like_solution(*aspects: str | Callable[..., Any], **options: Any) -> Any:
    """Each call in this check must do what it does in the solution, in these aspects or in all.

    `mistake=` names the mistake that a failure shows.
    """
    if aspects and callable(aspects[0]):
        return like_solution()(aspects[0])
    return pytest.mark.like_solution(*(aspects or ASPECTS), **options)
