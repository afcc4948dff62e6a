import errno
import shutil
from pathlib import Path

import pytest

from autograder.classroom.store import Store
from tests.classroom.classes import read_csv

FORMAT_1 = Path(__file__).parent / "format_1"


@pytest.fixture(autouse=True)
def three_students(room):
    room.hand_in(ada=70, ben=50, cai=70)


def outputs(room):
    files = (path for path in room.out.rglob("*") if path.is_file())
    return {path: path.read_bytes() for path in files if ".autograder" not in path.parts}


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


def test_a_mended_check_lists_whose_score_changed_and_the_list_lasts(room):
    room.run()
    room.mend_course()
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
    room.mend_course()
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


def test_a_damaged_result_is_graded_again(room):
    room.run()
    next((room.out / ".autograder/results").iterdir()).write_text('{"format": 1, "res')
    assert "No score changed" in room.run()
    assert len(room.graded) == 1


@pytest.mark.parametrize("writes", range(1, 13))
def test_a_full_disk_leaves_whole_files_and_the_next_run_finishes(room, monkeypatch, writes):
    room.run()
    before = outputs(room)
    room.mend_course()
    write, room_left = Path.write_bytes, iter(range(writes - 1))

    def fill_up(path, data):
        if next(room_left, None) is None:
            write(path, data[: len(data) // 2])
            raise OSError(errno.ENOSPC, "No space left on device")
        return write(path, data)

    with monkeypatch.context() as full:
        full.setattr(Path, "write_bytes", fill_up)
        assert "No space left on device" in room.run(status=2)
    between, stored = outputs(room), min(max(writes - 2, 0), 3)
    assert "ada: 70 -> 90" in room.run()
    assert len(room.graded) == 3 - stored
    after = outputs(room)
    assert set(after) - set(before) == {room.out / "changes.csv"}
    assert len(read_csv(room.out / "changes.csv")) == 2
    for path in between.keys() - {room.out / "changes.csv"}:
        assert between[path] in (before[path], after[path]) or between[path].endswith(b"</html>\n")


def test_an_out_inside_the_download_is_refused(room):
    room.out = room.download / "graded"
    assert "inside the download" in room.refusal()
    assert not room.out.exists()


def test_another_assignments_folder_is_left_alone(room):
    room.run()
    before = outputs(room)
    assert "holds the grades for lists" in room.refusal("--assignment", "trees")
    assert outputs(room) == before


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
