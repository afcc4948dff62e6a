"""Syntax that this Python reads, and the staff's older Python would not."""

import ast
import io
import sys
import tokenize
import warnings


def first_newer_line(source: str, version: str) -> int | None:
    """`version` is the staff's, as "3.11". A file that no Python here can read has no such line."""
    minor = int(version.removeprefix("3."))
    if minor >= sys.version_info.minor or _error_line(source, sys.version_info.minor):
        return None
    lines = [_error_line(source, minor), _newer_f_string(source) if minor < 12 else None]
    return min(filter(None, lines), default=None)


def _error_line(source: str, minor: int) -> int | None:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            ast.parse(source, feature_version=(3, minor))
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return getattr(error, "lineno", None) or 1
    return None


def _newer_f_string(source: str) -> int | None:
    """Before 3.12, the braces could not hold the string's own quote, a backslash or a comment.

    `feature_version` does not know this.
    """
    quotes: list[str] = []
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        kind, text = tokenize.tok_name[token.type], token.string
        for quote in quotes[:-1] if kind in ("FSTRING_MIDDLE", "FSTRING_END") else quotes:
            breaks_the_line = len(quote) == 1 and "\n" in text
            if quote in text or "\\" in text or kind == "COMMENT" or breaks_the_line:
                return token.start[0]
        if kind == "FSTRING_START":
            quotes.append(text.lstrip("fFrR"))
        elif kind == "FSTRING_END":
            quotes.pop()
    return None
