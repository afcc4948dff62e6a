"""What a program may do with an object that a check hands to it, such as a lambda or a mock.

The object stays in the grader's process, so only its own behaviour is offered, and no way from it
to anything else.
"""

import io
from typing import Any

from autograder.checks.failure import CheckFailed
from autograder.errors import UserError
from autograder.sandbox.worker.heap import Heap
from autograder.sandbox.worker.proxies import SPECIAL_METHODS, perform
from autograder.sandbox.worker.values import is_standard


def answer_callback(
    heap: Heap, operation: str, arguments: list[Any], keywords: dict[str, Any]
) -> tuple[str, Any]:
    """The word "return" with a value, or "raise" with an exception."""
    name = operation.removeprefix(".")
    if operation in ("getattr", "setattr") and len(arguments) > 1:
        name = arguments[1]
    elif name == operation != "call":
        name = ""
    if not (arguments and heap.is_lent(arguments[0]) and _is_offered(arguments[0], name)):
        return "raise", AttributeError(f"this object of the check's does not offer {name}")
    try:
        return "return", perform(operation, arguments, keywords)
    except (CheckFailed, UserError):
        raise
    except Exception as error:
        return "raise", error


def _is_offered(target: object, name: object) -> bool:
    kind = target if isinstance(target, type) else type(target)
    is_harmless = not is_standard(kind) or kind.__module__ == "unittest.mock"
    if type(name) is not str or (isinstance(target, type) and not is_harmless):
        return False
    if name in SPECIAL_METHODS:
        return True
    return name[:1] not in "_" and (is_harmless or kind in (io.StringIO, io.BytesIO))
