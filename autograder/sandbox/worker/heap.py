"""Objects as plain data, so that both sides of a call see the same graph under the same ids.

Containers and objects of the given classes are mirrors: each side has a copy. Any other object
stays on its own side, and the other side gets a proxy.

A value is a JSON scalar or a tagged pair, such as ["ref", id] or ["tuple", items]. A record is
[container, items], [given class, fields], ["class", description] or ["Name#class id", fields].
"""

from collections import deque, namedtuple
from collections.abc import Container, Iterable
from contextlib import suppress
from math import isfinite
from typing import Any

from . import values
from .proxies import Proxy, ProxyClass, Use, methods_of, proxy_class
from .values import MOST_ITEMS

Record = list[Any]

MOST_OBJECTS = 50_000
CONTAINERS: dict[str, type] = {"list": list, "deque": deque, "dict": dict, "set": set}
_MOST_TEXT = 100_000
_MOST_DEPTH = 50
_MOST_NUMBER = 2**62
_SCALARS = (type(None), bool, int, float, str)
_assign = object.__setattr__


class Opaque:
    """Stands for a value that cannot cross, since it is too large or too deeply nested."""

    def __init__(self, description: str) -> None:
        self.description = description

    def __repr__(self) -> str:
        return self.description


_NOTHING = Opaque("nothing")


def plain_text(text: str, most: int = _MOST_TEXT) -> str:
    """Short enough to send, and without the lone surrogates that JSON readers refuse."""
    text = text[:most]
    return text if text.isascii() else text.encode("utf-8", "backslashreplace").decode()


def fields_of(thing: object) -> dict[str, Any]:
    """Read without running any code of the object's own."""
    fields = {}
    for base in type(thing).__mro__[-2::-1]:
        for name in vars(base).get("__slots__", ()):
            with suppress(AttributeError, KeyError):
                fields[name] = vars(base)[name].__get__(thing)
    if type(thing).__dictoffset__:
        own = object.__getattribute__(thing, "__dict__")
        fields |= own if type(own) is dict else {}  # a class may have a method of that name
    return {name: value for name, value in fields.items() if type(name) is str and name[:2] != "__"}


