"""Why a call did not return, in words for a first-year student."""

import re

from autograder.result import Status
from autograder.sandbox.messages import Problem

_LIMITS = {
    "steps": (
        "never finished: a loop keeps turning",
        "Check that every turn moves on, and that no link leads back to an earlier node.",
    ),
    "cpu": (
        "never finished: it was stopped after using far too much time",
        "Look for a built-in call on something endless or enormous.",
    ),
    "wait": ("never finished: it waits for something that does not come", ""),
    "sleep": ("went to sleep for a long time", "Take out the call of sleep."),
    "memory": ("used up all its memory", "Look for a loop that keeps adding to something."),
    "output": ("printed without end", "Look for a loop around this line that never stops."),
    "input": (
        "asked for more input than there was",
        "Ask only the questions that the handout lists, and again only after a bad answer.",
    ),
}
_ENDED = ("ended the whole program", "A function hands its result back with return, not exit.")

_EXCEPTIONS = [
    (
        r"AttributeError: 'NoneType' object has no attribute '(\w+)'.*",
        r"It used .\1 on None, where there is no node: an empty list, or one step past the"
        " end. Check for None before you follow a link.",
    ),
    (
        r"AttributeError: '(\w+)' object has no attribute '(\w+)'.*",
        r"A value of type \1 has nothing called .\2. Check the spelling, and the value.",
    ),
    (
        r"UnboundLocalError: .*'(\w+)'.*",
        r"\1 is used before it has a value. On this path, no line has assigned it yet.",
    ),
    (r"NameError: name '(\w+)'.*", r"Nothing is called \1 here. Check the spelling."),
    (
        r"RecursionError: .*",
        "The calls never reach a case that returns without calling again, or the list is a ring.",
    ),
    (
        r"TypeError: .*(NoneType|not None).*",
        "A value here is None. A function that ends without return gives None.",
    ),
    (
        r"TypeError: .*(positional argument|keyword argument).*",
        "The call and the def line do not agree on the parameters.",
    ),
    (r"ValueError: (empty range).*", "A random choice was asked for among no things at all."),
    (r"ValueError: invalid literal for int.*", "int() was given text that is not a whole number."),
    (r"IndexError: .*empty.*", "This line takes an item from something that is empty."),
    (r"IndexError: .*", "This index is past the end. Indexes count from 0."),
    (r"NotImplementedError: .*", "This function has not been written yet."),
    (
        r"(ModuleNotFound|Import)Error: .*",
        "Only the standard library, and your own files beside this one, can be imported.",
    ),
    (
        r"PermissionError: .*",
        "A graded program may use only its own folder, and no network or other program.",
    ),
]


def explain(function: str, problem: Problem, output: str) -> tuple[Status, str, str]:
    """The status, the message and a hint."""
    if problem.kind in _LIMITS:
        what, hint = _LIMITS[problem.kind]
        if problem.kind == "input" and (question := output.rstrip().rpartition("\n")[2]):
            what += f". It was stuck on the question {question[:200]!r}"
        return "limit", f"{function} {what}.", hint
    if problem.kind != "error" or problem.name == "SystemExit":
        return "error", f"{function} {_ENDED[0]}.", _ENDED[1]
    error = f"{problem.name[:60]}: {problem.text[:300]}"
    status: Status = "limit" if problem.name == "RecursionError" else "error"
    matches = ((re.fullmatch(pattern, error, re.DOTALL), hint) for pattern, hint in _EXCEPTIONS)
    hint = next((match.expand(hint) for match, hint in matches if match), "")
    if problem.name == "RecursionError":
        error = "endless recursion"  # Python's own words vary with the version and the depth
    cause, _, advice = hint.partition(". ")
    crash = f"{function} crashed with {error.removesuffix(': ')}."
    if not cause:
        return status, crash, ""
    return (
        status,
        f"{function} crashed. {cause.removesuffix('.')} ({error.removesuffix(': ')}).",
        advice,
    )
