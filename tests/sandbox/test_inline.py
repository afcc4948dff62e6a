"""The worker in this process: the same grades, and no trace of the program afterwards."""

import builtins
import logging
import os
import random
import subprocess
import sys
import threading
import time

import pytest

from autograder.errors import UserError
from autograder.grading.grader import open_grader
from autograder.grading.pool import grade_in_parallel
from tests.corpus.overlay import COURSE, Case
from tests.grading.helpers import WAR, graded, submission_of

BODIES = {
    "right": "return 0 if head is None else 1 + deck_size(head.nextptr)",
    "crash": "return head.nextptr.nextptr.rank",
    "caught loop": "while True:\n        try:\n            while True: pass\n        except: pass",
    "caught input": "while True:\n        try: input('Well?')\n        except: continue",
    "swallowed stop": "try: os._exit(0)\n    except: return 0",
    "flood": "while True: print('again' * 1000)",
    "descriptor": "os.write(1, b'hello\\n')",
    "package": "import pytest",
    "own interrupt": "raise KeyboardInterrupt",
    "breaks the runner": "import builtins; builtins.len = None",
    "sleep": "import time; time.sleep(99)",
}


def without_search(code):
    with open_grader(WAR) as grader:
        return grader.grade(submission_of(code=code), ["deck_size"], skip=lambda *_: False)


@pytest.mark.parametrize("body", BODIES.values(), ids=BODIES)
def test_every_check_ends_as_in_a_separate_process(body, monkeypatch):
    code = f"def deck_size(head):\n    {body}\n"
    apart = without_search(code)
    monkeypatch.setenv("LINKDECK_BACKEND", "inline")
    inline = without_search(code)
    assert (inline.isolation, inline.checks) == ("inline", apart.checks)


def test_the_solution_gets_full_marks(monkeypatch):
    monkeypatch.setenv("LINKDECK_BACKEND", "inline")
    assert graded().score == 100


def test_the_host_gets_everything_back(monkeypatch):
    def state():
        owners = builtins, sys, os, time, random, threading.Condition, subprocess, logging.root
        facts = os.getcwd(), random.getstate(), sys.getrecursionlimit(), os.fstat(1).st_ino
        values = {(owner, name): value for owner in owners for name, value in vars(owner).items()}
        values = {key: value for key, value in values.items() if "last_" not in key[1]}  # pytest's
        return values | {"facts": facts, "finders": list(sys.meta_path)}

    code = """
import builtins, logging, time
logging.basicConfig()
builtins.input = random.choice = time.strftime = None
def deck_size(head):
    sys.stdout = None
    while True: random.random()
"""
    monkeypatch.setenv("LINKDECK_BACKEND", "inline")
    before = state()
    assert without_search(code).checks[0].status == "limit"
    assert state() == before
    assert "war" not in sys.modules


def test_a_class_is_never_graded_in_this_process(monkeypatch):
    monkeypatch.setenv("LINKDECK_BACKEND", "inline")
    with pytest.raises(UserError, match="Unset it to grade students"):
        next(grade_in_parallel(WAR, [], 1))


def debug(tmp_path, line, typed, *python):
    edit = ("        count += 1\n", f"        count += 1\n        {line}\n")
    file = tmp_path / "war.py"
    file.write_text(Case(edits=[edit]).source("war"), encoding="utf-8")
    number = file.read_text(encoding="utf-8").split("\n").index(f"        {line}") + 1
    command = ["-m", "autograder", "grade", file, "--only", "deck_size", "--course", COURSE.root]
    run = subprocess.run(
        [sys.executable, *python, *command],
        env=os.environ | {"LINKDECK_BACKEND": "inline", "LINKDECK_DEBUG": str(file)},
        input=typed.format(file=file, line=number),
        capture_output=True,
        encoding="utf-8",
        cwd=COURSE.root,
    )
    return run, file


@pytest.mark.parametrize("stop", ["breakpoint()", "import pdb; pdb.set_trace()"])
def test_a_breakpoint_stops_in_the_real_file_and_talks_to_the_terminal(tmp_path, stop):
    run, file = debug(tmp_path, f"print('mine'); {stop}", "p count * 111\ns\ns\ns\ns\ns\ns\nq\n")
    assert run.stdout.startswith("mine\n") and "(Pdb) 111" in run.stdout
    assert "-> head = head.nextptr" in run.stdout
    assert {
        line.partition("> ")[2].partition("(")[0]
        for line in run.stdout.split("\n")
        if ".py(" in line
    } == {str(file)}
    assert "Traceback" not in run.stderr and "6/6" not in run.stdout


def test_a_debugger_from_outside_stops_at_a_line_of_the_real_file(tmp_path):
    run, _ = debug(
        tmp_path, "mark = 1", "tbreak {file}:{line}\nc\np count * 111\nc\nq\n", "-m", "pdb"
    )
    assert "(Pdb) 111" in run.stdout and "6/6" in run.stdout
