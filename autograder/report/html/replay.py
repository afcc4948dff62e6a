"""A call's recorded steps, as whole pictures with a few words on what each line did."""

from msgspec import Struct
from msgspec.structs import replace

from autograder.graph import Graph, Step, Structure
from autograder.report.diagram.scene import Scene, backward_fields, follow, scenes

_MOST_LOOSE_NODES = 2


class Slide(Struct, frozen=True):
    step: Step
    scene: Scene
    values: dict[str, str]
    """The variables that are not in the picture."""
    changes: list[str]
    """What the line did."""


def replay(structure: Structure) -> list[Slide]:
    graphs = states(structure.steps)
    pointers = {(step.function, name) for step in structure.steps for name in step.changes.roots}
    # Nodes are told apart as in the other pictures, unless a check made up their `before`.
    start = scenes(structure)["before"].graph if structure.actual else Graph({}, {})
    first = Scene(start, backward_fields(graphs))
    slides: list[Slide] = []
    for step, graph in zip(structure.steps, graphs, strict=True):
        old = slides[-1].scene.graph.nodes if slides else graph.nodes
        changed = [key for key, node in graph.nodes.items() if old.get(key) != node]
        scene = replace(
            follow(first, replace(graph, roots=_arrows(step, graph, pointers))),
            lost=frozenset(structure.lost) - set(graph.reachable()),
            highlight=frozenset(changed),
            focus=changed,
            old_roots={},
        )
        values = {k: v for k, v in _variables(step, scene).items() if k not in scene.graph.roots}
        slides.append(Slide(step, scene, values, _changes(slides, step, scene)))
    return slides


def _arrows(step: Step, graph: Graph, pointers: set[tuple[str, str]]) -> dict[str, int | None]:
    """The variables to draw, with those that are None for now.

    A caller's variable that adds no node, and a Python list of loose nodes, would only crowd it.
    """
    loose = [
        name
        for name, node in graph.roots.items()
        if name.endswith("]") and len(graph.reachable([node])) == 1
    ]
    own = graph.reachable(node for name, node in graph.roots.items() if " (in " not in name)
    crowd = [name for name, node in graph.roots.items() if " (in " in name and node in own]
    crowd += loose if len(loose) > _MOST_LOOSE_NODES else []
    empty = [k for k, v in step.values.items() if v == "None" and (step.function, k) in pointers]
    return {k: node for k, node in graph.roots.items() if k not in crowd} | dict.fromkeys(empty)


def states(steps: list[Step]) -> list[Graph]:
    """The whole graph after each step, with the nodes that some variable has led to by then."""
    graphs, known = [], Graph({}, {})
    seen: list[int] = []
    for step in steps:
        known = replace(step.changes, nodes=known.nodes | step.changes.nodes)
        seen = known.reachable([*seen, *known.roots.values()])
        graphs.append(replace(known, nodes={key: known.nodes[key] for key in sorted(seen)}))
    return graphs


def _changes(earlier: list[Slide], step: Step, scene: Scene) -> list[str]:
    if not earlier or step.skipped:
        return []
    old = earlier[-1].scene.graph.nodes
    found = [
        f"{_name(scene, key)}.{field} is now {_name(scene, target)}"
        for key, node in scene.graph.nodes.items()
        for field, target in node.links.items()
        if key in old and old[key].links.get(field) != target
    ]
    last = next((s for s in reversed(earlier) if s.step.function == step.function), None)
    was = _variables(last.step, last.scene) if last else {}
    now = _variables(step, scene).items()
    # A name with a space is not one of this function's variables.
    return found + [f"{k} is now {v}" for k, v in now if last and was.get(k) != v and " " not in k]


def _variables(step: Step, scene: Scene) -> dict[str, str]:
    return {name: _name(scene, node) for name, node in step.changes.roots.items()} | step.values


def _name(scene: Scene, node: int | None) -> str:
    if node not in scene.graph.nodes:
        return scene.label(node)
    return f"[{scene.label(node)}]" + (f"({scene.notes[node]})" if node in scene.notes else "")
