"""Anybody's objects as a graph: which of their fields are links, and what each box says."""

import inspect
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from types import MemberDescriptorType
from typing import Any

from autograder.errors import UserError
from autograder.graph import Graph, Node

_LINK_NAME = re.compile(
    r"(.*_)?(next|nxt|prev|previous|left|right|parent|link|child)_?(ptr|node|child)?", re.IGNORECASE
)
_HEAD_NAME = re.compile("head|first|front|top|root|start", re.IGNORECASE)
_MOST_NODES = 2000


class LinkFinder:
    """Remembers each class's links, so that a field which is None for now is still a link."""

    def __init__(self, links: Iterable[str] | None) -> None:
        self._named = [links] if isinstance(links, str) else list(links or ())
        self._learnt: defaultdict[type, set[str]] = defaultdict(set)

    def roots(self, name: str, value: Any, depth: int = 0) -> Iterator[tuple[str, Any]]:
        """The ways into linked structures that a node, a holder of nodes or a collection offers."""
        if value is None or self._links(value):
            yield name, value
            return
        inner = [
            root
            for step, item in (_parts(value) if depth < 2 else ())
            for root in self.roots(name + step, item, depth + 1)
        ]
        if not depth and _is_lone_node(value, inner):
            self._learnt[type(value)].add(inner[0][0].rpartition(".")[2])
            inner = []
        if inner or depth:
            yield from inner
        elif self._named:
            raise UserError(f"{name} has no field called {' or '.join(self._named)}.")
        elif _fields(value):
            yield name, value
        else:
            raise UserError(f"{name} is of type {type(value).__name__}, and holds no node to draw.")

    def reach(self, starts: Iterable[Any]) -> dict[int, Any]:
        """The nodes that `starts` lead to, by their ids."""
        found: dict[int, Any] = {}
        queue = list(starts)
        for thing in queue:
            if thing is not None and id(thing) not in found and len(found) < _MOST_NODES:
                found[id(thing)] = thing
                queue += self._links(thing).values()
        return found

    def graph(self, roots: dict[str, Any], nodes: dict[int, Any]) -> Graph:
        def ids(targets: dict[str, Any]) -> dict[str, int | None]:
            return {name: None if to is None else id(to) for name, to in targets.items()}

        boxes = {
            key: Node(self._label(node), ids(self._links(node))) for key, node in nodes.items()
        }
        return Graph(ids(roots), boxes)

    def _links(self, thing: Any) -> dict[str, Any]:
        links: dict[str, Any] = {}
        for field, value in self._link_fields(thing).items():
            if _is_sequence(value):
                links |= {f"{field}[{index}]": item for index, item in enumerate(value)}
            else:
                links[field] = value
        return links

    def _link_fields(self, thing: Any) -> dict[str, Any]:
        if self._named:
            return {field: getattr(thing, field) for field in self._named if hasattr(thing, field)}
        fields, learnt = _fields(thing), self._learnt[type(thing)]
        for field, value in fields.items():
            targets = value if _is_sequence(value) else [value]
            if _LINK_NAME.fullmatch(field) or any(_are_kin(thing, to) for to in targets):
                learnt.add(field)
        return {field: value for field, value in fields.items() if field in learnt}

    def _label(self, thing: Any) -> str:
        fields, links = _fields(thing), self._link_fields(thing)
        data = {field: value for field, value in fields.items() if field not in links}
        # A node's own text often takes in the whole list, and on a ring would never end.
        mentioned = set(getattr(getattr(type(thing).__str__, "__code__", None), "co_names", ()))
        if not fields or (mentioned & data.keys() and not mentioned & links.keys()):
            return _text(thing)
        return ", ".join(map(_text, data.values())) or type(thing).__name__


def _fields(thing: Any) -> dict[str, Any]:
    if isinstance(thing, tuple):
        return dict(zip(getattr(thing, "_fields", ()), thing, strict=False))
    if inspect.isclass(thing) or inspect.isroutine(thing) or inspect.ismodule(thing):
        return {}
    slots = {
        name: getattr(thing, name)
        for kind in type(thing).__mro__[::-1]
        for name, member in vars(kind).items()
        if isinstance(member, MemberDescriptorType) and name[:2] != "__" and hasattr(thing, name)
    }
    return slots | getattr(thing, "__dict__", {})


def _parts(value: Any) -> list[tuple[str, Any]]:
    if isinstance(value, dict):
        return [(f"[{key!r}]", item) for key, item in value.items()]
    if _is_sequence(value):
        return [(f"[{index}]", item) for index, item in enumerate(value)]
    return [(f".{field}", item) for field, item in _fields(value).items()]


def _is_lone_node(value: Any, inner: list[tuple[str, Any]]) -> bool:
    """Whether its one empty field is likelier a link than the head of an empty list."""
    if not _fields(value) or len(inner) != 1 or inner[0][1] is not None:
        return False
    return not _HEAD_NAME.search(inner[0][0].rpartition(".")[2])


def _is_sequence(value: Any) -> bool:
    return isinstance(value, list | tuple) and not hasattr(value, "_fields")


def _are_kin(thing: Any, other: Any) -> bool:
    return isinstance(other, type(thing)) or (
        type(other) is not object and isinstance(thing, type(other))
    )


def _text(value: Any) -> str:
    kind = type(value)
    if not any({"__str__", "__repr__"} & vars(base).keys() for base in kind.__mro__[:-1]):
        plain = [item for item in _fields(value).values() if isinstance(item, str | int | float)]
        return " ".join(map(str, plain)) or kind.__name__
    try:
        return str(value)
    except Exception:  # it is the user's code, and may be the very thing that is broken
        return kind.__name__
