import zipfile

import pytest

from tests.classroom.classes import read_csv

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Checklists (5500),HW 3: Lists (5501),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,5.00,20.00,(read only)
"Okafor, Ada",40117,S1,aokafor,A,5.00,,85.00
"Li, Ben",40118,S2,bli,A,5.00,12.00,85.00
"Diaz, Cai",40119,S3,cdiaz,B,5.00,EX,85.00
"Student, Test",40999,,0a1b2c3d,A,,,
"""
MOODLE = """\
Identifier,Full name,Email address,Status,Group,Grade,Maximum Grade,Grade can be changed,\
Last modified (submission),Last modified (grade),Feedback comments
Participant 71,Ada Okafor,ada@example.edu,Submitted,The Aces,,10.00,Yes,\
"Saturday, 21 February 2026, 12:35 AM",-,- see me
Participant 72,=Ben Li,ben@example.edu,Submitted,The Aces,,10.00,Yes,\
"Friday, 20 February 2026, 11:59 PM",-,
Participant 73,Cai Diaz,cai@example.edu,No submission,Kings,4.00,10.00,Yes,-,-,
"""
GERMAN = """\
ID,Vollständiger Name,E-Mail-Adresse,Status,Bewertung,Bestwertung,Bewertung kann geändert werden,\
Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung)
Teilnehmer/in71,Ada Okafor,ada@example.edu,Abgegeben,,"10,00",Ja,-,-
Teilnehmer/in72,Ben Li,ben@example.edu,Abgegeben,,"10,00",Ja,-,-
"""


@pytest.fixture
def canvas(room):
    room.submit("okaforada_40117_900_lists.py", 105)
    room.submit("diazcai_40119_901_lists.py", 50)
    return room


@pytest.fixture
def moodle(room):
    room.submit("Ada Okafor_71_assignsubmission_file/lists.py", 105)
    room.submit("Ben Li_72_assignsubmission_file/lists.py", 62.5)
    return room


def lines(room, name):
    return (room.out / name).read_text(encoding="utf-8").splitlines()


def feedback(room):
    with zipfile.ZipFile(room.out / "moodle-feedback.zip") as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def test_canvas_gets_scaled_scores_and_no_row_that_would_erase_a_grade(canvas):
    canvas.run(*canvas.roster(CANVAS), "--column", "5501")
    assert lines(canvas, "canvas-import.csv") == [
        "Student,ID,SIS User ID,SIS Login ID,Section,HW 3: Lists (5501)",
        "    Points Possible,,,,,20.00",
        '"Okafor, Ada",40117,S1,aokafor,A,21.00',
    ]
    assert canvas.scores() == {"40119": "50", "40118": "", "40117": "105"}


def test_canvas_with_semicolons_gets_decimal_commas_back(canvas):
    european = CANVAS.replace(",", ";").replace("; ", ", ").replace(".00", ",00")
    canvas.run(*canvas.roster(european), "--column", "5501")
    assert lines(canvas, "canvas-import.csv")[2] == "Okafor, Ada;40117;S1;aokafor;A;21,00"


def test_an_export_whose_columns_were_moved_is_still_canvass(canvas):
    moved = "ID,Lists (5501),Section,Student\n,20,,Points Possible\n40117.0,,A,Ada Okafor\n"
    canvas.run(*canvas.roster(moved))
    assert lines(canvas, "canvas-import.csv")[2:] == ["Ada Okafor,40117,,,A,21.00"]


def test_a_total_under_a_worksheet_is_no_student(moodle):
    moodle.run(*moodle.roster(MOODLE + "Total,,,,,4.00,30.00,,,,\n"))
    assert [row["Grade"] for row in read_csv(moodle.out / "moodle-import.csv")] == ["6.25", "10.00"]


def test_canvas_needs_no_roster_for_an_import_file(canvas):
    canvas.run()
    assert lines(canvas, "canvas-import.csv")[2:] == [
        "diazcai,40119,,,,50.00",
        "okaforada,40117,,,,105.00",
    ]


def test_a_plain_rosters_ids_never_reach_canvas(canvas):
    canvas.run(*canvas.roster("Student,ID,Section\nAda Okafor,40119,A\nCai Diaz,2,A\n"))
    assert lines(canvas, "canvas-import.csv")[2:] == [
        "Ada Okafor,40117,,,,105.00",
        "Cai Diaz,40119,,,,50.00",
    ]


def test_two_fitting_canvas_columns_need_a_choice(canvas):
    roster = canvas.roster(CANVAS.replace("Checklists", "Lists quiz"))
    assert "--column: 'Lists quiz (5500)', 'HW 3: Lists (5501)'" in canvas.refusal(*roster)
    canvas.run(*roster, "--column", "5501")
    assert lines(canvas, "canvas-import.csv")[0].endswith("HW 3: Lists (5501)")


def test_no_canvas_column_is_overwritten_on_a_guess(canvas):
    said = canvas.run(*canvas.roster(CANVAS.replace("HW 3: Lists", "HW 3")))
    assert lines(canvas, "canvas-import.csv")[0].endswith(",Section,Lists")
    assert "--column" in said


def test_moodle_gets_its_own_worksheet_back_capped_at_the_maximum(moodle):
    said = moodle.run(*moodle.roster(MOODLE))
    rows = read_csv(moodle.out / "moodle-import.csv")
    assert lines(moodle, "moodle-import.csv")[0] == MOODLE.splitlines()[0]
    assert [(row["Identifier"], row["Full name"], row["Grade"]) for row in rows] == [
        ("Participant 72", "'=Ben Li", "6.25"),
        ("Participant 71", "Ada Okafor", "10.00"),
    ]
    assert (rows[1]["Last modified (grade)"], rows[1]["Feedback comments"]) == ("-", "- see me")
    assert "extra credit of 1 student" in said


def test_a_translated_worksheet_keeps_its_words_and_decimal_commas(moodle):
    moodle.run(*moodle.roster(GERMAN))
    rows = read_csv(moodle.out / "moodle-import.csv")
    assert {row["ID"]: row["Bewertung"] for row in rows} == {
        "Teilnehmer/in71": "10,00",
        "Teilnehmer/in72": "6,25",
    }


def test_the_worksheet_tells_when_each_student_handed_in(moodle):
    late = "--due", "2026-02-20 23:59 Europe/Berlin", "--late-penalty", "5"
    assert "No hand-in time is known for 2 students" in moodle.run(*late)
    moodle.run(*moodle.roster(MOODLE))
    assert moodle.scores() == {"71": "100", "72": "62.5", "73": ""}


def test_the_feedback_zip_has_each_report_under_its_participant_number(moodle):
    moodle.run()
    assert feedback(moodle) == {
        "Ada Okafor_71_assignsubmission_file_feedback.html": moodle.report("71"),
        "Ben Li_72_assignsubmission_file_feedback.html": moodle.report("72"),
    }


def test_a_moodle_group_goes_to_its_members_and_not_to_whoever_has_its_number(room):
    room.submit("The Aces_73_assignsubmission_file/lists.py", 80)
    room.run(*room.roster(MOODLE))
    assert room.column("name")["73"] == "Cai Diaz"
    assert room.scores() == {"71": "80", "72": "80", "73": ""}
    assert list(feedback(room)) == ["The Aces_73_assignsubmission_file_feedback.html"]


def test_an_import_file_that_is_out_of_date_is_not_left_behind(moodle):
    moodle.run(*moodle.roster(MOODLE))
    moodle.run("--forget", "roster")
    assert not (moodle.out / "moodle-import.csv").exists()
