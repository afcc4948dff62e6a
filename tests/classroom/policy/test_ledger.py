import shutil

import pytest

from tests.classroom.classes import read_csv


@pytest.fixture
def ledger(room):
    return room.folder / "ledger.csv"


def run(room, ledger, **days_late):
    rows = "".join(f"{who},2026-02-{20 + days} 12:00\n" for who, days in days_late.items())
    times = room.write("times.csv", f"student,submitted\n{rows}")
    late = "--due", "2026-02-20 UTC", "--late-penalty", "10", "--times", times
    return room.run(*late, "--late-days", "3", "--ledger", ledger)


def spent(ledger):
    return [(row["student"], row["assignment"], row["days"]) for row in read_csv(ledger)]


def test_late_days_are_spent_before_points_and_never_twice(room, ledger):
    room.write("ledger.csv", "student,assignment,days,note\nben,trees,2,ill\ngone,trees,1,\n")
    room.hand_in(ada=80, ben=80, cai=80)
    assert "such as 'gone' at" in run(room, ledger, ada=2, ben=3, cai=0)
    first = ledger.read_bytes()
    assert "No score changed" in room.run()
    assert ledger.read_bytes() == first
    assert room.scores() == {"ada": "80", "ben": "60", "cai": "80"}
    assert room.column("late_days_left") == {"ada": "1", "ben": "0", "cai": "3"}
    assert spent(ledger) == [
        *(("ada", "lists", "2"), ("ben", "lists", "1")),
        *(("ben", "trees", "2"), ("gone", "trees", "1")),
    ]
    assert read_csv(ledger)[2]["note"] == "ill"
    assert "Late days: 2 used here, 1 left." in room.report("ada")


def test_an_extension_gives_the_days_back(room, ledger):
    room.hand_in(ada=80, ben=80)
    run(room, ledger, ada=2, ben=0)
    room.write("out/extensions.csv", "student,days\nada,2\n")
    room.run()
    assert spent(ledger) == []


def test_partners_each_spend_their_own_days(room, ledger):
    room.write("ledger.csv", "student,assignment,days\nben,trees,3\n")
    room.submit("ada/lists.py", 80, "ben")
    room.submit("ben/lists.py", 80, "ada")
    run(room, ledger, ada=1, ben=1)
    assert room.scores() == {"ada": "80", "ben": "70"}


def test_moodles_numbers_change_between_assignments_and_the_days_stay(room, ledger):
    room.submit("Ada Okafor_1_assignsubmission_file/lists.py", 80)
    room.submit("Ben Li_2_assignsubmission_file/lists.py", 80)
    run(room, ledger, **{"1": 3, "2": 0})
    room.write("ledger.csv", ledger.read_text(encoding="utf-8").replace("lists", "trees"))
    shutil.rmtree(room.download)
    shutil.rmtree(room.out)
    room.submit("Ada Okafor_2_assignsubmission_file/lists.py", 80)
    room.submit("Ben Li_1_assignsubmission_file/lists.py", 80)
    run(room, ledger, **{"1": 1, "2": 1})
    assert room.scores() == {"2": "70", "1": "80"}


def test_a_student_is_found_with_or_without_the_roster(room, ledger):
    room.write("ledger.csv", "student,name,assignment,days\naokafor,Ada Okafor,trees,3\n")
    room.hand_in(**{"Ada Okafor": 80, "Ben Li": 80})
    run(room, ledger, **{"Ada Okafor": 1, "Ben Li": 1})
    room.run(*room.roster("login,name\naokafor,Ada Okafor\nbli,Ben Li\n"))
    assert room.scores() == {"Ada Okafor": "70", "Ben Li": "80"}
    room.run("--forget", "roster")
    assert room.scores() == {"Ada Okafor": "70", "Ben Li": "80"}
    assert [row[1] for row in spent(ledger)] == ["lists", "trees"]


def test_a_ledger_that_is_gone_is_not_started_again_in_silence(room, ledger):
    room.hand_in(ada=80, ben=80)
    assert "is a new ledger" in run(room, ledger, ada=1, ben=0)
    ledger.unlink()
    assert "no longer exists" in room.refusal()


@pytest.mark.parametrize("row", ["ada,trees,two", "ada,trees,-1", "ada,trees,0.5", "ada,,1"])
def test_a_bad_row_names_its_line(room, ledger, row):
    room.hand_in(ada=80, ben=80)
    room.write("ledger.csv", f"student,assignment,days\n{row}\n")
    assert "ledger.csv:2: " in room.refusal("--late-days", "3", "--ledger", ledger)
