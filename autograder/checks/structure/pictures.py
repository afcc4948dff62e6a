"""The structures around one call and after each of its lines, as graphs for a report."""

import zlib
from itertools import islice
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from autograder.checks.structure.formatting import Formatter
from autograder.graph import Graph, LinkWrite, Step, Structure
from autograder.sandbox.worker.heap import Heap

if TYPE_CHECKING:
    from autograder.checks.call import Call

_MOST_NODES = 400
_MOST_WRITES = 80
_FIRST_STEPS, _LAST_STEPS = 20, 40


def graph_of(formatter: Formatter, heap: Heap, roots: dict[str, Any]) -> Graph:
    """The nodes of `heap` as they are now. `roots` holds its objects, or any other values."""
    others = {}

    def number(thing: Any) -> int | None:
        if thing is None or formatter.link_fields(thing):
            return heap.number_of(thing)
        words = formatter.words(thing)
        key = -(2**32) - zlib.crc32(words.encode())  # the same in each graph, and never a node's
        others[key] = words
        return key

    found = ((key, thing) for key, thing in heap.objects.items() if formatter.link_fields(thing))
    nodes = {}
    for key, node in islice(found, _MOST_NODES):
        links = {field: number(getattr(node, field, None)) for field in formatter.link_fields(node)}
        nodes[key] = formatter.node(node, links)
    return Graph({name: number(thing) for name, thing in roots.items()}, nodes, others)


def picture_of(
    call: "Call", roots: dict[str, Any] | None, expected: Graph | None
) -> Structure | None:
    formatter, reply = call.formatter, call.reply
    before = graph_of(formatter, call.earlier, _argument_roots(call, call.earlier))
    if not before.roots and roots is None:
        return None
    if reply.stopped and not (reply.problem and reply.problem.frames):
        return Structure(before)  # it was killed, and told nothing
    later = formatter.thaw(call.after)
    actual = graph_of(formatter, later, _final_roots(call, later, roots))
    kept = set(actual.reachable())
    wanted = expected.reachable() if expected else []
    lost = [node for node in wanted if node in actual.nodes and node not in kept]
    writes = [LinkWrite(*link) for link in reply.links[:_MOST_WRITES] if link[0] in actual.nodes]
    return Structure(before, expected, actual, lost, writes)


def with_steps(call: "Call", structure: Structure | None) -> Structure | None:
    """`structure`, with the state after each line if the call was asked to record that."""
    try:
        steps = _steps(call)
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        steps = []  # student code could have written the snapshots
    if not steps:
        return structure
    structure = structure or Structure(Graph({}, {}))
    return replace(structure, steps=steps, steps_cut=call.reply.snapshots_cut)


def _argument_roots(call: "Call", heap: Heap) -> dict[str, Any]:
    arguments = call.named_arguments(heap).items()
    return dict(root for name, value in arguments for root in call.formatter.roots(name, value))


def _final_roots(call: "Call", later: Heap, named: dict[str, Any] | None) -> dict[str, Any]:
    """The check's own names replace plain arguments, but a field such as `player.hand` stays."""
    arguments, plain = _argument_roots(call, later), call.named_arguments(later)
    if named:
        arguments = {name: node for name, node in arguments.items() if name not in plain}
    else:
        returned = call.formatter.roots("returned", call.value)
        named = {name: node for name, node in returned if node is not None}
    numbers = {name: call.heap.number_of(value) for name, value in named.items()}
    return arguments | {
        name: named[name] if number is None else later.objects.get(number)
        for name, number in numbers.items()
    }


def _steps(call: "Call") -> list[Step]:
    """Of a long recording, the start and the end."""
    formatter, snapshots = call.formatter, call.reply.snapshots
    heap, last = formatter.thaw(call.before), Graph({}, {})
    left_out = range(_FIRST_STEPS, len(snapshots) - _LAST_STEPS)
    steps = []
    for index, snapshot in enumerate(snapshots):
        values = heap.unpack(snapshot.variables.values(), snapshot.records)
        if index in left_out:
            continue
        variables = dict(zip(snapshot.variables, values, strict=True))
        roots = {name: value for name, value in variables.items() if formatter.link_fields(value)}
        graph = graph_of(formatter, heap, roots)
        changed = {key: node for key, node in graph.nodes.items() if last.nodes.get(key) != node}
        steps.append(
            Step(
                line=snapshot.line,
                function=snapshot.function,
                changes=replace(graph, nodes=changed),
                values={k: formatter.words(v) for k, v in variables.items() if k not in roots},
                printed=snapshot.printed,
                raised=snapshot.raised,
                skipped=len(left_out) if index == left_out.stop else 0,
            )
        )
        last = graph
    return steps
