"""Whether a call let go of nodes."""

from collections.abc import Iterable
from typing import Any

from autograder.checks.call import Call
from autograder.checks.failure import Mistake
from autograder.checks.structure import shapes

_NOT_RELEASED = Mistake("not released", "Set a node's links to None before you let go of it.")


def expect_released(call: Call, nodes: Iterable[Any], mistake: Mistake | None) -> None:
    for node in nodes:
        if not shapes.is_released(call, node):
            links = {node: dict.fromkeys(call.formatter.link_fields(node))}
            shapes.Shape(call, "released", node, links, mistake or _NOT_RELEASED).expect(node)
