"""Real check50 and real nbgrader, set up to mark War with the checks in baselines/."""

import csv
import json
import shutil
from pathlib import Path

import nbformat

from benchmarks.baselines.unit_checks import CHECKS
from benchmarks.timing import ROOT, command, run

BASELINES = Path(__file__).with_name("baselines")


class Check50:
    def __init__(self, folder: Path) -> None:
        self._checks = folder / "check50"
        self._checks.mkdir()
        (self._checks / ".cs50.yml").write_text("check50: true\n")
        shutil.copy(BASELINES / "check50_checks.py.txt", self._checks / "__init__.py")
        shutil.copy(BASELINES / "unit_checks.py", self._checks)
        shutil.copy(ROOT / "deck.txt", self._checks)

    def grade(self, submission: Path) -> float:
        """The seconds that it takes to pass a correct submission."""
        timing = run([command("check50"), "--dev", self._checks, "-o", "json"], submission)
        results = json.loads(timing.output)["results"]
        assert [result["passed"] for result in results] == [True] * len(CHECKS), results
        return timing.seconds


class Nbgrader:
    def __init__(self, folder: Path) -> None:
        self._root = folder / "nbgrader"
        source = self._root / "source/war"
        source.mkdir(parents=True)
        shutil.copy(BASELINES / "unit_checks.py", source)
        shutil.copy(ROOT / "deck.txt", source)
        _write_notebook(source / "war.ipynb", "pass")
        run([command("nbgrader"), "generate_assignment", "war"], self._root)

    def grade(self, sources: dict[str, str]) -> float:
        """The seconds that `nbgrader autograde` takes to pass these correct submissions."""
        for student, source in sources.items():
            _write_notebook(self._root / f"submitted/{student}/war/war.ipynb", source)
        seconds = run([command("nbgrader"), "autograde", "war"], self._root).seconds
        run([command("nbgrader"), "export"], self._root)
        with (self._root / "grades.csv").open() as file:
            scores = [float(row["score"]) for row in csv.DictReader(file)]
        assert scores == [len(CHECKS)] * len(sources), scores
        return seconds


def _write_notebook(path: Path, source: str) -> None:
    program = "__file__ = 'war.py'\n" + source.partition('if __name__ == "__main__"')[0]
    program = program.replace("from __future__ import annotations\n", "")
    cells = [_cell("program", "from __future__ import annotations\n" + program, graded=False)]
    for number in range(len(CHECKS)):
        test = f"import __main__, unit_checks\nassert unit_checks.CHECKS[{number}](__main__)"
        cells.append(_cell(f"check_{number}", test, graded=True))
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel}), path)  # type: ignore[no-untyped-call]


def _cell(name: str, source: str, graded: bool) -> object:
    flags = {"grade": graded, "solution": not graded, "locked": graded, "task": False}
    marks = {"schema_version": 3, "grade_id": name} | flags | ({"points": 1} if graded else {})
    return nbformat.v4.new_code_cell(source, metadata={"nbgrader": marks})  # type: ignore[no-untyped-call]
