"""What the costliest War programs cost, against a right one.

    python -m benchmarks.runaways

The figure is the CPU time of the whole command, with its workers.
"""

import resource
import statistics
import tempfile
from pathlib import Path

from autograder.authoring.overlay import overlay
from autograder.course.loading import load_course
from benchmarks.timing import ROOT, command, run

WAR = load_course(ROOT).assignment("war")
BODIES = {
    "an endless loop": "while True: pass",
    "endless printing": "while True: print('here')",
    "an endless list": "head = None\n    while True: head = Card(2, '2 of Clubs', head)",
    "endless recursion": "return {name}(*_)",
    "recursion under except": "try: return {name}(*_)\n    except: return {name}(*_)",
    "a loop inside a built-in": "sum(iter(int, 1))",
    "eating memory": "return [[_] * 10**6 for n in range(10**6)]",
    "slow, and then wrong": "for n in range(290_000): str(n)",
}
# It plays with Python lists, and links thousands of cards that it throws away.
FAKE_LINKS = "laid = 1; [Card(2, a.type, Card(2, a.type)) for p in piles.values() for a in p]"


def programs() -> dict[str, str]:
    found = {}
    for title, body in BODIES.items():
        for where, names in (("the game", ["play_round"]), ("all", list(WAR.rubric))):
            functions = (f"def {name}(*_):\n    {body.format(name=name)}\n" for name in names)
            found[f"{title}, in {where}"] = "\n".join(functions)
    lists = (WAR.staff / "mistakes/python_lists.py").read_text("utf-8")
    found["throw-away cards"] = lists.replace("laid = 1", FAKE_LINKS)
    return found


def cpu_seconds(definitions: str) -> float:
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / WAR.settings.file).write_text(overlay(WAR, definitions), "utf-8")
        run([command("autograder"), "grade", folder], ROOT, None)
    return float(sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before)


def main() -> None:
    usual = statistics.median(cpu_seconds("") for _ in range(5))
    print(f"{'a right program':40} {usual:5.1f} s")
    for title, definitions in programs().items():
        seconds = cpu_seconds(definitions)
        print(f"{title:40} {seconds:5.1f} s, {seconds / usual:4.1f} times that", flush=True)


if __name__ == "__main__":
    main()
