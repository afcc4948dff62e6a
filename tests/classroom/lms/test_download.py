from dataclasses import replace
from datetime import datetime, timezone
from functools import partial

import pytest
from msgspec.structs import asdict

from autograder.classroom.lms.download import read_download
from autograder.classroom.roster.people import Identity
from autograder.errors import Ungradable, UserError
from tests.classroom.lms import downloads
from tests.classroom.lms.downloads import LAYOUTS, Student, write_folder, write_zip, zipped
from tests.submission.samples import OTHER_WORK, PDF, WAR, WORK

ADA = Student("Ada Okafor", 40117, {"war.py": "import helpers\n" + WORK, "helpers.py": "x = 1"})
NAMESAKE = Student("Ada Okafor", 40118, {"hw.zip": zipped({"a/War (1).py": OTHER_WORK})})
ZOE = Student("Zoë O'Neil-Ng", 40119, {"war.pdf": PDF}, late=True)
VARIANTS = [
    *LAYOUTS.items(),
    ("Moodle", partial(downloads.moodle, joint="_/")),
    ("Moodle", partial(downloads.moodle, joint="_")),
    ("Brightspace", partial(downloads.brightspace, joint=" - ")),
]


def wrapped(path, entries):
    inside = {f"week 3/{name}": content for name, content in entries.items()}
    return write_zip(path, inside | {"__MACOSX/week 3/._x": "", "week 3/.DS_Store": ""})


def zip_in_folder(path, entries):
    return write_folder(path, {"submissions.zip": zipped(entries)})


@pytest.fixture
def read(tmp_path):
    return lambda entries, *file: read_download(write_zip(tmp_path / "all.zip", entries), *file)


@pytest.mark.parametrize("write", [write_zip, write_folder, wrapped, zip_in_folder])
@pytest.mark.parametrize(("lms", "layout"), VARIANTS)
def test_each_lms_is_recognised_and_each_student_gets_their_own_work(tmp_path, write, lms, layout):
    download = read_download(write(tmp_path / "all", layout([ADA, NAMESAKE, ZOE])))
    assert download.lms == lms
    assert download.unplaced == []
    ada, namesake, zoe = sorted(download.handins, key=lambda handin: handin.who.key)
    found = ada.submission(WAR)
    assert (found.file, found.siblings, found.notes) == ("war.py", {"helpers": "x = 1"}, [])
    assert namesake.submission(WAR).source == OTHER_WORK
    with pytest.raises(Ungradable, match="war.pdf is a PDF"):
        zoe.submission(WAR)


@pytest.mark.parametrize(
    ("lms", "expected"),
    [
        ("Canvas", {"key": "40119", "lms_id": "40119", "name": "oneilngzoë", "late": True}),
        ("Moodle", {"lms_id": "40119", "name": ZOE.name, "late": None, "submitted_at": None}),
        ("Blackboard", {"login": ZOE.login, "name": ZOE.name, "submitted_at": ZOE.time}),
        ("Brightspace", {"lms_id": "40119", "name": ZOE.name, "submitted_at": ZOE.time}),
        ("Gradescope", {"key": "0040119", "sid": "0040119", "email": ZOE.email, "name": ZOE.name}),
        ("plain", {"key": ZOE.login, "name": ZOE.login}),
    ],
)
def test_what_the_lms_says_of_a_student_is_kept(read, lms, expected):
    (handin,) = read(LAYOUTS[lms]([ZOE])).handins
    told = vars(handin) | asdict(handin.who)
    assert {field: told[field] for field in expected} == expected


@pytest.mark.parametrize("lms", ["Blackboard", "Brightspace", "Gradescope"])
def test_the_latest_attempt_with_code_counts_and_gives_the_time(read, lms):
    first = replace(ADA, time=datetime(2026, 9, 30, 12, 5))
    second = replace(ADA, time=datetime(2026, 10, 1, 0, 5), files={"final.py": OTHER_WORK})
    third = replace(ADA, time=datetime(2026, 10, 2, 9, 0), files={"report.pdf": PDF})
    (handin,) = read(LAYOUTS[lms]([second, third, first])).handins
    assert handin.submitted_at.replace(tzinfo=None) == second.time
    assert handin.notes == ["Of 3 attempts, the latest with code, of 2026-10-01 00:05, counts."]
    assert (handin.submission(WAR).source, handin.submission(WAR).rivals) == (OTHER_WORK, [])


def test_a_broken_resubmission_falls_back_and_asks_for_a_person(read):
    again = replace(ADA, time=datetime(2026, 3, 1), files={"war.py": ""})
    found = read(downloads.blackboard([ADA, again])).handins[0].submission(WAR)
    assert found.source.endswith(WORK)
    assert found.rivals == ["war.py"]
    assert "earlier attempt" in found.notes[0]


