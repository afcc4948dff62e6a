"""The requests that the checks make of a right program, stored for the head start of a grade."""

from itertools import chain
from pathlib import Path

import msgspec

from autograder.course.layout import Assignment
from autograder.course.stored import Stored, load_stored
from autograder.sandbox.messages import Request
from autograder.sandbox.sandbox import Asked

_PUBLIC, _HIDDEN = "requests.json", "hidden_requests.json"


class _Script(Stored):
    workers: list[list[Request]]
    """Both files list every worker. Its hidden requests follow its public ones."""


def load_script(assignment: Assignment) -> list[list[Request]]:
    """The requests for each worker. A file that is missing or stale costs only time."""
    scripts = [script.workers for script in load_stored(assignment, [_PUBLIC, _HIDDEN], _Script)]
    workers = (list(chain(*parts)) for parts in zip(*scripts, strict=False))
    return [requests for requests in workers if requests]


def script_files(assignment: Assignment, log: list[Asked]) -> dict[Path, str]:
    files = {_PUBLIC: [asked.public for asked in log], _HIDDEN: [asked.hidden for asked in log]}
    return {
        assignment.expected_outputs / name: _as_text(assignment, workers)
        for name, workers in files.items()
        if any(workers)
    }


def _as_text(assignment: Assignment, workers: list[list[Request]]) -> str:
    """With one request on a line."""
    lines = (b",\n".join(map(msgspec.json.encode, requests)).decode() for requests in workers)
    parts = ", ".join(f"[\n{text}\n]" for text in lines)
    return f'{{"course": "{assignment.fingerprint}", "workers": [{parts}]}}\n'
