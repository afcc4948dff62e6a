"""One submission from start to finish, beside real check50. The runs take turns.

python -m benchmarks.one_submission [RUNS]
"""

import json
import signal
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen

from autograder.authoring.overlay import overlay
from autograder.course.loading import load_course
from autograder.files import write_atomically
from benchmarks.rivals import Check50
from benchmarks.timing import ROOT, Timing, command, run

COURSE = load_course(ROOT)
ENDLESS = "def deck_size(head):\n    while True:\n        pass"
HUNGRY = "def copy_card(card):\n    return [[card] * 10**6 for _ in range(10**6)]"
NO_EXTRA = "def smart_request(view):\n    raise NotImplementedError"


def hand_in(folder: Path, name: str, definitions: str = "") -> Path:
    assignment = COURSE.assignment(name)
    submission = Path(tempfile.mkdtemp(dir=folder))
    (submission / assignment.settings.file).write_text(overlay(assignment, definitions), "utf-8")
    return submission


def grade(submission: Path, score: float, sample_seconds: float | None = None) -> Timing:
    report = submission.with_suffix(".json")
    arguments = [command("autograder"), "grade", str(submission), "--json", str(report)]
    timing = run(arguments, ROOT, sample_seconds)
    assert json.loads(report.read_text("utf-8"))["results"][0]["score"] == score, timing.output
    return timing


@contextmanager
def watching(submission: Path) -> Iterator[Callable[[], float]]:
    """Yields a job that saves a correct file, and gives the seconds until its report is out."""
    (file,) = submission.iterdir()
    arguments = [command("autograder"), "grade", str(file), "--watch"]
    with Popen(arguments, cwd=ROOT, stdout=DEVNULL, stderr=PIPE, text=True) as watcher:
        scores = (line for line in watcher.stderr or () if line.strip())

        def save() -> float:
            started = time.perf_counter()
            write_atomically(file, file.read_text("utf-8") + "# saved again\n")
            assert next(scores).startswith("100/100")
            return time.perf_counter() - started

        try:
            next(scores)
            yield save
        finally:
            watcher.send_signal(signal.SIGINT)


def main(runs: int) -> None:
    with tempfile.TemporaryDirectory() as name, ExitStack() as stack:
        folder = Path(name)
        war = hand_in(folder, "war")
        ours = {
            "War, correct": (war, 100),
            "War, endless deck_size": (hand_in(folder, "war", ENDLESS), 94),
            "Go Fish, correct": (hand_in(folder, "go_fish", NO_EXTRA), 100),
            "Go Fish, with extra credit": (hand_in(folder, "go_fish"), 110),
        }
        jobs: dict[str, Callable[[], float]] = {"check50, War": partial(Check50(folder).grade, war)}
        for title, job in ours.items():
            jobs[title] = lambda job=job: grade(*job).seconds  # type: ignore[misc]
        jobs["War, on a save with --watch"] = stack.enter_context(watching(hand_in(folder, "war")))
        rounds = [{title: job() for title, job in jobs.items()} for _ in range(runs + 1)][1:]
        for title in jobs:
            times = [each[title] for each in rounds]
            spread = f"{min(times):.2f} to {max(times):.2f}"
            print(f"{title:28} {statistics.median(times):.2f} s ({spread})")
        hungry = grade(hand_in(folder, "war", HUNGRY), 95, sample_seconds=0.005)
        print(f"Largest process while a function eats memory: {hungry.largest_mb:.0f} MB")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 9)
