"""Every file of one submission, through its folders and zips, within the limits."""

import io
from collections import deque
from collections.abc import Iterator, Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from autograder.errors import Ungradable
from autograder.submission.files import limits
from autograder.submission.files.entries import Entry, Unreadable

_PACKAGES = {"site-packages", "dist-packages", "node_modules"}
_ENVIRONMENT = {"bin", "etc", "include", "lib", "lib64", "library", "pkgs", "scripts", "share"}
_COURSE = {"autograder", "benchmarks", "checks", "docs", "examples", "expected_outputs"}
_COURSE |= {"handouts", "solution", "tests"}
_COURSE_BUT_EDITABLE = {"notebooks", "skeleton"}


class File(Struct, frozen=True, eq=False):
    entry: Entry
    folder: tuple[str, ...] = ()
    attempt: int = 0
    from_course: bool = False
    """It lies where a student kit has files of its own."""

    @property
    def path(self) -> str:
        return "/".join([*self.folder, self.entry.name])


def walk(attempts: Sequence[Sequence[Entry]]) -> list[File]:
    """A folder or zip that cannot be opened comes back as a file with a problem."""
    walker = _Walker()
    return [file for number, top in enumerate(attempts) for file in walker.files(top, number)]


def is_zip(entry: Entry) -> bool:
    return not entry.is_folder and entry.name.lower().endswith(".zip")


class _Walker:
    def __init__(self) -> None:
        self._entries = self._zip_entries = self._zip_bytes = 0

    def files(self, top: Sequence[Entry], attempt: int) -> Iterator[File]:
        queue = deque([(top, File(Entry(""), attempt=attempt), 0)])
        while queue:
            entries, place, zips = queue.popleft()
            self._count(entries)
            names = {entry.name.lower() for entry in entries}
            for entry in entries:
                if entry.is_litter or (entry.is_folder and is_passed_over(entry, names)):
                    continue
                if not entry.is_folder and not is_zip(entry):
                    yield replace(place, entry=entry)
                    continue
                try:
                    inside = self._open(entry, len(place.folder), zips)
                except Unreadable as problem:
                    yield replace(place, entry=Entry(entry.name, problem=str(problem)))
                    continue
                editable = _is_course(names) and entry.name in _COURSE_BUT_EDITABLE
                below = File(entry, (*place.folder, entry.name), attempt, editable)
                queue.append((inside, below, zips + is_zip(entry)))

    def _count(self, entries: Sequence[Entry]) -> None:
        self._entries += len(entries)
        if self._entries > limits.ENTRIES:
            raise Ungradable(f"There are more files than the limit of {limits.ENTRIES:,}.")

    def _open(self, entry: Entry, depth: int, zips: int) -> list[Entry]:
        if depth >= limits.FOLDER_NESTING:
            raise Unreadable(f"lies deeper than the limit of {limits.FOLDER_NESTING} folders")
        if entry.is_folder:
            return entry.contents()
        if zips >= limits.ZIP_NESTING:
            raise Unreadable(f"is past the limit of {limits.ZIP_NESTING} zips inside each other")
        if entry.size <= limits.ZIP_BYTES < self._zip_bytes + entry.size:
            raise Unreadable(f"takes the zips past the limit of {limits.in_mb(limits.ZIP_BYTES)}")
        if self._zip_entries > limits.ZIP_ENTRIES:
            raise Unreadable(f"takes the zips past the limit of {limits.ZIP_ENTRIES:,} entries")
        from autograder.submission.files.archive import open_zip  # zipfile is slow to import.

        if entry.size <= limits.ZIP_BYTES:
            self._zip_bytes += entry.size
        data = entry.read(limits.ZIP_BYTES)
        inside, count = open_zip(partial(io.BytesIO, data), limits.ZIP_ENTRIES)
        self._zip_entries += count
        return inside


def _is_course(names: set[str]) -> bool:
    return "course.toml" in names and bool(names & {"checks", "autograder"})


def is_passed_over(folder: Entry, beside: set[str]) -> bool:
    name = folder.name.lower()
    # Only an environment's own folders: students do keep their work beside pyvenv.cfg.
    if name in _ENVIRONMENT and beside & {"pyvenv.cfg", "conda-meta"}:
        return True
    return name in _PACKAGES or (name in _COURSE and _is_course(beside))