@pytest.mark.parametrize("suffix", ["-1", "-3f2b8c1e-7a44-4d0b-9c55-0e1f6a7b8c9d"])
def test_canvas_suffixes_are_stripped_and_the_later_upload_wins(read, suffix):
    files = {
        "war.py": OTHER_WORK,
        f"war{suffix}.py": ADA.files["war.py"],
        f"helpers{suffix}.py": "",
    }
    found = read(downloads.canvas([replace(ADA, files=files)])).handins[0].submission(WAR)
    assert (found.file, found.siblings, found.rivals) == ("war.py", {"helpers": ""}, ["war.py"])
    assert "uploaded later" in found.notes[0]


def test_canvas_text_entries_and_anonymous_students_are_students(read):
    entries = {"ngbo_late_7_text.html": "<p>", "LATE_anon_x9Q2a_90_war.py": WORK}
    anonymous, typed = read(entries | {"anon_x9Q2a_91_b.py": ""}).handins
    assert (anonymous.who.key, anonymous.who.lms_id, anonymous.late) == ("x9Q2a", "", True)
    assert (typed.who.key, typed.late) == ("7", True)
    with pytest.raises(Ungradable, match="online text entry"):
        typed.submission(WAR)


def test_names_that_only_look_like_canvas_are_not_merged(read):
    handins = read({"ada_2026_01_war.py": WORK, "bo_2026_01_war.py": WORK}).handins
    assert [handin.who.key for handin in handins] == ["2026-ada", "2026-bo"]


def test_a_moodle_groups_number_is_not_a_participants(read):
    owners = ["Team 4_12", "Default group", "Participant_12"]
    entries = {f"{owner}_assignsubmission_file/war.py": WORK for owner in owners}
    download = read(entries | {"Participant_12_assignsubmission_onlinetext/onlinetext.html": "x"})
    assert [(each.who.name, each.who.lms_id, each.is_group) for each in download.handins] == [
        ("Default group", "", True),
        ("Participant 12", "12", False),
        ("Team 4", "", True),
    ]


def test_blackboard_logins_are_found_without_receipts(read):
    entries = {f"HW_1_{login}_attempt_2026-02-20-00-35-07_a.py": WORK for login in ("a_b", "c")}
    assert [handin.who.login for handin in read(entries).handins] == ["a_b", "c"]


def test_gradescope_groups_and_damaged_metadata(read):
    entries = downloads.gradescope([replace(ADA, partners=(ZOE,)), replace(NAMESAKE, files={})])
    name = "assignment_77_export/submission_metadata.yml"
    entries[name] = entries[name].replace("\nsubmission_", "\n...\nsubmission_")
    entries[name] += "submission_8:\n  :submitters: [\nsubmission_9:\n  :submitters:\n"
    entries["assignment_77_export/submission_8/war.py"] = WORK
    ada, namesake, damaged, nobody = read(entries).handins
    assert ada.co_submitters == [Identity(key=ZOE.sid, name=ZOE.name, email=ZOE.email, sid=ZOE.sid)]
    assert ada.submitted_at == ADA.time.replace(tzinfo=timezone.utc)
    assert (damaged.submission(WAR).source, nobody.who.key) == (WORK, "submission_9")
    with pytest.raises(Ungradable, match="empty"):
        namesake.submission(WAR)


def test_one_file_a_student_and_nothing_dropped_in_silence(read):
    work = {"j.doe.py": WORK, "j.doe.pdf": PDF, "bo.txt": WORK, "cy.zip": "", "di/": ""}
    download = read(work | {"roster.csv": "a,b", "README.txt": "Hello.", ".DS_Store": ""})
    assert [handin.who.key for handin in download.handins] == ["bo", "cy", "di", "j.doe"]
    assert [unplaced.entry for unplaced in download.unplaced] == ["README.txt", "roster.csv"]
    assert download.litter == 1


def test_a_stray_file_in_an_lms_download_is_listed(read):
    (unplaced,) = read(downloads.canvas([ADA]) | {"war.py": WORK}).unplaced
    assert (unplaced.entry, "Canvas" in unplaced.reason) == ("war.py", True)


def test_a_class_of_one_is_not_taken_for_a_wrapper(read):
    assert [each.who.key for each in read(downloads.plain([ADA]), "war.py").handins] == [ADA.login]


