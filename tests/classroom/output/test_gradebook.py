import pytest

from autograder.grading.pool import BrokenCheck


def test_the_gradebook_has_points_for_each_function(room):
    room.hand_in(ada=105, ben=52.5)
    room.run()
    wanted = ("score", "status", "first", "last", "middle")
    assert [[row[name] for name in wanted] for row in room.rows().values()] == [
        ["105", "graded", "40", "60", "5"],
        ["52.5", "graded", "40", "12.5", ""],
    ]


def test_missing_and_ungradable_are_not_zero(room):
    room.hand_in(ada=0)
    room.write("in/ben/essay.pdf", "%PDF-1.4")
    said = room.run(*room.roster("login\nada\nben\ncai\n"))
    assert room.scores() == {"ada": "0", "ben": "", "cai": ""}
    assert room.column("status") == {
        "ada": "graded",
        "ben": "could not be graded",
        "cai": "missing",
    }
    assert "3 students: 1 graded, 1 could not be graded, 1 missing." in said
    assert "essay.pdf" in room.queue()["ben"]
    assert "essay.pdf" in room.report("ben")


@pytest.mark.parametrize("name", ["=1+1", "+SUM(A1)", "-2+3", "@home"])
def test_a_name_like_a_formula_stays_text(room, name):
    room.hand_in(**{name: 80, "ben": 70})
    room.run()
    assert room.column("name")[f"'{name}"] == f"'{name}"
    room.write("out/overrides.csv", f"student,points\n'{name},85\n")
    room.run()
    assert room.scores()[f"'{name}"] == "85"


def test_names_that_differ_only_in_case_or_accents_get_a_report_each(room):
    room.hand_in(**{"Zoe": 10, "Zoë": 20, "zoe_": 30, "李伟": 40, "???": 50})
    room.run()
    assert len(list((room.out / "reports").iterdir())) == 5
    assert "Scores 20" in room.report("Zoë")


def test_a_report_names_no_classmate(room):
    room.submit("adaokafor/lists.py", 80, "benjaminli")
    room.hand_in(benjaminli=70)
    room.run()
    assert "adaokafor" not in room.report("benjaminli")


def test_two_candidate_files_are_queued(room):
    room.submit("ada/one.py", 80)
    room.submit("ada/two.py", 70)
    room.hand_in(ben=60)
    room.run()
    assert "could have been meant" in room.queue()["ada"]


def test_an_entry_that_is_nobodys_is_listed(room):
    room.hand_in(ada=80, ben=70)
    room.write("in/notes.csv", "a,b")
    assert "notes.csv" in room.run()
    assert "notes.csv" in (room.out / "index.html").read_text(encoding="utf-8")


def test_weaker_isolation_is_warned_of_once(room):
    room.hand_in(ada=80, ben=70)
    assert "weaker isolation" not in room.run()
    room.hand_in(ada="80 # unconfined", ben="70 # unconfined")
    assert room.run().count("weaker isolation") == 1


def test_a_broken_check_stops_the_run_and_costs_nobody_points(room, monkeypatch):
    def broken(assignment, submissions, jobs):
        yield from room.scripted(assignment, [next(submissions)], jobs)
        raise BrokenCheck("checks/lists/test_first.py:3: NameError", next(submissions)[0])

    room.hand_in(ada=80, ben=70)
    room.run()
    room.fix_course()
    monkeypatch.setattr("autograder.classroom.batch.grade_in_parallel", broken)
    assert "test_first.py:3: NameError\nThe run stopped at ben." in room.run(status=2)
    assert room.scores() == {"ada": "80", "ben": "70"}


def test_excel_is_told_that_the_gradebook_is_utf_8(room):
    room.hand_in(Zoë=80, ben=70)
    room.run()
    assert (room.out / "gradebook.csv").read_bytes().startswith(b"\xef\xbb\xbfstudent,")


def test_an_untouched_skeleton_and_a_doubtful_result_are_queued(room):
    room.hand_in(ada="0 # untouched", ben="70 # review: The game could hardly be judged.", cai=70)
    room.run()
    assert room.scores() == {"ada": "0", "ben": "70", "cai": "70"}
    assert "skeleton" in room.queue()["ada"]
    assert room.queue().keys() == {"ada", "ben"}
    assert room.queue()["ben"] == "The game could hardly be judged."
