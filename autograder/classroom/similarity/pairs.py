"""Pairs of programs that share more than honest work does."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice, product, zip_longest
from pathlib import Path
from statistics import median_low

import numpy as np
from numpy.typing import NDArray

from autograder.classroom.similarity.listing import Line, listing
from autograder.classroom.similarity.prints import fingerprints, lines_by_run
from autograder.classroom.similarity.scores import percent_shared
from autograder.report.html.pages import environment

MOST_PAIRS = 100
_LEFT_OUT = -1
_NEVER_BELOW, _ALWAYS_FROM, _TIMES_USUAL = 30, 50, 3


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
    score: float
    """How much of the smaller program's own code is in both, from 0 to 1."""
    standing: str
    is_earlier: bool
    listings: tuple[list[Line], list[Line]]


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
    given = set(lines_by_run(skeleton))
    scores = percent_shared([fingerprints(each.source) - given for each in everyone], len(programs))
    _leave_out(scores, partners, sorted(programs))
    once = np.triu(scores != _LEFT_OUT, 1)
    ranked = np.sort(scores[once])
    closest = scores.max(axis=1, initial=0).tolist()
    threshold = _threshold(closest)
    flagged = once & (scores >= threshold)
    groups = list(_groups(scores >= threshold))
    pairs = [
        Pair(
            first=everyone[row].key,
            second=everyone[column].key,
            score=int(scores[row, column]) / 100,
            standing=_standing(int(scores[row, column]), ranked),
            is_earlier=everyone[column].is_earlier,
            listings=listing(everyone[row].source, everyone[column].source, skeleton, given),
        )
        for row, column in _pairs_to_show(scores, flagged, groups)
    ]
    return SimilarityReport(
        pairs=sorted(pairs, key=lambda pair: (-pair.score, pair.first, pair.second)),
        flagged=int(flagged.sum()),
        groups=[[everyone[member] for member in group] for group in groups],
        compared=len(ranked),
        typical=int(ranked[(len(ranked) - 1) // 2]) if len(ranked) else 0,
        closest=closest,
        threshold=threshold,
    )


def render_similarity(report: SimilarityReport, names: Mapping[str, str]) -> str:
    """similarity.html. `names` gives what to call the student of each key."""
    page = environment(Path(__file__).with_name("templates")).get_template("similarity.html")
    tens = [min(percent // 10, 9) for percent in report.closest]
    bars = [tens.count(ten) for ten in range(10)]
    return page.render(report=report, names=names, bars=bars)


def _leave_out(
    scores: NDArray[np.int8], partners: Iterable[frozenset[str]], keys: list[str]
) -> None:
    np.fill_diagonal(scores, _LEFT_OUT)
    row_of = {key: row for row, key in enumerate(keys)}
    for team in partners:
        for one, other in product([row_of[key] for key in team if key in row_of], repeat=2):
            scores[one, other] = _LEFT_OUT


def _threshold(closest: list[int]) -> int:
    """The more alike a class's honest work is, the more it takes to stand out from it."""
    usual = median_low(closest or [0])
    return min(max(_TIMES_USUAL * usual, _NEVER_BELOW), _ALWAYS_FROM)


def _groups(alike: NDArray[np.bool_]) -> Iterator[list[int]]:
    rows = len(alike)
    waiting = set(np.flatnonzero(alike.any(axis=1)).tolist()) | set(range(rows, alike.shape[1]))
    while waiting and (start := min(waiting)) < rows:
        group = [start]
        waiting.remove(start)
        for member in group:
            matches = np.flatnonzero(alike[member] if member < rows else alike[:, member])
            joined = waiting.intersection(matches.tolist())
            waiting -= joined
            group += joined
        yield sorted(group)


def _pairs_to_show(
    scores: NDArray[np.int8], flagged: NDArray[np.bool_], groups: list[list[int]]
) -> list[tuple[int, int]]:
    """The groups take turns, so that one much-copied solution does not hide all other pairs."""
    queues = []
    for group in groups:
        students = np.array([member for member in group if member < len(scores)])
        places, columns = np.nonzero(flagged[students])
        rows = students[places]
        best = np.argsort(-scores[rows, columns], kind="stable")[:MOST_PAIRS]
        queues.append([(int(rows[place]), int(columns[place])) for place in best])
    queues.sort(key=lambda queue: -scores[queue[0]])
    in_turn = (pair for turn in zip_longest(*queues) for pair in turn if pair is not None)
    return list(islice(in_turn, MOST_PAIRS))


def _standing(percent: int, ranked: NDArray[np.int8]) -> str:
    others = len(ranked) - int(np.searchsorted(ranked, np.int8(percent))) - 1
    if others == 0:
        return f"the closest of {len(ranked):,} pairs" if len(ranked) > 1 else "the only pair"
    return f"one of the closest {others + 1:,} of {len(ranked):,} pairs"
