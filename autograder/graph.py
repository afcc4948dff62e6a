"""A linked structure as plain data: what checks compare and what reports draw."""

from collections.abc import Iterable

from msgspec import Struct


class Node(Struct, frozen=True):
    label: str
    links: dict[str, int | None]
    """Each link field, in the declared order, with the id of the node it points to."""
    short: str = ""
    """A briefer label for diagrams, which may need Unicode. Empty if there is none."""


class Graph(Struct, frozen=True):
    """The graphs of one call share their ids, so an id is a node's identity."""

    roots: dict[str, int | None]
    """The names that lead into the structure, such as `head` or `player.hand`."""
    nodes: dict[int, Node]
    """May hold nodes that no root reaches."""
    others: dict[int, str] = {}
    """In words, what a link or a root leads to when that is neither a node nor None."""

    def reachable(self, starts: Iterable[int | None] | None = None) -> list[int]:
        """Ids in depth-first order from `starts`, or else from the roots."""
        pending = list(self.roots.values() if starts is None else starts)[::-1]
        seen: dict[int, None] = {}
        while pending:
            node = pending.pop()
            if node is not None and node in self.nodes and node not in seen:
                seen[node] = None
                pending.extend(reversed(self.nodes[node].links.values()))
        return list(seen)


class LinkWrite(Struct, frozen=True):
    """One assignment to a link, with the student's line that made it."""

    node: int
    field: str
    target: int | None
    line: int | None


class Step(Struct, frozen=True, kw_only=True):
    """The real state after one of the student's lines."""

    line: int
    function: str
    changes: Graph
    """Each variable that leads to a node, and only the nodes that changed since the last step."""
    values: dict[str, str] = {}
    """The other variables, in words."""
    printed: str = ""
    raised: str = ""
    """The name of the exception that ended the line."""
    skipped: int = 0
    """How many lines were left out just before this one."""


class Structure(Struct, frozen=True):
    """The lists around one call."""

    before: Graph
    expected: Graph | None = None
    actual: Graph | None = None
    """As the call left them, or as they stood when it crashed or was stopped."""
    lost: list[int] = []
    """Nodes that should still be in a list, and that no root of `actual` reaches."""
    writes: list[LinkWrite] = []
    """The call's first link assignments, in order. New nodes are in `actual.nodes`."""
    moment: str = ""
    """When `before` held, such as "turn 3", if not at the start of the call."""
    steps: list[Step] = []
    steps_cut: bool = False
    """The call went on for longer than could be recorded."""
