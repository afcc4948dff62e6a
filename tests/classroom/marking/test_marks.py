"""Markers' files as a class run reads them."""

import zipfile

import pytest

from tests.classroom.classes import read_csv

CANVAS = """\
Student,ID,SIS Login ID,Section,Lists (5501)
    Points Possible,,,,22.00
"Okafor, Ada",1,ada,A,
"Li, Ben",2,ben,B,
"""


@pytest.fixture(autouse=True)
def two_students(room):
    room.mark_by_hand("style = 6\ndesign = 4")
    room.submit("okaforada_1_900_lists.py", 87)
    room.submit("liben_2_901_lists.py", 50)
    room.run(*room.roster(CANVAS))


def uploaded(room):
    return {row["ID"]: row["Lists (5501)"] for row in read_csv(room.out / "canvas-import.csv")[1:]}


def test_manual_points_come_on_top_and_the_unmarked_wait(room):
    room.marks("ann", "ada,style,5,,\nben,Style,6,,")
    room.marks("bob", "ada,design,2,,Too long")
    assert "not marked yet -> 94 (marking)" in room.run()
    ada = room.rows()["1"]
    wanted = ("score", "max_score", "automatic_score", "manual_score", "style")
    assert [ada[name] for name in wanted] == ["94", "110", "87", "7", "5"]
    assert uploaded(room) == {"1": "18.80"}
    with zipfile.ZipFile(next(room.out.glob("canvas*.zip"))) as feedback:
        assert len(feedback.namelist()) == 1
    assert (room.scores()["2"], room.queue()) == ("", {"2": "Not marked yet: design."})
    assert "94/110" in room.report("1")
    assert "design: Too long" in room.report("1")
    assert "only the automatic score" in room.report("2")
    assert room.graded == []


def test_markers_who_agree_count_once_and_those_who_disagree_are_queued(room):
    room.marks("ann", "ada,style,5,,\nada,design,2,,\nben,style,5,,\nben,design,2,,")
    room.marks("bob", "ada,style,5,,\nben,style,3,,")
    room.run()
    assert (room.scores(), list(uploaded(room))) == ({"1": "94", "2": ""}, ["1"])
    assert room.queue() == {"2": "The markers disagree on style: ann gave 5, bob gave 3."}
    room.write("out/overrides.csv", "student,points,function\nben,4,style\n")
    room.run()
    assert (room.scores()["2"], room.queue()) == ("56", {})


def test_a_marker_can_override_a_function_or_the_final_score(room):
    room.marks("ann", "ada,style,5,,\nada,design,2,,\nada,last,60,,Agreed\nben,override,105,,Ill")
    room.run()
    assert room.scores() == {"1": "107", "2": "105"}
    assert "Score set to 105: Ill." in room.report("2")


def test_a_percentage_for_lateness_is_of_all_the_points(room):
    room.marks("ann", "ada,style,5,,\nada,design,2,,")
    times = room.write("times.csv", "student,submitted\nada,2026-02-21 10:00\n")
    room.run("--due", "2026-02-20 UTC", "--times", times, "--late-penalty", "10%")
    assert room.scores()["1"] == "83"


def test_marks_are_kept_and_flagged_after_a_new_hand_in(room):
    room.marks("ann", "ada,style,5,,\nada,design,2,,\nada,,,4,Nice")
    room.submit("okaforada_1_900_lists.py", 90)
    for _ in range(2):
        room.run()
        assert room.scores()["1"] == "97"
        assert "Handed in again after marking" in room.queue()["1"]
    assert "On line 4 of your earlier hand-in: Nice" in room.report("1")
    room.marks("ann", "ada,style,6,,\nada,design,3,,")
    room.run()
    assert "1" not in room.queue()


def test_partners_share_their_marks(room):
    room.submit("okaforada_1_900_lists.py", 87, "ben")
    (room.download / "liben_2_901_lists.py").unlink()
    room.run()
    room.marks("ann", "ada,style,5,,\nada,design,2,,")
    room.run()
    assert room.scores() == {"1": "94", "2": "94"}


def test_a_spreadsheets_leftovers_are_passed_over(room):
    rows = "Student;Item;Points;Line;Comment\nada;style;4,5;;\nada;design;2;;\nben;style;;;\n"
    room.write("out/marks/ann.csv", rows)
    room.write("out/marks/~$ann.csv", "\0")
    room.run()
    assert room.scores() == {"1": "93.5", "2": ""}


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("adda,style,5,,", "there is no student 'adda'"),
        ("ada,stlye,5,,", "'stlye'"),
        ("ada,style,7,,", "style takes 0 to 6 points, not 7"),
        ("ada,style,-1,,", "style takes 0 to 6 points"),
        ("ada,style,good,,", "not a number"),
        ("ada,,5,,", "points need an `item`"),
        ("ada,,,0,Hm", "not a line number"),
        ("ben,style,4,,", "an earlier row gives"),
        ("ada,,,4,Short, and clear", "more cells than the header"),
        ("<<<<<<< HEAD", "there is no student"),
    ],
)
def test_a_bad_row_names_its_line_and_changes_no_grade(room, row, cause):
    room.marks("ann", f"ben,style,5,,\n{row}")
    before = room.outputs()
    said = room.refusal()
    assert "ann.csv:3: " in said
    assert cause in said
    assert room.outputs() == before
