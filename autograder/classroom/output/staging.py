"""Replacing all the outputs together, or none of them."""

import filecmp
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from autograder.errors import UserError


@dataclass(frozen=True)
class _Replacement:
    target: Path
    new: Path
    """Where the new content waits. If nothing is there, the target is to be removed."""
    backup: Path

    def prepare(self) -> bool:
        """Does all that needs disk space. False if the target is right already."""
        if not self.target.exists():
            self.target.parent.mkdir(parents=True, exist_ok=True)
            return self.new.exists()
        if self.new.exists():
            if filecmp.cmp(self.new, self.target, shallow=False):
                return False
            shutil.copymode(self.target, self.new)
        self.backup.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(self.target, self.backup)
        return True

    def use(self, content: Path) -> None:
        if content.exists():
            content.replace(self.target)
        else:
            self.target.unlink(missing_ok=True)

    def clean_up(self) -> None:
        for path in (self.new, self.backup):
            with suppress(OSError):
                path.unlink()


class StagedOutputs:
    """New outputs wait in `folder` until all of them are whole."""

    def __init__(self, out: Path, scratch: Path) -> None:
        self.folder = scratch / "new"
        self._out, self._scratch = out, scratch
        self._replacements: list[_Replacement] = []

    def __enter__(self) -> "StagedOutputs":
        if self._scratch.exists():  # A killed run left it.
            shutil.rmtree(self._scratch)
        return self

    def __exit__(self, *_: object) -> None:
        for replacement in self._replacements:
            replacement.clean_up()
        shutil.rmtree(self._scratch, ignore_errors=True)

    def write(self, target: Path, content: str | bytes) -> None:
        new = self._stage(target).new
        data = content.encode(errors="replace") if isinstance(content, str) else content
        with _writing(target):
            new.parent.mkdir(parents=True, exist_ok=True)
            new.write_bytes(data)

    def remove(self, target: Path) -> None:
        self._stage(target)

    def commit(self) -> None:
        needed, done = [], []
        for replacement in self._replacements:
            with _writing(replacement.target):
                if replacement.prepare():
                    needed.append(replacement)
        try:
            for replacement in needed:
                with _writing(replacement.target):
                    replacement.use(replacement.new)
                done.append(replacement)
        except BaseException:
            for replacement in reversed(done):
                replacement.use(replacement.backup)
            raise

    def _stage(self, target: Path) -> _Replacement:
        if target.is_relative_to(self._out):
            name = target.relative_to(self._out)
            replacement = _Replacement(target, self.folder / name, self._scratch / "old" / name)
        else:  # A rename cannot cross to another disk.
            new, old = (target.with_name(f".{target.name}.{age}") for age in ("new", "old"))
            replacement = _Replacement(target, new, old)
            replacement.clean_up()
        self._replacements.append(replacement)
        return replacement


@contextmanager
def _writing(target: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        is_held = isinstance(error, PermissionError)
        advice = " If another program has it open, close it there." if is_held else ""
        raise UserError(
            f"Cannot write {target}: {error.strerror}.{advice} No output has changed."
        ) from error
