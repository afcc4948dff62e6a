"""The mark that gives a check its points."""

import pytest


def points(amount: float, function: str) -> pytest.MarkDecorator:
    """This check, or each of its parametrized cases, is worth `amount` points of `function`."""
    return pytest.mark.points(amount, function)
