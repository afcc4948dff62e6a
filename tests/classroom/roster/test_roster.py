import re

import pytest

PLAIN = "name,login,student id\nAda Okafor,ada,0012\nZoë Brandt,zoe,0013\n"


@pytest.mark.parametrize(
    "saved",
    [
        PLAIN.encode(),
        PLAIN.encode("utf-8-sig"),
        PLAIN.encode("cp1252"),
        PLAIN.replace(",", "\t").encode("utf-16"),
        PLAIN.replace(",", ";").replace("\n", "\r\n").encode(),
        PLAIN.replace(",", ", ").encode(),
        b"sep=;\n" + PLAIN.replace(",", ";").encode(),
        b"CS1, autumn term,\n,,\n" + PLAIN.encode() + b",,\n\n",
        PLAIN.replace("name,login,student id", '"Full Name ",USERNAME,Student_ID').encode(),
        "Surname,First name,Username\nOkafor,Ada,ada\nBrandt,Zoë,zoe".encode(),
        PLAIN.replace("login", "student").encode(),
        (PLAIN + "Ada Okafor,ada,0012\n").encode(),
        f"```csv\n{PLAIN}```\n".encode(),
    ],
)
def test_a_roster_reads_the_same_however_it_was_saved(room, saved):
    room.hand_in(ada=80)
    (room.folder / "roster.csv").write_bytes(saved)
    room.run("--roster", room.folder / "roster.csv")
    rows = [(row["name"], row["score"], row["status"]) for row in room.rows().values()]
    assert rows == [("Ada Okafor", "80", "graded"), ("Zoë Brandt", "", "missing")]


@pytest.mark.parametrize(
    "folder", ["Ada Okafor", "okafor_ada", "Okafor, Ada", "AOK", "12", "a.ok", "a.ok@example.edu"]
)
def test_a_folder_is_matched_by_name_login_id_or_address(room, folder):
    room.hand_in(**{folder: 80, "ben": 70})
    roster = "name,login,sid,email\nAdá Okafor,aok,0012,A.Ok@example.edu\nBen Li,ben,7,\n"
    room.run(*room.roster(roster))
    assert room.column("name") == {folder: "Adá Okafor", "ben": "Ben Li"}


@pytest.mark.parametrize("form", ["lists-{}", "hw-3-lists-{}", "{}_lists"])
def test_folders_are_matched_without_the_part_that_they_share(room, form):
    room.hand_in(**{form.format("ada-ok"): 80, form.format("bli"): 70})
    rows = ["s1,ada-ok,11,Ada Okafor", "s2,bli,12,", "s3,,,", "s4,ok,13,Oz Kay"]
    room.run(*room.roster("\n".join(["identifier,github_username,github_id,name", *rows])))
    assert {row["sid"]: row["score"] for row in room.rows().values()} == {
        "s1": "80",
        "s2": "70",
        "s3": "",
        "s4": "",
    }


def test_a_part_of_one_folders_name_matches_nobody(room):
    room.hand_in(**{"ada": 80, "eve-zoe": 70})
    room.run(*room.roster(PLAIN))
    assert room.queue() == {"eve-zoe": "Not on the roster."}


def test_a_row_that_names_nobody_is_pointed_out(room):
    room.hand_in(ada=80)
    assert "roster.csv:3" in room.run(*room.roster("login,section\nada,A\n,B\n"))


def test_a_guessed_encoding_is_stated(room):
    room.hand_in(ivan=80)
    text = "name,login\nИван Петров,ivan\nМария Сидорова,maria\n"
    option, path = room.roster(text)
    assert "UTF-8" not in room.run(option, path)
    path.write_bytes(text.encode("cp1251"))
    assert re.search(r"read as \S*1251.*save as CSV UTF-8", room.run())
    assert room.column("name") == {"ivan": "Иван Петров", "maria": "Мария Сидорова"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_stray_byte_is_pointed_out_and_costs_nobody_their_grade(room, encoding):
    room.hand_in(ada=80, zoe=70)
    option, path = room.roster("")
    path.write_bytes(PLAIN.encode(encoding).replace(b"Ada ", b"Ada\xa0"))
    assert "save as CSV UTF-8" in room.run(option, path)
    assert (room.scores(), room.queue()) == ({"ada": "80", "zoe": "70"}, {})


def test_a_name_that_two_students_share_is_given_to_neither(room):
    room.hand_in(**{"Wei Li": 80, "ben": 1})
    room.run(*room.roster("name,login\nWei Li,wl1\nWei Li,wl2\nBen,ben\n"))
    assert room.scores() == {"Wei Li": "80", "wl1": "", "wl2": "", "ben": "1"}
    assert "could be Wei Li (wl1) or Wei Li (wl2)" in room.queue()["Wei Li"]


def test_two_hand_ins_for_one_student_are_both_kept_and_queued(room):
    room.hand_in(**{"Ada Okafor": 80, "aok": 60})
    room.run(*room.roster("name,login\nAda Okafor,aok\n"))
    assert sorted(room.scores().values()) == ["", "60", "80"]
    assert set(room.queue()) == {"Ada Okafor", "aok"}


def test_a_student_who_is_not_on_the_roster_is_graded_and_queued(room):
    room.hand_in(ada=80, eve=60)
    room.run(*room.roster(PLAIN))
    assert room.scores()["eve"] == "60"
    assert room.queue() == {"eve": "Not on the roster."}


def test_another_classs_roster_is_pointed_out(room):
    room.hand_in(eve=60, max=50)
    assert "No hand-in fits anyone on the roster" in room.run(*room.roster(PLAIN))


@pytest.mark.parametrize(
    ("roster", "cause"),
    [
        ("", "is empty"),
        ("Ada Okafor\nBen Li\n", "needs a header"),
        ("PK\x03\x04\0\0", "save it as CSV"),
        ("name,login\nAda,ada\nBen,ada\n", "roster.csv:3: 'ada' also stands for another"),
        ("name,login\nOkafor, Ada,ada\n", "roster.csv:2: this row has more cells"),
        ('name,login\n"Ada,ada\nBen,ben\n', "roster.csv:2: a quotation mark"),
    ],
)
def test_a_bad_roster_is_refused_before_any_grading(room, roster, cause):
    room.hand_in(ada=80, ben=70)
    assert cause in room.refusal(*room.roster(roster))
