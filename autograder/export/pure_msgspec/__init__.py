"""The part of msgspec that a kit's engine uses, in pure Python. A kit has it as `msgspec`.

The real one is compiled, so no one copy of it runs on every student's computer. Any name, option
or type that is missing here raises an error.
"""

from dataclasses import field

from . import json, structs, toml
from .reading import DecodeError, Meta, ValidationError, convert
from .structs import Struct
from .writing import Raw, to_builtins

__all__ = [
    "DecodeError",
    "Meta",
    "Raw",
    "Struct",
    "ValidationError",
    "convert",
    "field",
    "json",
    "structs",
    "to_builtins",
    "toml",
]
