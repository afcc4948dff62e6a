import hashlib
import os
import subprocess
import sys

import pytest

from autograder.errors import Ungradable
from autograder.submission.files.search import find_submissions
from tests.classroom.lms.downloads import write_folder, write_zip, zipped
from tests.submission.samples import (
    BOTH,
    FISH_WORK,
    GO_FISH,
    OTHER_WORK,
    PDF,
    SKELETON,
    WAR,
    WAR_FUNCTIONS,
    WORK,
    notebook,
    program,
)

KIT = {
    "course.toml": "",
    "autograder/war.py": OTHER_WORK,
    "checks/war/test_war.py": OTHER_WORK,
    "skeleton/war.py": SKELETON,
    "solution/war.py": OTHER_WORK,
    "examples/a/war.py": OTHER_WORK,
    "notebooks/4_go_fish.ipynb": notebook("print(1)"),
    ".venv/lib/war.py": OTHER_WORK,
    ".git/war.py": OTHER_WORK,
    "env/pyvenv.cfg": "",
    "env/Lib/war.py": OTHER_WORK,
}


def test_the_expected_file_is_taken_without_a_note(find):
    found = find({"war.py": WORK, "deck.txt": "x", "conftest.py": "import os", "notes.pdf": PDF})
    assert (found.file, found.source, found.notes, found.rivals) == ("war.py", WORK, [], [])


@pytest.mark.parametrize(
    "path",
    ["War.py", "war (1).py", "war-2.py", "war.py.txt", "JD war.py", "hw3.py", "hw3.txt", "WAR"]
    + ["go_fish.py", "a/b/war.py", "solution/war.py", "war.PY"],
)
def test_a_renamed_or_buried_file_is_taken_with_a_note(find, path):
    found = find({path: WORK, "__MACOSX/._war.py": b"\0\5\x16\7", "._war.py": b"\0\5\x16\7"})
    assert found.source == WORK
    assert found.notes == [f"Graded {path} as war.py."]


def test_a_zip_in_a_zip_is_searched(tmp_path):
    path = write_zip(tmp_path / "a.zip", {"b.ZIP": zipped({"hw\\war.py": WORK})})
    (found,) = find_submissions(path, BOTH)
    assert found.notes == ["Graded a.zip/b.ZIP/hw/war.py as war.py."]


def test_a_zip_without_its_suffix_is_searched(tmp_path):
    (found,) = find_submissions(write_zip(tmp_path / "upload", {"war.py": WORK}), BOTH)
    assert found.source == WORK


@pytest.mark.parametrize("order", [BOTH, BOTH[::-1]])
def test_each_assignment_in_a_folder_is_found(tmp_path, order):
    folder = write_folder(tmp_path, {"war.py": WORK, "go_fish.py": FISH_WORK})
    found = {each.file: each.notes for each in find_submissions(folder, order)}
    assert found == {"war.py": [], "go_fish.py": []}


def test_helpers_named_as_in_the_other_assignment_do_not_make_it_that_one(tmp_path):
    source = FISH_WORK + program(functions=["deck_size", "search"])
    found = find_submissions(write_folder(tmp_path, {"hw.py": source}), BOTH)
    assert [each.assignment for each in found] == ["go_fish"]


@pytest.mark.parametrize("name", ["war.py", "JD_War2.py", "myWarGame.py"])
def test_a_file_named_for_the_assignment_counts_though_nothing_parses(find, name):
    assert find({name: "deff oops(:\n"}).source == "deff oops(:\n"


def test_an_unnamed_file_with_syntax_errors_is_known_by_its_functions(find):
    assert find({"hw.py": WORK.replace("int:", "int")}).file == "hw.py"


def test_a_file_given_with_its_assignment_is_taken_at_its_word(tmp_path):
    path = write_folder(tmp_path, {"x.py": "print(1)\n"}) / "x.py"
    assert find_submissions(path, [WAR])[0].source == "print(1)\n"
    with pytest.raises(Ungradable, match="is war.py or go_fish.py or defines"):
        find_submissions(path, BOTH)


def test_a_file_for_the_other_assignment_is_refused(tmp_path):
    path = write_folder(tmp_path, {"go_fish.py": WORK}) / "go_fish.py"
    with pytest.raises(Ungradable, match="go_fish.py is a program for War"):
        find_submissions(path, [GO_FISH])


@pytest.mark.parametrize(
    ("taken", "passed_over", "reason"),
    [
        ("war.py", "war (1).py", "the name that was asked for"),
        ("war.py", "War.py", "the name that was asked for"),
        ("war.py", "a/war.py", "fewer folders"),
        ("war_final.py", "war_old.py", "marked as old"),
        ("my_war.py", "backup/war.py", "marked as old"),
        ("my_war.py", "hw.py", "named for the assignment"),
        ("war (10).py", "war (9).py", "higher number"),
        ("a.py", "b.py", "alphabet"),
    ],
)
def test_of_two_candidates_the_rule_picks_one_and_says_why(tmp_path, taken, passed_over, reason):
    path = write_zip(tmp_path / "a.zip", {passed_over: OTHER_WORK, taken: WORK})
    (found,) = find_submissions(path, [WAR])
    assert (found.source, found.rivals) == (WORK, [f"a.zip/{passed_over}"])
    assert reason in found.notes[0]


