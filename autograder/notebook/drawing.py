"""Pictures of live linked structures, which display themselves in a notebook."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from autograder.graph import Graph
from autograder.notebook.link_finder import LinkFinder
from autograder.report.diagram.forest import Forest
from autograder.report.diagram.scene import Scene, backward_fields
from autograder.report.diagram.svg import draw_graph
from autograder.report.diagram.words import diagram_lines


@dataclass(frozen=True, repr=False)
class Drawing:
    """A picture of one moment. It keeps no node alive."""

    svg: str
    text: str

    def __repr__(self) -> str:
        return self.text

    def _repr_svg_(self) -> str:
        return self.svg


class Sketch:
    """A series of pictures. Each marks the links that changed and the nodes that were lost."""

    def __init__(self, links: Iterable[str] | None = None) -> None:
        self._finder = LinkFinder(links)
        self._last = Graph({}, {})
        self._held: dict[int, Any] = {}
        """The nodes of the last picture, kept alive so that the next can show them as lost."""

    def draw(self, /, *heads: Any, **named_heads: Any) -> Drawing:
        names = ["head"] if len(heads) == 1 else [f"head {n + 1}" for n in range(len(heads))]
        given = [*zip(names, heads, strict=True), *named_heads.items()]
        roots = dict(root for name, value in given for root in self._finder.roots(name, value))
        reached = self._finder.reach(roots.values())
        lost = [key for key in self._held if key not in reached]
        graph = self._finder.graph(roots, reached | self._held)
        changed = [
            key
            for key, node in self._last.nodes.items()
            if key in reached and key in self._held and graph.nodes[key].links != node.links
        ]
        self._last, self._held = graph, reached
        scene = Scene(graph, backward_fields([graph]), lost=frozenset(lost))
        text = "\n".join(" ".join(line) for line in diagram_lines(Forest(scene)))
        return Drawing(draw_graph(graph, lost=lost, highlight=changed), text)


def draw(*heads: Any, links: Iterable[str] | None = None, **named_heads: Any) -> Drawing:
    """Draw the structures that these nodes lead to. `links` names the link fields, if need be."""
    return Sketch(links).draw(*heads, **named_heads)
