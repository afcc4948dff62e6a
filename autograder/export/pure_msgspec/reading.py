"""Plain data as objects of a given type. Each type gets a reader, which is built once."""

import dataclasses
import json
import operator
import re
from collections.abc import Callable, Iterable
from functools import cache
from itertools import repeat
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from .structs import Struct
from .writing import Raw

Reader = Callable[[Any], Any]

_KINDS = {NoneType: "null", dict: "object"} | dict.fromkeys((list, tuple, set, frozenset), "array")
_CONSTRAINTS: dict[str, tuple[str, Callable[[Any, Any], object]]] = {
    "gt": (">", operator.gt),
    "ge": (">=", operator.ge),
    "lt": ("<", operator.lt),
    "le": ("<=", operator.le),
    "pattern": ("matching regex", lambda value, pattern: re.search(pattern, value)),
    "min_length": ("of length >=", lambda value, least: len(value) >= least),
    "max_length": ("of length <=", lambda value, most: len(value) <= most),
}


class DecodeError(ValueError):
    pass


class ValidationError(DecodeError):
    path = ""

    def __str__(self) -> str:
        return super().__str__() + f" - at `${self.path}`" * bool(self.path)


class Meta:
    def __init__(self, **limits: object) -> None:
        self.constraints = [(*_CONSTRAINTS[name], limit) for name, limit in limits.items()]


def convert(value: Any, type: Any) -> Any:
    return _reader(type)(value)


@cache
def _reader(wanted: Any) -> Reader:
    """Chooses by the kind of the value, as msgspec does in a union."""
    if wanted is Any:
        return _same
    if wanted is Raw:
        return lambda value: Raw(json.dumps(value).encode())
    choices = _choices(wanted)
    expected = " | ".join(dict.fromkeys(map(_kind, choices)))
    if float in choices:
        choices.setdefault(int, choices[float])

    def read(value: Any) -> Any:
        if (chosen := choices.get(type(value))) is None:
            raise ValidationError(f"Expected `{expected}`, got `{_kind(type(value))}`")
        return value if chosen is _same else chosen(value)

    return read


def _choices(wanted: Any) -> dict[type, Reader]:
    """A reader for each type of value that can stand for `wanted`."""
    origin, parts = get_origin(wanted) or wanted, get_args(wanted)
    if origin in (Union, UnionType):
        return {kind: read for part in parts for kind, read in _choices(part).items()}
    if origin is Annotated:
        return {kind: _constrained(read, parts[1]) for kind, read in _choices(parts[0]).items()}
    if origin is Literal:
        return dict.fromkeys(map(type, parts), _one_of(parts))
    if origin in (NoneType, bool, int, str):
        return {origin: _same}
    if origin is float:
        return {float: float}
    if origin in (list, tuple, set, frozenset):
        return dict.fromkeys((list, tuple, set, frozenset), _array(origin, parts or (Any, ...)))
    if origin is dict:
        return {dict: _mapping(*parts or (Any, Any))}
    if isinstance(origin, type) and issubclass(origin, Struct):
        return {dict: lambda value: _struct(origin, value), origin: _same}
    raise TypeError(f"the kit's msgspec cannot read the type {wanted}")


def _same(value: Any) -> Any:
    return value


def _kind(of: type) -> str:
    return "object" if issubclass(of, Struct) else _KINDS.get(of, of.__name__)


def _constrained(inner: Reader, meta: Meta) -> Reader:
    def read(value: Any) -> Any:
        value = inner(value)
        for words, holds, limit in meta.constraints:
            if not holds(value, limit):
                raise ValidationError(f"Expected `{_kind(type(value))}` {words} {limit!r}")
        return value

    return read


def _one_of(allowed: tuple[Any, ...]) -> Reader:
    def read(value: Any) -> Any:
        if value not in allowed:
            raise ValidationError(f"Invalid enum value {value!r}")
        return value

    return read


def _array(container: Any, parts: tuple[Any, ...]) -> Reader:
    readers = [_reader(part) for part in parts if part is not ...]
    is_fixed = container is tuple and ... not in parts

    def read(value: Any) -> Any:
        if is_fixed and len(value) != len(readers):
            raise ValidationError(f"Expected `array` of length {len(readers)}, got {len(value)}")
        return container(_each(readers if is_fixed else repeat(readers[0]), value, "[{}]".format))

    return container if readers == [_same] and not is_fixed else read


def _mapping(key_type: Any, item_type: Any) -> Reader:
    # JSON writes every key as a string.
    read_key, read_item = (
        _whole_number if key_type is int else _reader(key_type),
        _reader(item_type),
    )

    def read(value: Any) -> Any:
        items = _each(repeat(read_item), value.values(), lambda _: "[...]")
        return dict(zip(map(read_key, value), items, strict=True))

    return read


def _whole_number(key: Any) -> int:
    try:
        return int(key)
    except ValueError:
        raise ValidationError("Expected `int`, got `str`") from None


def _struct(cls: Any, value: dict[str, Any]) -> Any:
    readers, required = _fields(cls)
    names = [name for name in value if name in readers]
    if cls.__options__["forbid_unknown_fields"] and (unknown := value.keys() - names):
        raise ValidationError(f"Object contains unknown field `{min(unknown)}`")
    items = _each(map(readers.__getitem__, names), map(value.get, names), lambda n: f".{names[n]}")
    if missing := [name for name in required if name not in value]:
        raise ValidationError(f"Object missing required field `{missing[0]}`")
    return cls(**dict(zip(names, items, strict=True)))


@cache
def _fields(cls: Any) -> tuple[dict[str, Reader], list[str]]:
    types, fields = get_type_hints(cls, include_extras=True), dataclasses.fields(cls)
    required = [f.name for f in fields if f.default is f.default_factory is dataclasses.MISSING]
    return {field.name: _reader(types[field.name]) for field in fields}, required


def _each(readers: Iterable[Reader], values: Iterable[Any], step: Callable[[int], str]) -> Any:
    """`step` gives the part of an error's path for the value with that index."""
    done = []
    try:
        for read, value in zip(readers, values, strict=False):
            done.append(read(value))
    except ValidationError as error:
        error.path = step(len(done)) + error.path
        raise
    return done
