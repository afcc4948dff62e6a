"""Any linked structure as a standalone SVG: for reports, handouts and notebooks."""

from collections.abc import Iterable

from autograder.graph import Graph
from autograder.report.diagram.forest import Forest
from autograder.report.diagram.grid import Grid
from autograder.report.diagram.scene import Scene, backward_fields
from autograder.report.diagram.svg_lists import ListDrawing
from autograder.report.diagram.svg_shapes import FAINT
from autograder.report.diagram.svg_trees import TreeDrawing
from autograder.report.diagram.words import diagram_lines
from autograder.report.text import count


def draw_graph(
    graph: Graph,
    *,
    lost: Iterable[int] = (),
    highlight: Iterable[int] = (),
    title: str = "",
    width: int = 760,
    most: int = 30,
) -> str:
    """Draw `graph`, with the nodes in `lost` marked so and those in `highlight` made to stand out.

    Lists wrap at about `width` pixels. Of a longer list or tree, `most` nodes are shown.
    """
    lost, highlight = list(lost), list(highlight)
    backward = backward_fields([graph])
    scene = Scene(graph, backward, frozenset(lost), frozenset(highlight), highlight + lost[:1])
    return draw_scene(scene, title=title, width=width, most=most)


def draw_scene(scene: Scene, *, title: str = "", width: int, most: int, indent: int = 0) -> str:
    """Drawings with the same `indent`, the room for the roots' names, line up under each other."""
    forest = Forest(scene)
    if scene.branches():
        canvas = TreeDrawing(forest, most, width).draw()
    else:
        canvas = ListDrawing(Grid(forest, most, width, indent)).draw()
    if forest.left_out:
        more = f"and {count(forest.left_out, 'more piece')}"
        canvas.text((0, canvas.bottom + 16), more, FAINT, 12, "start")
    if not scene.graph.roots and not scene.graph.nodes:
        canvas.text((0, 7), "no nodes", FAINT, 12, "start")
    return canvas.svg(title, "; ".join(" ".join(line) for line in diagram_lines(forest)))
