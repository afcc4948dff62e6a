import zipfile
from datetime import datetime

import pytest

from autograder.classroom.lms.handin import Download
from autograder.classroom.lms.systems import find_roster
from tests.classroom.classes import program, read_csv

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
JAPANESE = """\
ID,氏名,IDナンバ,メールアドレス,ステータス,評点,最大評点,\
評定は変更可能です。,最終更新日時 (提出),最終更新日時 (評定)
参加者71,岡田 愛,s1,ada@example.edu,評定のために提出済み,,10.00,Yes,2026年 02月 20日(金曜日) 23:59,-
参加者72,李 勉,s2,ben@example.edu,評定のために提出済み,,10.00,Yes,2026年 02月 21日(土曜日) 00:35,-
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


def feedback(room, lms="moodle"):
    with zipfile.ZipFile(room.out / f"{lms}-feedback.zip") as archive:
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


@pytest.mark.parametrize("other", ["Lists essay", "Quiz on lists", "Lists 2"])
def test_a_column_that_only_mentions_the_title_needs_to_be_chosen(canvas, other):
    roster = canvas.roster(CANVAS.replace("HW 3: Lists", other))
    assert f"--column: '{other} (5501)'" in canvas.run(*roster)
    assert "5501" not in lines(canvas, "canvas-import.csv")[0]
    canvas.run("--column", other)
    assert lines(canvas, "canvas-import.csv")[0].endswith(f"{other} (5501)")


def test_points_in_the_thousands_are_scaled_rightly(canvas):
    canvas.run(*canvas.roster(CANVAS.replace("20.00", '"1,000.00"')), "--column", "5501")
    assert lines(canvas, "canvas-import.csv")[2].endswith(",1050.00")


@pytest.mark.parametrize("test_student", ["Student,Test,9,,abc", f"Prueba,Est,9,,{'0a' * 20}"])
def test_canvass_test_student_is_left_out_of_an_export_with_split_names(canvas, test_student):
    header = "LastName,FirstName,ID,SIS User ID,SIS Login ID,Section,Lists (5501)"
    rows = ["    Points Possible,,,,,,20.00", "Okafor,Ada,40117,S1,ao,A,", f"{test_student},A,"]
    canvas.run(*canvas.roster("\n".join([header, *rows])))
    assert set(canvas.rows()) == {"40117", "40119"}
    assert lines(canvas, "canvas-import.csv")[2:] == ["Ada Okafor,40117,S1,ao,A,21.00"]


def test_canvas_reads_each_reports_user_and_attachment_from_its_name(canvas):
    canvas.submit("team_1_40120_902_lists.py", 60)
    canvas.submit("7_40121_903_lists.py", 60)
    canvas.write("in/typed_40122_text.html", "<p>")
    canvas.run()
    reports = feedback(canvas, "canvas")
    ids = {tuple(filter(str.isdigit, name.split("_")))[:2]: name for name in reports}
    assert set(ids) == {("40117", "900"), ("40119", "901"), ("40120", "902"), ("40121", "903")}
    assert reports[ids["40117", "900"]].endswith(canvas.report("40117"))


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


def test_a_japanese_worksheet_is_read_and_says_what_was_not(moodle):
    assert "not in English" in moodle.run(*moodle.roster(JAPANESE))
    rows = read_csv(moodle.out / "moodle-import.csv")
    assert {row["ID"]: row["評点"] for row in rows} == {"参加者71": "10.00", "参加者72": "6.25"}
    assert moodle.column("email") == {"71": "ada@example.edu", "72": "ben@example.edu"}


def test_a_translated_worksheets_group_column_is_found(room):
    room.submit("Die Asse_72_assignsubmission_file/lists.py", 80)
    german = GERMAN.replace("Status,", "Status,Gruppe,").replace("gegeben,", "gegeben,Die Asse,")
    room.run(*room.roster(german))
    assert [row["Bewertung"] for row in read_csv(room.out / "moodle-import.csv")] == ["8,00"] * 2
    assert list(feedback(room)) == ["Die Asse_72_assignsubmission_file_feedback.html"]


def test_a_number_that_comes_with_another_name_is_queued(moodle):
    moodle.submit("Renamed team_73_assignsubmission_file/lists.py", 80)
    moodle.run(*moodle.roster(MOODLE))
    assert list(moodle.queue()) == ["73"]


def test_groups_whose_names_differ_in_punctuation_keep_their_own_grades(room):
    room.submit("Lab 1-1_5_assignsubmission_file/lists.py", 80)
    room.submit("Lab 11_6_assignsubmission_file/lists.py", 50)
    room.run(*room.roster(MOODLE.replace("The Aces", "Lab 1-1").replace("Kings", "Lab 11")))
    assert room.scores() == {"71": "80", "72": "80", "73": "50"}


def test_a_group_whose_scores_differ_gets_no_members_report(room):
    room.submit("The Aces_5_assignsubmission_file/lists.py", 80)
    overrides = room.write("o.csv", "student,points\n71,80\n72,40\n")
    assert "different scores" in room.run(*room.roster(MOODLE), "--overrides", overrides)
    assert feedback(room) == {}


@pytest.mark.parametrize("roster", ["", MOODLE])
def test_older_moodle_group_folders_are_one_hand_in_with_a_report_for_each(room, roster):
    for owner in ("The Aces-Ada Okafor_71", "The Aces-Ben Li_72"):
        room.write(f"in/{owner}_assignsubmission_file_/lists.py", program(80))
    room.run(*(room.roster(roster) if roster else []))
    assert room.column("partners")["72"] == "Ada Okafor"
    assert sorted(name.split("_")[1] for name in feedback(room)) == ["71", "72"]


def test_nothing_goes_unscaled_in_silence(moodle):
    assert "roster.csv:2: the maximum" in moodle.refusal(
        *moodle.roster(MOODLE.replace("10.00", "#REF!"))
    )
    assert "no score is scaled" in moodle.run(
        *moodle.roster(CANVAS.replace("20.00", "")), "--column", "5501"
    )


def test_a_draft_is_graded_and_queued(moodle):
    moodle.run(*moodle.roster(MOODLE.replace("Submitted", "Draft (not submitted)", 1)))
    assert moodle.scores()["71"] == "105"
    assert list(moodle.queue()) == ["71"] and "draft" in moodle.queue()["71"]


@pytest.mark.parametrize(
    ("status", "column", "day"),
    [
        ("Submitted - Extension granted until: Monday, 23 February 2026, 11:59 PM", "-", 23),
        ("Extension granted until: Monday, February 23, 2026, 11:59 PM - Graded", "-", 23),
        ("Submitted\nExtension granted until: Monday, 23 February 2026, 23:59\n", "", 23),
        ("Submitted", "Sunday, 22 February 2026, 11:59 PM", 22),
        ("Extension granted until: 23 February 2026, 11:59 PM", "22 February 2026, 11:59 PM", 23),
    ],
)
def test_moodles_extension_or_due_date_is_the_students_own(room, status, column, day):
    header = "Identifier,Full name,Status,Due date,Grade,Maximum grade"
    _, path = room.roster(f'{header}\nParticipant 7,Ada,"{status}","{column}",,10\n')
    (ada,) = find_roster(Download("Moodle", [], []), path).members
    assert ada.due == datetime(2026, 2, day, 23, 59)


def test_an_extension_that_cannot_be_read_is_queued(moodle):
    moodle.run(*moodle.roster(MOODLE.replace("Submitted", "Extension granted until: 03/04/26", 1)))
    assert "could not be read" in moodle.queue()["71"]


def test_an_import_file_that_is_out_of_date_is_not_left_behind(moodle):
    moodle.run(*moodle.roster(MOODLE))
    moodle.run("--forget", "roster")
    assert not (moodle.out / "moodle-import.csv").exists()


def test_moodle_gets_manual_points_scaled_in_and_nothing_of_the_unmarked(moodle):
    moodle.mark_by_hand("style = 25")
    moodle.run(*moodle.roster(MOODLE))
    moodle.marks("kim", "72,style,12.5,,\n")
    moodle.run()
    rows = read_csv(moodle.out / "moodle-import.csv")
    assert [(row["Identifier"], row["Grade"]) for row in rows] == [("Participant 72", "6.00")]
    assert [name.split("_")[1] for name in feedback(moodle)] == ["72"]
