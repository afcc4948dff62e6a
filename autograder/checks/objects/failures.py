"""What an ordinary test raised, as a failure that a student can read."""

import linecache
import re
import traceback
from pathlib import Path
from typing import Any, NoReturn

from autograder.checks.call import Call
from autograder.checks.failure import CheckFailed
from autograder.checks.objects.calls import last_shown
from autograder.sandbox.worker.proxies import Proxy

RAISED_BY = "__raised_by__"
"""The attribute of a student's exception that holds its Call."""
COMPARED = "__compared__"
"""The attribute of a failed `assert` that holds its operator and both values."""

_DENIALS = {
    "==": "is not equal to",
    "!=": "is equal to",
    "is": "is not",
    "is not": "is",
    "in": "is not in",
    "not in": "is in",
}
# The method of unittest's, with its operator and the names of its first two parameters.
_UNITTEST = {
    "assertEqual": ("==", "first", "second"),
    "assertNotEqual": ("!=", "first", "second"),
    "assertIs": ("is", "expr1", "expr2"),
}
_MOST_TEXT = 300


def catchable(failure: CheckFailed, raised: Exception | None) -> Exception:
    """A crash as an exception that is both the student's and a failed check."""
    if raised is None or isinstance(raised, Proxy):
        return failure if raised is None else raised
    kind = type(type(raised).__name__, (CheckFailed, type(raised)), {})
    both: Exception = type(raised).__new__(kind, *raised.args)
    vars(both).update(vars(failure), **vars(raised))
    return both


def fail_if_the_students(error: BaseException) -> None:
    """An exception of the student's that the check did not expect is a crash."""
    if call := vars(error).get(RAISED_BY):
        call.expect_finished()


def fail_for(raised: BaseException, calls: list[Call], function: str, checks: Path) -> NoReturn:
    """`raised` comes from a check that passes with the solution, so the student is at fault."""
    call = last_shown(calls)
    source = _source_line(raised, checks)
    evidence: dict[str, Any] = {}
    if not isinstance(raised, AssertionError) and type(raised).__name__ != "Failed":  # pytest.fail
        message = f"{function} gave back or left something of the wrong kind."
        if call is not None:
            call.expect_finished()
            message += f" The check could not go on at `{source}`."
            if call.function == function:
                evidence["actual"] = call.formatter.words(call.value)
    elif call is None:
        message = str(raised) or f"This does not hold: {source}"
    elif compared := _comparison(raised):
        operator, *values = compared
        left, right = (call.formatter.words(value, most=40) for value in values)
        denial = _DENIALS.get(operator, f"is not {operator}")
        message = f"{_own_words(raised)} `{source}` failed: {left} {denial} {right}.".strip()
        if operator in ("==", "is") and any(value is call.value for value in values):
            actual, expected = (left, right) if values[0] is call.value else (right, left)
            evidence = {"expected": expected, "actual": actual, **call.at_return()}
    else:
        message = f"`{source}` failed: {_tidy(str(raised).split(chr(10) + ' +')[0])}"
    if call is None:
        raise CheckFailed(message)
    call.fail(message, **evidence)


def _comparison(raised: BaseException) -> tuple[str, Any, Any] | None:
    for frame, _ in traceback.walk_tb(raised.__traceback__):
        if frame.f_code.co_name in _UNITTEST and "__unittest" in frame.f_globals:
            operator, first, second = _UNITTEST[frame.f_code.co_name]
            return operator, frame.f_locals[first], frame.f_locals[second]
    return vars(raised).get(COMPARED)


def _own_words(raised: BaseException) -> str:
    """The message that the test's author gave."""
    text = str(raised)
    words = text.partition(" : ")[2] if COMPARED not in vars(raised) else ""
    words = text.rpartition("\nassert ")[0] if COMPARED in vars(raised) else words
    return _tidy(words)


def _source_line(raised: BaseException, checks: Path) -> str:
    """The statement of the check that failed, on one line."""
    for frame, line in reversed(list(traceback.walk_tb(raised.__traceback__))):
        if Path(frame.f_code.co_filename).is_relative_to(checks):
            text = ""
            for part in linecache.getlines(frame.f_code.co_filename)[line - 1 : line + 9]:
                text += f" {part.strip()}"
                if len(re.findall(r"[(\[{]", text)) <= len(re.findall(r"[)\]}]", text)):
                    break
            return _tidy(text.replace("self.assert", "assert"), 160)
    return ""


def _tidy(text: str, most: int = _MOST_TEXT) -> str:
    """On one line, and without addresses, which differ from run to run."""
    text = " ".join(re.sub(r" at 0x[0-9a-fA-F.]+", "", text).split())
    return text if len(text) <= most else f"{text[:most]}..."
