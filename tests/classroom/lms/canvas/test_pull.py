import itertools
import shlex

import pytest
from click.testing import CliRunner
from flask import request

from autograder.classroom.lms.download import read_download
from autograder.classroom.lms.systems import find_roster
from autograder.cli.main import main
from tests.classroom.classes import program, read_csv
from tests.classroom.lms.canvas.server import TOKEN


def visible(folder):
    return sorted(path.name for path in folder.glob("[!.]*"))


def test_the_printed_command_grades_what_was_pulled(canvas, pull, room):
    said = pull()
    assert "HW 3: 2 of 3 students handed in" in said
    grading = shlex.split(said.splitlines()[-2])
    assert CliRunner().invoke(main, [*grading[1:], "--no-similarity"]).exit_code == 0
    rows = read_csv(room.folder / "in-graded/canvas-import.csv")[1:]
    assert [(row["Student"], row["Section"], row["HW 3 (5501)"]) for row in rows] == [
        ("Li, Ben", "Lab 3", "14.00"),
        ("Okafor, Ada", "Lab 1", "16.00"),
    ]
    written = [path.read_bytes() for path in room.folder.rglob("*") if path.is_file()]
    assert not any(TOKEN.encode() in data for data in written)


def test_the_roster_has_real_times_and_each_students_due_date(canvas, pull, room):
    canvas.submissions[103]["cached_due_date"] = "2026-03-10T03:59:59Z"
    pull()
    _, ben, cai = find_roster(read_download(room.download), "").members
    assert ben.submitted_at.isoformat() == "2026-02-22T01:00:00-05:00"
    assert (cai.submitted_at, cai.due.isoformat()) == (None, "2026-03-09T23:59:59-04:00")


@pytest.mark.parametrize("name", ["Team_1", "🙂", "Ω" * 200])
def test_a_group_hands_in_once_and_each_member_gets_the_grade(canvas, pull, room, name):
    canvas.hand_in([101, 103], {"lists.py": program(90)}, group=name)
    pull()
    room.run()
    assert len(room.graded) == 2
    assert room.scores() == {"101": "90", "102": "70", "103": "90"}


@pytest.mark.parametrize("name", ["../../lists.py", "12345678_lists.py", "é" * 200 + ".py"])
def test_any_file_name_stays_in_the_folder_and_with_its_student(canvas, pull, room, name):
    canvas.hand_in([103], {name: program(50)})
    pull()
    room.run()
    assert room.scores()["103"] == "50"


def test_typed_text_and_a_lost_file_are_queued_and_hold_nobody_up(canvas, pull, room):
    canvas.submissions[103].update(submitted_at="2026-02-20T18:00:00Z", body="<p>Sorry</p>")
    del canvas.files[canvas.submissions[102]["attachments"][0]["id"]]
    assert "no longer in Canvas" in pull()
    room.run()
    assert (room.scores()["101"], set(room.queue())) == ("80", {"102", "103"})


def test_a_second_pull_fetches_only_what_is_new_and_keeps_other_files(canvas, pull, room):
    pull()
    room.write("in/notes.txt", "mine")
    canvas.hand_in([101], {"lists.py": program(95)})
    canvas.requests.clear()
    pull()
    assert [path for _, path in canvas.requests if "/files/" in path] == ["/files/9000003/download"]
    assert visible(room.download) == [
        "canvas-roster.csv",
        "liben_LATE_102_9000002_lists.py",
        "notes.txt",
        "okaforada_101_9000003_lists.py",
    ]


def test_a_failure_halfway_leaves_no_half_class_and_is_resumed(canvas, pull, room):
    canvas.trouble = lambda: ("down", 503) if "9000002" in request.path else None
    assert "503" in pull(status=2)
    assert visible(room.download) == []
    canvas.trouble = lambda: None
    pull()
    assert len(visible(room.download)) == 3
    assert canvas.requests.count(("GET", "/files/9000001/download")) == 1


@pytest.mark.parametrize("status", [403, 429])
def test_a_throttled_request_is_repeated_but_not_for_ever(canvas, pull, room, status):
    throttled = f"{status} Forbidden (Rate Limit Exceeded)", status
    canvas.trouble = itertools.cycle([throttled, throttled, None]).__next__
    pull()
    assert len(visible(room.download)) == 3
    canvas.trouble = lambda: throttled
    assert "rate limit" in pull(status=2).lower()


def test_canvass_own_late_policy_is_pointed_out(canvas, pull):
    assert "late policy" not in pull()
    canvas.late_policy = {"late_submission_deduction_enabled": True}
    assert "late policy is on" in pull()


@pytest.mark.parametrize(
    ("token", "cause"),
    [("", "environment variable"), (f"{TOKEN}\nx", "nothing else"), ("old", "expired")],
)
def test_a_bad_token_is_named_and_not_shown(pull, monkeypatch, token, cause):
    monkeypatch.setenv("CANVAS_TOKEN", token)
    assert cause in pull(status=2)


@pytest.mark.parametrize(
    ("answer", "cause"),
    [("<h1>Sign in</h1>", "not Canvas's"), ((f"Bad: {TOKEN}", 400), "Bad: [token]")],
)
def test_a_strange_answer_is_explained(canvas, pull, answer, cause):
    canvas.trouble = lambda: answer
    assert cause in pull(status=2)


def test_a_wrong_address_is_explained(canvas, pull):
    assert "assignment's page" in pull(url=f"{canvas.site}/courses/12", status=2)
    assert "no such course" in pull(url=f"{canvas.url}0", status=2)


def test_a_folder_with_other_work_is_left_alone(pull, room):
    room.hand_in(ada=80)
    assert "not empty" in pull(status=2)
    assert visible(room.download) == ["ada"]


def test_lateness_is_counted_from_each_students_own_due_date(canvas, pull, room):
    canvas.enrol(104, "Roy, Dev", due="2026-02-25T04:59:59Z")
    canvas.hand_in([103, 104], {"lists.py": program(60)}, "2026-02-23T06:00:00Z")
    canvas.submissions[103]["late"] = False  # A teacher took the mark away.
    pull()
    room.run("--late-penalty", "5")
    assert room.scores() == {"101": "80", "102": "60", "103": "60", "104": "60"}
    assert room.queue() == {}
