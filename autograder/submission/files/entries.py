"""Files and folders, on disk or in a zip, behind one record that reads nothing until asked."""

import os
import stat
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from msgspec import Struct

from autograder.errors import Ungradable
from autograder.sandbox.faults import raise_if_machine_fault
from autograder.submission.files.limits import in_mb

LINK = "is a symbolic link, and links are not followed"
_LONGEST_NAME = 500
_LITTER = {"__macosx", "__pycache__", "thumbs.db", "desktop.ini"}


class Unreadable(Exception):
    """Why one file is of no use, worded to follow its name: "is empty"."""


class Entry(Struct, frozen=True):
    name: str
    size: int = 0
    load: Callable[[], bytes] = bytes
    children: Callable[[], list["Entry"]] | None = None
    """None for a file."""
    problem: str = ""
    """Why it must not be opened, worded to follow its name."""
    alias: str = ""
    """Its name without the number that an LMS may have added."""
    upload: int = 0
    """Higher for a later upload, where the LMS tells."""

    def read(self, limit: int) -> bytes:
        if self.problem:
            raise Unreadable(self.problem)
        if self.size > limit:
            raise Unreadable(f"is larger than the limit of {in_mb(limit)}")
        try:
            return self.load()
        except OSError as error:
            raise_if_machine_fault(error)
            raise Unreadable(f"cannot be read ({error.strerror})") from error

    def contents(self) -> list["Entry"]:
        """What a folder holds, or else the entry itself."""
        if self.children is None:
            return [self]
        try:
            return self.children()
        except OSError as error:
            raise_if_machine_fault(error)
            return [Entry(self.name, problem=f"cannot be read ({error.strerror})")]

    @property
    def is_folder(self) -> bool:
        return self.children is not None

    @property
    def is_litter(self) -> bool:
        """Left by an operating system, an editor or a tool."""
        return self.name.startswith((".", "~$")) or self.name.lower() in _LITTER


def entry_at(path: Path) -> Entry:
    """The path that the user named, which alone may be a link."""
    try:
        return _on_disk(path, path.stat())
    except (FileNotFoundError, NotADirectoryError):
        raise Ungradable(f"There is no file or folder {path}.") from None
    except OSError as error:
        raise_if_machine_fault(error)
        raise Ungradable(f"Cannot read {path}: {error.strerror}.") from error


def tidy_name(name: str) -> str:
    """Valid Unicode of a sane length, with accents spelt as everywhere but on macOS."""
    return unicodedata.normalize("NFC", name[-_LONGEST_NAME:].encode(errors="replace").decode())


def _on_disk(path: Path, status: os.stat_result) -> Entry:
    name = tidy_name(path.name)
    if stat.S_ISDIR(status.st_mode):
        return Entry(name, children=partial(_listing, path))
    if stat.S_ISREG(status.st_mode):
        return Entry(name, status.st_size, path.read_bytes)
    if stat.S_ISLNK(status.st_mode):
        return Entry(name, problem=LINK)
    return Entry(name, problem="is a pipe, a socket or a device, not a file")


def _listing(folder: Path) -> list[Entry]:
    entries = []
    for path in folder.iterdir():
        with suppress(FileNotFoundError):  # Editors' temporary files come and go.
            entries.append(_on_disk(path, path.lstat()))
    return sorted(entries, key=lambda entry: entry.name)
