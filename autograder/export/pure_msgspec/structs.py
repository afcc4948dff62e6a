"""`Struct`, as a dataclass."""

import dataclasses
import inspect
from dataclasses import replace as replace
from typing import Any, ClassVar


class Struct:
    __options__: ClassVar[dict[str, bool]] = {
        "frozen": False,
        "eq": True,
        "dict": False,
        "forbid_unknown_fields": False,
        "omit_defaults": False,
    }
    __dataclass_fields__: ClassVar[dict[str, Any]]

    def __init_subclass__(cls, kw_only: bool = False, **options: bool) -> None:
        if unknown := options.keys() - cls.__options__.keys():
            raise TypeError(f"the kit's msgspec has no Struct option {min(unknown)!r}")
        super().__init_subclass__()
        cls.__options__ = options = cls.__options__ | options
        for name in inspect.get_annotations(cls):
            if isinstance(default := vars(cls).get(name), list | dict | set) and not default:
                setattr(cls, name, dataclasses.field(default_factory=type(default)))
        dataclasses.dataclass(frozen=options["frozen"], eq=options["eq"], kw_only=kw_only)(cls)


def asdict(struct: Any) -> dict[str, Any]:
    return {field.name: getattr(struct, field.name) for field in dataclasses.fields(struct)}
