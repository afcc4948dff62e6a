"""A class of War submissions, all different, beside real nbgrader and check50.

    python -m benchmarks.whole_class [STUDENTS] [LARGE_CLASS]

Each program is one of twelve model-written solutions, some with other list functions, with
useless lines put in at random. All three graders get the same STUDENTS programs.
"""

import csv
import random
import sys
import tempfile
from pathlib import Path

from benchmarks.rivals import Check50, Nbgrader
from benchmarks.similarity import GIVEN, INDEPENDENT, own_lists, padded
from benchmarks.timing import ROOT, Timing, command, run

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
        mistake = chance.choice(WRONG) if number % 100 < 100 * wrong_share else ""
        sources[f"s{number:04}"] = f"{GIVEN}\n{code}\n{mistake}\n"
    assert len(set(sources.values())) == count
    return sources


def download(folder: Path, sources: dict[str, str]) -> Path:
    root = Path(tempfile.mkdtemp(dir=folder))
    for student, source in sources.items():
        (root / student).mkdir()
        (root / student / "war.py").write_text(source, "utf-8")
    return root


def grade_class(folder: Path, title: str, sources: dict[str, str], *options: str) -> Timing:
    out = Path(tempfile.mkdtemp(dir=folder))
    arguments = [command("autograder"), "grade-class", str(download(folder, sources))]
    timing = run(
        [*arguments, "--assignment=war", f"--out={out}", "--no-similarity", *options], ROOT, 1
    )
    with (out / "gradebook.csv").open(encoding="utf-8-sig") as file:
        full = sum(float(row["score"]) == 100 for row in csv.DictReader(file))
    report(title, timing.seconds, len(sources), f"{full} at 100, {timing.total_mb:.0f} MB")
    return timing


def report(title: str, seconds: float, count: int, remark: str = "") -> None:
    print(
        f"{title:30} {count:5} in {seconds:6.1f} s, {seconds / count:.3f} s each  {remark}",
        flush=True,
    )


def main(students: int = 48, large_class: int = 1000) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder, sources = Path(name), programs(students)
        ours = grade_class(folder, "autograder grade-class", sources).seconds
        grade_class(folder, "  with --jobs 1", sources, "--jobs=1")
        seconds = Nbgrader(folder).grade(sources)
        report("nbgrader autograde", seconds, students, f"{seconds / ours:.1f} times ours")
        seconds = sum(map(Check50(folder).grade, download(folder, sources).iterdir()))
        report("check50, one after another", seconds, students, f"{seconds / ours:.1f} times ours")
        if large_class:
            grade_class(folder, "a third wrong, some endless", programs(100, 0.33))
            grade_class(folder, "all correct", programs(100))
            grade_class(folder, "all correct", programs(large_class))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