def test_an_untouched_skeleton_does_not_beat_real_work(find):
    found = find({"war.py": SKELETON, "old/copy.py": WORK})
    assert found.notes == ["Graded old/copy.py and not war.py, because it has work in it."]
    assert found.rivals == []


def test_an_identical_copy_is_no_rival(find):
    assert find({"war.py": WORK, "war (1).py": WORK.replace("\n", "\r\n")}).rivals == []


def test_a_broken_file_beside_a_readable_one_is_pointed_out(find):
    found = find({"war.py": PDF, "hw.py": WORK})
    assert found.rivals == ["war.py"]
    assert "war.py is a PDF, not Python source." in found.notes


@pytest.mark.parametrize("source", [WORK, SKELETON])
def test_in_a_kit_the_top_level_file_wins_without_noise(tmp_path, source):
    (found,) = find_submissions(write_folder(tmp_path, KIT | {"war.py": source}), BOTH)
    assert (found.source, found.notes, found.rivals) == (source, [], [])


def test_a_course_folder_is_not_graded_on_its_own_solution(find):
    with pytest.raises(Ungradable, match="No file in"):
        find(KIT)


@pytest.mark.parametrize("path", ["skeleton/war.py", "env/war.py"])
def test_work_done_in_an_odd_corner_of_a_kit_is_found(find, path):
    assert find(KIT | {"war.py": SKELETON, path: WORK}).source == WORK


def test_imported_siblings_come_along_but_none_that_hides_the_standard_library(find):
    found = find(
        {
            "war.py": "import os, helpers as h\nimport random\n" + WORK,
            "helpers.py": "try: from deeper import x\nexcept: pass\n",
            "deeper (1).py": "import helpers, war\nx = 1\n",
            "random.py": "boom",
            "unused.py": "boom",
            "elsewhere/deeper.py": "boom",
        }
    )
    assert list(found.siblings) == ["helpers", "deeper"]
    assert found.siblings["deeper"].endswith("x = 1\n")
    assert found.notes == ["random.py has the name of a standard module, so it was left out."]


def test_a_module_that_holds_most_of_the_functions_is_no_rival(tmp_path):
    main = "from lists import *\n" + program(functions=["play_round"])
    write_folder(tmp_path, {"War.py": main, "lists.py": program(functions=WAR_FUNCTIONS[:-1])})
    for path in (tmp_path, tmp_path / "War.py"):
        (found,) = find_submissions(path, BOTH)
        assert (found.file, list(found.siblings), found.rivals) == ("War.py", ["lists"], [])


def test_the_digest_is_of_the_bytes_handed_in(find):
    data = WORK.encode("utf-16")
    assert find({"war.py": data}).sha256 == hashlib.sha256(data).hexdigest()


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({}, "work is empty"),
        ({".DS_Store": "x"}, "work is empty"),
        ({"war.py": ""}, "war.py is empty"),
        ({"war.py": "\ufeff \r\n"}, "war.py is empty"),
        ({"war.pdf": PDF}, "war.pdf is a PDF"),
        ({"war.py": PDF}, "war.py is a PDF"),
        ({"war.py": "{\\rtf1 " + WORK}, "RTF"),
        ({"war.py": zipped({"word/document.xml": WORK})}, "Word document"),
        ({"war.py": bytes(range(256))}, "binary"),
        ({"war.py": "<!DOCTYPE html>\n" + WORK}, "web page"),
        ({"war.tar.gz": "x"}, "an archive other than a zip"),
        ({"war.zip": zipped({"war.py": WORK})[:-30]}, "war.zip is a corrupt zip"),
        ({"war.ipynb": notebook(WORK)[:-9]}, "damaged notebook"),
        ({"software.py": "def search(x): return x"}, "Found: software.py"),
        ({"test_war.py": "import war"}, "Found: test_war.py"),
        ({"war.txt": "My notes."}, "Found: war.txt"),
    ],
)
def test_nothing_to_grade_names_the_cause(find, files, cause):
    with pytest.raises(Ungradable, match=cause):
        find(files)


def test_a_missing_path_is_named(tmp_path):
    with pytest.raises(Ungradable, match="There is no file or folder .*nowhere"):
        find_submissions(tmp_path / "nowhere", BOTH)


@pytest.mark.skipif(sys.platform != "linux", reason="needs a file system that takes any bytes")
def test_a_name_that_is_not_unicode_becomes_text(find):
    assert find({os.fsdecode(b"war\xff.py"): WORK}).file == "war?.py"


def test_finding_a_plain_file_imports_nothing_heavy():
    code = "import sys; sys.modules.update(zipfile=None, yaml=None, jinja2=None)\n"
    subprocess.run(
        [sys.executable, "-c", code + "import autograder.submission.files.search"], check=True
    )
