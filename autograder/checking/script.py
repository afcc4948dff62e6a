"""The requests that the checks make of a right program, stored for the head start of a grade."""

from pathlib import Path

import msgspec

from autograder.checking.bench import Purpose
from autograder.course.layout import Assignment
from autograder.sandbox.messages import Request

_FILES = {False: "requests.json", True: "hidden_requests.json"}


class _Script(msgspec.Struct):
    course: str
    workers: list[list[Request]]


def load_script(assignment: Assignment) -> list[list[Request]]:
    """The requests for each worker. A file that is missing or stale costs only time."""
    workers: list[list[Request]] = []
    for name in _FILES.values():
        try:
            data = (assignment.expected_outputs / name).read_bytes()
            script = msgspec.json.decode(data, type=_Script)
        except (OSError, msgspec.DecodeError):
            continue
        if assignment.trusts_files_made_for(script.course):
            workers += filter(None, script.workers)
    return workers


def script_files(
    assignment: Assignment, log: list[tuple[object, list[Request]]]
) -> dict[Path, str]:
    """What `regenerate` stores of a sandbox's log, with one request on a line."""
    workers: dict[str, list[str]] = {}
    for purpose, requests in log:
        if isinstance(purpose, Purpose) and not purpose.improvised:
            lines = ",\n".join(msgspec.json.encode(request).decode() for request in requests)
            workers.setdefault(_FILES[purpose.hidden], []).append(f"[\n{lines}\n]")
    return {
        assignment.expected_outputs / name: (
            f'{{"course": "{assignment.fingerprint}", "workers": [{", ".join(texts)}]}}\n'
        )
        for name, texts in workers.items()
    }
