"""Judging the structure that a call left, and finding the line that went wrong."""

from collections.abc import Container, Iterator, Mapping
from typing import Any, NoReturn

from autograder.checks.call import Call
from autograder.checks.failure import Mistake
from autograder.graph import Graph, Node

Links = Mapping[Any, Mapping[str, Any]]

_A_COPY = Mistake("a copy of a node", "Link in the node itself, and make no new one for it.")


class Shape:
    """The structure that should hang from `root`: as before the call, except for `links`.

    A node that the call was never given stands for a new node with the same data.
    """

    def __init__(
        self, call: Call, name: str, root: Any, links: Links, mistake: Mistake | None = None
    ) -> None:
        self._call, self._name, self._root, self._mistake = call, name, root, mistake
        self._links = {id(node): fields for node, fields in links.items()}
        self._words = call.formatter.words
        self._matches: dict[int, Any] = {}
        self._actual: Any = None

    def expect(self, actual: Any) -> None:
        self._actual = actual
        for node in self._expected_nodes():  # first, since a message names a node by its data
            self._expect_same_data(node)
        pending: list[tuple[Any, str, Any, Any]] = [(None, "", self._root, actual)]
        seen: set[int] = set()
        while pending:
            parent, field, expected, got = pending.pop()
            if id(expected) in self._matches and self._matches[id(expected)] is got:
                continue
            if id(got) in seen or not self._fits(expected, got):
                self._wrong_link(parent, field, expected, got, id(got) in seen)
            if expected is not None:
                seen.add(id(got))
                self._matches[id(expected)] = got
                targets = reversed(self._targets(expected).items())
                pending += [(got, name, to, getattr(got, name, None)) for name, to in targets]

    def _is_old(self, node: Any) -> bool:
        return self._call.heap.number_of(node) in self._call.before

    def _fits(self, expected: Any, got: Any) -> bool:
        if expected is None or self._is_old(expected):
            return got is expected
        same_kind = type(got) is type(expected) and id(expected) not in self._matches
        return same_kind and not self._is_old(got) and self._data(got) == self._data(expected)

    def _data(self, node: Any) -> dict[str, Any]:
        names = getattr(node, "__slots__", None) or vars(node)
        links = self._call.formatter.link_fields(node)
        return {name: getattr(node, name, None) for name in names if name not in links}

    def _targets(self, node: Any) -> dict[str, Any]:
        fields = self._call.formatter.link_fields(node)
        if self._is_old(node):
            record = self._call.before[self._call.heap.number_of(node) or 0][1]
            targets = self._call.heap.unpack([record[field] for field in fields], {})
        else:
            targets = [getattr(node, field) for field in fields]
        return dict(zip(fields, targets, strict=True)) | dict(self._links.get(id(node), {}))

    def _expect_same_data(self, node: Any) -> None:
        links = self._call.formatter.link_fields(node)
        for name, was, now in _changes(self._call, self._call.heap.number_of(node), links):
            self._fail(f"A node's {name} changed from {was} to {now}. Change links, not data.")

    def _wrong_link(self, parent: Any, field: str, expected: Any, got: Any, ring: bool) -> NoReturn:
        wanted, found = self._words(expected), self._words(got)
        if expected is not None and not self._is_old(expected):
            wanted = f"a new node {wanted}"
            if type(got) is type(expected) and not self._is_old(got) and not ring:
                found = self._wrong_data(got, expected)
            elif self._is_old(got):
                found = f"the old node {found}"
        elif wanted == found and self._is_old(got):
            found = "another node that looks like it"
        elif wanted == found:
            found, self._mistake = f"a copy of {found}", self._mistake or _A_COPY
        if parent is None:
            message = f"Afterwards {self._name} should be {wanted}, but it is {found}."
            self._fail(message, **self._call.at_return())
        link = f"{self._words(parent)}.{field}"
        message = f"{link} should be {wanted}, but it is {found}"
        message += ", so the list is a ring." if ring else "."
        write = last_write(self._call, parent, field)
        if write is None:
            self._fail(f"{message} No line set it.", **self._call.at_return())
        if ring:
            remark = f"this line linked back to {found}"
        elif got is None:
            remark = f"this line cut off {self._words(expected)}"
        else:
            remark = f"this line linked {self._words(parent)} to {found}"
        self._fail(message, seen_at=write, remark=remark)

    def _wrong_data(self, got: Any, expected: Any) -> str:
        data, right, words = self._data(got), self._data(expected), self._words
        wrong = [name for name in right if data.get(name) != right[name]]
        if len(wrong) == 2 and [data.get(name) for name in wrong] == [
            right[n] for n in wrong[::-1]
        ]:
            return f"one whose {wrong[0]} and {wrong[1]} are swapped"
        facts = [f"{name} is {words(data.get(name))}, not {words(right[name])}" for name in wrong]
        return f"one whose {', and whose '.join(facts)}" if facts else words(got)

    def _fail(self, message: str, **evidence: Any) -> NoReturn:
        structure = self._call.structure({self._name: self._actual}, self._expected_graph())
        self._call.fail(message, self._mistake, structure=structure, **evidence)

    def _expected_nodes(self) -> list[Any]:
        nodes = [self._root] if self._root is not None else []
        seen = {id(None), id(self._root)}
        for node in nodes:  # grows as links are followed
            for target in self._targets(node).values():
                if id(target) not in seen:
                    seen.add(id(target))
                    nodes.append(target)
        return nodes

    def _expected_graph(self) -> Graph:
        expected = self._expected_nodes()
        numbers: dict[int, int] = {}
        for place, node in enumerate(expected):
            known = self._call.heap.number_of(self._matches.get(id(node), node))
            numbers[id(node)] = -1 - place if known is None else known
        nodes: dict[int, Node] = {}
        for node in expected:
            links = {field: numbers.get(id(to)) for field, to in self._targets(node).items()}
            original = self._call.earlier.objects.get(numbers[id(node)], node)
            nodes[numbers[id(node)]] = self._call.formatter.node(original, links)
        return Graph({self._name: numbers.get(id(self._root))}, nodes)


