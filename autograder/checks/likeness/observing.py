"""What a call did, as data that is the same for every right program."""

from typing import Any

from autograder.checks.call import Call
from autograder.sandbox.worker.heap import Record

OWN = "own "
"""Before the name of a class that is not mirrored."""


class Numbering:
    """The objects of one call, numbered as they are met on the way from its arguments.

    Only the fields that the skeleton gives are followed, since the rest is the student's choice.
    """

    def __init__(self, call: Call) -> None:
        self._call = call
        self._indexes: dict[int, int] = {}
        self.order: list[int] = []
        """The number in the call's heap of each object."""
        self._renumbered(["tuple", call.arguments])
        self.before = self._follow(call.before)

    def changes(self) -> dict[str, Any]:
        """The value, and each record that is new or has changed."""
        call = self._call
        value = self._renumbered(call.reply.value) if call.finished else None
        after = self._follow(call.after or call.heap.records)
        changed = {str(n): record for n, record in after.items() if record != self.before.get(n)}
        return {"value": value, "records": changed}

    def _follow(self, records: dict[int, Record]) -> dict[int, Record]:
        found = {}
        for index, number in enumerate(self.order):  # grows as new objects are met
            kind, content = records.get(number) or self._call.heap.records[number]
            name, is_own, _ = kind.partition("#")
            if isinstance(content, list):
                found[index] = [kind, [self._renumbered(item) for item in content]]
                continue
            is_known = not (is_own and is_large(self._call))
            given = self._call.program.spec.given_fields(name) if is_known else ()
            fields = {f: self._renumbered(content[f]) for f in sorted(content) if f in given}
            found[index] = [OWN + name if is_own or kind == "class" else kind, fields]
        return found

    def _renumbered(self, value: Any) -> Any:
        if type(value) is not list:
            return value
        tag, content = value
        if tag == "ref":
            if content not in self._indexes:
                self._indexes[content] = len(self.order)
                self.order.append(content)
            return [tag, self._indexes[content]]
        return [tag, [*map(self._renumbered, content)] if type(content) is list else content]


def is_compared(call: Call) -> bool:
    """Programs differ in what Python asks of them on the way, such as a length before a loop."""
    if getattr(call, "operation", "") == ".__next__":
        return True
    is_graded = call.function in call.program.spec.assignment.rubric
    return (is_graded or call.function.endswith(".__init__")) and not getattr(call, "is_quiet", 0)


def is_large(call: Call) -> bool:
    """Whether the call's objects are too many for all their fields to be known."""
    return bool(call.heap.records) and not call.after


def observe(call: Call, raised: Exception | None) -> dict[str, Any]:
    """Leaves out what is empty, to keep the recordings short."""
    facts = Numbering(call).changes() | {"lines": call.lines}
    facts["raised"] = type(raised).__name__ if raised is not None else ""
    facts["is_large"] = is_large(call)
    return {name: fact for name, fact in facts.items() if fact or name == "value"}
