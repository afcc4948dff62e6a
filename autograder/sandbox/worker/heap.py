"""Objects as plain data, so that both sides of a call see the same graph under the same ids.

A value is a JSON scalar or a tagged pair: ["ref", id], ["tuple", items], ["dict", pairs] or
["other", description]. A record is ["list", items] or [class name, fields].
"""

from collections.abc import Iterable
from typing import Any

Record = list[Any]

MOST_OBJECTS = 50_000
_MOST_TEXT = 10_000
_MOST_ITEMS = 10_000
_MOST_DEPTH = 20
_MOST_NUMBER = 2**62
_assign = object.__setattr__


class Opaque:
    """Stands for a value that cannot cross, such as an object of the student's own class."""

    def __init__(self, description: str) -> None:
        self.description = description

    def __repr__(self) -> str:
        return self.description


_NOTHING = Opaque("nothing")


def plain_text(text: str, most: int = _MOST_TEXT) -> str:
    """Short enough to send, and without the lone surrogates that JSON readers refuse."""
    text = text[:most]
    return text if text.isascii() else text.encode("utf-8", "backslashreplace").decode()


class Heap:
    def __init__(self, classes: dict[str, type]) -> None:
        self.classes = classes
        self.objects: dict[int, Any] = {}
        self.records: dict[int, Record] = {}
        """What the other side knows. A record is replaced, never changed."""
        self._numbers: dict[int, int] = {}
        self._shapes: dict[type, tuple[str, list[str]] | None] = {list: ("list", [])}
        self._pending: list[int] = []
        self._next_number = 0
        self._room = 0

    def number_of(self, thing: object) -> int | None:
        return self._numbers.get(id(thing))

    def pack(
        self, values: Iterable[object], room: int = MOST_OBJECTS
    ) -> tuple[Any, dict[int, Record]]:
        """The values encoded, and every record that is new or changed: `room` new ones at most."""
        self._room = room
        self._pending = list(self.objects)
        encoded = [self._encode(value) for value in values]
        changed, objects, records = {}, self.objects, self.records
        for number in self._pending:  # grows as new objects are met
            record = self._record(objects[number])
            if records.get(number) != record:
                changed[number] = records[number] = record
        return encoded, changed

    def unpack(self, encoded: Iterable[Any], changed: dict[int, Record]) -> list[Any]:
        """Bring the objects up to date, and decode the values."""
        for number, (kind, _) in changed.items():
            if number not in self.objects:
                self._adopt(number, [] if kind == "list" else object.__new__(self.classes[kind]))
        for number, (kind, content) in changed.items():
            thing = self.objects[number]
            if kind == "list":
                thing[:] = map(self._decode, content)
                continue
            for name, value in content.items():
                try:
                    if name[:2] != "__":
                        _assign(thing, name, self._decode(value) if type(value) is list else value)
                except AttributeError:
                    continue  # the student added it, and it has no slot on this side
        self.records.update(changed)
        return [self._decode(value) for value in encoded]

    def _adopt(self, number: int, thing: object) -> None:
        self.objects[number] = thing
        self._numbers[id(thing)] = number
        self._next_number = max(self._next_number, number + 1)

    def _shape(self, kind: type) -> tuple[str, list[str]] | None:
        """The shared class that `kind` is or derives from, and its slots."""
        if kind not in self._shapes:
            self._shapes[kind] = None
            for name, shared in self.classes.items():
                if issubclass(kind, shared):
                    slots = [s for base in shared.__mro__ for s in vars(base).get("__slots__", ())]
                    self._shapes[kind] = name, [s for s in slots if not s.startswith("__")]
        return self._shapes[kind]

    def _record(self, thing: Any) -> Record:
        name, slots = self._shapes.get(type(thing)) or self._shape(type(thing)) or ("list", [])
        if name == "list":
            return [name, [self._encode(item) for item in thing[:_MOST_ITEMS]]]
        fields = {}
        for field in (*slots, *thing.__dict__) if hasattr(thing, "__dict__") else slots:
            fields[field] = self._encode(getattr(thing, field, _NOTHING))
        return [name, fields]

    def _encode(self, value: Any, depth: int = 0) -> Any:
        kind = type(value)
        if value is None or kind is bool or (kind is int and abs(value) < _MOST_NUMBER):
            return value
        if kind is str and value.isascii():
            return value[:_MOST_TEXT]
        if (number := self._numbers.get(id(value))) is not None:
            return ["ref", number]
        if isinstance(value, int | float):
            exact = int(value) if isinstance(value, int) else float(value)
            return exact if abs(exact) < _MOST_NUMBER else ["other", "a number out of all range"]
        if isinstance(value, str):
            return plain_text(str.__str__(value))
        if self._shape(kind) and self._room > 0:
            self._room -= 1
            self._pending.append(self._next_number)
            self._adopt(self._next_number, value)
            return ["ref", self._pending[-1]]
        if isinstance(value, tuple | dict) and depth < _MOST_DEPTH and len(value) <= _MOST_ITEMS:
            tag, items = ("dict", value.items()) if isinstance(value, dict) else ("tuple", value)
            return [tag, [self._encode(item, depth + 1) for item in items]]
        return ["other", value.description if kind is Opaque else f"<a {kind.__name__[:60]}>"]

    def _decode(self, value: Any) -> Any:
        if type(value) is not list:
            return value
        tag, content = value
        if tag == "ref":
            return self.objects[content]
        if tag == "tuple":
            return tuple(map(self._decode, content))
        if tag == "dict":
            return dict(map(self._decode, content))
        return Opaque(str(content)[:200])
