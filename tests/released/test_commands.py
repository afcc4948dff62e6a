"""The released commands, flags, exit statuses and JSON. More may come, and none may go."""

import hashlib
import json
import os
import re
import signal
import subprocess
import sys
import time
import zipfile

import pytest

FLAGS = {
    "grade": "--assignment --only --check --all --json --html --fail-under",
    "run": "--assignment --all",
    "memcheck": "--assignment",
    "grade-class": "--assignment --out --roster --column --due --late-penalty --late-cap"
    " --extensions --overrides --earlier --forget --student --no-similarity -j --jobs",
    "regenerate": "--check",
    "audit": "--only --jobs",
    "init": "",
    "new": "",
    "release": "--out",
    "export nbgrader": "--out",
    "export gradescope": "--out --hidden",
}
CHOICES = {
    "grade-class": "roster column due late-penalty late-cap extensions overrides earlier",
    "export gradescope": "after_published after_due_date hidden visible",
}

NONE = type(None)
RESULT = {
    **dict.fromkeys(["assignment", "file", "isolation", "sha256", "course"], str),
    **dict.fromkeys(["fix_first", "title"], str),
    **dict.fromkeys(["score", "max_score"], float),
    **dict.fromkeys(["checks", "deductions", "notes", "functions", "partners", "cells"], list),
    "lower_bound": bool,
}
CHECK = {
    **dict.fromkeys(["id", "function", "status", "message", "title", "hint", "mistake"], str),
    **dict.fromkeys(["setup", "call", "expected", "actual", "remark", "example"], str),
    **dict.fromkeys(["score", "max_score"], (float, int)),
    "blocked_by": str,
    "hidden": bool,
    "line": (int, NONE),
    "difference": (dict, NONE),
    "frames": list,
}
FUNCTION = {"name": str, "score": float, "max_score": float, "started": bool, "extra_credit": bool}
DEDUCTION = {"points": (float, int), "reason": str, "line": (int, NONE)}
DIFFERENCE = {"line_number": int, "context": list, "expected": list, "actual": list}
FRAME = {"file": str, "line": int, "function": str, "code": str}
CELL = {"number": int, "first_line": int}

MISCOUNTS = ("count += 1", "count += 2")
LEAKS = ("    top.next = None\n", "")


def assert_keys(records, types):
    assert records
    for record in records:
        for key, kind in types.items():
            assert isinstance(record[key], kind), key


@pytest.mark.parametrize("command", FLAGS)
def test_a_command_keeps_its_flags(course, command):
    words = set(re.findall(r"[\w-]+", course.run(*command.split(), "--help").stdout))
    assert words >= set(f"-h --help --course {FLAGS[command]} {CHOICES.get(command, '')}".split())


def test_the_help_lists_every_command():
    command = [sys.executable, "-m", "autograder", "-h"]
    words = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert set(words) >= {name.split()[0] for name in FLAGS}


def test_the_json_keeps_its_keys_and_their_types(course):
    program = course.program(
        "stack",
        ("count += 1", "count += 1 // 0"),
        ("Type some words.", "Words?"),
        ("word=top.word", "word='same'"),
        ("    rest = top.next\n", "    while True:\n        pass\n"),
    )
    document = json.loads(course.run("grade", program, "--json", "-").stdout)
    assert document["format"] == 1
    (result,) = document["results"]
    checks = result["checks"]
    assert_keys([result], RESULT)
    assert_keys(checks, CHECK)
    assert_keys(result["functions"], FUNCTION)
    assert_keys(result["deductions"], DEDUCTION)
    assert_keys([frame for check in checks for frame in check["frames"]], FRAME)
    assert {check["status"] for check in checks} == {"passed", "failed", "error", "limit"}
    assert (result["assignment"], result["file"], result["title"]) == ("stack", "stack.py", "Stack")
    assert result["sha256"] == hashlib.sha256(program.read_bytes()).hexdigest()
    assert result["fix_first"] in [check["id"] for check in checks]


def test_the_json_keeps_the_keys_of_a_difference_and_of_cells(course):
    source = course.read("solution/stack.py").replace("word=top.word", "word='same'")
    cell = {"cell_type": "code", "source": source}
    notebook = course.folder / "stack.ipynb"
    notebook.write_text(json.dumps({"nbformat": 4, "cells": [cell]}), encoding="utf-8")
    result = course.grade(notebook)
    assert_keys(result["cells"], CELL)
    assert_keys([each["difference"] for each in result["checks"] if each["difference"]], DIFFERENCE)


