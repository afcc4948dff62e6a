"""A walkthrough's exercise that checks itself. It earns no points, and runs in the kernel."""

import inspect
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from html import escape
from types import FrameType
from typing import Any, Literal

_MOST_LINES = 20_000
_HEADINGS = {"right": "✓ Right.", "wrong": "✗ Not quite.", "not done": "○ Not done yet."}
_COLOURS = {"right": "#2e9e57", "wrong": "#d9534f", "not done": "#8a94a3"}


@dataclass(frozen=True, repr=False)
class Verdict:
    status: Literal["right", "wrong", "not done"]
    message: str

    def __repr__(self) -> str:
        return f"{_HEADINGS[self.status]} {self.message}"

    def _repr_html_(self) -> str:
        words = re.sub("`(.+?)`", r"<code>\1</code>", escape(self.message))
        style = f"border-left: 5px solid {_COLOURS[self.status]}; padding: .4em .8em"
        return f'<p style="{style}"><b>{_HEADINGS[self.status]}</b> {words}</p>'


class _Endless(BaseException):
    pass


def exercise(check: Callable[[], object]) -> Verdict:
    """Run `check`, whose docstring is the praise and whose failed `assert` is the hint.

    NotImplementedError means that the exercise has not been tried.
    """
    try:
        with _line_limit(check):
            check()
    except NotImplementedError:
        return Verdict("not done", "Fill in the cell above, run it, and run this one again.")
    except AssertionError as error:
        return Verdict("wrong", str(error))
    except _Endless:
        return Verdict("wrong", "A loop never ends. Does every turn move on to another node?")
    except Exception as error:
        return Verdict("wrong", _crash(error))
    return Verdict("right", " ".join((inspect.getdoc(check) or "").split()))


def _crash(error: Exception) -> str:
    code = inspect.trace()[-1].code_context or [""]
    message = f"`{code[0].strip()}` stopped with {type(error).__name__}: {error}."
    if isinstance(error, AttributeError) and "NoneType" in str(error):
        message += " The name before the dot is None there: an empty list, or the end of one."
    return message


@contextmanager
def _line_limit(check: Callable[[], object]) -> Iterator[None]:
    """Stop the notebook's own code after too many lines. Libraries run at full speed."""
    lines = 0

    def count(frame: FrameType, event: str, argument: object) -> Any:
        nonlocal lines
        if frame.f_globals is not getattr(check, "__globals__", None):
            return None
        lines += 1
        if lines > _MOST_LINES:
            raise _Endless
        return count

    debugger = sys.gettrace()
    sys.settrace(count)
    try:
        yield
    finally:
        sys.settrace(debugger)
