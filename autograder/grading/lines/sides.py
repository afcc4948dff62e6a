"""Names that come in pairs, one for each of two players."""

import re
from functools import lru_cache

# Of the marks in a name, the first here tells its side: `first_left` is what the first has left.
_MARKS = (
    r"(?<=[A-Za-z_\[])[12](?!\d)",
    r"(?<![A-Za-z])(one|two|first|second|mine|yours|my|your)(?![a-z])|(?<=[a-z])(One|Two)",
    r"(?<![A-Z\d])[AB]$|(?<![^\W_])[ab]$|^[ab](?=_)",
    r"(?<![A-Za-z])(left|right)(?![a-z])",
)
_PAIRS = "1 2, one two, One Two, first second, mine yours, my your, a b, A B, left right"
_TWINS = dict(pair.split()[::way] for pair in _PAIRS.split(", ") for way in (1, -1))


@lru_cache(maxsize=1000)
def mirrored(text: str) -> str:
    """The same for the other of a pair: `p2` for `p1`, and the other way round."""
    return re.sub(r"\[?\w+", lambda name: _twin_of(name[0]), text)


def _twin_of(name: str) -> str:
    for marks in _MARKS:
        twin, count = re.subn(marks, lambda mark: _TWINS[mark[0]], name)
        if count:
            return twin
    return name
