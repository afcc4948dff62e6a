"""The requests that the checks make of a right program, stored for the head start of a grade."""

from pathlib import Path

import msgspec

from autograder.course.layout import Assignment
from autograder.course.stored import Stored, load_stored
from autograder.sandbox.messages import Request

_FILES = {False: "requests.json", True: "hidden_requests.json"}


class _Script(Stored):
    workers: list[list[Request]]


def load_script(assignment: Assignment) -> list[list[Request]]:
    """The requests for each worker. A file that is missing or stale costs only time."""
    scripts = load_stored(assignment, _FILES.values(), _Script)
    return [requests for script in scripts for requests in script.workers if requests]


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
