"""Why Python cannot read some code, where its own words would not tell a student."""

import re
import sys
import unicodedata

_NOT_PYTHON = {
    r"(<{7}|={7}|>{7}|\|{7})( (?!RESTART)|$)": (
        "this line is a conflict marker from Git. Keep one version of the code between the"
        " markers, and delete the markers"
    ),
    r">>>( |$)|=+ RESTART|Python \d\.\d+.* on \w+$|Type \"(help|copyright)\"": (
        "this line is from Python's shell, such as a saved IDLE window. Hand in the file from"
        " the editor"
    ),
}
_NEWER_SYNTAX = {
    (3, 14): r"""^[ \t]*except [\w.]+(, *[\w.]+)+:|(?<![\w'"\\%])t["'][^"'\n]*\{""",
    # An f-string with its own quote, a backslash or a line end between braces; type parameters.
    (3, 12): r"""\b(?:[fF][rR]?|[rR][fF])(["'])(?!\1)(?:(?!\1).){0,200}"""
    r"\{(?:[^{}\n]{0,200}?(?:\1|\\)[^{}\n]{0,200}\}|$)"
    r"""|\b[fF]["']{3}[^{}]{0,200}\{[^{}\n]{0,200}\\"""
    r"|^[ \t]*(?:(?:def|class) \w+\[|type \w+(?:\[.*\])? *=)",
    (3, 11): r"^[ \t]*except *\*",
}


def doubtful_cause(line: str, block: str) -> str:
    """A cause that may be no mistake in the student's own work; or else nothing."""
    for pattern, cause in _NOT_PYTHON.items():
        if re.match(pattern, line):
            return cause
    for (major, minor), pattern in _NEWER_SYNTAX.items():
        if sys.version_info < (major, minor) and re.search(pattern, block, re.MULTILINE):
            here = f"{sys.version_info.major}.{sys.version_info.minor}"
            return f"this code needs Python {major}.{minor} or later, and this is Python {here}"
    return ""


def in_words(error: SyntaxError) -> str:
    message = f"{type(error).__name__}: {error.msg.rstrip('.?')}"
    if not (found := re.match(r"invalid character '(.)'", error.msg)):
        return message
    name = unicodedata.name(found[1], "sign").lower()
    if "quotation" in name:
        straight = "'" if "single" in name else '"'
        return (
            f"{found[1]} is a curly quote, as a word processor makes them."
            f" Type the straight quote {straight} in its place"
        )
    return f"the character {found[1]} ({name}) is not part of Python. Type this line again"
