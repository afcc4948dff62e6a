"""A call's link assignments, applied one at a time to the lists that it was given."""

from msgspec import Struct
from msgspec.structs import replace

from autograder.graph import Graph, LinkWrite, Node
from autograder.report.diagram.scene import Scene, follow, scenes, without_leftovers
from autograder.result import Structure

_MOST_STEPS = 12


class Step(Struct, frozen=True):
    scene: Scene
    line: int | None = None
    words: str = "Before the call."


class Replay(Struct, frozen=True):
    steps: list[Step]
    """The first is the state before any assignment. All have the same nodes."""
    complete: bool
    """The last step is the state that the call left."""


def replay(structure: Structure) -> Replay | None:
    structure = without_leftovers(structure)
    actual = structure.actual or structure.before
    known = actual.nodes | structure.before.nodes
    usable = [w for w in structure.writes if w.node in known and w.field in known[w.node].links]
    writes = usable[:_MOST_STEPS]
    if not writes:
        return None
    touched = [node for w in writes for node in (w.node, w.target) if node in known]
    nodes = {node: _unlinked(known[node]) for node in touched} | structure.before.nodes
    first = replace(scenes(structure)["before"], focus=touched)
    steps = [Step(follow(first, Graph(structure.before.roots, nodes)))]
    for write in writes:
        steps.append(_apply(steps[-1].scene, write, structure.lost))
    last = steps[-1].scene.graph.nodes
    same = all(actual.nodes.get(node, state).links == state.links for node, state in last.items())
    return Replay(steps, complete=len(writes) == len(usable) and (same or not structure.actual))


def _unlinked(node: Node) -> Node:
    return replace(node, links=dict.fromkeys(node.links))


def _apply(scene: Scene, write: LinkWrite, lost_in_the_end: list[int]) -> Step:
    node = scene.graph.nodes[write.node]
    changed = replace(node, links=node.links | {write.field: write.target})
    graph = Graph(scene.graph.roots, scene.graph.nodes | {write.node: changed})
    lost = frozenset(lost_in_the_end) - set(graph.reachable())
    after = replace(scene, graph=graph, lost=lost, highlight=frozenset([write.node]))
    link, old = f"{_name(scene, write.node)}.{write.field}", node.links[write.field]
    if old == write.target:
        return Step(after, write.line, f"{link} stays {_name(scene, old)}.")
    words = f"{link} was {_name(scene, old)} and is now {_name(scene, write.target)}."
    return Step(after, write.line, words)


def _name(scene: Scene, node: int | None) -> str:
    if node is None:
        return "None"
    return f"[{scene.label(node)}]" + (f"({scene.notes[node]})" if node in scene.notes else "")
