"""Reading text as people save it, and writing files whole or not at all."""

import os
from pathlib import Path

from autograder.errors import UserError

# These spell other letters in plain ASCII, and ordinary text can look like them.
_SEVEN_BIT = ["utf-7", "hz", "iso2022_jp_2", "iso2022_jp_2004", "iso2022_jp_ext", "iso2022_kr"]


def encoding_of(data: bytes) -> str:
    import chardet  # slow to import

    found = chardet.detect(
        data, max_bytes=len(data) + 1, prefer_superset=False, exclude_encodings=_SEVEN_BIT
    )
    return found["encoding"] or "utf-8"  # it names none for what is not text


def guessed_encoding(data: bytes) -> str:
    """The encoding that `decode` takes, or nothing for ASCII and Unicode, which leave no doubt."""
    name = encoding_of(data)
    return "" if name.lower().startswith(("ascii", "utf")) else name


def decode(data: bytes) -> str:
    """Text with `\\n` line ends."""
    return data.decode(encoding_of(data), "replace").replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path) -> str:
    try:
        return decode(path.read_bytes())
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from error


def write_atomically(path: Path, content: str | bytes) -> None:
    data = content.encode("utf-8", errors="replace") if isinstance(content, str) else content
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            partial.write_bytes(data)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise UserError(f"Cannot write {path}: {error.strerror}.") from error