class Heap:
    def __init__(
        self, classes: dict[str, type], use: Use | None = None, own: Container[str] | None = None
    ) -> None:
        """`use` makes proxies work. Only a worker passes `own`: the classes that students write."""
        self.classes = classes
        self.objects: dict[int, Any] = {}
        self.records: dict[int, Record] = {}
        """What the other side knows. A record is replaced, never changed."""
        self._use, self._own = use, own
        self._numbers: dict[int, int] = {}
        self._mirrors: dict[type, tuple[str, list[str]] | None] = {}
        self._watched: dict[int, None] = {}
        """The objects whose fields are sent whenever they change."""
        self._pending: list[int] = []
        self._next_number = self._room = 0
        self._is_unpacking = False

    def number_of(self, thing: object) -> int | None:
        return self._numbers.get(id(thing))

    def is_lent(self, thing: object) -> bool:
        """Whether it lives on this side, and the other side has a proxy of it."""
        kind = self.records.get(self._numbers.get(id(thing), -1), [""])[0]
        return ("#" in kind or kind == "class") and not isinstance(thing, Proxy | ProxyClass)

    def pack(
        self, values: Iterable[object], room: int = MOST_OBJECTS, also: Iterable[object] = ()
    ) -> tuple[Any, dict[int, Record]]:
        """The values encoded, and every record that is new or changed.

        Up to `room` new objects come with their fields, `also` among them.
        """
        self._room = room
        self._pending = []
        if not self._is_unpacking:  # hashing a proxy asks the other side in the middle of that
            self._pending = [*self._watched, *self.objects.keys() - self.records.keys()]
        encoded = [self._encode(value, is_shown=True) for value in values]
        changed, objects, records = {}, self.objects, self.records
        for thing in also:
            if self._room > 0:
                self._encode(thing)
        for number in self._pending:  # grows as new objects are met
            record = self._record(objects[number], number in self._watched)
            if records.get(number) != record:
                changed[number] = records[number] = record
        return encoded, changed

    def unpack(self, encoded: Iterable[Any], changed: dict[int, Record]) -> list[Any]:
        """Bring the objects up to date, and decode the values."""
        for number in changed:
            self._create(number, changed)
        self.records.update(changed)
        was_unpacking, self._is_unpacking = self._is_unpacking, True
        try:
            # Dicts and sets are last, since a key's hash may depend on its fields.
            for is_hashed in (False, True):
                for number, (kind, content) in changed.items():
                    if (kind in ("dict", "set")) is is_hashed and kind != "class":
                        self._fill(self.objects[number], kind, content)
            return [self._decode(value) for value in encoded]
        finally:
            self._is_unpacking = was_unpacking

    def pack_call(
        self, arguments: Iterable[object], keywords: dict[str, Any], room: int = MOST_OBJECTS
    ) -> dict[str, Any]:
        """As fields of a message. The last arguments are those that `keywords` names."""
        encoded, records = self.pack([*arguments, *keywords.values()], room)
        return {"arguments": encoded, "keywords": list(keywords), "records": records}

    def unpack_call(
        self, arguments: list[Any], keywords: list[str], records: dict[int, Record]
    ) -> tuple[list[Any], dict[str, Any]]:
        decoded, split = self.unpack(arguments, records), len(arguments) - len(keywords)
        return decoded[:split], dict(zip(keywords, decoded[split:], strict=True))

    def forget_the_other_side(self) -> None:
        """It has started afresh: its objects are gone, and it knows none of ours."""
        self.records = {}
        for number, thing in list(self.objects.items()):
            if isinstance(thing, Proxy | ProxyClass):
                del self.objects[number], self._numbers[id(thing)]

    def _adopt(self, number: int, thing: object, is_watched: bool) -> None:
        self.objects[number] = thing
        self._numbers[id(thing)] = number
        self._next_number = max(self._next_number, number + 1)
        if is_watched:
            self._watched[number] = None

    def _create(self, number: int, changed: dict[int, Record]) -> Any:
        if number not in self.objects:
            kind, content = changed[number]
            if kind == "class":
                bases = [
                    self._create(base[1], changed) if base[0] == "ref" else self._decode(base)
                    for base in content["bases"]
                ]
                bases = [base for base in bases if issubclass(base, Proxy | Exception)]
                thing = proxy_class(content["name"], bases, content["methods"], self._use)
                self._adopt(number, thing, is_watched=False)
            else:
                owner = kind.rpartition("#")[2]
                made: Any = CONTAINERS.get(kind) or self.classes.get(kind)
                made = made or self._create(int(owner), changed)
                if not (owner == kind or isinstance(made, ProxyClass)):
                    raise TypeError(f"{kind} is not a class of the other side")
                new = made.__new__ if issubclass(made, (Exception, *CONTAINERS.values())) else None
                self._adopt(number, (new or object.__new__)(made), is_watched=owner == kind)
        return self.objects[number]

    def _fill(self, thing: Any, kind: str, content: Any) -> None:
        if kind in CONTAINERS:
            items = [self._decode(item) for item in content]
            thing.clear()
            if kind in ("list", "deque"):
                thing.extend(items)
            else:
                thing.update(dict(items) if kind == "dict" else items)
            return
        if isinstance(thing, Proxy):
            vars(thing).clear()
        for name, value in content.items():
            try:
                if name[:2] != "__":
                    _assign(thing, name, self._decode(value) if type(value) is list else value)
            except AttributeError:
                continue  # the student added it, and it has no slot on this side

    def _mirror(self, kind: type) -> tuple[str, list[str]] | None:
        """The container or given class that `kind` is or derives from, and its slots."""
        if kind not in self._mirrors:
            self._mirrors[kind] = None
            for name, shared in (CONTAINERS | self.classes).items():
                if issubclass(kind, shared) and not self._stays(kind):
                    slots = [s for base in shared.__mro__ for s in vars(base).get("__slots__", ())]
                    slots += ["args"] * issubclass(shared, Exception)
                    self._mirrors[kind] = name, [s for s in slots if not s.startswith("__")]
        return self._mirrors[kind]

    def _stays(self, kind: type) -> bool:
        """A class that students write keeps its methods, even if it derives from `list`."""
        return any(base.__name__ in (self._own or ()) for base in kind.__mro__)

    def _record(self, thing: Any, is_watched: bool) -> Record:
        kind = type(thing)
        if is_watched and (mirror := self._mirrors.get(kind) or self._mirror(kind)):
            name, slots = mirror
            if name in CONTAINERS:
                return [name, self._items(thing)]
            fields = {}
            for field in (*slots, *thing.__dict__) if hasattr(thing, "__dict__") else slots:
                fields[field] = self._encode(getattr(thing, field, _NOTHING))
            return [name, fields]
        if isinstance(thing, type):
            bases = [
                self._encode_class(base, as_base=True)
                for base in thing.__bases__
                if base is not object
            ]
            name = plain_text(thing.__name__, 80)
            return ["class", {"name": name, "bases": bases, "methods": methods_of(thing)}]
        fields = fields_of(thing) if is_watched and self._own is not None else {}
        # A container would be sent whole after every call. It is asked for when it is needed.
        fields = {name: self._encode(value) for name, value in fields.items() if _is_light(value)}
        if isinstance(thing, Exception):
            fields["args"] = self._encode(thing.args)
        owner = self._lend(kind, is_watched=False)[1]
        return [f"{plain_text(kind.__name__, 80)}#{owner}", fields]

    def _items(self, thing: Any) -> list[Any]:
        whole = thing.items() if isinstance(thing, dict) else thing
        items = [self._encode(item) for item, _ in zip(whole, range(MOST_ITEMS), strict=False)]
        # The order of a set differs from run to run.
        return sorted(items, key=repr) if isinstance(thing, set) else items

    def _encode(self, value: Any, depth: int = 0, is_shown: bool = False) -> Any:
        kind = type(value)
        if value is None or kind is bool or (kind is int and abs(value) < _MOST_NUMBER):
            return value
        if kind is str and value.isascii():
            return value[:_MOST_TEXT]
        if (number := self._numbers.get(id(value))) is not None:
            return ["ref", number]
        if value is NotImplemented:
            return ["not implemented", None]
        if issubclass(kind, (Opaque, Proxy, ProxyClass)) or len(self.objects) > MOST_OBJECTS:
            return ["other", value.description if kind is Opaque else _in_words(value)]
        if issubclass(kind, type):
            return self._encode_class(value)
        if mirror := self._mirror(kind):
            is_needed = is_shown or mirror[0] in CONTAINERS
            return self._lend(value, is_watched=is_needed or self._room > 0)
        if not self._stays(kind) and (plain := self._encode_plain(value, depth)) is not None:
            return plain
        is_own = not values.is_standard(kind)
        return self._lend(value, is_own and (self._room > 0 or issubclass(kind, Exception)))

    def _encode_plain(self, value: Any, depth: int) -> Any:
        """None for what is not copied."""
        kind = type(value)
        if issubclass(kind, str):
            return plain_text(str.__str__(value))
        if issubclass(kind, float) and isfinite(value):
            return float(value)
        if issubclass(kind, int) and abs(value) < _MOST_NUMBER:
            return int(value)
        if issubclass(kind, tuple):
            names = list(getattr(kind, "_fields", ()))
            tag, parts = "named tuple" if names else "tuple", value
            parts = (kind.__name__, " ".join(names), *parts) if names else parts
        elif issubclass(kind, Exception) and values.is_named(kind):
            tag, parts = "exception", (kind, *value.args)
        elif (parts := values.parts_of(value)) is not None:
            tag = values.full_name(kind)
        else:
            return ["other", "a number out of all range"] if issubclass(kind, int) else None
        if depth > _MOST_DEPTH or len(parts) > MOST_ITEMS:
            return ["other", _in_words(value)]
        return [tag, [self._encode(part, depth + 1, is_shown=not depth) for part in parts]]

    def _encode_class(self, kind: type, as_base: bool = False) -> list[Any]:
        is_shared = not as_base or issubclass(kind, Exception)
        if is_shared and self.classes.get(kind.__name__) is kind:
            return ["given class", kind.__name__]
        if is_shared and values.is_named(kind):
            return ["named class", values.full_name(kind)]
        return self._lend(kind, is_watched=False)

    def _lend(self, thing: object, is_watched: bool) -> list[Any]:
        if id(thing) not in self._numbers:
            self._room -= is_watched
            self._pending.append(self._next_number)
            self._adopt(self._next_number, thing, is_watched)
        return ["ref", self._numbers[id(thing)]]

    def _decode(self, value: Any) -> Any:
        if type(value) is not list:
            return value
        tag, content = value
        if tag == "ref":
            return self.objects[content]
        if tag == "not implemented":
            return NotImplemented
        if tag == "given class":
            return self.classes[content]
        if tag == "named class":
            return values.named_class(content)
        if tag == "other":
            return Opaque(str(content)[:200])
        parts = tuple(map(self._decode, content))
        if tag == "tuple":
            return parts
        if tag == "named tuple":
            return namedtuple(parts[0], parts[1], rename=True)(*parts[2:])
        if tag == "exception":
            if not issubclass(parts[0], Exception):
                raise TypeError("not an exception")
            return parts[0].__new__(*parts)
        return values.from_parts(tag, parts)


def _is_light(value: object) -> bool:
    kind = type(value)
    if kind is tuple:
        return len(value) <= 20 and all(type(item) in _SCALARS for item in value)  # type: ignore[arg-type,attr-defined]
    is_container = issubclass(kind, (tuple, *CONTAINERS.values()))
    return kind in _SCALARS or not (is_container or values.is_standard(kind))


def _in_words(value: object) -> str:
    return f"<a {type(value).__name__[:60]}>"
