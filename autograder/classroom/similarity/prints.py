"""A program's fingerprints: what is left of it when names, comments and layout are gone."""

import re
import zlib
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

import numpy as np
from copydetect.utils import filter_code, winnow

RUN = 18
"""The shortest match that counts, in characters of filtered code: two or three lines."""
_WINDOW = 4
_MOST_LINES = 3000
_LONGEST_LINE = 300

_STRING_OR_COMMENT = re.compile(
    r'''""".*?(?:"""|\Z)|\'\'\'.*?(?:\'\'\'|\Z)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|#[^\n]*''',
    re.DOTALL,
)
_HEADER = re.compile(r"(def|class|import|from)\s")
# The same code spelt another way, as it stands after filtering.
_SYNONYMS = {
    "self": "V",
    "(": "",
    ")": "",
    "isnotNone": "!=None",
    "isNone": "==None",
    "V=V+": "V+=",
    "V=V-": "V-=",
}

_Block = list[tuple[int, str]]


def fingerprints(source: str) -> set[int]:
    """A winnowed sample of the runs: two programs sample a passage that they share alike."""
    found = set()
    for block in _blocks(source):
        if hashes := _hashes(block):
            sample, _ = winnow(np.array(hashes), _WINDOW)
            found.update(sample.tolist())
    return found


def lines_by_run(source: str) -> dict[int, set[int]]:
    """Every run of the program, with the numbers of the lines that it lies on."""
    found = defaultdict(set)
    for block in _blocks(source):
        line_at = [number for number, code in block for _ in code]
        for start, value in enumerate(_hashes(block)):
            found[value].update(line_at[start : start + RUN])
    return found


def _hashes(block: _Block) -> list[int]:
    # copydetect's own hashing uses hash(), which differs from one process to the next.
    code = "".join(code for _, code in block).encode("ascii", errors="replace")
    return [zlib.crc32(code[start : start + RUN]) for start in range(len(code) - RUN + 1)]


def _blocks(source: str) -> Iterator[_Block]:
    """The filtered lines of each function's body, so that the order of functions is nothing."""
    lines = _STRING_OR_COMMENT.sub(_blanked, source).split("\n")
    numbered = [(number, line.strip()) for number, line in enumerate(lines, 1) if line.strip()]
    block: _Block = []
    for number, line in numbered[:_MOST_LINES]:
        if _HEADER.match(line):
            yield block
            block = []
        elif line not in ('""', "pass"):
            block.append((number, _filtered(line[:_LONGEST_LINE])))
    yield block


def _blanked(match: re.Match[str]) -> str:
    return "" if match[0].startswith("#") else '""' + "\n" * match[0].count("\n")


@lru_cache(maxsize=100_000)
def _filtered(line: str) -> str:
    """Line by line, since a class writes the same lines over and over and the lexer is slow."""
    code: str = filter_code(line, "", language="python")[0]
    for spelling, usual in _SYNONYMS.items():
        code = code.replace(spelling, usual)
    return code
