"""Whatever fails during a class run, no wrong grade comes out and the outputs agree."""

import errno
import io
import itertools
import os
import shutil
import zipfile

import pytest

from autograder.classroom.lms.handin import Handin
from tests.classroom.classes import read_csv

ADA, BEN = "ada_LATE_1_900_lists.py", "ben_2_901_lists.py"


@pytest.fixture(autouse=True)
def canvas_class(room):
    room.submit(ADA, 70)
    room.submit(BEN, 50)


def uploaded(room):
    rows = read_csv(room.out / "canvas-import.csv")[1:]
    (feedback,) = room.out.glob("canvas*.zip")
    with zipfile.ZipFile(feedback) as archive:
        assert len(archive.namelist()) == len(rows)
    return {row["ID"]: row["Lists"] for row in rows}


def test_a_fault_while_grading_is_queued_not_stored_and_not_uploaded(room):
    room.faults = [ADA]
    room.write("out/overrides.csv", "student,points,function\nada,40,first\n")
    assert "No space left on device" in room.run(status=2).splitlines()[-2]
    assert room.scores() == {"1": "", "2": "50"}
    assert "no fault of the student" in room.queue()["1"]
    assert uploaded(room) == {"2": "50.00"}
    assert len(list((room.out / ".autograder/results").iterdir())) == 1
    room.faults = []
    room.run()
    assert (len(room.graded), uploaded(room)) == (1, {"1": "70.00", "2": "50.00"})


def test_a_partners_fault_holds_back_the_whole_team(room):
    room.submit(ADA, 70, "ben")
    room.submit(BEN, 50, "ada")
    room.faults = [ADA]
    room.run(status=2)
    assert uploaded(room) == {}


@pytest.mark.parametrize("error", [OSError(errno.EMFILE, "Too many open files"), MemoryError()])
def test_a_fault_while_reading_a_hand_in_is_not_the_students(room, monkeypatch, error):
    def fail(*_):
        raise error

    monkeypatch.setattr(Handin, "submission", fail)
    assert "A fault of this machine left 2 students" in room.run(status=2)
    assert uploaded(room) == {}


def fail_call(monkeypatch, room, owner, name, number, code):
    """Makes the call with this number fail, among those on a file of the class. Lists them."""
    real, calls, course = getattr(owner, name), [], str(room.course)

    def failing(path, *arguments, **options):
        is_ours = str(path).startswith(str(room.folder)) and not str(path).startswith(course)
        if is_ours:
            calls.append(path)
        if is_ours and len(calls) == number:
            raise OSError(code, os.strerror(code))
        return real(path, *arguments, **options)

    monkeypatch.setattr(owner, name, failing)
    return calls


@pytest.mark.parametrize(
    ("owner", "name", "code"),
    [(io, "open", errno.EMFILE), (shutil, "copy2", errno.ENOSPC), (os, "replace", errno.ENOSPC)],
)
def test_a_fault_at_any_step_changes_no_output(room, monkeypatch, owner, name, code):
    ledger = room.folder / "ledger.csv"
    room.run("--late-days", "0", "--ledger", ledger, "--late-penalty", "10")
    before = room.outputs() | {ledger: ledger.read_bytes()}
    shutil.copytree(room.out, room.folder / "saved")
    room.fix_course()
    for number in itertools.count(1):
        shutil.rmtree(room.out)
        shutil.copytree(room.folder / "saved", room.out)
        ledger.write_bytes(before[ledger])
        with monkeypatch.context() as patch:
            calls = fail_call(patch, room, owner, name, number, code)
            said = room.invoke("--late-days", "1")
        if len(calls) < number:
            break
        assert os.strerror(code) in said.output
        assert said.exit_code == 2
        if "A fault of this machine left" in said.output:
            assert uploaded(room) in ({"1": "90.00"}, {"2": "50.00"})
        else:
            assert room.outputs() | {ledger: ledger.read_bytes()} == before
    assert number > 5
    assert uploaded(room) == {"1": "90.00", "2": "50.00"}
    assert len(read_csv(room.out / "changes.csv")) == 1


@pytest.mark.parametrize("held", ["gradebook.csv", "canvas-import.csv", "index.html"])
def test_a_file_that_is_held_open_changes_no_output(room, monkeypatch, held):
    def as_on_windows(source, target):
        if os.path.basename(target) == held:
            raise PermissionError(errno.EACCES, "Permission denied")
        real(source, target)

    real = os.replace
    room.run()
    before = room.outputs()
    (room.download / BEN).rename(room.download / "cai_3_902_lists.py")
    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", as_on_windows)
        assert f"{held}: Permission denied. If another program has it open" in room.run(status=2)
    assert room.outputs() == before
    assert "50 -> not listed" in room.run()
