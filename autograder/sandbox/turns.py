"""Letting a program and the grader take turns in one process, each with its own global state."""

import builtins
import logging
import os
import random
import signal
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import cache
from typing import Any

from autograder.sandbox.worker.standins import StandIns
from autograder.sandbox.worker.world import GENERATOR

_CHANCE = (random, random.Random, GENERATOR)
_OWNERS = (builtins, sys, os, time, *_CHANCE, logging.root, logging.root.manager)
_ALSO_SHARED = ("__main__", "_sysconfigdata", "pydev", "debugpy", "pyodide")
_ABSENT = object()
_get_chance, _set_chance = random.getstate, random.setstate


class ProgramState:
    """What a program has changed. It holds only while the program has its turn."""

    def __init__(self, stand_ins: StandIns, folder: str, on_ctrl_c: Callable[..., Any]) -> None:
        self._stand_ins, self._folder, self._on_ctrl_c = stand_ins, folder, on_ctrl_c
        library = os.path.dirname(random.__file__)
        path = [p for p in sys.path if p == library or p.endswith(("lib-dynload", "DLLs"))]
        self._attributes: dict[tuple[object, str], object] = {
            (sys, "path"): path,
            (sys, "meta_path"): [f for f in sys.meta_path if _is_shared(f.__module__)],
            (sys, "argv"): [""],
        }
        self._modules: dict[str, Any] = {}
        self._chance = _get_chance()
        self._undo = ExitStack()

    def enter(self) -> None:
        undo = self._undo
        with suppress(ValueError):  # only the main thread has signals
            undo.callback(_handle_ctrl_c, _handle_ctrl_c(self._on_ctrl_c))
        if sys.platform != "emscripten":
            sys.stdout.flush()
            undo.callback(os.close, screen := os.dup(1))
            undo.callback(os.dup2, screen, 1)
        self._swap()
        undo.callback(self._swap)
        undo.callback(self._take_back, {owner: dict(vars(owner)) for owner in _OWNERS})
        _assign(self._attributes)

    def leave(self) -> None:
        self._undo.close()

    def _swap(self) -> None:
        """Exchange what is in force for what is stored."""
        chance, folder = _get_chance(), os.getcwd()
        private = [name for name in sys.modules if not _is_shared(name)]
        modules = {name: sys.modules.pop(name) for name in private}
        sys.modules.update(self._modules)
        _set_chance(self._chance)
        os.chdir(self._folder)
        self._chance, self._folder, self._modules = chance, folder, modules

    def _take_back(self, before: dict[Any, dict[str, object]]) -> None:
        originals = dict(self._stand_ins.originals)
        for owner, old in before.items():
            new = vars(owner)
            for name in old.keys() | new.keys():
                if old.get(name, _ABSENT) is not new.get(name, _ABSENT):
                    originals[owner, name] = old.get(name, _ABSENT)
        self._attributes = {key: vars(key[0]).get(key[1], _ABSENT) for key in originals}
        _assign(originals)


def _assign(attributes: dict[tuple[object, str], object]) -> None:
    for (owner, name), value in attributes.items():
        if value is _ABSENT:
            delattr(owner, name)
        else:
            setattr(owner, name, value)


def _handle_ctrl_c(handler: Any) -> Any:
    return signal.signal(signal.SIGINT, handler or signal.SIG_DFL)


@cache
def _is_shared(module: str) -> bool:
    """As in any worker, a program sees only the standard library. A debugger needs its own."""
    package = module.partition(".")[0]
    return package in sys.stdlib_module_names or any(part in package for part in _ALSO_SHARED)
