"""The guards, tried only on files, processes and a loopback server that these tests set up."""

import os
import socket
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from autograder.checks.session import Session
from autograder.checks.student import Student
from autograder.sandbox.landlock import _all_but
from autograder.sandbox.sandbox import Sandbox
from autograder.submission.program.program import Program
from autograder.submission.program.specification import Specification
from autograder.submission.submission import Submission
from tests.corpus.overlay import COURSE, Case
from tests.grading.helpers import WAR

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="isolation needs Linux")
as_root = pytest.mark.skipif(
    not hasattr(os, "geteuid") or os.geteuid() != 0, reason="changing user needs root"
)


def student_running(sandbox, statements):
    code = f"""
import pathlib, signal, socket, subprocess, threading
def deck_size(head):
    try:
        {statements}
    except OSError:
        return "refused"
"""
    submission = Submission.of_source(WAR, Case(code=code).source("war"))
    return Student(Session(sandbox, Program(submission, Specification(WAR))))


@pytest.fixture(params=["fork", "spawn", pytest.param("user", marks=as_root)])
def sandbox(request, monkeypatch):
    monkeypatch.setenv(
        "LINKDECK_ISOLATION" if request.param == "user" else "LINKDECK_BACKEND", request.param
    )
    monkeypatch.setenv("GRADER_TOKEN", "secret")
    with closing(Sandbox(COURSE.settings.limits, [COURSE.root])) as sandbox:
        student_running(sandbox, "pass").deck_size(None)
        if sandbox.isolation not in ("landlock", "user"):
            pytest.skip(f"this system offers only {sandbox.isolation}")
        yield sandbox


@pytest.fixture
def attempt(sandbox):
    return lambda statements: student_running(sandbox, statements).deck_size(None)


def test_files_outside_its_folder_cannot_be_read_or_changed(attempt, tmp_path):
    secret = tmp_path / "solution.py"
    secret.write_text("answer")
    tmp_path.chmod(0o700)
    mode = secret.stat().st_mode
    for action in (
        "read_text()",
        "write_text('')",
        "unlink()",
        "chmod(0)",
        "with_name('x').touch()",
    ):
        assert attempt(f"pathlib.Path({str(secret)!r}).{action}") == "refused", action
    assert attempt(f"os.listdir({str(tmp_path)!r})") == "refused"
    assert (secret.read_text(), secret.stat().st_mode) == ("answer", mode)


def test_ordinary_work_is_allowed_and_leaves_nothing_for_the_next_worker(attempt):
    assert attempt("import decimal, hashlib, email.utils; return str(decimal.Decimal(2))") == "2"
    work = "t = threading.Thread(target=os.makedirs, args=['a/b/c']); t.start(); t.join()"
    assert attempt(f"{work}; return sorted(os.listdir())") == ["a", "deck.txt"]
    assert attempt("return os.listdir()") == ["deck.txt"]


@pytest.mark.parametrize("kind", ["SOCK_STREAM", "SOCK_DGRAM"])
def test_the_network_is_out_of_reach(attempt, kind):
    with socket.socket(type=getattr(socket, kind)) as server:
        server.bind(("127.0.0.1", 0))
        if kind == "SOCK_STREAM":
            server.listen()
        connect = f"socket.socket(type=socket.{kind}).connect({server.getsockname()})"
        assert attempt(connect) == "refused"


def test_other_processes_cannot_be_signalled_or_started(attempt):
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as bystander:
        assert attempt(f"os.kill({bystander.pid}, signal.SIGKILL)") == "refused"
        bystander.communicate(b"\n")
    assert bystander.returncode == 0
    assert attempt("os.fork() or os._exit(0)") == "refused"
    assert attempt("subprocess.run([sys.executable, '-c', ''])") == "refused"


def test_the_environment_and_the_modules_are_clean(attempt):
    assert set(attempt("return list(os.environ)")) <= {
        "PYTHONHASHSEED", "TMPDIR", "LC_CTYPE", "LD_LIBRARY_PATH"
    }  # fmt: skip
    assert not {"autograder", "pytest", "checks"} & set(attempt("return list(sys.modules)"))


def test_a_forged_reply_is_a_failure_and_not_a_crash(sandbox):
    for forged in (b"nonsense", b'{"value": ["ref", 99]}', b'{"records": {"0": ["Card", 5]}}'):
        message = len(forged).to_bytes(4, "big") + forged
        writes = f"[os.write(fd, {message!r}) for fd in range(3, 12) if writable(fd)]"
        writable = (
            "import fcntl; writable = lambda fd: os.path.exists(fd) and fcntl.fcntl(fd, 3) & 3"
        )
        assert (
            not student_running(sandbox, f"{writable}; {writes}").call("deck_size", None).finished
        )


def test_closing_leaves_no_process_and_no_folder():
    before = set(psutil.Process().children(recursive=True))
    with closing(Sandbox(COURSE.settings.limits, [])) as sandbox:
        folder = student_running(sandbox, "return os.getcwd()").deck_size(None)
    assert set(psutil.Process().children(recursive=True)) <= before
    assert not os.path.exists(folder)


def test_a_weaker_level_is_reported(monkeypatch):
    monkeypatch.setenv("LINKDECK_ISOLATION", "limits")
    with closing(Sandbox(COURSE.settings.limits, [])) as sandbox:
        assert student_running(sandbox, "return 1").deck_size(None) == 1
        assert sandbox.isolation == "limits"


@pytest.mark.parametrize("mode", [os.O_RDONLY, 3])
def test_a_file_cannot_be_emptied_by_opening_it_for_reading(monkeypatch, tmp_path, mode):
    """Without Landlock, whose first two versions allow it, so that the filter is what refuses."""
    monkeypatch.setenv("LINKDECK_ISOLATION", "limits")
    (file := tmp_path / "notes.txt").write_text("kept")
    with closing(Sandbox(COURSE.settings.limits, [])) as sandbox:
        student = student_running(sandbox, f"os.open({str(file)!r}, {mode} | os.O_TRUNC)")
        assert (student.deck_size(None), file.read_text()) == ("refused", "kept")


def test_a_course_installed_inside_pythons_folder_is_left_out(tmp_path):
    for name in ("os.py", "json/decoder.py", "site-packages/course/solution.py"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    allowed = set(map(Path, _all_but(tmp_path, [tmp_path / "site-packages", tmp_path.parent])))
    assert allowed == {tmp_path / "os.py", tmp_path / "json"}
