import pytest

ROSTER = "name,login\nAda Okafor,ada\nBen Li,ben\nCai Diaz,cai\n"


def run(room, **handins):
    for student, (score, partners) in handins.items():
        room.submit(f"{student}/lists.py", score, partners)
    return room.run(*room.roster(ROSTER))


@pytest.mark.parametrize(
    "line", ["Ada Okafor & Ben Li", "li, ben", "ben", "Ben Li (ben)", "Ada O. & ben"]
)
def test_one_file_gives_both_partners_the_grade(room, line):
    run(room, ada=(80, line))
    assert room.scores() == {"ada": "80", "ben": "80", "cai": ""}
    assert room.column("partners") == {"ada": "Ben Li", "ben": "Ada Okafor", "cai": ""}
    assert "Ben Li and Ada Okafor" in room.report("ben")
    assert "80/100" in room.report("ben")
    assert room.queue() == {}


def test_partners_who_hand_in_different_files_share_the_better_and_are_queued(room):
    run(room, ada=(60, "ben"), ben=(80, "ada"))
    assert room.scores() == {"ada": "80", "ben": "80", "cai": ""}
    assert set(room.queue()) == {"ada", "ben"}


@pytest.mark.parametrize(("ada", "ben"), [(10, 100), (100, 10)])
def test_naming_a_classmate_neither_takes_nor_changes_their_grade(room, ada, ben):
    run(room, ada=(ada, "Ada Okafor & Ben Li"), ben=(ben, ""))
    assert room.scores() == {"ada": str(ada), "ben": str(ben), "cai": ""}
    assert all("Partners disagree" in room.queue()[student] for student in ("ada", "ben"))


def test_an_outsider_does_not_break_up_a_pair_who_agree(room):
    run(room, ada=(60, "ben"), ben=(80, "ada"), cai=(5, "ben"))
    assert room.scores() == {"ada": "80", "ben": "80", "cai": "5"}


def test_a_student_named_by_two_hand_ins_gets_neither_grade(room):
    run(room, ada=(60, "ben"), cai=(90, "ben"))
    assert room.scores() == {"ada": "60", "ben": "", "cai": "90"}
    assert set(room.queue()) == {"ada", "ben", "cai"}


def test_too_many_or_unknown_partners_are_queued(room):
    run(room, ada=(60, "ben & cai & Nobody"))
    assert room.scores() == {"ada": "60", "ben": "", "cai": ""}
    assert "at most 2" in room.queue()["ada"]
    assert "'Nobody'" in room.queue()["ada"]


@pytest.mark.parametrize(
    ("rows", "scores"),
    [("ada,95", ["95", "95"]), ("ada,95\nben,20", ["95", "20"]), ("ben,100", ["60", "100"])],
)
def test_a_regrade_reaches_the_partner_but_naming_someone_does_not_take_theirs(room, rows, scores):
    room.write("out/overrides.csv", f"student,points\n{rows}\n")
    run(room, ada=(60, "ben"))
    assert [room.scores()["ada"], room.scores()["ben"]] == scores


def test_a_gradescope_group_has_a_row_for_each_member(room):
    room.submit("submission_1/lists.py", 80)
    room.write(
        "in/submission_metadata.yml",
        "submission_1:\n  :submitters:\n"
        "  - :name: Ada Okafor\n    :sid: '01'\n  - :name: Ben Li\n    :sid: '02'\n",
    )
    room.run()
    assert room.scores() == {"01": "80", "02": "80"}
    room.run(*room.roster(ROSTER))
    assert room.scores() == {"01": "80", "02": "80", "cai": ""}
