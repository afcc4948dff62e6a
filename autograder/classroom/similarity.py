"""Pairs of programs that share more than the rest of the class does."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Pair:
    first: str
    second: str
    """A key of `programs`, or of `earlier` if `is_earlier`."""
    score: float
    """From 0 to 1."""
    standing: str
    is_earlier: bool = False


@dataclass(frozen=True)
class SimilarityReport:
    pairs: list[Pair]


def find_similar(
    programs: Mapping[str, str],
    skeleton: str,
    partners: Iterable[frozenset[str]],
    earlier: Mapping[str, str],
) -> SimilarityReport:
    return SimilarityReport([])


def render_similarity(report: SimilarityReport, names: Mapping[str, str]) -> str:
    return ""
