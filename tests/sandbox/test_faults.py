"""Faults of the machine, put into a grade's own workers and folders. No wrong grade comes out."""

import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import closing
from itertools import count
from pathlib import Path

import psutil
import pytest

from autograder.checks.session import Session
from autograder.checks.student import Student
from autograder.errors import MachineFault
from autograder.grading.grader import open_grader
from autograder.sandbox.channel import Channel
from autograder.sandbox.faults import with_second_try
from autograder.sandbox.sandbox import open_sandbox
from autograder.submission.program.program import Program
from autograder.submission.program.specification import Specification
from tests.grading.helpers import WAR, submission_of

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the faults are those of Linux")
resource = pytest.importorskip("resource")


@pytest.fixture(scope="module", params=["fork", "spawn"])
def grade(request):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LINKDECK_BACKEND", request.param)
        with open_grader(WAR) as grader:
            yield lambda **case: grader.grade(submission_of(**case), ["deck_size"])


@pytest.fixture
def disturb(monkeypatch):
    """Do something to the worker before each request whose number passes the test."""

    def disturb(action, when):
        numbers, exchange = count(), Channel.exchange

        def disturbed(channel, *arguments, **options):
            if when(next(numbers)):
                action(psutil.Process(channel._process.pid))
            return exchange(channel, *arguments, **options)

        monkeypatch.setattr(Channel, "exchange", disturbed)

    return disturb


def kill_with_its_server(worker):
    server = worker.parent()
    worker.kill()
    if server.pid != os.getpid():
        server.kill()


FAULTS = {
    "kill": psutil.Process.kill,
    "terminate": psutil.Process.terminate,
    "interrupt": lambda worker: worker.send_signal(signal.SIGINT),
    "suspend": psutil.Process.suspend,
    "server": kill_with_its_server,
    "descriptors": lambda worker: worker.rlimit(resource.RLIMIT_NOFILE, (3, 3)),
}
ONLY_ONCE = {
    "crash": lambda worker: worker.send_signal(signal.SIGSEGV),
    "folder removed": lambda worker: shutil.rmtree(worker.cwd()),
}


@pytest.mark.parametrize("moment", [0, 2])
@pytest.mark.parametrize("fault", FAULTS | ONLY_ONCE)
def test_one_fault_costs_nothing(grade, disturb, fault, moment):
    disturb((FAULTS | ONLY_ONCE)[fault], lambda number: number == moment)
    assert grade().score == 6


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_that_stays_gives_no_grade_and_spoils_no_later_one(grade, disturb, fault):
    is_broken = True
    disturb(FAULTS[fault], lambda number: is_broken and number > 0)
    with pytest.raises(MachineFault):
        grade()
    is_broken = False
    assert grade().score == 6


@pytest.mark.parametrize(
    "body",
    ["import ctypes; ctypes.string_at(0)", "os.closerange(0, 99)", "raise OSError(28, 'Full')"],
)
def test_a_program_that_ends_its_own_worker_is_graded(grade, body):
    assert grade(code=f"def deck_size(head):\n    {body}\n").checks[0].status == "error"


def test_a_second_try_starts_from_the_state_that_earlier_calls_left(disturb):
    code = "CALLS = []\ndef deck_size(head):\n    CALLS.append(1)\n    return len(CALLS)\n"
    disturb(ONLY_ONCE["crash"], lambda number: number == 2)
    with closing(open_sandbox(WAR)) as sandbox:
        student = Student(Session(sandbox, Program(submission_of(code=code), Specification(WAR))))
        assert [student.deck_size(None) for _ in range(4)] == [1, 2, 3, 4]


def test_running_out_of_memory_counts_only_where_the_machine_has_enough(grade):
    code = "def deck_size(head):\n    return len(bytes(500_000_000))\n"
    assert "memory" in grade(code=code).checks[0].message
    limits = resource.getrlimit(resource.RLIMIT_AS)
    resource.setrlimit(resource.RLIMIT_AS, (psutil.Process().memory_info().vms + 2**28, limits[1]))
    try:
        with pytest.raises(MachineFault, match="400 MB"):
            grade(code=code)
    finally:
        resource.setrlimit(resource.RLIMIT_AS, limits)


