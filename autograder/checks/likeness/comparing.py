"""Holding one call to what the solution did, and saying where they part."""

from collections.abc import Collection
from math import isclose
from typing import Any

from autograder.checks.call import Call
from autograder.checks.failure import Mistake
from autograder.checks.likeness.observing import OWN, Numbering, is_large
from autograder.checks.structure import shapes
from autograder.checks.structure.releasing import expect_released
from autograder.sandbox.worker.heap import CONTAINERS, Heap, fields_of
from autograder.sandbox.worker.proxies import Proxy, ProxyClass


class _Unmirrored:
    """In what is expected, a new object of a class that students write."""


def expect_same_ending(call: Call, raised: Exception | None, expected: str) -> None:
    """`expected` names the solution's exception, if it raised one."""
    if expected and expected in (kind.__name__ for kind in type(raised).__mro__):
        return
    if isinstance(raised, StopIteration):
        call.fail(f"{call.function} ran out of items too early.")
    call.expect_finished()
    got = call.formatter.words(call.value)
    if expected == "StopIteration":
        call.fail(f"{call.function} gave {got} after what should be its last item.")
    if expected:
        call.fail(f"{call.text} returned {got}, but should raise {expected}.", **call.at_return())


class Likeness:
    """What the solution left, in terms of this call's own objects."""

    def __init__(
        self, call: Call, seen: dict[str, Any], aspects: Collection[str], mistake: Mistake | None
    ) -> None:
        self._call, self._aspects, self._mistake = call, aspects, mistake
        self._words = call.formatter.words
        if is_large(call):
            self._aspects = {"value"}.intersection(aspects)
        numbering = Numbering(call)
        old = [call.heap.objects[number] for number in numbering.order]
        changes = {int(index): record for index, record in seen.get("records", {}).items()}
        # Each old object's expected state is a new object, whose fields lead to the old ones.
        states = {~n: changes.pop(n, record) for n, record in numbering.before.items()}
        records = states | changes
        own = {
            kind: type(kind[len(OWN) :], (_Unmirrored,), {})
            for kind, _ in records.values()
            if kind.startswith(OWN)
        }
        heap = Heap(call.program.spec.classes | own)
        heap.objects.update(enumerate(old))
        (self._value,) = heap.unpack([seen["value"]], records)
        self._states = {id(thing): heap.objects[~n] for n, thing in enumerate(old)}
        self._changed = [thing for n, thing in enumerate(old) if states[~n] != numbering.before[n]]
        self._nodes = [thing for thing in old if self._link_fields(thing)]
        self._links = {node: self._targets(node) for node in self._nodes}
        # A Shape holds data to be unchanged, so new data is compared field by field.
        self._has_shapes = all(
            content == numbering.before[n][1] | {f: content.get(f) for f in self._link_fields(node)}
            for n, node in enumerate(old)
            if self._link_fields(node) and (content := states[~n][1])
        )
        self._met: set[int] = set()

    def expect(self) -> None:
        call, value = self._call, self._value
        names = getattr(call, "names", None) or call.named_arguments(call.heap)
        values = call.heap.unpack(call.arguments, {})
        arguments = {
            name or f"argument {place}": argument
            for place, (name, argument) in enumerate(zip(names, values, strict=True))
        }
        heads = [name for name, argument in arguments.items() if self._link_fields(argument)]
        is_old = id(value) in self._states and call.formatter.is_shared(value)
        is_known = value is None or is_old or type(value) in (bool, int, str)
        if (
            "value" in self._aspects
            and is_known
            and not (self._link_fields(value) and self._changed)
        ):
            call.expect_return(value, self._mistake)
        name = heads[0] if heads and self._changed else "the result"
        self._compare(name, call.value, value, "value" in self._aspects)
        for name, argument in arguments.items():
            if not self._link_fields(argument):
                self._compare(name, argument, argument, "links" in self._aspects)
        left = [node for node in self._nodes if id(node) not in self._met] if self._changed else []
        released = [node for node in left if all(to is None for to in self._links[node].values())]
        self._met.update(map(id, released))
        for name in heads:
            self._compare(name, arguments[name], arguments[name], "links" in self._aspects)
        if "released" in self._aspects:
            expect_released(call, released, self._mistake)

    def _link_fields(self, thing: object) -> list[str]:
        return [] if isinstance(thing, Proxy) else self._call.formatter.link_fields(thing)

    def _state(self, thing: object) -> Any:
        return self._states.get(id(thing), thing)

    def _targets(self, node: object) -> dict[str, Any]:
        return {field: getattr(self._state(node), field, None) for field in self._link_fields(node)}

    def _compare(self, name: str, got: Any, expected: Any, is_judged: bool) -> None:
        """If it is not judged, only note which objects are expected to be there."""
        pending = [(name, got, expected)]
        for name, got, expected in pending:  # grows as objects are opened
            is_object = self._call.formatter.is_shared(expected) or isinstance(
                expected, _Unmirrored
            )
            is_shape = self._link_fields(expected) or (expected is None and self._link_fields(got))
            if is_shape and self._has_shapes:
                if is_judged and not (got is expected and id(expected) in self._met):
                    shapes.Shape(self._call, name, expected, self._links, self._mistake).expect(got)
                self._meet(expected)
                continue
            if is_judged and not self._fits(got, expected):
                self._fail(name, got, expected)
            state = self._state(expected)
            if id(expected) in self._met:
                continue
            if is_object:
                self._met.add(id(expected))
                have = fields_of(got) if is_judged else {}
                fields = fields_of(state).items()
                pending += [(f"{name}.{f}", have.get(f), value) for f, value in fields]
            elif isinstance(state, list | tuple):
                self._met.update([id(expected)] * isinstance(state, list))
                pending += [
                    (f"{name}[{n}]", got[n] if is_judged else None, item)
                    for n, item in enumerate(state)
                ]

    def _fits(self, got: Any, expected: Any) -> bool:
        """Apart from what is inside it."""
        state = self._state(expected)
        is_container = isinstance(expected, tuple(CONTAINERS.values()))
        if id(expected) in self._states and got is not expected and not is_container:
            return False
        if isinstance(state, _Unmirrored):
            return got is expected or isinstance(got, Proxy | ProxyClass)
        if self._call.formatter.is_shared(state):
            return type(got) is type(state)
        if isinstance(state, list | tuple):
            kind = list if isinstance(state, list) else tuple
            return isinstance(got, kind) and len(got) == len(state)
        if isinstance(state, float) and isinstance(got, int | float):
            return isclose(got, state, abs_tol=1e-12)
        return not isinstance(got, Proxy) and bool(got == state)

    def _meet(self, root: object) -> None:
        pending = [root]
        for node in pending:
            if node is not None and id(node) not in self._met:
                self._met.add(id(node))
                pending += self._targets(node).values()

    def _fail(self, name: str, got: Any, expected: Any) -> None:
        call, state = self._call, self._state(expected)
        wanted = "an object" if isinstance(state, _Unmirrored) else self._words(state)
        if name.startswith("the result") and not isinstance(state, _Unmirrored):
            call.expect_return(self._value, self._mistake)
        message = f"Afterwards {name} should be {wanted}, but it is {self._words(got)}."
        call.fail(message, self._mistake, **call.at_return())
