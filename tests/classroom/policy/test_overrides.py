import pytest

HEADER = "student,points,adjust,function,reason\n"


@pytest.fixture(autouse=True)
def two_students(room):
    room.hand_in(ada=70, ben=50)


def test_an_override_survives_reruns_and_leaves_the_automatic_score_alone(room):
    room.run()
    typed = (room.out / "overrides.csv").read_text() + "ada,85,,,Regrade <b>agreed</b>\n"
    room.write("out/overrides.csv", typed)
    assert "ada: 70 -> 85" in room.run()
    room.fix_course()
    assert "automatic score went from 70 to 90, but an override" in room.run()
    assert (room.scores()["ada"], room.column("automatic_score")["ada"]) == ("85", "90")
    assert (room.out / "overrides.csv").read_text() == typed
    assert "Regrade &lt;b&gt;agreed" in room.report("ada")


def test_a_function_can_be_marked_again_and_adjustments_add_up(room):
    room.write("out/overrides.csv", HEADER + "ada,45,,last,\nada,,-2,,style\nada,,0.5,,\n")
    room.run()
    assert (room.scores()["ada"], room.column("last")["ada"]) == ("83.5", "45")


def test_an_override_marks_the_missing_and_the_ungradable(room):
    room.write("in/cai/photo.png", "")
    room.write("out/overrides.csv", "Student;Points;Reason\ncai;60,5;by hand\ndev;0;no work\n")
    room.run(*room.roster("login\nada\nben\ncai\ndev\n"))
    assert room.scores() == {"ada": "70", "ben": "50", "cai": "60.5", "dev": "0"}
    assert room.queue() == {}
    assert "by hand" in room.report("cai")


def test_a_rerun_that_forgets_the_flag_keeps_the_overrides(room):
    room.run("--overrides", room.write("marks.csv", "student,points\nada,85\n"))
    assert "--overrides" in room.run()
    assert room.scores()["ada"] == "85"
    (room.folder / "marks.csv").unlink()
    assert "--forget overrides" in room.refusal()
    assert "ada: 85 -> 70" in room.run("--forget", "overrides")


def test_a_named_file_does_not_hide_the_folders_own(room):
    room.write("out/overrides.csv", "student,points\nben,55\n")
    room.run("--overrides", room.write("marks.csv", "student,points\nada,85\n"))
    assert room.scores() == {"ada": "85", "ben": "55"}
    room.write("out/overrides.csv", "student,points\nada,55\n")
    assert "disagree about 'ada'" in room.refusal()


def test_every_named_file_counts_and_a_repeated_row_counts_once(room):
    first = room.write("a.csv", HEADER + "ada,85,,,\nben,,2,,bonus\n")
    second = room.write("b.csv", HEADER + "ada,,1,,\nben,,2,,bonus\nben,,3,,\n")
    assert "b.csv:3 repeats a row of" in room.run("--overrides", first, "--overrides", second)
    room.run()
    assert room.scores() == {"ada": "86", "ben": "55"}
    assert "a.csv no longer counts" in room.run("--overrides", second)


def test_a_second_roster_is_refused(room):
    other = room.write("other.csv", "login\nben\n")
    assert "only one file" in room.refusal(*room.roster("login\nada\n"), "--roster", other)


@pytest.mark.parametrize(
    ("row", "advice"),
    [
        ("ada,100,,,", False),
        ("ada,60,,last,", False),
        ("ada,,30,,", False),
        ("ada,80,,,", True),
        ("ada,40,,first,", True),
    ],
)
def test_nothing_is_left_to_fix_after_an_override_to_full_marks(room, row, advice):
    room.write("out/overrides.csv", f"{HEADER}{row}\n")
    room.run()
    assert ("Fix first" in room.report("ada")) == advice


def test_a_gradebook_edited_by_hand_is_kept_aside(room):
    room.run()
    edited = (room.out / "gradebook.csv").read_text().replace("70", "75")
    room.write("out/gradebook.csv", edited)
    assert "overrides.csv" in room.run()
    assert (room.out / "gradebook-edited-1.csv").read_text() == edited
    assert "edited" not in room.run().replace(str(room.out), "")


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("adda,85,,,", ":2: there is no student 'adda' in the download or the roster. Did you"),
        ("ada,lots,,,", ":2: 'lots' is not a number"),
        ("ada,inf,,,", "not a number"),
        ("ada,+5,,,", "Put +5 in a column `adjust`"),
        ("ada,850,,,", "at most 110 points"),
        ("ada,,,,kind", "either `points` or `adjust`"),
        ("ada,85,5,,half", "either `points` or `adjust`"),
        ("ada,5,,lats,", "no function 'lats'"),
        ("ada,85,,,\nADA,80,,,", ":3: an earlier row already sets the score"),
    ],
)
def test_a_bad_override_names_its_line_before_any_grading(room, rows, cause):
    room.write("out/overrides.csv", f"{HEADER}{rows}\n")
    assert cause in room.refusal()
