"""Cutting a graph into lists or trees, so that each node is drawn once."""

from collections.abc import Container

from msgspec import Struct

from autograder.report.diagram.scene import Scene
from autograder.report.text import clip

_MOST_NAMED_PARTS = 12
_MOST_OTHER_PARTS = 3


class Part(Struct):
    """One list or tree."""

    names: list[str]
    """The roots that lead to `start`. Without any, the part is lost or detached."""
    start: int | None
    nodes: list[int]
    """Breadth first. Empty if `start` is None or belongs to another part."""
    lost: bool = False
    old_name: str = ""

    @property
    def heading(self) -> str:
        nameless = "lost" if self.lost else self.old_name or "detached"
        return clip(", ".join(self.names) or nameless, 60)


class Forest:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.parent: dict[int, int | None] = {}
        self.owner: dict[int, Part] = {}
        named = self._named_parts()
        others = self._other_parts()
        linked = [part for part in others if not self._is_single(part)]
        singles = [part.nodes[0] for part in others if self._is_single(part)]
        self.parts = named[:_MOST_NAMED_PARTS] + linked[:_MOST_OTHER_PARTS]
        self.left_out = len(named) + len(linked) - len(self.parts)
        self.lost_singles = [node for node in singles if node in scene.lost]
        self.unlinked = [node for node in singles if node not in scene.lost]

    def meeting(self, source: int, target: int) -> str:
        """What a second link to `target` makes of it: "ring", "shared" or nothing special."""
        ancestor: int | None = source
        while ancestor is not None:
            if ancestor == target:
                return "ring"
            ancestor = self.parent[ancestor]
        return "shared" if self.owner[source].names and target in self.owner else ""

    def _is_single(self, part: Part) -> bool:
        links = self.scene.graph.nodes[part.nodes[0]].links
        return all(target is None for target in links.values())

    def _named_parts(self) -> list[Part]:
        parts: dict[int | str, Part] = {}
        for name, start in self.scene.graph.roots.items():
            part = parts.setdefault(name if start is None else start, Part([], start, []))
            part.names.append(name)
        # A root that points into the middle of another's list must not cut that list in two.
        shown = list(parts.values())[:_MOST_NAMED_PARTS]
        reaches = [self._walk(part.start, self.scene.graph.nodes.keys()) for part in shown]
        for part in sorted(parts.values(), key=lambda p: sum(p.start in r for r in reaches)):
            self._claim(part, self.scene.graph.nodes.keys() - self.owner.keys())
        return list(parts.values())

    def _other_parts(self) -> list[Part]:
        parts = []
        rest = [node for node in self.scene.graph.nodes if node not in self.owner]
        for lost in (True, False):
            group = [node for node in rest if (node in self.scene.lost) == lost]
            free = set(group)
            targets = {target for node in group for target in self.scene.forward(node).values()}
            for node in sorted(group, key=lambda node: node in targets):
                if node in free:
                    parts.append(Part([], node, [], lost, self.scene.old_roots.get(node, "")))
                    self._claim(parts[-1], free)
                    free.difference_update(parts[-1].nodes)
        return parts

    def _claim(self, part: Part, free: Container[int]) -> None:
        parents = self._walk(part.start, free)
        part.nodes = list(parents)
        self.parent |= parents
        self.owner |= dict.fromkeys(parents, part)

    def _walk(self, start: int | None, free: Container[int]) -> dict[int, int | None]:
        if start is None or start not in free:
            return {}
        parents: dict[int, int | None] = {start: None}
        queue = [start]
        for node in queue:
            for target in self.scene.forward(node).values():
                if target is not None and target in free and target not in parents:
                    parents[target] = node
                    queue.append(target)
        return parents
