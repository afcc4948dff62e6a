"""A folder written by the released `grade-class` can be graded again."""

import shutil

SCORES = {"ada": "100", "ben": "65", "cai": "90", "dee": "83", "eve": "", "fay": "85", "gus": ""}
PROSE = {"override", "needs_attention", "notes"}


def facts(rows, columns):
    return [{column: row[column] for column in columns if column not in PROSE} for row in rows]


def test_a_rerun_without_options_gives_the_same_gradebook(room):
    gradebook, changes = room.rows("gradebook.csv"), room.rows("changes.csv")
    overrides = (room.out / "overrides.csv").read_bytes()
    (room.out / "gradebook.csv").unlink()
    (room.out / "changes.csv").unlink()
    room.run()
    assert room.scores() == SCORES
    assert facts(room.rows("gradebook.csv"), gradebook[0]) == facts(gradebook, gradebook[0])
    assert facts(room.rows("changes.csv"), changes[0]) == changes
    assert (room.out / "overrides.csv").read_bytes() == overrides


def test_a_new_change_joins_the_old_ones(room, course):
    changes = room.rows("changes.csv")
    room.hand_in("Ben", course.program("stack"))
    room.run("--no-similarity", "-j", 1)
    assert room.scores() == SCORES | {"ben": "75"}
    *old, new = room.rows("changes.csv")
    assert facts(old, changes[0]) == changes
    assert (new["name"], new["before"], new["after"]) == ("Ben Li", "65", "75")
    assert not list(room.out.glob("gradebook-edited*"))


def test_the_earlier_term_is_remembered(room):
    shutil.rmtree(room.folder / "earlier")
    where = [room.folder / "download", "--assignment", "stack", "--out", room.out]
    assert "earlier" in room.course.run("grade-class", *where, status=2).stderr


def test_an_option_can_be_forgotten_or_replaced(room):
    room.run("--no-similarity", "--forget", "extensions", "--late-cap", 30)
    assert room.scores() == SCORES | {"ben": "60", "cai": "70"}


def test_grading_one_student_keeps_the_stored_results_of_the_others(room, course):
    for name in ("Ben", "Cai", "Dee"):
        room.hand_in(name, course.program("stack"))
    shutil.rmtree(room.out / "reports")
    room.run("--student", "cai", "--no-similarity")
    assert room.scores() == SCORES | {"cai": "100"}
    (ben,) = [row for row in room.rows("gradebook.csv") if row["login"] == "ben"]
    report = (room.out / ben["report"]).read_text(encoding="utf-8")
    assert "<svg" in report
    assert "A node that leaves the stack gets a next of None." in report
