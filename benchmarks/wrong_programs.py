"""What the search for the faulty line costs: wrong War programs against right ones.

    python -m benchmarks.wrong_programs [EVERY [EVERY_MESSY]]

It times the whole command on every EVERY-th labelled slip, and on every EVERY_MESSY-th program with
several mistakes. Right programs take turns with them, since a machine's speed drifts.
"""

import statistics
import sys
import tempfile
from collections import deque
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

from autograder.authoring.audit.mutants import labelled_slips, overlaid
from autograder.course.loading import load_course
from benchmarks.timing import ROOT, command, run

WAR = load_course(ROOT).assignment("war")


def seconds(source: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / WAR.settings.file).write_text(source, "utf-8")
        return run([command("autograder"), "grade", folder], ROOT, None).seconds


def times_as_long(wrong: list[str], right: Iterator[str]) -> Iterator[float]:
    """As the median of the last five right programs."""
    usual = deque(map(seconds, islice(right, 4)), maxlen=5)
    for source in wrong:
        usual.append(seconds(next(right)))
        yield seconds(source) / statistics.median(usual)


def report(title: str, ratios: list[float]) -> None:
    middle, worst = statistics.median(ratios), max(ratios)
    print(f"{len(ratios)} {title}: {middle:.1f} times as long at the median, {worst:.1f} at worst")


def main(every: int = 9, every_messy: int = 1) -> None:
    right = [overlaid(WAR, path) for path in sorted(WAR.staff.glob("alternatives/student_*.py"))]
    files = sorted(WAR.staff.glob("slips/*.toml"))
    slips = [slip.source for file in files for slip in labelled_slips(WAR, file)][::every]
    paths = sorted(ROOT.glob("tests/corpus/war/messy/*.py"))
    messy = [overlaid(WAR, path) for path in paths[::every_messy]]
    with_one, with_several = (list(times_as_long(kind, cycle(right))) for kind in (slips, messy))
    report("with one slip", with_one)
    report("with several mistakes", with_several)
    report("in all", with_one + with_several)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
