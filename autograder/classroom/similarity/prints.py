"""A program's fingerprints: what is left of it when names, comments and layout are gone."""

import re
import zlib
from collections.abc import Iterator
from functools import lru_cache

from pygments.lexers.python import PythonLexer
from pygments.token import Name

RUN = 18
"""The shortest match that counts, in characters of filtered code: two or three lines."""
_WINDOW = 4
_MOST_LINES = 3000
_LONGEST_LINE = 300
_LEXER = PythonLexer()

_STRING_OR_COMMENT = re.compile(
    r'''""".*?(?:"""|\Z)|\'\'\'.*?(?:\'\'\'|\Z)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|#[^\n]*''',
    re.DOTALL,
)
_HEADER = re.compile(r"(def|class|import|from)\s")
# The same code spelled another way, as it stands after filtering.
_SYNONYMS = {
    "self": "V",
    "(": "",
    ")": "",
    "isnotNone": "!=None",
    "isNone": "==None",
    "V=V+": "V+=",
    "V=V-": "V-=",
}

Block = dict[int, str]
"""One function: the filtered code on each of its lines, by line number."""


def fingerprints(source: str) -> set[int]:
    """Winnowing: the lowest run of each window, so a shared passage gives both the same sample."""
    return {
        min(hashes[max(0, end - _WINDOW) : end])
        for hashes in map(runs, blocks(source))
        for end in range(1, len(hashes) + 1)
    }


def runs(block: Block) -> list[int]:
    """A hash of the run that starts at each character. hash() would differ between processes."""
    code = "".join(block.values()).encode("ascii", errors="replace")
    return [zlib.crc32(code[start : start + RUN]) for start in range(len(code) - RUN + 1)]


def blocks(source: str) -> Iterator[Block]:
    """Functions are compared one by one, so their order does not matter."""
    lines = _STRING_OR_COMMENT.sub(_blanked, source).split("\n")
    numbered = [(number, line.strip()) for number, line in enumerate(lines, 1) if line.strip()]
    block: Block = {}
    for number, line in numbered[:_MOST_LINES]:
        if _HEADER.match(line):
            yield block
            block = {number: ""}
        elif line not in ('""', "pass"):
            block[number] = _filtered(line[:_LONGEST_LINE])
    yield block


def _blanked(match: re.Match[str]) -> str:
    return "" if match[0].startswith("#") else '""' + "\n" * match[0].count("\n")


@lru_cache(maxsize=100_000)
def _filtered(line: str) -> str:
    """Line by line, since a class writes the same lines over and over and the lexer is slow."""
    tokens = _LEXER.get_tokens(line)
    code = "".join("V" if kind is Name else text for kind, text in tokens if text.strip())
    for spelling, usual in _SYNONYMS.items():
        code = code.replace(spelling, usual)
    return code
