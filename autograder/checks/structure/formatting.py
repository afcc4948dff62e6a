"""Mirror objects as words and as graphs."""

from collections.abc import Iterator
from typing import Any

from autograder.graph import Graph, Node
from autograder.sandbox.worker.heap import Heap, Record
from autograder.submission.program.specification import Specification

_MOST_NODES = 400
_MOST_ITEMS = 8
_MOST_LABEL = 60


def label(thing: object) -> str:
    try:
        text = str(thing)
    except Exception:  # the student may have put anything into its fields
        text = ""
    # Python's own text for an object holds its address, which differs from run to run.
    return text[:_MOST_LABEL] if text and " at 0x" not in text else type(thing).__name__


class Formatter:
    def __init__(self, spec: Specification) -> None:
        self._spec = spec
        self._short_labels = spec.assignment.course.settings.short_labels

    def link_fields(self, thing: object) -> list[str]:
        """Empty for what is not a node."""
        return self._spec.links.get(type(thing).__name__, [])

    def is_shared(self, thing: object) -> bool:
        return type(thing).__name__ in self._spec.classes

    def words(self, value: Any, depth: int = 0) -> str:
        """A value as a message shows it."""
        if self.link_fields(value):
            return f"[{label(value)}]"
        if self.is_shared(value):
            return label(value)
        if isinstance(value, dict):
            return "a dict"
        if isinstance(value, list | tuple):
            items = [self.words(item, depth + 1) for item in value[:_MOST_ITEMS] if depth < 2]
            text = ", ".join(items + ["..."] * (len(items) < len(value)))
            return f"[{text}]" if isinstance(value, list) else f"({text})"
        return repr(value)[:200]

    def roots(self, name: str, value: Any, depth: int = 0) -> Iterator[tuple[str, object]]:
        """The ways into linked structures that a value offers."""
        if value is None or self.link_fields(value):
            yield name, value
        elif depth < 2 and isinstance(value, list | tuple):
            for index, item in enumerate(value[:_MOST_ITEMS]):
                yield from self.roots(f"{name}[{index}]", item, depth + 1)
        elif depth < 2 and self.is_shared(value):
            for field in (*getattr(value, "__slots__", ()), *getattr(value, "__dict__", ())):
                yield from self.roots(f"{name}.{field}", getattr(value, field, 0), depth + 1)

    def thaw(self, records: dict[int, Record]) -> Heap:
        """The objects as they were when the records were made."""
        heap = Heap(self._spec.classes)
        heap.unpack([], records)
        return heap

    def graph(self, heap: Heap, roots: dict[str, int | None]) -> Graph:
        nodes: dict[int, Node] = {}
        for number, thing in heap.objects.items():
            if self.link_fields(thing) and len(nodes) < _MOST_NODES:
                targets = {field: getattr(thing, field, None) for field in self.link_fields(thing)}
                nodes[number] = self.node(thing, {f: heap.number_of(t) for f, t in targets.items()})
        for node in nodes.values():
            node.links.update({field: None for field, to in node.links.items() if to not in nodes})
        return Graph({name: to if to in nodes else None for name, to in roots.items()}, nodes)

    def node(self, thing: object, links: dict[str, int | None]) -> Node:
        full = short = label(thing)
        for long_form, short_form in self._short_labels.items():
            short = short.replace(long_form, short_form)
        return Node(full, links, short if short != full else "")
