"""An object that lives on the other side. Using it sends an operation there.

The grader has proxies of the student's objects. A worker has proxies of what a check hands in,
such as a lambda.
"""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any

Use = Callable[[str, str, tuple[Any, ...], dict[str, Any]], Any]
"""Does an operation on the other side. It takes a label such as `Stack.push` first."""

_ARITHMETIC = "add sub mul matmul truediv floordiv mod divmod pow lshift rshift and or xor"
_OTHERS = """eq ne lt le gt ge hash bool str repr format bytes len iter next reversed contains
getitem setitem delitem call enter exit neg pos abs invert int float complex index round trunc
floor ceil"""
SPECIAL_METHODS = frozenset(
    [f"__{name}__" for name in _OTHERS.split()]
    + [f"__{side}{name}__" for name in _ARITHMETIC.split() for side in ("", "r", "i")]
)
# The module of each function that is an operation.
_OPERATIONS = {
    **dict.fromkeys(("getattr", "setattr", "delattr", "iter"), "builtins"),
    **dict.fromkeys(("copy", "deepcopy"), "copy"),
    "getitem": "operator",
}


def perform(operation: str, arguments: list[Any], keywords: dict[str, Any]) -> Any:
    """`operation` is `.method`, `call`, or a function. The first argument is its target."""
    target, *rest = arguments
    if operation[0] == ".":
        return getattr(target, operation[1:])(*rest, **keywords)
    if operation == "call":
        return target(*rest, **keywords)
    return getattr(import_module(_OPERATIONS[operation]), operation)(target, *rest)


def methods_of(kind: type) -> list[str]:
    """Those that the class itself defines, and that a proxy passes on."""
    return [
        name
        for name, member in vars(kind).items()
        if _is_passed_on(name) and member is not None and not isinstance(member, type)
        if callable(member) or isinstance(member, classmethod) or name in SPECIAL_METHODS
    ]


def _is_passed_on(name: str) -> bool:
    return name in SPECIAL_METHODS or not name.startswith("__")


def _use(target: Any, operation: str, name: str, /, *arguments: Any, **keywords: Any) -> Any:
    kind: Any = target if isinstance(target, type) else type(target)
    if kind.__use__ is None:
        raise AttributeError(f"this is only a picture of a {kind.__name__}")
    label = name if "." in name else f"{kind.__name__}.{name}"
    return kind.__use__(label, operation, (target, *arguments), keywords)


class ProxyClass(type):
    __use__: Use | None

    def __call__(cls, /, *arguments: Any, **keywords: Any) -> Any:
        return _use(cls, "call", "__init__", *arguments, **keywords)

    def __getattr__(cls, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return _use(cls, "getattr", name, name)

    def __setattr__(cls, name: str, value: object) -> None:
        _use(cls, "setattr", name, name, value)

    # For an Enum.
    def __getitem__(cls, key: object) -> Any:
        return _use(cls, "getitem", "__getitem__", key)

    def __iter__(cls) -> Any:
        return _use(cls, "iter", "__iter__")


class Proxy(metaclass=ProxyClass):
    """Its `__dict__` holds the fields that came with the last reply. The rest is asked for."""

    __use__ = None

    def __getattribute__(self, name: str) -> Any:
        use = type(self).__use__
        if use is not None and name in object.__getattribute__(self, "__dict__"):
            use(name, "count", (), {})  # or a check could walk round a ring for ever
        return object.__getattribute__(self, name)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return _use(self, "getattr", name, name)

    def __setattr__(self, name: str, value: object) -> None:
        if name.startswith("__"):  # an exception's traceback and notes
            object.__setattr__(self, name, value)
        else:
            _use(self, "setattr", name, name, value)

    def __delattr__(self, name: str) -> None:
        _use(self, "delattr", name, name)

    def __copy__(self) -> Any:
        return _use(self, "copy", "__copy__")

    def __deepcopy__(self, _: object) -> Any:
        return _use(self, "deepcopy", "__deepcopy__")

    def __repr__(self) -> str:
        return f"<{type(self).__name__} object>"


class _Method:
    def __init__(self, owner: str, name: str) -> None:
        self._operation, self._label = f".{name}", f"{owner}.{name}"

    def __get__(self, instance: object, kind: type) -> Callable[..., Any]:
        return partial(_use, kind if instance is None else instance, self._operation, self._label)


def proxy_class(name: str, bases: list[type], methods: list[str], use: Use | None) -> type:
    """Without `use`, its objects only hold their fields."""
    members: dict[str, Any] = {"__use__": staticmethod(use) if use else None}
    if use is not None:
        members |= {method: _Method(name, method) for method in methods if _is_passed_on(method)}
    if not any(issubclass(base, Proxy) for base in bases):
        bases = [Proxy, *bases]
    return ProxyClass(name, tuple(bases), members)
