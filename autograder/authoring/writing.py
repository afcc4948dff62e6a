"""Changing several files of a course: all of them, or none."""

from collections.abc import Mapping
from contextlib import ExitStack, suppress
from pathlib import Path

from autograder.errors import UserError
from autograder.files import write_atomically


def write_together(files: Mapping[Path, str | bytes | None]) -> None:
    """None removes a file. After an error or Ctrl-C, every file and folder is as it was."""
    with ExitStack() as undo:
        for path, content in files.items():
            for folder in reversed(path.parents):
                if not folder.exists():
                    undo.callback(_remove_folder, folder)
            undo.callback(_restore, path, path.read_bytes() if path.is_file() else None)
            _put(path, content)
        undo.pop_all()


def _put(path: Path, content: str | bytes | None) -> None:
    if content is None:
        path.unlink(missing_ok=True)
    else:
        write_atomically(path, content)


def _restore(path: Path, content: bytes | None) -> None:
    # The file whose writing failed may fail again, but then it has not changed.
    with suppress(OSError, UserError):
        _put(path, content)


def _remove_folder(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()
