"""What a game printed, read as facts, also if the words are the student's own."""

import re
from itertools import islice
from typing import NamedTuple

from .piles import CARD_NAME, war

MOST_LINES, LONGEST_LINE = 400, 600
# For each kind of line: its templates, and what gives it away in other words.
KINDS = {
    "PLAYS": ([war.PLAYS], None),
    "CANNOT_FINISH": ([war.CANNOT_FINISH], r"(?=.*(cannot|can't|enough|unable|runs? out)).*\d"),
    "LIMIT_REACHED": ([war.LIMIT_REACHED], r".*(limit|too many|too long)"),
    "WINS": ([war.WINS_TRICK, war.WINS_WAR], r"(?=.*(win|won|take|get|goes))\D*[12]\D*$"),
    "PILES": ([war.PILES], r"\D*(1\D+\d+\D+2|\d+)\D+\d+\D*$"),
    "TIE": ([war.TIE], r"\D*(tie|draw|w.?a.?r)\D*$"),
    "DECK_HAS": ([war.DECK_HAS], r"(?=.*(deck|card))\D*\d+\D*$"),
}
PATTERNS = {
    kind: re.compile("|".join(re.sub(r"\\{.*?}", "(.*)", re.escape(text)) for text in templates))
    for kind, (templates, _) in KINDS.items()
}
ANY_PATTERN = re.compile("|".join(pattern.pattern for pattern in PATTERNS.values()))


class Fact(NamedTuple):
    kind: str
    values: tuple
    """Two cards, a player, or counts. Empty if the line does not have the values that it should."""
    text: str
    place: int
    """Among the printed lines."""


def facts_in(lines):
    """Lines in other words count only for the kinds that have no line in the given words."""
    found = (
        _fact(kind, " ".join(filter(None, match.groups())), line, place)
        for place, line in enumerate(lines)
        if ANY_PATTERN.search(line[:LONGEST_LINE])
        for kind, pattern in PATTERNS.items()
        if (match := pattern.search(line[:LONGEST_LINE]))
    )
    facts = list(islice(found, MOST_LINES))
    kinds, taken, cards = {fact.kind for fact in facts}, {fact.place for fact in facts}, []
    for place, line in enumerate(lines[:MOST_LINES]):
        if place in taken:
            continue
        if names := CARD_NAME.findall(line[:LONGEST_LINE]):
            cards += [] if "PLAYS" in kinds else names
            if len(cards) >= 2:
                facts.append(Fact("PLAYS", tuple(cards[:2]), line, place))
                cards = []
        elif (kind := _guess(line[:200].lower())) and kind not in kinds:
            facts.append(_fact(kind, line, line, place))
    return sorted(facts, key=lambda fact: fact.place)


def next_piles(facts, winner):
    """The first PILES line after the fact at place `winner`, or the one just before it."""
    return next((fact for fact in facts[max(0, winner - 1) :] if fact.kind == "PILES"), None)


def _guess(line):
    return next((kind for kind, (_, own) in KINDS.items() if own and re.match(own, line)), "")


def _fact(kind, values, line, place):
    if kind == "PLAYS":
        names = CARD_NAME.findall(values)
        return Fact(kind, tuple(names) if len(names) == 2 else (), line, place)
    numbers = [int(number) for number in re.findall(r"-?\d{1,9}", values)]
    if kind == "PILES" and len(numbers) == 4:  # each count has its player's number before it
        numbers = numbers[1::2]
    return Fact(kind, tuple(numbers[:2] if kind == "PILES" else numbers[:1]), line, place)
