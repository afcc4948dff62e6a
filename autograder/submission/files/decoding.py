"""From a file's bytes to Python source, undoing what editors and pasting did to it."""

import ast
import re
import warnings
from itertools import islice

from autograder.files import decode
from autograder.submission.files import limits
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
_TOKEN = re.compile(r"\w+|\S")
_COMMENT_LINE = re.compile(r"""^[ \t]*#(?!.*(?:\"\"\"|''')).*""", re.MULTILINE)
_ODD_SPACES = str.maketrans(
    dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u202f\u3000", " ")
    | dict.fromkeys("\u200b\u2060\ufeff", "")
)


def text_of(data: bytes) -> str:
    """Raises Unreadable for what is plainly not a program."""
    for signature, kind in _SIGNATURES.items():
        if data.startswith(signature):
            raise Unreadable(f"is {kind}, not Python source")
    text = decode(data).rstrip("\x00\x1a").lstrip("\ufeff")
    if not text.strip():
        raise Unreadable("is empty")
    start = text[:4000]
    if len(_CONTROL.findall(start)) > len(start) / 50:
        raise Unreadable("is a binary file, not Python source")
    if _WEB_PAGE.match(start):
        raise Unreadable("is a web page, not Python source")
    return re.sub(r"(?m)^\f+", "", text.replace("\x00", ""))


def check_size(source: str) -> None:
    """Raises Unreadable for more code than can be parsed in a modest amount of memory."""
    if len(source) > limits.CODE_BYTES:
        raise Unreadable(f"has more code than the limit of {limits.in_mb(limits.CODE_BYTES)}")
    if len(source) > limits.TOKENS:
        tokens = _TOKEN.finditer(_COMMENT_LINE.sub("", source))
        if next(islice(tokens, limits.TOKENS, None), None):
            raise Unreadable(f"has more code than the limit of {limits.TOKENS:,} words and signs")


def fix_spacing(source: str) -> tuple[str, list[str]]:
    """Source that Python refuses only for invisible characters, fixed; and notes that say so."""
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


def _expand_tabs(source: str, width: int) -> str:
    return re.sub(r"(?m)^[ \t]+", lambda indent: indent[0].expandtabs(width), source)