def test_only_and_check_may_be_repeated(course):
    program = course.program("stack")
    result = course.grade(program, "--assignment", "stack", "--only", "size", "--only", "pop")
    assert [function["name"] for function in result["functions"]] == ["size", "pop"]
    ids = ["test_pushes_on_top", "test_prints_the_words_backwards[some]"]
    result = course.grade(program, "--check", ids[0], "--check", ids[1])
    assert [check["id"] for check in result["checks"]] == ids


def test_grade_exits_with_0_whatever_the_score_and_writes_its_files(course):
    program = course.program("stack", MISCOUNTS)
    course.run("grade", program.parent, "--all", "--json", "r.json", "--html", "r.html", status=0)
    assert json.loads((course.folder / "r.json").read_bytes())["results"][0]["score"] == 80
    assert b"<svg" in (course.folder / "r.html").read_bytes()


@pytest.mark.parametrize(
    ("edits", "command", "status"),
    [
        ([MISCOUNTS], "grade {} --fail-under 80", 0),
        ([MISCOUNTS], "grade {} --fail-under 80.5", 1),
        ([], "run {}", 0),
        ([], "run {} sample --assignment stack --all", 0),
        ([MISCOUNTS], "run {} sample", 1),
        ([], "memcheck {} sample --assignment stack", 0),
        ([], "memcheck {} -", 0),
        ([LEAKS], "memcheck {}", 1),
    ],
)
def test_the_exit_status_tells_how_a_program_did(course, edits, command, status):
    course.program("stack", *edits)
    arguments = command.format("submission/stack.py").split()
    assert course.run(*arguments, status=status, typed="one two three\n").stdout


@pytest.mark.parametrize("command", ["grade", "grade absent.py", "regenerate absent", "absent"])
def test_wrong_usage_exits_with_2(course, command):
    assert course.run(*command.split(), status=2).stderr


def test_a_broken_course_exits_with_2(course):
    course.edit("checks/stack/test_stack.py", "student.size(None)", "student.size(absent)")
    assert "test_stack.py" in course.run("grade", course.program("stack"), status=2).stderr


@pytest.mark.skipif(sys.platform == "win32", reason="it needs process groups")
def test_ctrl_c_exits_with_130(course):
    started = course.folder / "started"
    waiting = f"open({str(started)!r}, 'w').close(); __import__('time').sleep(60)"
    course.edit("checks/stack/test_stack.py", "student.size(None)", waiting)
    with subprocess.Popen(
        course.command("grade", course.program("stack")), start_new_session=True
    ) as process:
        while not started.exists() and process.poll() is None:
            time.sleep(0.02)
        os.killpg(process.pid, signal.SIGINT)
        assert process.wait() == 130


def test_a_failed_audit_exits_with_1(course):
    course.run("audit", "stack", "--only", "size", "--jobs", 1, status=0)
    course.edit("checks/stack/test_stack.py", "student.expect_released(top, mistake=", "(")
    assert "pop" in course.run("audit", "stack", "--only", "pop", "--jobs", 1, status=1).stdout


def test_init_and_new_make_a_course_that_grades(course):
    settings = course.read("course.toml")
    course.write("course.toml", "format = 1\n" + settings[settings.index("[assignments.stack]") :])
    course.run("init", "mine")
    course.root = course.folder / "mine"
    course.run("new", "words")
    assert course.grade(course.program("words"), "--assignment", "words")["score"] == 100


def test_release_and_export_write_where_out_says(course):
    course.run("regenerate", "stack")
    course.run("release", "stack", "--out", "kit")
    course.run("export", "nbgrader", "stack", "--out", "nb")
    course.run("export", "gradescope", "stack", "--out", "g.zip", "--hidden", "after_due_date")
    assert list((course.folder / "kit").rglob("check.py"))
    assert (course.folder / "nb" / "nbgrader_config.py").is_file()
    with zipfile.ZipFile(course.folder / "g.zip") as archive:
        assert {"setup.sh", "run_autograder"} <= set(archive.namelist())
