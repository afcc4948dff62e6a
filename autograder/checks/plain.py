"""Checks that can simply be called. pytest's set-up and reports cost more than most checks do."""

import inspect
from collections.abc import Callable

import pytest
import pytest_timeout

# Where `student` is defined, and the fixtures by which pytest hands over parameters.
_KNOWN_HOMES = {"autograder.checks.suite", "_pytest.python"}
_DOES_NOT_RUN_AT_ONCE = inspect.CO_COROUTINE | inspect.CO_GENERATOR | inspect.CO_ASYNC_GENERATOR


def as_plain_function(item: pytest.Item) -> Callable[[object], None] | None:
    """The check with its parameters and its timeout, if all that it still needs is `student`."""
    if not isinstance(item, pytest.Function) or not inspect.isfunction(item.obj):
        return None
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    fixtures = [each for found in item._fixtureinfo.name2fixturedefs.values() for each in found]
    is_plain = (
        set(item.fixturenames) == {"student", *parameters}
        and all(fixture.func.__module__ in _KNOWN_HOMES for fixture in fixtures)
        and not item.get_closest_marker("timeout")
        and not item.obj.__code__.co_flags & _DOES_NOT_RUN_AT_ONCE
    )
    if not is_plain:
        return None
    timeout = pytest_timeout.get_env_settings(item.config)

    def check(student: object) -> None:
        pytest_timeout.pytest_timeout_set_timer(item, timeout)
        try:
            item.obj(student=student, **parameters)
        finally:
            pytest_timeout.pytest_timeout_cancel_timer(item)

    return check
