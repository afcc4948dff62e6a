import itertools

import pytest
from flask import request

from tests.classroom.classes import program

UNGRADED = {101: None, 102: None, 103: None}
GRADED = {101: 16, 102: 14, 103: None}


@pytest.fixture
def push(command, pull, room):
    pull()
    room.run()
    return lambda *options, **how: command("push", room.out, *options, **how)


def changes(canvas):
    return [path for method, path in canvas.requests if method != "GET"]


def test_it_shows_the_changes_and_posts_only_when_confirmed(canvas, push, room):
    assert "Okafor, Ada (101): no grade -> 16, with the report" in push(answer="n\n")
    push(status=1)  # Nobody is there to answer.
    assert (canvas.scores(), changes(canvas)) == (UNGRADED, [])
    assert "Posted 2 of 2" in push(answer="y\n")
    assert canvas.scores() == GRADED
    assert canvas.reports(101) == [room.report("101")]


def test_running_everything_again_changes_nothing(canvas, push, pull, room):
    push("--yes")
    canvas.requests.clear()
    pull()
    room.run()
    assert "2 up to date" in push("--yes")
    assert changes(canvas) == []


def test_a_regrade_replaces_our_own_grade_also_when_it_is_taken_back(canvas, push, room):
    push("--yes")
    for points, expected in [(90, 18), (70, 14), (90, 18)]:
        room.write("out/overrides.csv", f"student,points\n102,{points}\n")
        room.run()
        push("--yes")
        assert (canvas.scores()[102], canvas.reports(102)[-1]) == (expected, room.report("102"))


@pytest.mark.parametrize(("pushed", "changed"), [(False, 19), (True, 19), (True, 0), (True, None)])
def test_a_grade_that_someone_changed_stays_until_it_is_named(canvas, push, pushed, changed):
    if pushed:
        push("--yes")
    canvas.grade(101, changed)
    assert "--overwrite 101" in push("--yes")
    assert canvas.scores() == GRADED | {101: changed}
    push("--yes", "--overwrite", "101")
    assert (canvas.scores(), len(canvas.reports(101))) == (GRADED, 1)


def test_a_grade_that_is_changed_after_the_preview_stays(canvas, push):
    canvas.trouble = lambda: canvas.grade(101, 19) if request.method == "PUT" else None
    assert "Posted 1 of 2" in push("--yes")
    assert canvas.scores() == GRADED | {101: 19}


def test_a_students_comment_is_never_taken_for_ours(canvas, push):
    canvas.grade(101, 3)
    canvas.comment(101, "Your score is 3 of 20. Your report is attached. (autograder 0a)", 101)
    push("--yes")
    assert canvas.scores()[101] == 3


@pytest.mark.parametrize("when", ["trouble", "trouble_after"])
def test_after_a_failure_halfway_another_push_finishes_and_doubles_nothing(canvas, push, when):
    def fail():
        return ("down", 502) if request.method == "PUT" and request.path.endswith("101") else None

    setattr(canvas, when, fail)
    assert "Posted 1 of 2" in push("--yes", status=2)
    setattr(canvas, when, lambda: None)
    push("--yes")
    assert canvas.scores() == GRADED
    assert [len(canvas.reports(user)) for user in (101, 102)] == [1, 1]


def test_throttling_loses_nothing(canvas, push):
    canvas.trouble = itertools.cycle([("Rate Limit Exceeded", 403), None]).__next__
    push("--yes")
    assert (canvas.scores(), len(canvas.reports(101))) == (GRADED, 1)


def test_those_who_were_excused_or_handed_in_again_are_left_alone(canvas, push):
    canvas.submissions[101]["excused"] = True
    canvas.hand_in([102], {"lists.py": program(100)})
    said = push("--yes")
    assert "excused" in said and "Pull and grade again" in said
    assert changes(canvas) == []


def test_canvass_late_deduction_is_warned_of_and_is_no_change_by_a_person(canvas, push, room):
    canvas.late_policy = {"late_submission_deduction_enabled": True}
    room.run("--late-penalty", "5")
    assert "pay twice" in push("--yes")
    assert "2 up to date" in push("--yes")


def test_a_groups_shared_grade_is_posted_only_if_it_is_right_for_all(canvas, push, pull, room):
    canvas.hand_in([101, 103], {"lists.py": program(90)}, group="Aces")
    pull()
    room.run()
    push("--yes")
    assert [len(canvas.reports(user)) for user in (101, 103)] == [1, 1]
    room.write("out/overrides.csv", "student,points\n101,90\n103,50\n")
    room.run()
    assert "whole group" in push("--yes")
    assert canvas.scores() == {101: 18, 102: 14, 103: 18}
    canvas.assignment["grade_group_students_individually"] = True
    push("--yes")
    assert canvas.scores() == {101: 18, 102: 14, 103: 10}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"id": 5502}, "are for Canvas's assignment 5501"),
        ({"grading_type": "pass_fail"}, "not graded in points"),
        ({"anonymize_students": True}, "anonymously"),
    ],
)
def test_an_assignment_that_cannot_take_these_grades_is_refused(canvas, push, change, cause):
    canvas.assignment |= change
    assert cause in push("--yes", status=2)
    assert changes(canvas) == []


def test_a_folder_without_grades_is_refused(command, room):
    assert "holds no grades for Canvas" in command("push", room.out, status=2)
    assert not room.out.exists()


def test_manual_points_are_scaled_in_and_the_unmarked_are_not_posted(canvas, push, room):
    room.mark_by_hand("style = 25")
    room.marks("kim", "101,style,20,,\n")
    room.run()
    push("--yes")
    assert canvas.scores() == {101: 20 * (80 + 20) / 125, 102: None, 103: None}
    assert canvas.reports(102) == []
