"""`from stack import Stack` in a check.

Checks are imported once, before there is any student. So an imported name is a Deferred, and so is
all that is made from it then. While a check runs, each one stands for that student's own object.
"""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, NamedTuple, NoReturn

from autograder.course.given import given_module
from autograder.course.layout import Assignment
from autograder.errors import CourseError

if TYPE_CHECKING:
    from autograder.checks.caller import Caller

Global = tuple[dict[str, Any], str, Any]
"""A namespace of the checks, a name in it, and its value, which is or holds a Deferred."""


class _Running(NamedTuple):
    caller: "Caller"
    globals: list[Global]
    made: dict[int, Any]


_running: ContextVar[_Running | None] = ContextVar("running", default=None)


class Deferred:
    def __init__(self, make: Callable[[], Any]) -> None:
        self._make = make

    def _value(self) -> Any:
        running = _running.get()
        if running is None:
            raise CourseError("the student's code can be used in this way only inside a test")
        if id(self) not in running.made:
            running.made[id(self)] = self._make()
        return running.made[id(self)]

    def __getattr__(self, name: str) -> Any:
        if name.startswith(("_", "pytest")):  # pytest looks at every global
            raise AttributeError(name)
        return _now_or_later(lambda: getattr(self._value(), name))

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        return _now_or_later(lambda: self._value()(*resolved(arguments), **resolved(keywords)))

    def __get__(self, *_: object) -> Any:
        return self._value() if _running.get() else self

    def __mro_entries__(self, _: object) -> NoReturn:
        raise CourseError("a class of the tests cannot derive from the student's class")


def _now_or_later(make: Callable[[], Any]) -> Any:
    return make() if _running.get() else Deferred(make)


class StudentModule(ModuleType):
    """What a check gets when it imports a file of the assignment."""

    def __init__(self, name: str, assignment: Assignment) -> None:
        super().__init__(name)
        vars(self)["__assignment__"] = assignment

    def __getattr__(self, name: str) -> Any:
        if name == "__all__":
            assignment = vars(self)["__assignment__"]
            names = [*vars(given_module(assignment)), *assignment.rubric]
            return [name.partition(".")[0] for name in names if name[0] != "_"]
        if name.startswith(("__", "pytest", "_pytest", "_fixture")):
            raise AttributeError(name)
        return _now_or_later(lambda: self._look_up(name))

    def __setattr__(self, name: str, _: object = None) -> NoReturn:
        raise CourseError(f"a test cannot replace {self.__name__}.{name} in the student's program")

    __delattr__ = __setattr__  # with which `mock.patch` tidies up

    def _look_up(self, name: str) -> Any:
        running = _running.get()
        assert running is not None
        return running.caller.use(name, "import", (name, self.__name__), {})


def modules_in(folder: Path) -> dict[str, ModuleType]:
    """Those that have been imported from there."""
    start = f"{folder}{os.sep}"
    return {
        name: module
        for name, module in sys.modules.copy().items()
        if str(getattr(module, "__dict__", {}).get("__file__")).startswith(start)
    }


def deferred_globals(checks: Path) -> list[Global]:
    namespaces = [vars(module) for module in modules_in(checks).values()]
    return [
        (namespace, name, value)
        for namespace in namespaces
        for name, value in namespace.items()
        if name != "__builtins__" and _holds(value)
    ]


def resolved(value: Any) -> Any:
    """With the running student's objects in place of every Deferred."""
    running = _running.get()
    if not (running and _holds(value)):
        return value
    if isinstance(value, Deferred):
        return value._value()
    return type(value)(map(resolved, value.items() if isinstance(value, dict) else value))


def _holds(value: Any, depth: int = 0) -> bool:
    if type(value) in (list, tuple, dict) and depth < 6:
        items = value.items() if type(value) is dict else value
        return any(_holds(item, depth + 1) for item in items)
    return type(value) is Deferred


@contextmanager
def running(caller: "Caller", names: list[Global] | None = None) -> Iterator[None]:
    """Let the checks' imports mean this program. By default, those of the check that is running."""
    outer = _running.get()
    names = outer.globals if names is None and outer else names or []
    earlier = [(namespace, name, namespace[name]) for namespace, name, _ in names]
    token = _running.set(_Running(caller, names, {}))
    try:
        for namespace, name, value in names:
            namespace[name] = value
            with suppress(Exception):  # it fails again in a check that needs it
                namespace[name] = resolved(value)
        if names:
            caller.begin_the_check()
        yield
    finally:
        _running.reset(token)
        for namespace, name, value in earlier:
            namespace[name] = value
