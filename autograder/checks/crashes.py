"""Why a call did not return, in words for a first-year student."""

import re
from difflib import get_close_matches
from typing import NamedTuple

from autograder.result import Status
from autograder.sandbox.messages import Problem
from autograder.submission.program.program import Program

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


_ONLY_THE_STANDARD_LIBRARY = (
    "You can import only the standard library, and your own files beside this one."
)
_KIND = "Check what kind of value each name on this line holds."
# Each has the error, its cause in plain words, and advice.
_EXCEPTIONS = [
    (
        r"AttributeError: 'NoneType' object has no attribute '(\w+)'.*",
        r"It used .\1 on None, where there is no node",
        "The list is empty, or this is past its end. Check for None before you follow a link.",
    ),
    (
        r"AttributeError: '(\w+)' object has no attribute '(\w+)'.*",
        r"A value of type \1 has nothing called .\2",
        "Check the spelling, and what the value is.",
    ),
    (
        r"UnboundLocalError: .*'(\w+)'.*",
        r"\1 is used before it has a value",
        "On this path, no line has set it yet.",
    ),
    (r"NameError: name '(\w+)'.*", r"Nothing is called \1 here", "Check the spelling."),
    (
        r"RecursionError: .*",
        "It keeps calling itself",
        "The calls never reach a case that returns, or the list is a ring.",
    ),
    (
        r"TypeError: .*(NoneType|not None).*",
        "A value here is None",
        "A function that ends without return gives None.",
    ),
    (
        r"TypeError: .*(positional argument|keyword argument).*",
        "The call and the def line do not agree on the parameters",
        "",
    ),
    (
        r"TypeError: cannot unpack.*|ValueError: .* values to unpack.*",
        "The number of values is not the number of names that take them",
        "Look at where the values come from, such as a return.",
    ),
    (r"TypeError: '(\w+)' object is not iterable", r"A loop cannot go through one \1", _KIND),
    (r"TypeError: '(\w+)' object is not subscriptable", r"This \1 cannot take [ ]", _KIND),
    (r"TypeError: '(\w+)' object is not callable", r"This \1 is no function, for ( )", _KIND),
    (
        r"TypeError: (unsupported operand|can only concatenate|.* not supported between).*",
        "This line combines two kinds of value that do not go together",
        _KIND,
    ),
    (r"TypeError: .* indices must be .*", "An index here is not a whole number", _KIND),
    (r"TypeError: sequence item .*", "join got something that is not text", _KIND),
    (r"KeyError: .*", "A dictionary or a template needs a key that is not there", ""),
    (r"ZeroDivisionError: .*", "This line divides by 0", ""),
    (r"ValueError: (empty range).*", "It asked for a random choice among no things", ""),
    (r"ValueError: invalid literal for int.*", "int() got text that is not a whole number", ""),
    (r"IndexError: .*empty.*", "This line takes an item from something that is empty", ""),
    (r"IndexError: .*", "This index is past the end", "Indexes count from 0."),
    (r"NotImplementedError: .*", "This function has not been written yet", ""),
    (
        r"(ModuleNotFound|Import)Error: .*",
        "That module is not there",
        _ONLY_THE_STANDARD_LIBRARY,
    ),
    (
        r"PermissionError: .*",
        "That is not allowed",
        "A graded program may use only its own folder, and no network or other program.",
    ),
]


class Crash(NamedTuple):
    status: Status
    message: str
    hint: str
    is_on_its_line: bool = False
    """The line cannot be right, whatever came before. Most crashes show an earlier fault."""


def explain(function: str, problem: Problem, output: str, program: Program, code: str) -> Crash:
    """`code` is the line at which the call ended."""
    if problem.kind in _LIMITS:
        what, hint = _LIMITS[problem.kind]
        if problem.kind == "input" and (question := output.rstrip().rpartition("\n")[2]):
            what += f". It was stuck on the question {question[:200]!r}"
        return Crash("limit", f"{function} {what}.", hint)
    if problem.kind != "error" or problem.name == "SystemExit":
        return Crash("error", f"{function} {_ENDED[0]}.", _ENDED[1])
    error = f"{problem.name[:60]}: {problem.text[:300]}"
    matches = ((re.fullmatch(each, error, re.DOTALL), c, h) for each, c, h in _EXCEPTIONS)
    cause, hint = next(((m.expand(c), h) for m, c, h in matches if m), ("", ""))
    if problem.name == "RecursionError":  # Python's own words vary with the version and the depth
        return Crash("limit", f"{function} crashed. {cause} (endless recursion).", hint)
    if f"raise {problem.name}" in code and problem.name != "NotImplementedError":
        cause, hint = "", ""  # it is the student's own error, which may mean anything
    misuse = _unknown_name(error, program) or _misfilled_template(error, program, code)
    cause, hint = (misuse[0] or cause, misuse[1] or hint) if misuse else (cause, hint)
    error = error.removesuffix(": ")
    message = f"crashed. {cause} ({error})" if cause else f"crashed with {error}"
    # The `def` of a student's own helper may be what is wrong.
    called = problem.text.partition("(")[0]
    is_misused = "the def line" in cause and program.spec.has_function(called)
    is_on_its_line = bool(misuse) or is_misused
    return Crash("error", f"{function} {message}.", hint, is_on_its_line)


def _unknown_name(error: str, program: Program) -> tuple[str, str] | None:
    source = program.submission.source
    if unknown := re.match(r"NameError: name '(\w+)'", error):
        name = unknown[1]
        if re.search(rf"^\s*(import|from) .*\b{name}\b", source, re.MULTILINE):
            return f"The import of {name} failed", _ONLY_THE_STANDARD_LIBRARY
        if re.search(rf"\b{name}\s*=[^=]", source):
            return None  # it is set somewhere, so this line may be right
        known = set(re.findall(r"[A-Za-z_]\w*(?= *[=(,)])|[A-Z_]{3,}", source)) - {name}
        alike = get_close_matches(name, sorted(known), 1, 0.7)
        return "", f"Did you mean {alike[0]}?" if alike else ""
    unknown = re.match(r"AttributeError: '(\w+)' object has no attribute '(\w+)'", error)
    if unknown and unknown[1] in program.spec.classes:
        fields = getattr(program.spec.classes[unknown[1]], "__slots__", ())
        listed = ", ".join(f".{field}" for field in fields)
        return ("", f"A {unknown[1]} has only these: {listed}.") if fields else None
    return None


def _misfilled_template(error: str, program: Program, code: str) -> tuple[str, str] | None:
    filled = re.search(r"\b([A-Z][A-Z_0-9]+)\.format\(", code)
    template = getattr(program.spec.module, filled[1], None) if filled else None
    fields = re.findall(r"{(\w+)", template) if isinstance(template, str) else []
    if not filled or not any(error == f"KeyError: '{field}'" for field in fields):
        return None
    example = ", ".join(f"{field}=..." for field in fields)
    cause = f"{filled[1]} needs each of its fields by name: {', '.join(fields)}"
    return cause, f"Write {filled[1]}.format({example})."
