"""Objects as plain data."""

import dataclasses
from base64 import b64encode
from enum import Enum
from typing import Any


class Raw(bytes):
    """JSON that has not been decoded."""


def to_builtins(value: Any) -> Any:
    if isinstance(value, Enum):
        return to_builtins(value.value)
    if value is None or isinstance(value, str | int | float | Raw):
        return value
    if isinstance(value, list | set | frozenset):
        return [to_builtins(item) for item in value]
    if isinstance(value, tuple):
        return tuple(to_builtins(item) for item in value)
    if isinstance(value, dict):
        return {to_builtins(key): to_builtins(item) for key, item in value.items()}
    if isinstance(value, bytes | bytearray):
        return b64encode(value).decode()
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        omits = getattr(value, "__options__", {}).get("omit_defaults")
        return {
            field.name: to_builtins(getattr(value, field.name))
            for field in dataclasses.fields(value)
            if not (omits and _is_default(getattr(value, field.name), field))
        }
    raise TypeError(f"Encoding objects of type {type(value).__name__} is unsupported")


def _is_default(value: Any, field: Any) -> bool:
    return value is field.default or (type(value) is field.default_factory and not value)
