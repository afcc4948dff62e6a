"""From a file's bytes to Python source, undoing what editors and pasting did to it."""

import ast
import io
import re
import tokenize
import warnings
from contextlib import suppress

from autograder.files import decode
from autograder.submission.files.entries import Unreadable

_SIGNATURES = {
    b"%PDF": "a PDF",
    b"{\\rtf": "a rich text (RTF) document",
    b"\xd0\xcf\x11\xe0": "a Word document",
    b"PK\x03\x04": "a Word document or a zip",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}
_WEB_PAGE = re.compile(r"\s*<(!doctype html|html)", re.IGNORECASE)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
_ODD_SPACES = str.maketrans(
    dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u202f\u3000", " ")
    | dict.fromkeys("\u200b\u2060\ufeff", "")
)


def text_of(data: bytes) -> str:
    """Raises Unreadable for what is plainly not a program."""
    for signature, kind in _SIGNATURES.items():
        if data.startswith(signature):
            raise Unreadable(f"is {kind}, not Python source")
    text = decode(_as_declared(data)).rstrip("\x00\x1a").lstrip("\ufeff")
    if not text.strip():
        raise Unreadable("is empty")
    start = text[:4000]
    if len(_CONTROL.findall(start)) > len(start) / 50:
        raise Unreadable("is a binary file, not Python source")
    if _WEB_PAGE.match(start):
        raise Unreadable("is a web page, not Python source")
    return re.sub(r"(?m)^\f+", "", text.replace("\x00", ""))


def mend_spacing(source: str) -> tuple[str, list[str]]:
    """Source that Python refuses only for invisible characters, mended; and notes that say so."""
    notes = []
    plain = source if source.isascii() else source.translate(_ODD_SPACES)
    if plain != source and syntax_error(source) != syntax_error(plain):
        source = plain
        notes.append("has non-breaking or invisible spaces, which were read as plain ones")
    if "\t" in source and (error := syntax_error(source)):
        expanded = {width: _expand_tabs(source, width) for width in (4, 8, 2)}
        parsing = (width for width, text in expanded.items() if not syntax_error(text))
        width = next(parsing, 4)
        if syntax_error(expanded[width]) != error:
            source = expanded[width]
            notes.append(f"mixes tabs and spaces, and a tab was read as {width} spaces")
    return source, notes


def try_parsing(source: str) -> list[ast.stmt] | SyntaxError:
    """Its statements or its first error, without a warning and whatever `source` holds."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return ast.parse(source).body
    except SyntaxError as error:
        return error
    except (ValueError, RecursionError, MemoryError) as error:
        return SyntaxError(str(error) or "too deeply nested")


def syntax_error(source: str) -> str:
    """The first one with its line, or nothing if `source` parses."""
    outcome = try_parsing(source)
    return str(outcome) if isinstance(outcome, SyntaxError) else ""


def _as_declared(data: bytes) -> bytes:
    """UTF-8, if the file says by its first character or a coding line that it is something else."""
    with suppress(UnicodeError, SyntaxError, LookupError):
        if data[:4:2] == b"\0\0" and all(data[1:4:2]):
            return data.decode("utf-16-be").encode()
        if data[1:4:2] == b"\0\0" and all(data[:4:2]):
            return data.decode("utf-16-le").encode()
        encoding, _ = tokenize.detect_encoding(io.BytesIO(data).readline)
        # A coding line often outlives the encoding: editors save as UTF-8 whatever it says.
        if data.decode(errors="ignore").encode() != data and "16" not in encoding:
            return data.decode(encoding).encode()
    return data


def _expand_tabs(source: str, width: int) -> str:
    return re.sub(r"(?m)^[ \t]+", lambda indent: indent[0].expandtabs(width), source)
