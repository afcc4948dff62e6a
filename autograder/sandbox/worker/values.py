"""The standard library's plain values that JSON lacks. Each crosses as its type and its parts."""

import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from operator import attrgetter
from typing import Any

MOST_ITEMS = 100_000
_MOST_BITS = 14_000  # Python refuses to print a longer number

_Parts = Callable[[Any], Sequence[Any]]
_ends = attrgetter("start", "stop", "step")


def _as_text(value: object) -> list[str]:
    return [str(value)]


# By module and name, so that neither side imports a module that it does not need.
_TYPES: dict[str, tuple[_Parts, Callable[..., Any]]] = {
    "builtins.int": (lambda number: [hex(number)], lambda kind, text: kind(text, 16)),
    "builtins.float": (_as_text, type.__call__),
    "builtins.complex": (attrgetter("real", "imag"), type.__call__),
    "builtins.bytes": (lambda data: [data.hex()], lambda kind, text: kind.fromhex(text)),
    "builtins.frozenset": (lambda items: [tuple(items)], type.__call__),
    "builtins.range": (_ends, type.__call__),
    "builtins.slice": (_ends, type.__call__),
    "decimal.Decimal": (_as_text, type.__call__),
    "fractions.Fraction": (attrgetter("numerator", "denominator"), lambda kind, a, b: kind(a, b)),
    "datetime.timedelta": (attrgetter("days", "seconds", "microseconds"), type.__call__),
    **dict.fromkeys(
        ("datetime.date", "datetime.time", "datetime.datetime"),
        (_as_text, lambda kind, text: kind.fromisoformat(text)),
    ),
}
_NAMED = (object, bool, int, float, complex, str, bytes, list, tuple, dict, set, frozenset)


def full_name(kind: type) -> str:
    return f"{kind.__module__}.{kind.__name__}"


def is_standard(kind: type) -> bool:
    """Whether the class is one of the standard library's."""
    return str(kind.__module__).partition(".")[0] in sys.stdlib_module_names


def is_named(kind: type) -> bool:
    """Whether both sides know the class by its name. None of these can reach a file."""
    # An exception of unittest's could end a check without failing it.
    is_error = issubclass(kind, Exception) and not str(kind.__module__).startswith("unittest")
    return kind in _NAMED or (is_error and is_standard(kind))


def named_class(name: str) -> type:
    module, _, own_name = name.rpartition(".")
    kind = getattr(sys.modules.get(module), own_name, None)
    # A check cannot expect an exception from a module that it has not imported.
    return kind if isinstance(kind, type) and is_named(kind) else Exception


def parts_of(value: Any) -> Sequence[Any] | None:
    """None if the value is not of these types, or is too large."""
    entry = _TYPES.get(full_name(type(value)))
    return entry[0](value) if entry and _fits(value) else None


def from_parts(name: str, parts: Sequence[Any]) -> Any:
    build = _TYPES[name][1]
    module, _, own_name = name.rpartition(".")
    value = build(getattr(import_module(module), own_name), *parts)
    if not _fits(value):
        raise ValueError(f"this {own_name} is too large")
    return value


def _fits(value: Any) -> bool:
    if isinstance(value, int):
        return value.bit_length() <= _MOST_BITS
    if isinstance(value, range):
        return not value[MOST_ITEMS:]
    return not isinstance(value, bytes | frozenset) or len(value) <= MOST_ITEMS // 2
