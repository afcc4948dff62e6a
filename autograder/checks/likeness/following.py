"""Following a check call by call: to record the solution, or to compare a student with it."""

from collections.abc import Collection
from typing import Any

from msgspec.structs import replace

from autograder.checks.call import Call
from autograder.checks.caller import Caller
from autograder.checks.failure import Mistake
from autograder.checks.likeness.comparing import Likeness, expect_same_ending
from autograder.checks.likeness.observing import is_compared, is_large, observe


def record(caller: Caller) -> list[dict[str, Any]]:
    """A list that fills with what each call does."""
    seen: list[dict[str, Any]] = []

    def after_call(call: Call) -> None:
        if is_compared(call):
            seen.append(observe(call, caller.raised))
            _go_on(caller, call)

    caller.after_call = after_call
    return seen


def compare(
    caller: Caller,
    recorded: list[dict[str, Any]],
    aspects: Collection[str],
    mistake: Mistake | None = None,
) -> None:
    expected = iter(recorded)

    def after_call(call: Call) -> None:
        if not is_compared(call):
            return
        seen = next(expected, None)
        if seen is None:
            call.expect_finished()
            call.fail("The check took another course than it does with a right program.")
        expect_same_ending(call, caller.raised, seen.get("raised", ""))
        _go_on(caller, call)
        if is_large(call) != seen.get("is_large", False):  # so their objects cannot be matched
            if call.finished and "value" in aspects and not isinstance(seen["value"], list):
                call.expect_return(seen["value"], mistake)
        elif call.finished and observe(call, None) != seen:  # a right call needs no closer look
            Likeness(call, seen, aspects, mistake).expect()
        if "output" in aspects and call.lines != (lines := seen.get("lines", [])):
            call.expect_output(lines)
            call.expect_exact_output(lines)

    caller.after_call = after_call


def _go_on(caller: Caller, call: Call) -> None:
    """An exception that the solution raises too is an answer, and not the end of the check."""
    if caller.raised is not None and not isinstance(caller.raised, StopIteration):
        caller.raised, call.reply = None, replace(call.reply, problem=None, value=None)
