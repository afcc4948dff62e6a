"""The real command, in its own process, with the real engine and the War assignment."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from autograder.classroom.store import Store
from tests.classroom.classes import ROOT, read_csv

SOLUTION = (ROOT / "solution/war.py").read_text(encoding="utf-8")

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="finds processes through /proc")


def make_class(folder, programs):
    for student, source in programs.items():
        (folder / "in" / student).mkdir(parents=True)
        (folder / "in" / student / "war.py").write_text(f"{source}\n# {student}\n", "utf-8")


def with_body(function, body):
    return f"{SOLUTION}\n\ndef {function}(head):\n    {body}\n"


def start(folder, *options, out="out"):
    command = [sys.executable, "-m", "autograder", "grade-class", folder / "in", *options]
    return subprocess.Popen(
        [*command, "--assignment", "war", "--out", folder / out, "--no-similarity"],
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )


def finish(run):
    said, complained = run.communicate()
    assert run.returncode == 0, complained
    return said


def descendants(pid):
    found = []
    with suppress(OSError):
        for children in Path(f"/proc/{pid}/task").glob("*/children"):
            for child in children.read_text().split():
                found += [child, *descendants(child)]
    return found


def is_alive(pid):
    with suppress(OSError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    return False


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_a_mixed_class_gets_the_same_gradebook_with_1_job_and_16(tmp_path):
    programs = {
        "right": SOLUTION,
        "endless": with_body("deck_size", "while True: pass"),
        "exits": with_body("clean_up", "import os; os._exit(0)"),
        "skeleton": (ROOT / "skeleton/war.py").read_text(encoding="utf-8"),
    }
    make_class(tmp_path, programs)
    (tmp_path / "in/empty").mkdir()
    finish(start(tmp_path, "--jobs", "1"))
    finish(start(tmp_path, "--jobs", "16", out="again"))
    rows = read_csv(tmp_path / "out/gradebook.csv")
    assert rows == read_csv(tmp_path / "again/gradebook.csv")
    scores = {row["student"]: row["score"] for row in rows}
    assert [scores[name] for name in ("right", "skeleton", "empty")] == ["100", "0", ""]
    assert 85 < float(scores["endless"]) < 100
    assert 85 < float(scores["exits"]) < 100
    assert len(list((tmp_path / "out/reports").iterdir())) == 5


@linux_only
@pytest.mark.parametrize("stop", ["Ctrl-C", "kill -9"])
def test_a_stopped_run_leaves_no_process_and_the_next_goes_on(tmp_path, stop):
    make_class(tmp_path, {f"s{n}": SOLUTION for n in range(4)})
    results = tmp_path / "out/.autograder/results"
    run = start(tmp_path, "--jobs", "2")
    wait_until(lambda: any(results.glob("*.json")))
    family = descendants(run.pid)
    if stop == "Ctrl-C":
        os.killpg(run.pid, signal.SIGINT)
    else:
        run.kill()
    _, complained = run.communicate()
    assert complained.strip() == ("autograder: interrupted." if stop == "Ctrl-C" else "")
    assert len(family) >= 2
    wait_until(lambda: not any(map(is_alive, family)))
    assert not (tmp_path / "out/gradebook.csv").exists()

    done = len(list(results.glob("*.json")))
    assert f"Graded {4 - done} and reused {done}" in finish(start(tmp_path))
    assert [row["score"] for row in read_csv(tmp_path / "out/gradebook.csv")] == ["100"] * 4


@linux_only
def test_a_second_run_into_the_same_folder_is_refused(tmp_path):
    make_class(tmp_path, {"ada": SOLUTION, "ben": SOLUTION})
    with Store(tmp_path / "out").locked():
        assert "Another run is writing" in start(tmp_path).communicate()[1]
