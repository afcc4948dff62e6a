"""A class of War submissions, all different, beside real nbgrader and check50.

    python -m benchmarks.whole_class [STUDENTS] [LARGE_CLASS]

Each program is one of twelve model-written solutions, some with other list functions, with
useless lines put in at random. All three graders get the same STUDENTS programs.
"""

import csv
import random
import re
import sys
import tempfile
from pathlib import Path
from statistics import mean

from benchmarks.rivals import Check50, Nbgrader
from benchmarks.similarity import GIVEN, INDEPENDENT, own_lists, padded
from benchmarks.timing import ROOT, command, run

BARE = "--no-similarity"  # beside the rivals: only what they do too, and nobody watching memory
# Before nbgrader and again after it, so that both meet a drifting machine for about as long.
RUNS = 4
WRONG = [
    "def deck_size(head):\n    while True:\n        pass",
    "def copy_card(card):\n    return Card(card.rank, card.type, card.nextptr)",
    "def compare_card(a, b):\n    return 1 if a.rank > b.rank else 2",
    "def clean_up(head):\n    head.nextptr = None",
    "def move_card_back(head):\n    return head.nextptr",
    "_game = play_round\ndef play_round():\n    print('here')\n    return 3 - _game()",
    "def search(head, spot):\n    return search(head.nextptr, spot - 1) if spot else head",
    "def play_round():\n    deck = open_card_deck()\n    while deck:\n        pass",
]


def programs(count: int, wrong_share: float = 0) -> dict[str, str]:
    chance, styles = random.Random(0), list(INDEPENDENT.values())
    sources = {}
    for number in range(count):
        code = styles[number % len(styles)]
        code = padded(own_lists(code) if chance.random() < 0.25 else code, 10, number)
        mistake = chance.choice(WRONG) if number < count * wrong_share else ""
        sources[f"s{number:04}"] = f"{GIVEN}\n{code}\n{mistake}\n"
    assert len(set(sources.values())) == count
    return sources


def download(folder: Path, sources: dict[str, str]) -> Path:
    root = Path(tempfile.mkdtemp(dir=folder))
    for student, source in sources.items():
        (root / student).mkdir()
        (root / student / "war.py").write_text(source, "utf-8")
    return root


def grade_class(folder: Path, title: str, sources: dict[str, str], *options: str) -> float:
    """The seconds of the whole command, less those that it says similarity took."""
    out = Path(tempfile.mkdtemp(dir=folder))
    arguments = [command("autograder"), "grade-class", str(download(folder, sources))]
    sample_seconds = None if BARE in options else 1
    timing = run([*arguments, "--assignment=war", f"--out={out}", *options], ROOT, sample_seconds)
    with (out / "gradebook.csv").open(encoding="utf-8-sig") as file:
        full = sum(float(row["score"]) == 100 for row in csv.DictReader(file))
    comparing = sum(map(float, re.findall(r"Similarity took ([\d.]+) s", timing.output)))
    remark = f"{full} at 100"
    if sample_seconds:
        remark += f", {timing.total_mb:.0f} MB, similarity {comparing:.1f} s more"
    report(title, timing.seconds - comparing, len(sources), remark)
    return timing.seconds - comparing


def report(title: str, seconds: float, count: int, remark: str = "") -> None:
    print(
        f"{title:30} {count:5} in {seconds:6.1f} s, {seconds / count:.3f} s each  {remark}",
        flush=True,
    )


def main(students: int = 100, large_class: int = 1000) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder, sources = Path(name), programs(students)

        def our_runs() -> list[float]:
            return [
                grade_class(folder, "autograder grade-class", sources, BARE) for _ in range(RUNS)
            ]

        before, nbgrader, after = our_runs(), Nbgrader(folder).grade(sources), our_runs()
        check50 = sum(map(Check50(folder).grade, download(folder, sources).iterdir()))
        ours = mean(before + after)
        report("our mean", ours, students)
        for title, seconds in ("nbgrader autograde", nbgrader), ("check50, in turn", check50):
            report(title, seconds, students, f"{seconds / ours:.1f} times our mean")
        grade_class(folder, "with --jobs 1", sources, "--jobs=1", BARE)
        grade_class(folder, "a third wrong, some endless", programs(students, 0.33))
        if large_class:
            grade_class(folder, "a large class", programs(large_class))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
