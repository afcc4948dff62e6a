"""What the search for the faulty line costs: wrong War programs against right ones.

    python -m benchmarks.wrong_programs [EVERY]

It times the whole command on every EVERY-th labelled slip, and on those with several mistakes.
"""

import statistics
import sys
import tempfile
from pathlib import Path

from autograder.authoring.audit.mutants import labelled_slips, overlaid
from autograder.course.loading import load_course
from benchmarks.timing import ROOT, command, run

WAR = load_course(ROOT).assignment("war")


def seconds(source: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / WAR.settings.file).write_text(source, "utf-8")
        return run([command("autograder"), "grade", folder], ROOT, None).seconds


def report(title: str, ratios: list[float]) -> None:
    middle, worst = statistics.median(ratios), max(ratios)
    print(f"{len(ratios)} {title}: {middle:.1f} times that at the median, {worst:.1f} at worst")


def main(every: int = 9) -> None:
    right = [overlaid(WAR, path) for path in sorted(WAR.staff.glob("alternatives/student_*.py"))]
    files = sorted(WAR.staff.glob("slips/*.toml"))
    slips = [slip.source for file in files for slip in labelled_slips(WAR, file)][::every]
    messy = [overlaid(WAR, path) for path in sorted(ROOT.glob("tests/corpus/war/messy/*.py"))]
    usual = statistics.median(map(seconds, right))
    print(f"{len(right)} right programs: {usual:.2f} s")
    with_one, with_several = ([seconds(each) / usual for each in kind] for kind in (slips, messy))
    report("with one slip", with_one)
    report("with several mistakes", with_several)
    report("in all", with_one + with_several)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
