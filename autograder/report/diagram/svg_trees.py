"""Structures that branch, drawn from the top down."""

from autograder.report.diagram.elision import Branch, prune
from autograder.report.diagram.forest import Forest, Part
from autograder.report.diagram.svg_shapes import (
    AMBER,
    BOX_HEIGHT,
    FAINT,
    INK,
    LINE,
    SMALL,
    VIOLET,
    Canvas,
    captions,
    text_width,
)
from autograder.report.text import clip

_LEVEL = 72
_SPACE = 12
_MOST_SINGLES = 6


class TreeDrawing:
    def __init__(self, forest: Forest, most: int, width: int) -> None:
        self.forest, self.scene = forest, forest.scene
        self.most, self.width = most, width
        self.canvas = Canvas()
        self.x = 0.0
        """Where the next leaf goes."""

    def draw(self) -> Canvas:
        forest, top = self.forest, 0.0
        singles = (forest.lost_singles + forest.unlinked)[:_MOST_SINGLES]
        for part in forest.parts + [forest.owner[node] for node in singles]:
            if self.x > self.width * 0.7:
                self.x, top = 0, self.canvas.bottom + 24
            self._part(part, top)
        return self.canvas

    def _part(self, part: Part, top: float) -> None:
        left, room = self.x, text_width(part.heading)
        tree = prune(self.forest, part, self.most)
        if not tree.children:
            self.x += max(0, room - self._width(tree)) / 2
        middle = self._branch(tree, top + 38)
        if not part.lost:
            self.canvas.text((middle, top + 7), part.heading, INK if part.names else FAINT)
        if part.names:
            self.canvas.arrow([(middle, top + 17), (middle, top + 37)])
        self.x = max(self.x, left + room, middle + room / 2) + 2 * _SPACE

    def _branch(self, branch: Branch, y: float) -> float:
        """Draw `branch` and all below it. Returns the x of its middle."""
        left, width = self.x, self._width(branch)
        below = [self._branch(child, y + _LEVEL) for child in branch.children]
        room = max([width, *(text_width(line, SMALL) for line in self._captions(branch))])
        middle = round(max((below[0] + below[-1]) / 2 if below else 0, left + room / 2))
        self.x = max(self.x, middle + room / 2 + _SPACE)
        self._node(branch, middle, y)
        start = y + BOX_HEIGHT + LINE * len(self._captions(branch))
        for index, (child, x) in enumerate(zip(branch.children, below, strict=True)):
            port = middle + width * ((index + 1) / (len(below) + 1) - 0.5)
            self._link(branch, child, (port, start), (x, y + _LEVEL - 1))
        return middle

    def _link(
        self, parent: Branch, child: Branch, start: tuple[float, float], end: tuple[float, float]
    ) -> None:
        colour = VIOLET if child.drawn_elsewhere else FAINT if child.node is None else INK
        self.canvas.arrow([start, end], AMBER if parent.node in self.scene.highlight else colour)
        side = -1 if child is parent.children[0] else 1
        at = ((start[0] + end[0]) / 2 + 7 * side, (start[1] + end[1]) / 2 - 6)
        self.canvas.text(at, clip(child.field, 12), FAINT, 10, "end" if side < 0 else "start")

    def _node(self, branch: Branch, middle: float, y: float) -> None:
        if branch.node is None or branch.left_out:
            self.canvas.text((middle, y + 10), self._label(branch), FAINT, 12)
            return
        width = self._width(branch)
        corner = (middle - width / 2, y)
        self.canvas.box(self.scene, branch.node, corner, width, is_repeat=branch.drawn_elsewhere)
        self.canvas.text((middle, y + BOX_HEIGHT / 2), self._label(branch))
        self.canvas.caption((middle, y + BOX_HEIGHT), self._captions(branch))

    def _label(self, branch: Branch) -> str:
        return f"{branch.left_out} more" if branch.left_out else self.scene.label(branch.node)

    def _width(self, branch: Branch) -> int:
        return max(40, text_width(self._label(branch)) + 16 * (branch.node is not None))

    def _captions(self, branch: Branch) -> list[str]:
        if branch.node is None or branch.left_out:
            return []
        if branch.drawn_elsewhere:
            return [branch.mark or "same node"]
        return captions(self.scene, branch.node, self.forest.parent[branch.node])
