"""The structures around one call, as the graphs that a report draws."""

from typing import TYPE_CHECKING, Any

from autograder.graph import Graph, LinkWrite, Structure
from autograder.sandbox.worker.heap import Heap

if TYPE_CHECKING:
    from autograder.checks.call import Call


def picture_of(
    call: "Call", roots: dict[str, Any] | None, expected: Graph | None
) -> Structure | None:
    formatter, reply = call.formatter, call.reply
    before = formatter.graph(call.earlier, _argument_roots(call, call.earlier))
    if not before.roots and roots is None:
        return None
    if reply.stopped and not (reply.problem and reply.problem.frames):
        return Structure(before)  # it was killed, and told nothing
    later = formatter.thaw(call.after)
    numbered = {name: call.heap.number_of(node) for name, node in (roots or {}).items()}
    actual = formatter.graph(later, numbered or _argument_roots(call, later))
    kept = set(actual.reachable())
    wanted = expected.reachable() if expected else []
    lost = [node for node in wanted if node in actual.nodes and node not in kept]
    writes = [LinkWrite(*write) for write in reply.writes[:80] if write[0] in actual.nodes]
    return Structure(before, expected, actual, lost, writes)


def _argument_roots(call: "Call", heap: Heap) -> dict[str, int | None]:
    return {
        root: heap.number_of(node)
        for name, value in call.named_arguments(heap).items()
        for root, node in call.formatter.roots(name, value)
    }
