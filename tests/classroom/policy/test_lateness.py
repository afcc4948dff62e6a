from datetime import datetime

import pytest

from autograder.classroom.policy.lateness import LatePolicy
from autograder.classroom.roster.enrolment import EnrolledStudent
from autograder.classroom.roster.people import Identity
from autograder.classroom.times import parse_deadline

DUE = "--due", "2026-02-20 23:59 America/New_York"


def attempt(room, student, time, score=80, partners=""):
    room.submit(f"Lists_{student}_attempt_{time}_lists.py", score, partners)


@pytest.fixture
def late_room(room):
    attempt(room, "ada", "2026-02-20-23-59-59")
    attempt(room, "ben", "2026-02-21-00-00-00")
    attempt(room, "cai", "2026-02-23-09-00-00")
    return room


@pytest.mark.parametrize(
    ("due", "handed_in", "days"),
    [
        ("2026-02-20 23:59 America/New_York", "2026-02-21T04:59:59+00:00", 0),
        ("2026-02-20 23:59 America/New_York", "2026-02-21T05:00:00+00:00", 1),
        ("2026-02-20T23:59-05:00", "2026-02-22T04:59:59+00:00", 1),
        ("2026-02-20T23:59-05:00", "2026-02-22T05:00:00+00:00", 2),
        ("2026-02-20T12:00:00Z", "2026-02-20T12:00:01+00:00", 1),
        ("2026-02-20 UTC", "2026-02-20T23:59:59+00:00", 0),
        ("Feb 20, 2026 11:59 PM Asia/Tokyo", "2026-02-20T15:00:00+00:00", 1),
        ("20.02.2026 12:00 AM +0100", "2026-02-19T23:01:00+00:00", 1),
        ("2026-02-03 5 PM UTC", "2026-02-03T17:01:00+00:00", 1),
        ("2026-02-03 17:00 GMT+2", "2026-02-03T15:00:59+00:00", 0),
        ("2026-02-03 17:00 GMT+2", "2026-02-03T15:01:00+00:00", 1),
        ("03.02.2026 17:00 UTC", "2026-02-04T17:00:00+00:00", 1),
        ("Friday, 20 February 2026, 11:59 PM UTC", "2026-02-21T00:00:00+00:00", 1),
        ("2026-10-31 23:59 America/New_York", "2026-11-01T23:30:00-05:00", 1),
    ],
)
def test_each_started_day_after_the_due_date_counts(due, handed_in, days):
    policy = LatePolicy(parse_deadline(due))
    student = EnrolledStudent(Identity(key="ada"))
    assert policy.judge(student, datetime.fromisoformat(handed_in), False).days == days


def test_the_penalty_is_taken_off_and_the_report_says_so(late_room):
    late_room.run(*DUE, "--late-penalty", "10%", "--late-cap", "25")
    assert late_room.scores() == {"ada": "80", "ben": "70", "cai": "55"}
    assert late_room.column("automatic_score") == {"ada": "80", "ben": "80", "cai": "80"}
    assert "Handed in 3 days late." in late_room.report("cai")


def test_lateness_is_not_offered_as_something_to_fix(late_room):
    attempt(late_room, "cai", "2026-02-23-09-00-00", score=100)
    late_room.run(*DUE, "--late-penalty", "10")
    assert "Fix first" not in late_room.report("cai")


def test_a_penalty_never_takes_a_score_below_zero(late_room):
    late_room.run(*DUE, "--late-penalty", "50")
    assert late_room.scores()["cai"] == "0"


def test_an_extension_is_a_new_date_or_a_number_of_days(late_room):
    late_room.write("out/extensions.csv", "student,due,days\nben,2/21/2026,\ncai,,2\n")
    late_room.run(*DUE, "--late-penalty", "10")
    assert late_room.scores() == {"ada": "80", "ben": "80", "cai": "70"}


def test_canvass_late_mark_counts_as_a_day_and_is_queued(room):
    room.submit("ada_LATE_1_900_lists.py", 80)
    room.submit("ben_LATE_2_901_lists.py", 80)
    room.submit("cai_3_902_lists.py", 80)
    room.write("out/extensions.csv", "student,days\nben,2\n")
    room.run("--late-penalty", "10")
    assert room.scores() == {"1": "70", "2": "80", "3": "80"}
    assert set(room.queue()) == {"1", "2"}


def test_naming_a_classmate_does_not_borrow_their_extension(late_room):
    attempt(late_room, "cai", "2026-02-23-09-00-00", partners="dev")
    late_room.write("out/extensions.csv", "student,days\ndev,7\n")
    late_room.run(*DUE, "--late-penalty", "10", *late_room.roster("login\nada\nben\ncai\ndev\n"))
    assert late_room.scores()["cai"] == "50"
    assert "Only dev has an extension" in late_room.queue()["cai"]


