"""Choosing what to show of a list or tree that is too big to show whole."""

from msgspec import Struct

from autograder.report.diagram.forest import Forest, Part


class Gap(Struct, frozen=True):
    """A run of nodes that is left out."""

    nodes: list[int]


class Branch(Struct, frozen=True):
    """A link of a tree, and what hangs from it."""

    field: str
    node: int | None
    children: list["Branch"] = []
    drawn_elsewhere: bool = False
    mark: str = ""
    """Either "ring" or "shared", for a node that is drawn elsewhere."""
    left_out: int = 0
    """The size of the subtree, if it is not shown."""


def shorten(forest: Forest, nodes: list[int], most: int) -> list[int | Gap]:
    """About `most` of `nodes`: both ends, where links meet, and the focus with its neighbours."""
    if len(nodes) <= most:
        return list(nodes)
    scene = forest.scene
    position = {node: index for index, node in enumerate(nodes)}
    meetings = [scene.following(p.nodes[-1]) if p.nodes else p.start for p in forest.parts]
    keep = {0, len(nodes) - 1} | {position[node] for node in meetings if node in position}
    focus = [position[node] for node in scene.focus if node in position]
    wanted = [index + step for index in focus for step in (0, 1, -1)]
    for index in [*wanted, *range(3 if focus else most)]:
        if len(keep) < most and 0 <= index < len(nodes):
            keep.add(index)
    items: list[int | Gap] = []
    last = -1
    for index in sorted(keep):
        between = nodes[last + 1 : index]
        items += [Gap(between)] if len(between) > 1 else between
        items.append(nodes[index])
        last = index
    return items


def prune(forest: Forest, part: Part, most: int) -> Branch:
    """The tree of `part`, cut to `most` nodes: the ways to the focus, then the top levels."""
    scene = forest.scene
    size = dict.fromkeys(part.nodes, 1)
    for node in reversed(part.nodes):
        if (parent := forest.parent[node]) is not None:
            size[parent] += size[node]
    keep: set[int] = set()
    for node in [*scene.focus[:most], *part.nodes[:most]]:
        if node in size:
            keep.update(_way_down(forest, node, keep)[: most - len(keep)])
    drawn = set()

    def grow(field: str, node: int | None, parent: int | None) -> Branch:
        if node is None:
            return Branch(field, None)
        if node not in size or node in drawn or forest.parent[node] != parent:
            mark = "" if parent is None else forest.meeting(parent, node)
            return Branch(field, node, drawn_elsewhere=True, mark=mark)
        drawn.add(node)
        if node not in keep and size[node] > 1:
            return Branch(field, node, left_out=size[node])
        links = scene.forward(node)
        if all(target is None for target in links.values()):
            return Branch(field, node)
        return Branch(field, node, [grow(name, target, node) for name, target in links.items()])

    return grow("", part.start, None)


def _way_down(forest: Forest, node: int | None, known: set[int]) -> list[int]:
    way = []
    while node is not None and node not in known:
        way.append(node)
        node = forest.parent[node]
    return way[::-1]
