"""A diagram as text. A line is a list of pieces, and may be broken between them."""

from collections.abc import Iterator

from autograder.report.diagram.elision import Branch, Gap, prune, shorten
from autograder.report.diagram.forest import Forest, Part
from autograder.report.text import clip, count

_MOST_IN_LIST = 10
_MOST_IN_TREE = 12


def diagram_lines(forest: Forest) -> list[list[str]]:
    scene = forest.scene
    lines = []
    branches = scene.branches()
    for part in forest.parts:
        lines += _tree(forest, part) if branches else [_list(forest, part)]
    if forest.lost_singles:
        lines.append(["lost:", *_items(forest, forest.lost_singles)])
    # A node that was rightly let go of is only worth a line where the pictures disagree on it.
    worth_showing = [node for node in forest.unlinked if node in scene.highlight or not lines]
    if worth_showing:
        lines.append(["unlinked:", *_items(forest, worth_showing)])
    if forest.left_out:
        lines.append([f"and {count(forest.left_out, 'more piece')}"])
    return lines or [["(no nodes)"]]


def is_warning(piece: str) -> bool:
    return piece.startswith(("lost:", "(lost)", "(again", "(shared"))


def _heading(part: Part) -> str:
    return f"{part.heading} →" if part.names else f"{part.heading}:"


def _box(forest: Forest, node: int | None, *, links: bool = True) -> str:
    scene = forest.scene
    if node is None or node not in scene.graph.nodes:
        return scene.label(node)
    notes = [scene.notes[node]] if node in scene.notes else []
    if links:
        notes += scene.odd_links(node, forest.parent[node])
    return f"[{scene.label(node)}]" + (f"({', '.join(notes)})" if notes else "")


def _item(forest: Forest, item: int | Gap) -> str:
    return f"({len(item.nodes)} more)" if isinstance(item, Gap) else _box(forest, item)


def _items(forest: Forest, nodes: list[int]) -> list[str]:
    return [_item(forest, item) for item in shorten(forest, nodes, _MOST_IN_LIST)]


def _list(forest: Forest, part: Part) -> list[str]:
    scene = forest.scene
    if not part.nodes:
        return [_heading(part), *_reference(forest, part.start, "")]
    pieces = [_heading(part)]
    for item in shorten(forest, part.nodes, _MOST_IN_LIST):
        node = item.nodes[0] if isinstance(item, Gap) else item
        parent = forest.parent[node]
        arrow = "" if parent is None else "⇄ " if scene.points_back(node, parent) else "→ "
        pieces.append(arrow + _item(forest, item))
    end = scene.following(part.nodes[-1])
    if end is None and part.lost:
        return pieces
    mark = "" if end is None else forest.meeting(part.nodes[-1], end)
    box, *remark = _reference(forest, end, mark)
    return [*pieces, f"→ {box}", *remark]


def _reference(forest: Forest, node: int | None, mark: str) -> list[str]:
    """A node that is drawn in another place, or None."""
    box = _box(forest, node, links=False)
    if node is None or node not in forest.owner:
        return [box]
    owner = forest.owner[node]
    if mark == "ring":
        return [box, "(again: a ring)"]
    if not owner.names:
        return [box, f"({owner.heading})"]
    name = clip(owner.names[0], 60)
    return [box, f"(shared with {name})" if mark else f"(in {name})"]


def _tree(forest: Forest, part: Part) -> list[list[str]]:
    tree = prune(forest, part, _MOST_IN_TREE)
    return [[_heading(part), *_branch(forest, tree)], *_below(forest, tree, "")]


def _below(forest: Forest, parent: Branch, indent: str) -> Iterator[list[str]]:
    for child in parent.children:
        last = child is parent.children[-1]
        fork = f"{indent}{'└' if last else '├'} {clip(child.field, 20)}:"
        yield [fork, *_branch(forest, child)]
        yield from _below(forest, child, indent + ("  " if last else "│ "))


def _branch(forest: Forest, branch: Branch) -> list[str]:
    if branch.left_out:
        return [f"({branch.left_out} more)"]
    if branch.mark == "shared":
        return [_box(forest, branch.node, links=False), "(again: shared)"]
    if branch.drawn_elsewhere:
        return _reference(forest, branch.node, branch.mark)
    return [_box(forest, branch.node)]
