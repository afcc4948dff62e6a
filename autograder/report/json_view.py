"""Results as JSON, for scripts."""

import json
from typing import Any

import msgspec
from msgspec.structs import replace

from autograder.report.findings import findings_of
from autograder.result import FORMAT, Result


def render_json(results: list[Result]) -> str:
    """Every field but the source and the graphs, in ASCII so that any console can carry it."""
    document = {"format": FORMAT, "results": [_without_bulk(result) for result in results]}
    return json.dumps(document, indent=2) + "\n"


def _without_bulk(result: Result) -> dict[str, Any]:
    checks = [replace(check, structure=None) for check in result.checks]
    slim = replace(result, checks=checks, findings=findings_of(result))
    fields: dict[str, Any] = msgspec.to_builtins(slim)
    del fields["source"]
    for check in fields["checks"]:
        del check["structure"]
    return fields
