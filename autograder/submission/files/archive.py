"""A zip as entries. Nothing is ever extracted, so no name in it can reach the disk."""

import io
import stat
import zipfile
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import BinaryIO

from autograder.sandbox.faults import raise_if_machine_fault
from autograder.submission.files.entries import LINK, Entry, Unreadable, tidy_name

_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_INDEX_BYTES_PER_ENTRY = 250
_SMALL_STEP = 32

_Member = tuple[str, zipfile.ZipInfo]


def open_zip(opener: Callable[[], BinaryIO], most: int) -> tuple[list[Entry], int]:
    """The top level of a zip, and the number of entries at all levels."""
    too_many = Unreadable(f"has more entries than the limit of {most:,}")
    file = _Reopening(opener, most * _INDEX_BYTES_PER_ENTRY, too_many)
    try:
        archive = zipfile.ZipFile(file)
    except Unreadable:
        raise
    except Exception as error:  # zipfile meets damage with errors of a dozen unrelated types.
        raise Unreadable("is a corrupt zip, or not a zip at all") from error
    file.longest_read = None
    members = archive.infolist()
    if len(members) > most:
        raise too_many
    return _level(archive, [(_path(info), info) for info in members]), len(members)


class _Reopening(io.RawIOBase):
    """A file that is open only during a read: there is nothing to close, and a fork is safe.

    zipfile fetches a zip's whole index in one read, so `longest_read` refuses a zip of
    millions of entries before they are parsed.
    """

    def __init__(self, opener: Callable[[], BinaryIO], longest_read: int, refusal: Exception):
        self.longest_read: int | None = longest_read
        self._opener = opener
        self._refusal = refusal
        self._position = 0

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        if whence == io.SEEK_END:
            with self._opener() as file:
                offset += file.seek(0, io.SEEK_END)
        elif whence == io.SEEK_CUR:
            offset += self._position
        if offset < 0:
            raise OSError("before the start of the file")
        self._position = offset
        return offset

    def read(self, size: int = -1) -> bytes:
        if self.longest_read is not None and size > self.longest_read:
            raise self._refusal
        with self._opener() as file:
            file.seek(self._position)
            data = file.read(size)
        self._position += len(data)
        return data


def _path(info: zipfile.ZipInfo) -> str:
    name = info.filename
    if not info.flag_bits & _UTF8_NAME and not name.isascii():
        # macOS and several LMSs write UTF-8 without saying so.
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    *folders, file = name.replace("\\", "/").split("/")
    return "/".join([*(folder for folder in folders if folder not in ("", ".", "..")), file])


def _level(archive: zipfile.ZipFile, members: list[_Member]) -> list[Entry]:
    entries = []
    folders: dict[str, list[_Member]] = defaultdict(list)
    for path, info in members:
        name, slash, rest = path.partition("/")
        if slash:
            folders[name].append((rest, info))
        elif name:
            load = partial(_load, archive, info)
            entries.append(Entry(tidy_name(name), info.file_size, load, problem=_problem(info)))
    for name, inside in folders.items():
        entries.append(Entry(tidy_name(name), children=partial(_level, archive, inside)))
    return sorted(entries, key=lambda entry: entry.name)


def _problem(info: zipfile.ZipInfo) -> str:
    if info.flag_bits & _ENCRYPTED:
        return "is encrypted: the zip needs a password"
    return LINK if stat.S_ISLNK(info.external_attr >> 16) else ""


def _load(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> bytes:
    """No more than the size that the index states, whatever the data would unpack to."""
    try:
        with archive.open(info) as member:
            if info.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                return member.read(info.file_size + 1)
            # For bzip2 and LZMA, zipfile unpacks all that it reads, and 1 kB can make 1 GB.
            assert isinstance(member, zipfile.ZipExtFile)
            member.MIN_READ_SIZE = _SMALL_STEP
            return b"".join(iter(partial(member.read1, _SMALL_STEP), b""))
    except NotImplementedError as error:
        raise Unreadable("is packed by a method that Python cannot unpack") from error
    except Exception as error:
        raise_if_machine_fault(error)
        raise Unreadable("cannot be unpacked: the zip is corrupt") from error
