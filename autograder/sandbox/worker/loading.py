"""Turning the compiled program that the grader sent into a fresh module."""

import os
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import CodeType, FrameType, ModuleType
from typing import Any

GRAFT = "__graft__"
"""The metaclass of a method that is compiled on its own."""


class LoadedProgram:
    """See `autograder.submission.program.bundle` for what `bundle` holds."""

    def __init__(self, bundle: dict[str, Any]) -> None:
        names = [bundle["file"], *(f"{name}.py" for name in bundle["siblings"])]
        self.own_files: dict[str, str] = {bundle.get("paths", {}).get(n, n): n for n in names}
        """The name of each file, by the one in its code. Under a debugger that is a real path."""
        self.file = next(iter(self.own_files))
        self.namespace: dict[str, Any] = {}
        self.classes: dict[str, type] = {}
        self.links: dict[type, list[str]] = {}
        self.mentions_setattr: bool = bundle["mentions_setattr"]
        self.own_classes: frozenset[str] = bundle["own_classes"]
        self._bundle = bundle
        self._path = os.path.abspath(bundle["file"])
        self._given_lines: frozenset[int] = bundle["given_lines"]
        sys.meta_path[:] = [each for each in sys.meta_path if not isinstance(each, LoadedProgram)]
        # Last, so that the standard library wins over a student's file of the same name.
        sys.meta_path.append(self)

    def load(self, run: Callable[[int, CodeType, dict[str, Any]], BaseException | None]) -> None:
        """Pass each top-level statement to `run`, so that one bad one spoils no other."""
        module = self._new_module(self._bundle["file"].removesuffix(".py"))
        self.namespace = vars(module)
        stand_ins = self._stand_ins()
        for name in self._bundle["siblings"].keys() - sys.stdlib_module_names:
            sys.modules.pop(name, None)
        too_early = []
        for line, code in self._bundle["statements"]:
            if isinstance(run(line, code, self.namespace), NameError):
                too_early.append((line, code))
            for name in self._bundle["replaced"]:
                self.namespace[name] = stand_ins[name]
        for line, code in too_early:  # as in a notebook whose cells are out of order
            run(line, code, self.namespace)
        for name in self._bundle["modules"]:
            run(0, compile(f"import {name}", "<given>", "exec"), {})
        for name in self._bundle["replaced"]:
            for home in self._homes():
                home.update({name: stand_ins[name]} if name in home else {})
        for name in self._bundle["shared"]:
            stand_ins[name] = self._home(name).get(name)
        for code, replaces in self._bundle["methods"]:
            exec(code, stand_ins, {GRAFT: partial(self._graft, replaces)})
        for alias in self._bundle["aliases"]:
            run(0, alias, self.namespace)
        self.classes = self._classes(self._bundle["classes"])
        links = self._bundle["links"]
        self.links = {kind: links[name] for name, kind in self._classes(links).items()}

    def find(self, name: str, module: str = "") -> Any:
        """A function, `Class.method` or any other global, of this module or else of any."""
        head, _, member = name.partition(".")
        home = vars(import_module(module)) if module else self._home(head)
        if head not in home:
            raise NameError(f"name {head!r} is not defined")
        return getattr(home[head], member) if member else home[head]

    def function_names(self) -> list[str]:
        """With the methods, inherited ones too, of the classes that students write."""
        functions = [name for name, value in self.namespace.items() if callable(value)]
        return functions + [
            f"{name}.{member}"
            for name, kind in self._classes(self.own_classes).items()
            for base in kind.__mro__[:-1]
            for member in vars(base)
        ]

    def _homes(self) -> list[dict[str, Any]]:
        modules = [sys.modules[name] for name in self._bundle["modules"] if name in sys.modules]
        return [self.namespace, *map(vars, modules)]

    def _home(self, name: str) -> dict[str, Any]:
        """The main file's globals, unless only another file of the assignment has this name."""
        return next((home for home in self._homes() if name in home), self.namespace)

    def _classes(self, names: Iterable[str]) -> dict[str, type]:
        found = {name: self._home(name).get(name) for name in sorted(names)}
        return {name: kind for name, kind in found.items() if isinstance(kind, type)}

    def _graft(self, replaces: bool, name: str, _: object, members: dict[str, Any]) -> object:
        """Acts as a metaclass, to put the reference's method into the student's class."""
        kind = self._home(name).get(name)
        if "__classcell__" in members:  # for super()
            members["__classcell__"].cell_contents = kind
        for method, member in members.items() if isinstance(kind, type) else ():
            if hasattr(member, "__get__") and (replaces or not hasattr(kind, method)):
                setattr(kind, method, member)
        return kind

    def is_own(self, file: str, line: int) -> bool:
        """Whether the student wrote this line of the main file, and it was not given."""
        return file == self.file and line not in self._given_lines

    def line_of(self, frame: FrameType | None) -> int | None:
        while frame is not None:
            line = frame.f_lineno
            if frame.f_code.co_filename == self.file and line not in self._given_lines:
                return line
            frame = frame.f_back
        return None

    def _stand_ins(self) -> dict[str, Any]:
        """The reference functions that replace wrong ones, in a namespace of their own."""
        if not self._bundle["shared"]:
            return {}
        namespace = vars(self._new_module("__reference__"))
        for code in self._bundle["reference"]:
            with suppress(Exception):  # it may need a class or a module of the student's
                exec(code, namespace)
        return namespace

    def _new_module(self, name: str) -> ModuleType:
        module = sys.modules[name] = ModuleType(name)
        module.__file__ = self._path
        return module

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        modules = self._bundle["siblings"]
        is_package = any(other.startswith(f"{name}.") for other in modules)
        return ModuleSpec(name, self, is_package=is_package) if name in modules else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return self._new_module(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        exec(self._bundle["siblings"][module.__name__], vars(module))
