"""Letting pdb, or an editor's debugger, stop in the student's real file."""

import bdb
import cmd
import os
import pdb
import sys
import time
from collections.abc import Callable
from types import CodeType, FrameType
from typing import Any, NoReturn

from .standins import StandIns


class Debugger:
    """Made while the streams are still the real ones."""

    def __init__(self, path: str, interrupt: Callable[[], NoReturn]) -> None:
        self.terminal = sys.stdout
        self._path = os.path.abspath(path)
        self._folder = os.path.dirname(self._path)
        self._interrupt = interrupt
        self._real_streams = {"stdin": sys.stdin, "stdout": sys.stdout}
        self._real_time = dict(vars(time))
        self._editors_hook = sys.breakpointhook is not sys.__breakpointhook__ and sys.breakpointhook
        self._command_loop = cmd.Cmd.cmdloop
        self._files: set[str] = set()
        self._pdb = pdb.Pdb(nosigint=True)
        self._stop_only_in_own_files()

    def with_real_paths(self, bundle: dict[str, Any]) -> dict[str, Any]:
        """Debuggers find the source, and match breakpoints, by the path in the compiled code."""
        paths = {bundle["file"]: self._path}
        for name in bundle["siblings"]:
            stem = os.path.join(self._folder, *name.split("."))
            is_package = os.path.isdir(stem)
            paths[f"{name}.py"] = os.path.join(stem, "__init__.py") if is_package else f"{stem}.py"
        self._files = set(paths.values())

        def moved(code: Any) -> Any:
            if not isinstance(code, CodeType) or code.co_filename not in paths:
                return code
            constants = tuple(map(moved, code.co_consts))
            return code.replace(co_filename=paths[code.co_filename], co_consts=constants)

        return bundle | {
            "paths": paths,
            "statements": [(line, moved(code)) for line, code in bundle["statements"]],
            "siblings": {name: moved(code) for name, code in bundle["siblings"].items()},
        }

    def attach(self, stand_ins: StandIns) -> None:
        """Undo the stand-ins that would be in a debugger's way."""
        sys.breakpointhook = self._editors_hook or self._break
        stand_ins.put(pdb, set_trace=self._break)
        stand_ins.put(cmd.Cmd, cmdloop=lambda shell, intro=None: self._talk(shell, intro))
        for name, real in self._real_time.items():
            if (stand_in := getattr(time, name)) is not real:
                setattr(time, name, self._for_the_program_only(stand_in, real))

    def close(self) -> None:
        if sys.gettrace() == self._pdb.trace_dispatch:
            sys.settrace(None)

    def _break(self, *_: object, **__: object) -> None:
        self._pdb.set_trace(sys._getframe(1))

    def _stop_only_in_own_files(self) -> None:
        would_stop = self._pdb.stop_here

        def stop_here(frame: FrameType) -> bool:
            return frame.f_code.co_filename in self._files and would_stop(frame)

        vars(self._pdb).update(stop_here=stop_here, set_quit=self._interrupt)

    def _talk(self, shell: cmd.Cmd, intro: object) -> None:
        """pdb reads its commands with `input`, which would take the check's answers."""
        programs = {name: getattr(sys, name) for name in self._real_streams}
        vars(sys).update(self._real_streams if isinstance(shell, bdb.Bdb) else {})
        try:
            self._command_loop(shell, intro)
        finally:
            vars(sys).update(programs)

    def _for_the_program_only(self, stand_in: Any, real: Any) -> Callable[..., Any]:
        """An editor's debugger runs in this process too, and needs the real clock."""

        def choose(*arguments: object) -> Any:
            is_program = sys._getframe(1).f_code.co_filename in self._files
            return (stand_in if is_program else real)(*arguments)

        return choose