def test_an_ordinary_error_gets_no_second_try():
    tries = []
    with pytest.raises(FileNotFoundError):
        with_second_try(lambda: tries.append(1) or Path("no such file").read_bytes())
    assert tries == [1]


FILLING = """
import os, pytest
from autograder.errors import MachineFault
from autograder.grading.grader import open_grader
from tests.grading.helpers import WAR, submission_of

filler = os.path.join(os.environ["TMPDIR"], "filler")
logging = submission_of(append="LOG = open('log', 'w'); LOG.write('x' * 50_000); LOG.flush()")
with open_grader(WAR) as grader:
    for submission, free in (submission_of(), 0), (logging, 8192):
        with open(filler, "wb") as file:
            file.write(bytes(2**21 - free))
        with pytest.raises(MachineFault, match="No space left"):
            grader.grade(submission, ["deck_size"])
        os.remove(filler)
        assert grader.grade(submission, ["deck_size"]).score == 6
"""


def test_a_full_temporary_folder_gives_no_grade(tmp_path):
    """In a mount namespace of its own, so that no other process sees the small disk."""
    if not shutil.which("unshare") or subprocess.run(["unshare", "-rm", "true"]).returncode:
        pytest.skip("this system offers no mount namespace")
    script = 'mount -t tmpfs -o size=2m tmpfs "$TMPDIR" && exec "$@"'
    subprocess.run(
        ["unshare", "-rm", "sh", "-c", script, "sh", sys.executable, "-c", FILLING],
        env=os.environ | {"TMPDIR": str(tmp_path)},
        cwd=WAR.course.root,
        check=True,
    )


@pytest.mark.parametrize(
    "where",
    ["@pytest.fixture(autouse=True)\ndef suspend():", "def pytest_runtest_logreport():"],
    ids=["in a fixture", "between two phases"],
)
def test_a_suspended_run_does_not_trip_the_checks_timeout(tmp_path, where):
    course = tmp_path / "course"
    for name in ("checks", "expected_outputs", "skeleton", "solution"):
        shutil.copytree(WAR.course.root / name, course / name)
    shutil.copy(WAR.course.root / "deck.txt", course)
    shutil.copy(WAR.course.root / "course.toml", course)
    # The first check to run suspends the grader, once, for longer than it may take.
    (course / "checks/war/conftest.py").write_text(f"""
import os, pathlib, signal, pytest

def pytest_collection_modifyitems(items):
    for item in items:
        item.add_marker(pytest.mark.timeout(2))

{where}
    if not (mark := pathlib.Path({str(tmp_path / "mark")!r})).exists():
        mark.touch()
        os.kill(os.getpid(), signal.SIGSTOP)
""")
    words = ["-m", "autograder", "grade", WAR.solution, "--only", "deck_size", "--course", course]
    with psutil.Popen([sys.executable, *words], stdout=subprocess.PIPE, text=True) as grader:
        while grader.poll() is None and grader.status() != psutil.STATUS_STOPPED:
            time.sleep(0.05)
        time.sleep(2.5)
        grader.resume()
        assert "6/6" in grader.stdout.read()


def test_a_stop_for_time_is_confirmed_once_for_a_function(disturb):
    code = "from _thread import allocate_lock\ndef deck_size(head):\n"
    code += "    with (lock := allocate_lock()), lock: pass\n"
    program, requests = Program(submission_of(code=code), Specification(WAR)), []
    disturb(requests.append, lambda _: True)
    with closing(open_sandbox(WAR)) as sandbox:
        calls = [Student(Session(sandbox, program)).call("deck_size", None) for _ in range(3)]
    assert ([call.reply.problem.kind for call in calls], len(requests)) == (["wait"] * 3, 4)
