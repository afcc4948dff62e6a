"""The one folder that workers write in. Each finds it empty."""

import errno
import os
from contextlib import suppress

_MACHINE_ERRORS = ("ENOSPC", "EDQUOT", "EIO", "EROFS", "ENOMEM", "EMFILE", "ENFILE", "EAGAIN")
MACHINE_ERRORS = {getattr(errno, name, None) for name in _MACHINE_ERRORS} - {None}
"""The error numbers that say nothing about the file, or the program, that met them."""


def put(path: str, data: bytes) -> None:
    """Write a file over its old self: truncating it first would make ext4 flush it to disk."""
    file = os.open(path, os.O_RDWR | os.O_CREAT | getattr(os, "O_BINARY", 0), 0o644)
    try:
        old = os.read(file, len(data) + 1)
        if old != data:
            os.lseek(file, 0, os.SEEK_SET)
            written = 0
            while written < len(data):  # on a disk that fills up, the first write is only short
                written += os.write(file, data[written:])
        if len(old) > len(data):
            os.ftruncate(file, len(data))
    finally:
        os.close(file)


def remove(folder: str) -> None:
    with suppress(OSError):
        empty(folder)
        os.rmdir(folder)


def empty(folder: str) -> None:
    """Remove all that is in `folder`, however deeply a program nested it."""
    moved = 0
    while entries := list(os.scandir(folder)):
        for entry in entries:
            if not entry.is_dir(follow_symlinks=False):
                os.unlink(entry.path)
                continue
            os.chmod(entry.path, 0o700)
            for inner in list(os.scandir(entry.path)):
                moved += 1
                while os.path.lexists(target := os.path.join(folder, f".{moved}")):
                    moved += 1
                if inner.is_dir(follow_symlinks=False):
                    os.chmod(inner.path, 0o700)
                os.rename(inner.path, target)
            os.rmdir(entry.path)
