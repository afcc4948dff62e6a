"""JSON. `encode` gives msgspec's very bytes, because recordings are found by their digest."""

import json
import math
from decimal import Decimal
from typing import Any

from .reading import DecodeError, convert
from .writing import Raw, to_builtins

_dumps = json.JSONEncoder(ensure_ascii=False).encode


class Decoder:
    def __init__(self, type: Any = Any) -> None:
        self._type = type

    def decode(self, data: bytes | str) -> Any:
        return decode(data, type=self._type)


def decode(data: bytes | str, *, type: Any = Any) -> Any:
    try:
        value = json.loads(data if isinstance(data, str) else data.decode(), parse_constant=_refuse)
    except ValueError as error:
        raise DecodeError(f"JSON is malformed: {error}") from error
    return convert(value, type)


def encode(value: Any) -> bytes:
    return _text(to_builtins(value)).encode()


def _refuse(word: str) -> None:
    raise ValueError(f"{word} is not a number")


def _text(value: Any) -> str:
    if isinstance(value, list | tuple):
        return f"[{','.join(map(_text, value))}]"
    if isinstance(value, dict):
        return f"{{{','.join(f'{_key(key)}:{_text(item)}' for key, item in value.items())}}}"
    if isinstance(value, float):
        return _float(value)
    return value.decode() if isinstance(value, Raw) else _dumps(value)


def _key(key: Any) -> str:
    if type(key) not in (str, int, float):
        raise TypeError("Only dicts with str-like or number-like keys are supported")
    return _dumps(key if isinstance(key, str) else _text(key))


def _float(value: float) -> str:
    if not math.isfinite(value):
        return "null"
    digits, _, exponent = repr(value).partition("e")
    if exponent == "-05":
        return f"{Decimal(repr(value)):f}"
    return f"{digits}e{int(exponent)}" if exponent else digits