def is_released(call: Call, node: Any) -> bool:
    links = call.formatter.link_fields(node)
    unlinked = all(getattr(node, field, node) is None for field in links)
    return unlinked and not any(_changes(call, call.heap.number_of(node), links))


def last_write(call: Call, node: Any, field: str) -> int | None:
    writes = (link for link in reversed(call.links) if link.node is node and link.field == field)
    return next((link.line for link in writes), None)


def expect_unchanged(call: Call, things: tuple[Any, ...]) -> None:
    """No field of these objects differs from before the call. With none: of any object."""
    for number in [call.heap.number_of(thing) for thing in things] or call.before:
        for name, was, now in _changes(call, number):
            thing = call.heap.objects[number or 0]
            owner = call.formatter.words(call.earlier.objects[number or 0])
            what = f"{owner}.{name}" if name else "a Python list"
            line = last_write(call, thing, name)
            message = f"{call.function} must not change {what}, but it went from {was} to {now}."
            call.fail(message, seen_at=line, remark="this line changed it" if line else "")


def _changes(
    call: Call, number: int | None, ignored: Container[str] = ()
) -> Iterator[tuple[str, str, str]]:
    """Each changed field of one object, with its old and its new value in words."""
    if number not in call.before or call.before[number] == call.after[number]:
        return
    (kind, before), (_, after) = call.before[number], call.after[number]
    new, words = call.heap.objects[number], call.formatter.words
    if kind == "list":
        yield "", words(call.earlier.objects[number]), words(new)
        return
    for name, value in before.items():
        if name not in ignored and (not isinstance(after, dict) or after.get(name) != value):
            old = getattr(call.earlier.objects[number], name, None)
            yield name, words(old), words(getattr(new, name, None))
