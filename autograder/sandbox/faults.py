"""Telling a fault of the machine from one of the program, so that no grade comes of it."""

import errno
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

from autograder.errors import MachineFault
from autograder.sandbox.worker.scratch import MACHINE_ERRORS

T = TypeVar("T")

_LEAST_FREE_BYTES = 1_000_000


def with_second_try(attempt: Callable[[], T]) -> T:
    """Try again after a fault of the machine. A second fault is raised, as MachineFault."""
    with suppress(MachineFault), machine_faults():
        return attempt()
    with machine_faults():
        return attempt()


@contextmanager
def machine_faults() -> Iterator[None]:
    """Turn a lack of disk, memory or descriptors into MachineFault. Other errors pass through."""
    try:
        yield
    except (OSError, MemoryError) as error:
        raise_if_machine_fault(error)
        raise


def raise_if_machine_fault(error: BaseException) -> None:
    if isinstance(error, MemoryError):
        raise MachineFault("This computer is out of memory.") from error
    if isinstance(error, OSError) and error.errno in MACHINE_ERRORS:
        where = f" ({error.filename})" if error.filename else ""
        raise MachineFault(f"This computer has a problem: {error.strerror}{where}.") from error


def scratch_folder() -> str:
    try:
        return tempfile.mkdtemp(prefix="linkdeck-")
    except OSError as error:
        raise MachineFault(f"Cannot make a temporary folder: {error.strerror}.") from error


def check_disk(folder: str) -> None:
    """Raises MachineFault unless a program could write a file in its scratch folder."""
    try:
        if shutil.disk_usage(folder).free < _LEAST_FREE_BYTES:
            raise OSError(errno.ENOSPC, "No space left on device")
        with tempfile.TemporaryFile(dir=folder) as file:
            file.write(b"?")
    except OSError as error:
        problem = f"Cannot write in the temporary folder {folder}: {error.strerror}."
        raise MachineFault(problem) from error


def check_memory(size: int) -> None:
    """Raises MachineFault unless a program could have all the memory that the course allows."""
    try:
        bytes(size)  # reserved, but never touched
    except MemoryError as error:
        problem = f"This computer does not have {size // 2**20} MB of memory for the program."
        raise MachineFault(problem) from error
