"""Objects as words, and as the nodes of a picture."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from autograder.graph import Node
from autograder.sandbox.worker.heap import Heap, Record, fields_of
from autograder.sandbox.worker.proxies import Proxy
from autograder.submission.program.specification import Specification

_MOST_ITEMS = 8
_MOST_LABEL = 60


def label(thing: object) -> str:
    """Never runs the student's code."""
    try:
        text = "" if isinstance(thing, Proxy) else str(thing)
    except Exception:  # the student may have put anything into its fields
        text = ""
    # Python's own text for an object holds its address, which differs from run to run.
    if not text or " at 0x" in text:
        text = ", ".join(map(str, _data_of(thing).values()))
    return text[:_MOST_LABEL] or type(thing).__name__


def _data_of(thing: object) -> dict[str, Any]:
    fields = fields_of(thing).items()
    return {name: value for name, value in fields if isinstance(value, int | float | str | tuple)}


class Formatter:
    def __init__(self, spec: Specification) -> None:
        self._spec = spec
        self._short_labels = spec.assignment.course.settings.short_labels

    def link_fields(self, thing: object) -> list[str]:
        """Empty for what is not a node."""
        kind, spec = type(thing), self._spec
        declared = spec.links.get(kind.__name__, [])
        if not isinstance(thing, Proxy):
            return declared
        fields = fields_of(thing)
        if declared and fields.keys() >= set(declared):
            return declared
        # The student chose other names, or wrote a node class that the skeleton does not have.
        is_node = declared or (spec.has_objects and kind.__name__ not in spec.own_classes)
        links = [name for name, to in fields.items() if to is None or type(to) is kind]
        return links if is_node and spec.links and len(links) < len(fields) else []

    def is_shared(self, thing: object) -> bool:
        """Whether it is an object whose fields the grader knows."""
        return isinstance(thing, Proxy) or type(thing).__name__ in self._spec.classes

    def words(self, value: Any, depth: int = 0, most: int = _MOST_ITEMS) -> str:
        """A value as a message shows it, with `most` items of a container."""
        if self.link_fields(value):
            return f"[{label(value)}]"
        if isinstance(value, Proxy):
            data = [f"{name}={self.words(part, 2)}" for name, part in _data_of(value).items()]
            name = type(value).__name__
            return f"{name}({', '.join(data[:_MOST_ITEMS])})" if data else f"<a {name}>"
        if self.is_shared(value):
            return label(value)
        if isinstance(value, list | tuple | dict | set | frozenset) and value:
            return self._container(value, depth, most if depth < 2 + (most > _MOST_ITEMS) else 0)
        if callable(value):
            return getattr(value, "__name__", "<a function>")
        text = repr(value)
        return f"<a {type(value).__name__}>" if " at 0x" in text else text[:200]

    def _container(self, value: Any, depth: int, most: int) -> str:
        def words(item: object) -> str:
            return self.words(item, depth + 1, most)

        if isinstance(value, dict):
            items = [f"{words(key)}: {words(item)}" for key, item in islice(value.items(), most)]
        elif isinstance(value, set | frozenset):
            items = sorted(map(words, value))[:most] if most else []
        else:
            items = [words(item) for item in value[:most]]
        text = ", ".join(items + ["..."] * (len(items) < len(value)))
        brackets = "[]" if isinstance(value, list) else "()" if isinstance(value, tuple) else "{}"
        return brackets[0] + text + brackets[1]

    def roots(self, name: str, value: Any, depth: int = 0) -> Iterator[tuple[str, object]]:
        """The ways into linked structures that a value offers."""
        if value is None or self.link_fields(value):
            yield name, value
        elif depth < 2 and isinstance(value, list | tuple):
            for index, item in enumerate(value[:_MOST_ITEMS]):
                yield from self.roots(f"{name}[{index}]", item, depth + 1)
        elif depth < 2 and self.is_shared(value):
            for field, part in fields_of(value).items():
                yield from self.roots(f"{name}.{field}", part, depth + 1)

    def thaw(self, records: dict[int, Record]) -> Heap:
        """The objects as they were when the records were made."""
        heap = Heap(self._spec.classes)
        heap.unpack([], records)
        return heap

    def node(self, thing: object, links: dict[str, int | None]) -> Node:
        full = short = label(thing)
        for long_form, short_form in self._short_labels.items():
            short = short.replace(long_form, short_form)
        return Node(full, links, short if short != full else "")
