"""The requests that the checks make of a right program, stored for the head start of a grade."""

from pathlib import Path

import msgspec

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
    assignment: Assignment, workers: list[tuple[bool, list[Request]]]
) -> dict[Path, str]:
    """With one request on a line. Each worker comes with whether its checks are hidden."""
    texts: dict[str, list[str]] = {}
    for hidden, requests in workers:
        lines = ",\n".join(msgspec.json.encode(request).decode() for request in requests)
        texts.setdefault(_FILES[hidden], []).append(f"[\n{lines}\n]")
    return {
        assignment.expected_outputs / name: (
            f'{{"course": "{assignment.fingerprint}", "workers": [{", ".join(parts)}]}}\n'
        )
        for name, parts in texts.items()
    }
