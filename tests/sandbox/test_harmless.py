"""Things that a right program may do on the side. Each would once have cost it points."""

import zoneinfo

import pytest

from autograder.checks.session import Session
from autograder.checks.student import Student
from autograder.grading.grader import open_grader
from autograder.submission.files.search import find_submissions
from autograder.submission.program.program import Program
from tests.classroom.lms.downloads import write_folder
from tests.corpus.overlay import Case
from tests.grading.helpers import WAR, submission_of

BUSY = "end = time.{0}() + 5\nwhile time.{0}() < end: pass"
HARMLESS = [
    "assert os.system('cls' if os.name == 'nt' else 'clear') == 0",
    "import subprocess; subprocess.run('clear', shell=True, check=True)",
    "from subprocess import call; call(['cmd', '/c', 'cls'])",
    "import subprocess; assert subprocess.check_output(['tput', 'clear'], text=True) == ''",
    "os.popen('clear').read()",
    "assert os.get_terminal_size().columns == 80",
    "import asyncio; assert asyncio.run(asyncio.sleep(9, 'woke')) == 'woke'",
    "import asyncio; assert asyncio.run(asyncio.to_thread(abs, -1)) == 1",
    "import threading; assert not threading.Event().wait(9)",
    "import queue, contextlib\nwith contextlib.suppress(queue.Empty): queue.Queue().get(timeout=9)",
    "import select; select.select([], [], [], 9)",
    *(BUSY.format(clock) for clock in ("perf_counter", "monotonic", "process_time", "time")),
    "from datetime import datetime as d; t = d.now()\nwhile (d.now() - t).seconds < 5: pass",
    "import shutil; shutil.copy('deck.txt', 'a'); shutil.copy2('a', 'b')",
    "os.makedirs('d', exist_ok=True); open('e', 'w').close(); os.replace('e', 'd/e')",
    "help(len)",
    "breakpoint(); import pdb; pdb.set_trace()",
    "for stream in sys.stdin, sys.stdout, sys.stderr: stream.reconfigure(encoding='utf-8')",
    "assert sys.stdin.buffer.readline() == b'one\\n' and input() == 'two'",
    "assert sys.stdin.read() == 'one\\ntwo\\n'",
    *["import zoneinfo; zoneinfo.ZoneInfo('Europe/Paris')"] * bool(zoneinfo.available_timezones()),
]


@pytest.fixture(scope="module", params=["", "inline"])
def grader(request):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LINKDECK_BACKEND", request.param)
        with open_grader(WAR) as grader:
            yield grader


def call(grader, body):
    lines = "".join(f"    {line}\n" for line in body.split("\n"))
    program = Program(
        submission_of(code=f"import time\ndef deck_size(head):\n{lines}"), grader.spec
    )
    return Student(Session(grader.sandbox, program)).call("deck_size", None, typed=["one", "two"])


@pytest.mark.parametrize("body", HARMLESS)
def test_it_just_works(grader, body):
    assert call(grader, body).reply.problem is None


def test_any_other_program_is_refused_on_every_system(grader):
    problem = call(grader, "import subprocess; subprocess.run(['sort'])").reply.problem
    assert problem.name == "PermissionError"


def test_a_set_of_nodes_has_one_order(grader):
    body = (
        "junk = [Card(0, '') for _ in range({})][::3]\n"
        "return [card.rank for card in {{Card(rank, '') for rank in range(40)}}]"
    )
    first, second = (call(grader, body.format(junk)).value for junk in (0, 1000))
    assert first == second and sorted(first) == list(range(40))


def test_secrets_does_not_draw_as_the_public_seed_does(grader):
    body = "import secrets; return secrets.token_bytes(8) == random.Random(0).randbytes(8)"
    assert call(grader, body).value is False


def test_a_dataclass_keeps_its_own_hash(grader):
    body = (
        "import dataclasses\n@dataclasses.dataclass(frozen=True)\nclass Pair: left: int\n"
        "return len({Pair(1), Pair(1)})"
    )
    assert call(grader, body).value == 1


@pytest.mark.parametrize("named", ["", "war.py"])
def test_a_package_beside_the_file_is_imported(grader, tmp_path, named):
    code = "from tools.lists.size import size\ndef deck_size(head):\n    return size(head)\n"
    files = {
        "war.py": Case(code=code).source("war"),
        "tools/__init__.py": "from numbers_ import ONE\n",
        "tools/lists/size.py": "from .. import ONE\n"
        "def size(node): return ONE + size(node.nextptr) if node else 0\n",
        "numbers_.py": "ONE = 1\n",
    }
    (submission,) = find_submissions(write_folder(tmp_path, files) / named, [WAR])
    assert grader.grade(submission, ["deck_size"]).score == 6


def test_work_counts_steps_and_printing_and_not_time(grader):
    call(grader, "pass")  # a first load also imports
    idle, looping, printing = (
        call(grader, f"for _ in range({turns}): {action}").reply.work
        for turns, action in ((9, "pass"), (20_009, "pass"), (20_009, "print('abc')"))
    )
    assert (looping - idle, printing - looping) == pytest.approx((20_000, 21 * 20_009), abs=9)
