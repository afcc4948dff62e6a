"""The shapes of an SVG diagram.

Everything is a presentation attribute on a light panel of its own, and nothing has an id: a
drawing looks the same in a dark notebook, in a PDF and beside other drawings on one page.
"""

from html import escape
from math import dist

from autograder.report.diagram.scene import Scene
from autograder.report.text import clip, columns

Point = tuple[float, float]

INK, FAINT, RED, AMBER, VIOLET = "#1f2937", "#5b6675", "#b42318", "#b45309", "#6d28d9"
BOX_HEIGHT = 30
SMALL = 11
LINE = 13  # the height of a line of small text
_NORMAL = 14
_MARGIN = 10
_FONTS = "'DejaVu Sans Mono',Menlo,Consolas,monospace"


def text_width(text: str, size: int = _NORMAL) -> int:
    return round(columns(text) * size * 0.61)


def captions(scene: Scene, node: int, parent: int | None, mark: str = "") -> list[str]:
    """The words under a node. Whatever colour says is said here too."""
    lost = "lost" if node in scene.lost else ""
    words = ", ".join(filter(None, [lost, mark, scene.notes.get(node)]))
    return ([words] if words else []) + scene.odd_links(node, parent)


class Canvas:
    """Collects shapes, and grows to hold them."""

    def __init__(self) -> None:
        self._lines: list[str] = []
        self._shapes: list[str] = []
        self._left = self._top = self._right = self.bottom = 0.0

    def text(
        self, at: Point, text: str, colour: str = INK, size: int = _NORMAL, anchor: str = "middle"
    ) -> None:
        """`at` is level with the middle of the letters."""
        x, y = at
        width = text_width(text, size)
        left = x - {"start": 0, "middle": width / 2, "end": width}[anchor]
        self._hold((left, y - size / 2), (left + width, y + size / 2))
        extra = f' fill="{colour}"' * (colour != INK) + f' font-size="{size}"' * (size != _NORMAL)
        extra += f' text-anchor="{anchor}"' * (anchor != "middle")
        self._shapes.append(f'<text x="{x:g}" y="{y + size // 3:g}"{extra}>{escape(text)}</text>')

    def box(
        self, scene: Scene, node: int, at: Point, width: int, *, is_repeat: bool = False
    ) -> str:
        """An empty box with its top left corner `at`. Returns the colour of its edge."""
        x, y = at
        fill, edge, extra = "#eef4ff", "#3b5b92", ""
        if is_repeat:
            fill, edge, extra = "#fff", VIOLET, ' stroke-dasharray="2 3"'
        elif node in scene.lost:
            fill, edge, extra = "#fef1f0", RED, ' stroke-dasharray="5 3"'
        elif node in scene.highlight:
            fill, edge, extra = "#fff4d6", AMBER, ' stroke-width="2.6"'
        self._hold(at, (x + width, y + BOX_HEIGHT))
        self._shapes.append(
            f'<rect x="{x:g}" y="{y:g}" width="{width}" height="{BOX_HEIGHT}" rx="6" '
            f'fill="{fill}" stroke="{edge}"{extra}/>'
        )
        return edge

    def caption(self, at: Point, lines: list[str]) -> None:
        for index, line in enumerate(lines):
            colour = RED if line.startswith("lost") else VIOLET
            self.text((at[0], at[1] + 10 + LINE * index), line, colour, SMALL)

    def stroke(self, start: Point, end: Point, colour: str) -> None:
        self._shapes.append(f'<path d="M{_xy(start)} {_xy(end)}" stroke="{colour}"/>')

    def dot(self, at: Point, colour: str) -> None:
        self._shapes.append(f'<circle cx="{at[0]:g}" cy="{at[1]:g}" r="3" fill="{colour}"/>')

    def arrow(self, way: list[Point], colour: str = INK) -> None:
        """A line through the points of `way`, with round corners and a head at the last."""
        self._hold(*way)
        tip = way[-1]
        neck = _towards(tip, way[-2], 7)
        path = f"M{_xy(way[0])}"
        for before, corner, after in zip(way, way[1:], way[2:], strict=False):
            radius = min(7, dist(before, corner) / 2, dist(corner, after) / 2)
            path += f"L{_xy(_towards(corner, before, radius))}"
            path += f"Q{_xy(corner)} {_xy(_towards(corner, after, radius))}"
        dx, dy = (tip[1] - neck[1]) / 2, (neck[0] - tip[0]) / 2
        head = (
            f"M{_xy(tip)} {_xy((neck[0] + dx, neck[1] + dy))} {_xy((neck[0] - dx, neck[1] - dy))}"
        )
        bold = ' stroke-width="2.4"' * (colour == AMBER)
        self._lines.append(
            f'<path d="{path}L{_xy(neck)}" fill="none" stroke="{colour}"{bold}/>'
            f'<path d="{head}z" fill="{colour}"/>'
        )

    def svg(self, title: str, description: str) -> str:
        if title:
            self.text((self._left, self._top - 18), clip(title, 100), FAINT, 13, "start")
        x, y = round(self._left - _MARGIN), round(self._top - _MARGIN)
        width, height = round(self._right + _MARGIN - x), round(self.bottom + _MARGIN - y)
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="{x} {y} {width} {height}" role="img" aria-label="{escape(description)}" '
            f'font-family="{_FONTS}" font-size="{_NORMAL}" text-anchor="middle" fill="{INK}" '
            f'stroke-width="1.3"><rect x="{x}" y="{y}" width="{width}" height="{height}" rx="8" '
            f'fill="#fff"/>{"".join(self._shapes)}{"".join(self._lines)}</svg>'
        )

    def _hold(self, *points: Point) -> None:
        for x, y in points:
            self._left, self._right = min(self._left, x), max(self._right, x)
            self._top, self.bottom = min(self._top, y), max(self.bottom, y)


def _xy(point: Point) -> str:
    return f"{round(point[0], 1):g} {round(point[1], 1):g}"


def _towards(start: Point, end: Point, length: float) -> Point:
    share = length / (dist(start, end) or 1)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
