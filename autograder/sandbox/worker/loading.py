"""Turning the compiled program that the grader sent into a fresh module."""

import os
import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from types import CodeType, FrameType, ModuleType
from typing import Any


class LoadedProgram:
    """See `autograder.submission.program.bundle` for what `bundle` holds."""

    def __init__(self, bundle: dict[str, Any]) -> None:
        self.file: str = bundle["file"]
        self.own_files = {self.file, *(f"{name}.py" for name in bundle["siblings"])}
        self.namespace: dict[str, Any] = {}
        self.classes: dict[str, type] = {}
        self.links: dict[type, list[str]] = {}
        self.code: list[CodeType] = [code for _, code in bundle["statements"]]
        self.code += bundle["siblings"].values()
        self._bundle = bundle
        self._path = os.path.abspath(self.file)
        self._given_lines: frozenset[int] = bundle["given_lines"]
        sys.meta_path[:] = [each for each in sys.meta_path if not isinstance(each, LoadedProgram)]
        # Last, so that the standard library wins over a student's file of the same name.
        sys.meta_path.append(self)

    def load(self, run: Callable[[int, CodeType, dict[str, Any]], BaseException | None]) -> None:
        """Pass each top-level statement to `run`, so that one bad one spoils no other."""
        for name in self._bundle["siblings"].keys() - sys.stdlib_module_names:
            sys.modules.pop(name, None)
        module = self._new_module(self.file.removesuffix(".py"))
        self.namespace = vars(module)
        stand_ins = self._stand_ins()
        too_early = []
        for line, code in self._bundle["statements"]:
            if isinstance(run(line, code, self.namespace), NameError):
                too_early.append((line, code))
            for name in self._bundle["replaced"]:
                self.namespace[name] = stand_ins[name]
        for line, code in too_early:  # as in a notebook whose cells are out of order
            run(line, code, self.namespace)
        for name in self._bundle["shared"]:
            stand_ins[name] = self.namespace.get(name)
        found = {name: self.namespace.get(name) for name in self._bundle["classes"]}
        self.classes = {name: kind for name, kind in found.items() if isinstance(kind, type)}
        links = self._bundle["links"]
        self.links = {kind: links[name] for name, kind in self.classes.items() if name in links}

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
        if not self._bundle["reference"]:
            return {}
        namespace = vars(self._new_module("__reference__"))
        for code in self._bundle["reference"]:
            exec(code, namespace)
        return namespace

    def _new_module(self, name: str) -> ModuleType:
        module = sys.modules[name] = ModuleType(name)
        module.__file__ = self._path
        return module

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in self._bundle["siblings"] else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return self._new_module(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        exec(self._bundle["siblings"][module.__name__], vars(module))
