"""Pairs of programs that share more than honest work does."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from heapq import nsmallest
from itertools import combinations, islice, product, zip_longest
from pathlib import Path
from statistics import median_low

from autograder.classroom.similarity.listing import Listing, side_by_side
from autograder.classroom.similarity.prints import blocks, fingerprints, runs
from autograder.classroom.similarity.scores import percent_shared
from autograder.report.html.pages import environment

MOST_PAIRS = 100
_LEFT_OUT = -1
_NEVER_BELOW, _ALWAYS_FROM, _TIMES_USUAL = 30, 50, 3

_Scores = list[list[int]]
"""A row for each student, and a column for each program. Earlier terms have columns only."""


@dataclass(frozen=True)
class ComparedProgram:
    key: str
    source: str
    is_earlier: bool = False


@dataclass(frozen=True)
class Pair:
    first: str
    second: str
    """A key of `programs`, or of `earlier` if `is_earlier`."""
    percent: int
    """How much of the smaller program's own code is in both."""
    rank: str
    is_earlier: bool
    listing: Listing


@dataclass(frozen=True)
class SimilarityReport:
    pairs: list[Pair]
    """The closest first, and at most MOST_PAIRS of the `flagged`."""
    flagged: int
    groups: list[list[ComparedProgram]]
    """Everyone in a flagged pair, shown or not, with those whom such pairs join them to."""
    compared: int
    typical: int
    """The percentage that the median pair shares."""
    closest: list[int]
    """For each student, the percentage shared with their closest match."""
    threshold: int
    """The percentage from which a pair is flagged in this class."""


def find_similar(
    programs: Mapping[str, str],
    skeleton: str,
    partners: Iterable[frozenset[str]],
    earlier: Mapping[str, str],
) -> SimilarityReport:
    """Compares the sources of `programs` with each other and with those of earlier terms."""
    everyone = [ComparedProgram(key, programs[key]) for key in sorted(programs)]
    everyone += [ComparedProgram(key, earlier[key], is_earlier=True) for key in sorted(earlier)]
    given = {run for block in blocks(skeleton) for run in runs(block)}
    scores = percent_shared([fingerprints(each.source) - given for each in everyone], len(programs))
    _leave_out(scores, partners, sorted(programs))
    ranked = sorted(s for n, row in enumerate(scores) for s in row[n:] if s != _LEFT_OUT)
    closest = [max(0, *row) for row in scores]
    threshold = _threshold(closest)
    groups = _groups(scores, threshold)
    pairs = [
        Pair(
            first=everyone[row].key,
            second=everyone[column].key,
            percent=scores[row][column],
            rank=_rank(scores[row][column], ranked),
            is_earlier=everyone[column].is_earlier,
            listing=side_by_side(everyone[row].source, everyone[column].source, skeleton, given),
        )
        for row, column in _pairs_to_show(scores, threshold, groups)
    ]
    return SimilarityReport(
        pairs=sorted(pairs, key=lambda pair: (-pair.percent, pair.first, pair.second)),
        flagged=len(ranked) - bisect_left(ranked, threshold),
        groups=[[everyone[member] for member in group] for group in groups],
        compared=len(ranked),
        typical=median_low(ranked or [0]),
        closest=closest,
        threshold=threshold,
    )


def render_similarity(report: SimilarityReport, names: Mapping[str, str]) -> str:
    """similarity.html. `names` gives what to call the student of each key."""
    page = environment(Path(__file__).with_name("templates")).get_template("similarity.html")
    tens = [min(percent // 10, 9) for percent in report.closest]
    bars = [tens.count(ten) for ten in range(10)]
    return page.render(report=report, names=names, bars=bars)


def _leave_out(scores: _Scores, partners: Iterable[frozenset[str]], keys: list[str]) -> None:
    row_of = {key: row for row, key in enumerate(keys)}
    for team in [*partners, *({key} for key in keys)]:
        for one, other in product([row_of[key] for key in team if key in row_of], repeat=2):
            scores[one][other] = _LEFT_OUT


def _threshold(closest: list[int]) -> int:
    """The more alike a class's honest work is, the more it takes to stand out from it."""
    usual = median_low(closest or [0])
    return min(max(_TIMES_USUAL * usual, _NEVER_BELOW), _ALWAYS_FROM)


def _groups(scores: _Scores, threshold: int) -> list[list[int]]:
    groups: list[set[int]] = []
    for student, row in enumerate(scores):
        if alike := {column for column, score in enumerate(row) if score >= threshold}:
            alike.add(student)
            joined = alike.union(*(group for group in groups if group & alike))
            groups = [*(group for group in groups if not group & alike), joined]
    return sorted(map(sorted, groups))


def _pairs_to_show(
    scores: _Scores, threshold: int, groups: list[list[int]]
) -> list[tuple[int, int]]:
    """The groups take turns, so that one much-copied solution does not hide all other pairs."""

    def flagged(group: list[int]) -> Iterator[tuple[int, int, int]]:
        for row, column in combinations(group, 2):
            if row < len(scores) and scores[row][column] >= threshold:
                yield -scores[row][column], row, column

    queues = sorted(nsmallest(MOST_PAIRS, flagged(group)) for group in groups)
    in_turn = (pair[1:] for turn in zip_longest(*queues) for pair in turn if pair)
    return list(islice(in_turn, MOST_PAIRS))


def _rank(percent: int, ranked: list[int]) -> str:
    as_close = len(ranked) - bisect_left(ranked, percent)
    if as_close == 1:
        return f"the closest of {len(ranked):,} pairs" if len(ranked) > 1 else "the only pair"
    return f"one of the closest {as_close:,} of {len(ranked):,} pairs"
