"""Checks that can simply be called. pytest's set-up and reports cost more than most checks do."""

import inspect
from collections.abc import Callable
from functools import partial

import pytest

# Where `student` is defined, and the fixtures by which pytest hands over parameters.
_KNOWN_HOMES = {"autograder.checking.suite", "_pytest.python"}
_DOES_NOT_RUN_AT_ONCE = inspect.CO_COROUTINE | inspect.CO_GENERATOR | inspect.CO_ASYNC_GENERATOR


def as_plain_function(item: pytest.Item) -> Callable[..., object] | None:
    """The check with its parameters filled in, if all that it still needs is `student`."""
    if not isinstance(item, pytest.Function) or not inspect.isfunction(item.obj):
        return None
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    fixtures = [each for found in item._fixtureinfo.name2fixturedefs.values() for each in found]
    is_plain = (
        set(item.fixturenames) == {"student", *parameters}
        and all(fixture.func.__module__ in _KNOWN_HOMES for fixture in fixtures)
        and not item.obj.__code__.co_flags & _DOES_NOT_RUN_AT_ONCE
    )
    return partial(item.obj, **parameters) if is_plain else None