@pytest.mark.parametrize(
    "inside", [["war/war.py"], ["src/war.py", "tests/a.py"], ["War/war.py", "fish/fish.py"]]
)
@pytest.mark.parametrize("named", ["class", "class/ada"])
def test_one_students_subfolder_is_no_student(tmp_path, inside, named):
    write_folder(tmp_path / "class/ada", {path: WORK if "war" in path else "" for path in inside})
    (ada,) = read_download(tmp_path / named, "war.py").handins
    assert (ada.who.name, ada.submission(WAR).source) == ("ada", WORK)


def test_a_class_in_a_folder_named_for_the_assignment_is_a_class(read):
    download = read({"war/ada/war.py": WORK, "war/bo/war.py": WORK}, "war.py")
    assert [each.who.key for each in download.handins] == ["ada", "bo"]


@pytest.mark.parametrize(
    ("entry", "user"),
    [
        ("team_1_40117_9000231_war.py", "40117"),
        ("team_12_LATE_40117_9000231_war.py", "40117"),
        ("team_1_40117_text.html", "40117"),
        ("cs_2026_40117_9000231_2_war.py", "40117"),
        ("okaforada_40117_9000231_2_war.py", "40117"),
        ("okaforada_40117_9000231_20260220_war.py", "40117"),
        ("okaforada_40117_9000231_text.html", "40117"),
    ],
)
@pytest.mark.parametrize("others", [[], [ZOE]])
def test_a_number_in_a_groups_or_a_files_name_is_no_canvas_user(read, entry, user, others):
    download = read({entry: WORK} | downloads.canvas(others))
    assert {each.who.lms_id for each in download.handins} - {"40119"} == {user}


@pytest.mark.parametrize(
    ("names", "teams"),
    [
        (
            ["Team 1-Ada Okafor", "Team 1-Jean-Luc Roy", "Team 2-Bo Ng"],
            [["Ada Okafor", "Jean-Luc Roy"], ["Bo Ng"]],
        ),
        (["A-Team-Ada Smith-Ng", "A-Team-Bo Ng"], [["Ada Smith-Ng", "Bo Ng"]]),
        (
            ["Jean-Luc Roy", "Jean-Paul Ng", "Zoe Li"],
            [["Jean-Luc Roy"], ["Jean-Paul Ng"], ["Zoe Li"]],
        ),
    ],
)
def test_older_moodle_groups_are_told_from_hyphens_in_names(read, names, teams):
    students = [replace(ADA, name=name, id=number) for number, name in enumerate(names)]
    handins = read(downloads.moodle(students, joint="_/")).handins
    assert [[who.name for who in (each.who, *each.co_submitters)] for each in handins] == teams
    assert all(each.submission(WAR).notes == [] for each in handins)


@pytest.mark.parametrize("joint", ["- ", " - "])
@pytest.mark.parametrize("time", ["Sep 24, 2026 926 PM", "24 September, 2026 21_26"])
def test_brightspace_writes_its_folders_in_several_ways(read, joint, time):
    (ada,) = read({f"51001-880042 - Ada Smith-Ng{joint}{time}/war.py": WORK}).handins
    assert (ada.who.name, ada.submitted_at) == ("Ada Smith-Ng", datetime(2026, 9, 24, 21, 26))


@pytest.mark.parametrize("stored", ["HW_ada_attempt_2026-02-20-00-35-07_a1b2.py", "bb1f2e.py"])
def test_a_blackboard_receipt_gives_a_renamed_file_its_name_and_owner(read, stored):
    lines = ["Name: Ada (ada)", "Comments:", "\tOriginal filename: x.py", "\tFilename: other.py"]
    lines += ["", "Files:", "\tOriginal filename: war.py", f"\tFilename: {stored}", ""]
    receipt = {"HW_ada_attempt_2026-02-20-00-35-07.txt": "\r\n".join(lines)}
    download = read(receipt | {stored: WORK, "other.py": WORK})
    assert [(one.who.key, one.submission(WAR).file) for one in download.handins] == [
        ("ada", "war.py")
    ]
    assert [unplaced.entry for unplaced in download.unplaced] == ["other.py"]


def test_a_utf8_name_without_its_flag_is_read(tmp_path):
    data = zipped({"ZoXX/war.py": WORK, "bo/war.py": WORK}).replace(b"ZoXX", "Zoë".encode())
    (tmp_path / "all.zip").write_bytes(data)
    assert read_download(tmp_path / "all.zip").handins[1].who.name == "Zoë"


@pytest.mark.parametrize(
    ("name", "cause"),
    [("none", "no file or folder"), ("bad.zip", "corrupt zip"), ("empty", "no submissions")],
)
def test_a_useless_download_names_the_cause(tmp_path, name, cause):
    write_folder(tmp_path, {"bad.zip": "PK", "empty/": ""})
    with pytest.raises(UserError, match=cause):
        read_download(tmp_path / name)
