import multiprocessing
import os
import sys

import pytest

from autograder.course.loading import load_course
from autograder.errors import CourseError, MachineFault, Ungradable, UserError
from autograder.grading import cores, pool
from autograder.submission.submission import Submission
from tests.classroom.classes import ROOT
from tests.classroom.mishaps import act_out

WAR = load_course(ROOT).assignment("war")


def tasks(*sources):
    return ((n, Submission.of_source(WAR, source)) for n, source in enumerate(sources))


@pytest.fixture(autouse=True)
def nothing_is_left_running():
    yield
    assert multiprocessing.active_children() == []


def test_a_death_or_an_error_costs_one_submission_and_the_rest_go_on():
    work = tasks("", "refuse", "", "die", "raise", "")
    outcomes = dict(pool.grade_in_parallel(WAR, work, 1, act_out))
    assert [n for n, one in outcomes.items() if isinstance(one, Ungradable)] == [1, 4]
    assert isinstance(outcomes[3], MachineFault)
    assert "ZeroDivisionError: as told" in str(outcomes[4])
    assert outcomes[0] == outcomes[2] != outcomes[5]


def test_a_process_that_is_killed_once_costs_nothing(tmp_path, monkeypatch):
    def die_once(*_):
        if not (tmp_path / "died").exists():
            (tmp_path / "died").touch()
            os.kill(os.getpid(), 9)
        return "graded"

    monkeypatch.setattr(pool, "can_fork", lambda: True)
    assert list(pool.grade_in_parallel(WAR, tasks("", ""), 1, die_once)) == [
        (0, "graded"),
        (1, "graded"),
    ]


def test_a_lack_of_memory_is_the_machines_fault(monkeypatch):
    monkeypatch.setattr(pool, "can_fork", lambda: True)
    ((_, outcome),) = pool.grade_in_parallel(WAR, tasks(""), 1, lambda *_: bytes(2**60))
    assert isinstance(outcome, MachineFault)


def test_submissions_are_drawn_only_as_they_are_needed():
    work = tasks(*[""] * 100)
    outcomes = pool.grade_in_parallel(WAR, work, 2, act_out)
    next(outcomes)
    outcomes.close()
    assert len(list(work)) == 97


def test_a_broken_check_stops_the_run():
    with pytest.raises(CourseError, match="as told") as stopped:
        list(pool.grade_in_parallel(WAR, tasks("", "break", ""), 1, act_out))
    assert stopped.value.key == 1


def test_a_grader_that_cannot_start_is_blamed_on_no_student(monkeypatch):
    monkeypatch.setattr(pool, "open_grader", lambda *_: 1 / 0)
    monkeypatch.setattr(pool, "can_fork", lambda: True)
    with pytest.raises(UserError, match="could not start: ZeroDivisionError"):
        list(pool.grade_in_parallel(WAR, tasks(""), 1))


def test_grading_works_without_fork(monkeypatch):
    monkeypatch.setattr(pool, "can_fork", lambda: False)
    work = tasks(WAR.solution.read_text(encoding="utf-8"))
    assert [result.score for _, result in pool.grade_in_parallel(WAR, work, 4)] == [100]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has control groups")
@pytest.mark.parametrize(
    ("files", "jobs"),
    [
        ({}, 64),
        ({"cpu.max": "max 100000\n"}, 64),
        ({"cpu.max": "150000 100000\n"}, 2),
        ({"cpu.max": "9900000 100000\n"}, 64),
        ({"cpu/cpu.cfs_quota_us": "-1\n", "cpu/cpu.cfs_period_us": "100000\n"}, 64),
        ({"cpu/cpu.cfs_quota_us": "50000\n", "cpu/cpu.cfs_period_us": "100000\n"}, 1),
    ],
)
def test_the_default_number_of_jobs_keeps_to_a_containers_quota(files, jobs, tmp_path, monkeypatch):
    (tmp_path / "cpu").mkdir()
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    monkeypatch.setattr(cores, "_CGROUP", tmp_path)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: set(range(64)))
    assert cores.default_jobs() == jobs
