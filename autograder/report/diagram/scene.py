"""A graph together with what its drawing should point out."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from autograder.graph import Graph, Structure
from autograder.report.text import clip

_LONGEST_LABEL = 28
_BACKWARD_NAMES = ("prev", "pred", "parent", "back")


class Scene(Struct, frozen=True):
    graph: Graph
    backward: frozenset[str] = frozenset()
    """Fields such as `prev` and `parent`, which mirror a link and do not shape the drawing."""
    lost: frozenset[int] = frozenset()
    highlight: frozenset[int] = frozenset()
    focus: Sequence[int] = ()
    """The nodes to keep when a long list is cut short, the most important first."""
    notes: dict[int, str] = {}
    """What tells a node from another with the same label."""
    old_roots: dict[int | None, str] = {}
    """What to call a node that a name led to before the call, such as "old head"."""
    unicode: bool = True

    def forward(self, node: int) -> dict[str, int | None]:
        links = self.graph.nodes[node].links
        if not self.backward:
            return links
        return {field: target for field, target in links.items() if field not in self.backward}

    def following(self, node: int) -> int | None:
        return next(iter(self.forward(node).values()), None)

    def branches(self) -> bool:
        return any(len(self.forward(node)) > 1 for node in self.graph.nodes)

    def label(self, node: int | None) -> str:
        if node is None:
            return "None"
        if node not in self.graph.nodes:
            return clip(self.graph.others.get(node, "..."), _LONGEST_LABEL)
        found = self.graph.nodes[node]
        return clip(found.short if self.unicode and found.short else found.label, _LONGEST_LABEL)

    def points_back(self, node: int | None, to: int) -> bool:
        links = self.graph.nodes[node].links if node in self.graph.nodes else {}
        return any(links.get(field) == to for field in self.backward)

    def odd_links(self, node: int, parent: int | None) -> list[str]:
        """The backward links of `node` that do not lead to the node drawn before it."""
        return [
            f"{clip(field, _LONGEST_LABEL)}: {self.label(target)}"
            for field, target in self.graph.nodes[node].links.items()
            if field in self.backward and target != parent
        ]


def backward_fields(graphs: Sequence[Graph]) -> frozenset[str]:
    """Fields that are named as leading back, or that mostly undo an earlier field's link."""
    nodes = [node for graph in graphs for node in graph.nodes.values()]
    fields = list(dict.fromkeys(field for node in nodes for field in node.links))
    if len(fields) < 2:
        return frozenset()
    named = {field for field in fields if field.lower().lstrip("_").startswith(_BACKWARD_NAMES)}
    if named and len(named) < len(fields):
        return frozenset(named)
    return frozenset(
        field for index, field in enumerate(fields) if _mirrors(graphs, field, fields[:index])
    )


def _mirrors(graphs: Sequence[Graph], field: str, earlier: list[str]) -> bool:
    votes = [
        any(graph.nodes[target].links.get(other) == source for other in earlier)
        for graph in graphs
        for source, node in graph.nodes.items()
        if (target := node.links.get(field)) is not None and target in graph.nodes
    ]
    # One mirrored link alone is as likely a child that points back at its parent by mistake.
    return sum(votes) >= 2 and sum(votes) > len(votes) / 2


def scenes(structure: Structure, *, unicode: bool = True) -> dict[str, Scene]:
    """The pictures of one call that exist, of "before", "expected" and "actual"."""
    structure = _without_leftovers(structure)
    before, expected, actual = structure.before, structure.expected, structure.actual
    given = {"before": before, "expected": expected, "actual": actual}
    graphs = {name: graph for name, graph in given.items() if graph is not None}
    wrong = _changed(expected, actual)
    focus = [*wrong[:2], *structure.lost[:1], *_changed(before, expected or actual), *wrong[2:]]
    first = Scene(before, backward_fields(list(graphs.values())), focus=focus, unicode=unicode)
    found = {name: follow(first, graph) for name, graph in graphs.items()}
    if expected is not None:
        found["expected"] = replace(found["expected"], highlight=frozenset(wrong))
    if actual is not None:
        lost = frozenset(structure.lost)
        found["actual"] = replace(found["actual"], lost=lost, highlight=frozenset(wrong) - lost)
    return found


def _without_leftovers(structure: Structure) -> Structure:
    """Less the nodes of earlier calls, which this one was not given and did not touch."""
    before, expected, actual = structure.before, structure.expected, structure.actual
    graphs = [graph for graph in (before, expected, actual) if graph is not None]
    kept: set[int | None] = {
        *structure.lost,
        *_changed(before, expected),
        *_changed(before, actual),
    }
    for graph in graphs:
        kept.update(graph.roots.values(), graph.nodes.keys() - before.nodes.keys())
    while more := {node for graph in graphs for node in graph.reachable(kept)} - kept:
        kept |= more

    def pruned(graph: Graph) -> Graph:
        return replace(graph, nodes={n: node for n, node in graph.nodes.items() if n in kept})

    return replace(
        structure,
        before=pruned(before),
        expected=pruned(expected) if expected else None,
        actual=pruned(actual) if actual else None,
    )


def follow(first: Scene, graph: Graph) -> Scene:
    """A later state of `first`, in which copies and relabelled nodes cannot pass for others."""
    notes = {}
    seen: Counter[str] = Counter()
    for node, old in first.graph.nodes.items():
        seen[old.label] += 1
        if node in graph.nodes and graph.nodes[node].label != old.label:
            notes[node] = f"was {first.label(node)}"
        elif seen[old.label] > 1:
            notes[node] = f"#{seen[old.label]}"
    if first.graph.nodes:
        notes |= dict.fromkeys(graph.nodes.keys() - first.graph.nodes.keys(), "new")
    old_roots = {
        node: f"old {name}" if name in graph.roots else f"given {name}"
        for name, node in first.graph.roots.items()
    }
    return replace(first, graph=graph, notes=notes, old_roots=old_roots)


def _changed(old: Graph | None, new: Graph | None) -> list[int]:
    if old is None or new is None:
        return []
    return [node for node, was in old.nodes.items() if new.nodes.get(node, was) != was]
