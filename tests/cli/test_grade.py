"""`autograder grade`, as a script would use it."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from tests.corpus.overlay import COURSE
from tests.grading.helpers import WAR, submission_of


def autograder(*arguments, cwd, **variables):
    environment = os.environ | {"PYTHONPATH": str(COURSE.root)} | variables
    command = [sys.executable, "-m", "autograder", *map(str, arguments)]
    run = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert "Traceback" not in run.stderr
    return run


def test_json_follows_the_contract_whatever_lies_beside_the_submission(tmp_path):
    shutil.copy(COURSE.root / "examples/war_typical/war.py", tmp_path)
    for name in ("conftest.py", "random.py", "pytest.ini", "course.toml", "deck.txt"):
        (tmp_path / name).write_text("raise SystemExit(\n")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    arguments = ["grade", tmp_path, "--json", "-", "--fail-under", "99"]
    run = autograder(*arguments, cwd=tmp_path.parent, LC_ALL="C", PYTEST_ADDOPTS="-k nothing")
    report = json.loads(run.stdout)
    (result,) = report["results"]
    assert (run.returncode, report["format"]) == (1, 1)
    assert (result["assignment"], result["score"], result["max_score"]) == ("war", 93, 100)
    assert sum(check["score"] for check in result["checks"]) == 93
    assert {"file", "isolation", "sha256", "course", "deductions", "notes"} <= result.keys()
    keys = {"id", "function", "score", "max_score", "status", "message", "line"}
    assert all(keys <= check.keys() for check in result["checks"])
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_course_file_in_the_graded_folder_is_not_used_even_from_inside(tmp_path):
    shutil.copy(WAR.solution, tmp_path)
    (tmp_path / "course.toml").write_text("broken")
    for path in (".", "war.py"):
        run = autograder("grade", path, "--only", "search", cwd=tmp_path)
        assert (run.returncode, "8/8" in run.stdout) == (0, True), run.stderr


def test_a_file_that_does_not_parse_is_told_why(tmp_path):
    (tmp_path / "war.py").write_text(
        submission_of(edits=[("index != spot:", "index != spot")]).source
    )
    run = autograder("grade", tmp_path, "--only", "search", cwd=tmp_path)
    assert run.returncode == 0 and "expected ':'" in " ".join(run.stdout.split())


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["nowhere"], "nowhere"),
        (["empty"], "empty"),
        (["war.py", "--course", "broken"], "course.toml:1: this is not valid TOML"),
        (["war.py", "--assignment", "poker"], "no assignment 'poker'"),
        (["war.py", "--only", "shuffle"], "no function or check called 'shuffle'"),
        (["war.py", "--json", "war.py"], "will not be overwritten"),
        ([".", "--html", "war.py"], "will not be overwritten"),
    ],
)
def test_bad_input_gets_its_cause_and_status_2(tmp_path, arguments, cause):
    shutil.copy(WAR.solution, tmp_path)
    (tmp_path / "empty").mkdir()
    (tmp_path / "broken").mkdir()
    (tmp_path / "broken/course.toml").write_text("format = \n")
    run = autograder("grade", *arguments, cwd=tmp_path)
    assert (run.returncode, run.stdout) == (2, "")
    assert cause in run.stderr