@pytest.mark.parametrize(
    ("option", "value", "cause"),
    [
        ("--due", "2026-02-20 23:59", "needs a time zone"),
        ("--due", "2026-02-20 23:59 America/Gotham", "no time zone 'America/Gotham'"),
        ("--due", "03/04/2026 23:59 UTC", "two ways"),
        ("--due", "2026-02-30 UTC", "not a date"),
        ("--due", "26-02-20 23:59 UTC", "two ways"),
        ("--due", "February 20 23:59 UTC", "not a date"),
        ("--due", "46073 UTC", "not a date"),
        ("--due", "2026-02-20 23:59 CST", "not a date"),
        ("--grace", "-5", "--grace"),
        ("--late-days", "3", "go together"),
        ("--late-penalty", "nan", "points or a percentage"),
        ("--late-cap", "-5", "points or a percentage"),
    ],
)
def test_a_bad_policy_is_refused_and_not_remembered(late_room, option, value, cause):
    assert cause in late_room.refusal(option, value)
    late_room.run()


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("bne,,2", "extensions.csv:2: there is no student 'bne'"),
        ("ben,3/4/2026,", "extensions.csv:2: '3/4/2026' can be read in two ways"),
        ("ben,,", "either a new `due` date or a number of `days`"),
        ("ben,,1\nben,,2", "extensions.csv:3: ben already has another extension"),
    ],
)
def test_a_bad_extension_names_its_line(late_room, rows, cause):
    late_room.write("out/extensions.csv", f"student,due,days\n{rows}\n")
    assert cause in late_room.refusal(*DUE)


def test_a_grace_period_moves_the_start_of_each_late_day(late_room):
    attempt(late_room, "dev", "2026-02-21-00-14-59")
    attempt(late_room, "eve", "2026-02-21-00-15-00")
    attempt(late_room, "fay", "2026-02-22-00-10-00")
    late_room.run(*DUE, "--grace", "15")
    days = {"ada": "", "ben": "", "cai": "3", "dev": "", "eve": "1", "fay": "1"}
    assert late_room.column("days_late") == days
    late_room.run("--grace", "0")
    assert late_room.column("days_late")["ben"] == "1"


def test_every_file_of_extensions_counts(late_room):
    first = late_room.write("a.csv", "student,days\nben,1\n")
    second = late_room.write("b.csv", "student,days\ncai,2\n")
    late_room.run(*DUE, "--extensions", first, "--extensions", second)
    assert late_room.column("days_late") == {"ada": "", "ben": "", "cai": "1"}


def test_times_take_the_place_of_canvass_late_mark(room):
    room.submit("ada_LATE_1_900_lists.py", 80)
    room.submit("ben_LATE_2_901_lists.py", 80)
    room.submit("cai_3_902_lists.py", 80)
    times = "student,submitted\n1,2026-02-23 09:00\nben,2026-02-21T04:59:00Z\n3,\n"
    said = room.run(*DUE, "--late-penalty", "10", "--times", room.write("times.csv", times))
    assert (room.scores(), room.queue()) == ({"1": "50", "2": "80", "3": "80"}, {})
    assert "No hand-in time is known for 1 student" in said
    assert "Canvas's own late policy" in said


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("bne,2026-02-21 10:00", "times.csv:2: there is no student 'bne'"),
        ("ben,3/4/2026 10:00", "times.csv:2: '3/4/2026 10:00' can be read in two ways"),
        ("ben,10:00", "times.csv:2: '10:00' is not a date"),
        ("ben,2026-02-21 10:00\nben,2026-02-22 10:00", "times.csv:3: ben already has another"),
    ],
)
def test_a_bad_time_names_its_line(late_room, rows, cause):
    times = late_room.write("times.csv", f"student,submitted\n{rows}\n")
    assert cause in late_room.refusal(*DUE, "--times", times)


def test_a_moodle_extension_holds_and_a_draft_is_queued(room):
    handed_in = '"Sunday, 22 February 2026, 12:00 PM"'
    statuses = {
        "Ada": '"Submitted - Extension granted until: Sunday, 22 February 2026, 12:00 PM"',
        "Ben": "Submitted for grading",
        "Cai": "Draft (not submitted)",
    }
    sheet = "Identifier,Full name,Status,Grade,Maximum Grade,Last modified (submission)\n"
    for number, (name, status) in enumerate(statuses.items(), start=1):
        room.submit(f"{name}_{number}_assignsubmission_file/lists.py", 80)
        sheet += f"Participant {number},{name},{status},,100.00,{handed_in}\n"
    room.run(*DUE, "--late-penalty", "10", *room.roster(sheet))
    assert room.scores() == {"1": "80", "2": "60", "3": "60"}
    assert "draft" in room.queue()["3"].lower()
