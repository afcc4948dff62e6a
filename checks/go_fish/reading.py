"""What a turn or a game printed, read as facts, also if the words are the student's own."""

import re
from functools import lru_cache
from typing import NamedTuple

from .cards import go_fish

MOST_LINES, LONGEST_LINE = 1000, 300
CARD_NAME = re.compile(rf"\b(?:{'|'.join(go_fish.FACES)}) of (?:{'|'.join(go_fish.SUITS)})\b")
TABLE = ("TABLE", "SEAT")
DIALOGUE = ("YOUR_HAND", "ASK_SEAT", "ASK_RANK", "NOT_IN_HAND", "NOT_A_NUMBER", "OUT_OF_RANGE")
REQUEST = ("ASKS", "HANDS_OVER", "GO_FISH")
DRAW = ("YOU_DRAW", "LUCKY_DRAW")
TURN = (*TABLE, *DIALOGUE, *REQUEST, *DRAW)
RESULT = ("GAME_OVER", "HAS_PAIRS", "HAS_ONE_PAIR", "WINNER", "TIE")
PATTERNS = {
    kind: re.compile(re.sub(r"\\{.*?}", "(.*)", re.escape(getattr(go_fish, kind).strip())))
    for kind in (*TURN, *RESULT)
}
# What gives a line away in other words.
OWN_WORDS = {
    "GO_FISH": r"fish(?!ed)|sorry|\bno\b|n't have|not have",
    "ASKS": r"\?|\basks?\b|\bwants\b",
    "YOU_DRAW": r"\bdr[ae]w|fished|\bpick|\byou g[eo]t",
    "HANDS_OVER": r"\bhand(s|ed)\b|\bg[ai]ve|\byes\b|\btakes\b|\bg[eo]ts?\b",
    "LUCKY_DRAW": r"pair|lucky|match",
}


class Fact(NamedTuple):
    kind: str
    """The name of its template, or empty."""
    is_given: bool
    """It is in the words of that template."""
    values: tuple[str, ...]
    text: str
    place: int
    """Among the printed lines."""


def facts_in(lines):
    """Lines in other words count only for the kinds that have no line in the given words."""
    facts = [
        Fact(*_read(line[:LONGEST_LINE]), line, place)
        for place, line in enumerate(lines[:MOST_LINES])
    ]
    given = {fact.kind for fact in facts if fact.is_given}
    return [f if f.is_given or f.kind not in given else f._replace(kind="") for f in facts]


@lru_cache(maxsize=5000)
def _read(line):
    for kind, pattern in PATTERNS.items():
        if match := pattern.match(line):
            return kind, True, match.groups()
    guesses = (kind for kind, words in OWN_WORDS.items() if re.search(words, line.lower()))
    return next(guesses, ""), False, ()


def of_kind(facts, *kinds):
    return [fact for fact in facts if fact.kind in kinds]


def first(facts):
    return next(iter(facts), None)
