"""The environment variables that say how student code is run."""

import os
import sys

from autograder.errors import UserError

_BACKENDS = {"linux": ["fork", "spawn", "inline"], "emscripten": ["inline"]}


def choice(variable: str, options: list[str]) -> str:
    """The value of an environment variable, which defaults to the first option."""
    value = os.environ.get(variable) or options[0]
    if value not in options:
        raise UserError(f"{variable} is {value!r}, but must be one of: {', '.join(options)}.")
    return value


def backend_name() -> str:
    return choice("LINKDECK_BACKEND", _BACKENDS.get(sys.platform, ["spawn", "inline"]))


def require_isolation() -> None:
    """For all that grades other people's programs."""
    if backend_name() == "inline":
        raise UserError(
            "LINKDECK_BACKEND=inline runs a program inside the grader, where it could set its own"
            " grade. It is for debugging your own code. Unset it to grade students."
        )
