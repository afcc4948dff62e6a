"""TOML."""

import sys
from typing import Any

from .reading import DecodeError, convert

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib


def decode(data: bytes | str, *, type: Any = Any) -> Any:
    try:
        table = tomllib.loads(data if isinstance(data, str) else data.decode())
    except tomllib.TOMLDecodeError as error:
        raise DecodeError(str(error)) from error
    return convert(table, type)
