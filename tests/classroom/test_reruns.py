import shutil
from pathlib import Path

import pytest

from autograder.classroom.store import Store
from tests.classroom.classes import program, read_csv

FORMAT_1 = Path(__file__).parent / "format_1"


@pytest.fixture(autouse=True)
def three_students(room):
    room.hand_in(ada=70, ben=50, cai=70)


def test_an_unchanged_class_is_not_graded_again(room):
    room.run()
    gradebook = room.rows()
    assert "No score changed" in room.run()
    assert (room.graded, room.rows()) == ([], gradebook)


def test_a_resubmission_alone_is_graded_and_listed(room):
    room.run()
    room.hand_in(ben=65)
    assert "ben: 50 -> 65 (another submission)" in room.run()
    assert len(room.graded) == 1


def test_a_changed_module_beside_the_program_is_graded_again(room):
    room.submit("ben/lists.py", "50\nimport helper")
    room.write("in/ben/helper.py", "x = 1\n")
    room.run()
    room.write("in/ben/helper.py", "x = 2\n")
    room.run()
    assert [submission.siblings for submission in room.graded] == [{"helper": "x = 2\n"}]


def test_another_engine_grades_everyone_again(room, monkeypatch):
    room.run()
    monkeypatch.setattr("autograder.classroom.store._engine_fingerprint", lambda: "next")
    room.run()
    assert len(room.graded) == 3


def test_a_fixed_check_lists_whose_score_changed_and_the_list_lasts(room):
    room.run()
    room.fix_course()
    assert "(2):\n  ada: 70 -> 90 (the course changed)\n  cai: 70 -> 90" in room.run()
    room.run()
    changes = read_csv(room.out / "changes.csv")
    assert [(c["student"], c["before"], c["after"]) for c in changes] == [
        ("ada", "70", "90"),
        ("cai", "70", "90"),
    ]


def test_a_missing_student_who_hands_in_is_one_change(room):
    room.run(*room.roster("name,id\nada,1\nben,2\ncai,3\nDev Rao,4\n"))
    room.hand_in(**{"rao_dev": 40})
    assert "(1):\n  Dev Rao (rao_dev): missing -> 40" in room.run()


def test_a_student_who_is_gone_is_listed_and_leaves_no_report(room):
    room.run()
    room.withdraw("ben")
    assert "ben: 50 -> not listed" in room.run()
    assert sorted(path.name for path in (room.out / "reports").iterdir()) == [
        "ada.html",
        "cai.html",
    ]


def test_one_student_is_regraded_alone(room):
    room.run()
    room.fix_course()
    said = room.run("--student", "ada")
    assert len(room.graded) == 1
    assert room.scores() == {"ada": "90", "ben": "50", "cai": "70"}
    assert "Run without --student" in said
    assert "no student 'zed'" in room.refusal("--student", "zed")


def test_one_student_can_come_from_a_download_of_their_own(room):
    room.run()
    shutil.rmtree(room.download)
    room.hand_in(dev=40)
    room.run("--student", "dev")
    assert room.scores() == {"ada": "70", "ben": "50", "cai": "70", "dev": "40"}


def regrade(room, student, path, score):
    """From a download that holds this one file, and is then thrown away."""
    whole, room.download = room.download, room.folder / "again"
    room.write(f"again/{path}", program(score))
    room.run("--student", student)
    shutil.rmtree(room.download)
    room.download = whole


def test_a_regrade_stays_through_reruns_and_is_graded_by_a_fixed_course(room):
    room.run()
    regrade(room, "ben", "ben/lists.py", 60)
    regrade(room, "ben", "ben/lists.py", 70)
    regrade(room, "dev", "dev/lists.py", 40)
    assert "No score changed" in room.run()
    assert room.scores() == {"ada": "70", "ben": "70", "cai": "70", "dev": "40"}
    assert "--student" in room.column("notes")["ben"]
    room.fix_course()
    room.run()
    assert room.scores()["ben"] == "90"
    room.run("--forget", "student")
    assert room.scores() == {"ada": "90", "ben": "50", "cai": "90"}


def test_a_still_later_hand_in_replaces_a_regrade_with_a_warning(room):
    room.run()
    regrade(room, "ben", "ben/lists.py", 60)
    room.hand_in(ben=65)
    assert "new hand-in from ben" in room.run()
    assert room.scores()["ben"] == "65"


def test_a_regrade_that_came_by_mail_reaches_the_canvas_upload(room):
    shutil.rmtree(room.download)
    room.submit("okaforada_40117_900_lists.py", 50)
    room.submit("liben_40118_901_lists.py", 60)
    room.run()
    regrade(room, "40117", "okaforada/lists.py", 80)
    for _ in range(2):
        upload = read_csv(room.out / "canvas-import.csv")[1:]
        assert {row["ID"]: row["Lists"] for row in upload} == {"40117": "80.00", "40118": "60.00"}
        room.run()


def test_a_regrade_keeps_the_roster_and_dates_that_were_pulled_from_canvas(room):
    shutil.rmtree(room.download)
    room.submit("ada_1_900_lists.py", 50)
    room.submit("ben_2_901_lists.py", 60)
    room.write(
        "in/canvas-roster.csv",
        "Student,ID,SIS Login ID,Section,Lists (5501),Email,Group,Submitted At,Due At\n"
        "    Points Possible,,,,100.00,,,,\n"
        "Ada,1,ada,A,,,,2026-02-20T10:00:00Z,2026-02-20T23:59:59Z\n"
        "Ben,2,ben,A,,,,2026-02-22T10:00:00Z,2026-02-20T23:59:59Z\n"
        "Cai,3,cai,A,,,,,2026-02-20T23:59:59Z\n",
    )
    room.run("--late-penalty", "10")
    regrade(room, "ada", "ada/lists.py", 80)
    assert room.scores() == {"1": "80", "2": "40", "3": ""}


def test_a_damaged_result_is_graded_again(room):
    room.run()
    next((room.out / ".autograder/results").iterdir()).write_text('{"format": 1, "res')
    assert "No score changed" in room.run()
    assert len(room.graded) == 1


def test_an_out_inside_the_download_is_refused(room):
    room.out = room.download / "graded"
    assert "inside the download" in room.refusal()
    assert not room.out.exists()


def test_another_assignments_folder_is_left_alone(room):
    room.run()
    before = room.outputs()
    assert "holds the grades for lists" in room.refusal("--assignment", "trees")
    assert room.outputs() == before


def test_somebody_elses_files_are_not_overwritten(room):
    room.write("out/index.html", "my site")
    assert "not from an earlier run" in room.refusal()
    assert [path.name for path in room.out.iterdir()] == ["index.html"]


def test_a_folder_in_the_first_format_still_opens(room):
    shutil.copytree(FORMAT_1, room.out / ".autograder")
    store = Store(room.out)
    entry = store.read_state("lists").entries[1]
    assert store.load(entry.result.digest).checks[1].mistake == "stops one node early"
    room.hand_in(ada=75)
    assert "ada: 70 -> 75" in room.run("--student", "ada")
    assert room.scores() == {"ada": "75", "ben": "55", "cai": ""}


def test_a_folder_from_a_newer_release_is_refused(room):
    room.write("out/.autograder/state.json", '{"format": 999}')
    assert "newer release" in room.refusal()
