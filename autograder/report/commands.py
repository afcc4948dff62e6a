"""Commands that a report offers, quoted so that they work as typed."""

import os
import shlex
from itertools import pairwise
from pathlib import Path
from subprocess import list2cmdline

from autograder.result import CheckResult, Result


def as_typed(subcommand: str, path: Path, course: Path | None) -> str:
    """The running command, without its other options. A student kit has its own name for it."""
    words = [subcommand, str(path), *(["--course", str(course)] if course else [])]
    return f"{os.environ.get('LINKDECK_COMMAND', 'autograder')} {quoted(words)}"


def to_see_again(result: Result, check: CheckResult, command: str) -> dict[str, str]:
    """What to type to see a failure again, each under its label."""
    if not command or check.hidden:
        return {}
    found = {"check again": f"{command} {quoted(['--check', check.id])}"}
    if check.leak:
        found["list leaks"] = _sibling(command, "memcheck", result.file, check.example)
    elif check.example:
        found["watch it"] = _sibling(command, "run", result.file, check.example)
    return found


def _sibling(grade_command: str, subcommand: str, file: str, example: str) -> str:
    """`PROGRAM SUBCOMMAND`, for the same path and course as `PROGRAM grade PATH ...`."""
    words = shlex.split(grade_command, posix=os.name != "nt")
    if os.name == "nt":
        words = [word.strip('"') for word in words]
    following = dict(pairwise(words))
    course = ["--course", following["--course"]] if "--course" in following else []
    program = words[: words.index("grade")] if "grade" in words else ["autograder"]
    path = following.get("grade", file)
    return quoted([*program, subcommand, path, *[example] * bool(example), *course])


def quoted(words: list[str]) -> str:
    return list2cmdline(words) if os.name == "nt" else shlex.join(words)
