"""Results as JSON, for scripts."""

import json
from typing import Any

import msgspec

from autograder.result import FORMAT, Result


def render_json(results: list[Result]) -> str:
    """Every field but the source and the graphs, in ASCII so that any console can carry it."""
    document = {"format": FORMAT, "results": [_without_bulk(result) for result in results]}
    return json.dumps(document, indent=2) + "\n"


def _without_bulk(result: Result) -> dict[str, Any]:
    checks = [msgspec.structs.replace(check, structure=None) for check in result.checks]
    fields: dict[str, Any] = msgspec.to_builtins(msgspec.structs.replace(result, checks=checks))
    del fields["source"]
    for check in fields["checks"]:
        del check["structure"]
    return fields
