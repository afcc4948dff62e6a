"""What `release` refuses, on a small course."""

import gzip
import io
import json
import re
import sys
import tarfile

import pytest

from autograder.errors import CourseError
from autograder.export.contents import files_in, zipped
from autograder.export.secrecy import verify_public
from tests.export.helpers import COURSE, WAR, said

SEED = WAR.settings.hidden_seeds[0]
SOLUTION = WAR.solution.read_bytes()
HIDDEN_CHECKS = (WAR.checks / "test_round_hidden.py").read_bytes()
PART = ["def length(head):\n", "\tcount=0  # so far\n", "\twhile head is not None:\n"]
PART += ["\t\tcount += 1\n", "\t\thead = head.nextptr\n"]


def tarred(name, data):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as tar:
        entry = tarfile.TarInfo(name)
        entry.size = len(data)
        tar.addfile(entry, io.BytesIO(data))
    return buffer.getvalue()


SECRETS = {
    "notes.txt": (SOLUTION.decode().replace("\n", "\r\n").encode("utf-16"), "solution text"),
    "lesson.ipynb": (json.dumps({"cells": [{"source": PART}]}).encode(), "solution text"),
    "other.py": (COURSE.assignment("go_fish").solution.read_bytes(), "solution text"),
    "a.zip": (zipped({"b.zip": zipped({"war.py": SOLUTION})}), "a.zip/b.zip/war.py would give"),
    "a.tgz": (gzip.compress(tarred("seed", str(SEED).encode())), "a hidden seed of war"),
    "seed.py": (f"SEED = {SEED:_}".encode(), "a hidden seed of war"),
    "test_more.py": (HIDDEN_CHECKS, "the hidden check test_hidden_seed"),
    "old.json": ((WAR.expected_outputs / "hidden_recordings.json").read_bytes(), "a copy of"),
    "a.7z": (b"7z", "cannot be searched"),
    "cut.zip": (zipped({"war.py": SOLUTION})[:200], "cannot be searched"),
}


@pytest.mark.parametrize("name", SECRETS)
def test_a_secret_is_found_however_it_is_saved(name):
    data, complaint = SECRETS[name]
    with pytest.raises(CourseError, match=complaint):
        verify_public(COURSE, {name: data})


IN_A_HIDDEN_FOLDER = '''
from autograder import points


def pushed(program, word):
    program.push(None, word)
    return word.upper()


@points(1, "push")
def test_rare_word(student):
    """A rare word is pushed."""
    assert pushed(student, "zebra") == student.reference(pushed, "zebra")
'''


def one_more(points):
    return f"push = {int(points[1]) + 1}"


@pytest.fixture
def out(tmp_path):
    return tmp_path / "kit"


@pytest.mark.parametrize("web", [[], ["--web"]])
def test_a_handout_that_quotes_the_solution_is_refused(course, out, web):
    quote = "if top is None:\n    return None\nrest = top.next\ntop.next = None\n"
    course.write("handouts/source/words.md", f"# Words\n\n```python\n{quote}```\n")
    course.run("regenerate")
    outcome = course.run("release", "words", "--out", out, *web)
    assert outcome.exit_code == 2
    assert "handouts/words.md would give students solution text" in said(outcome)
    assert not out.exists()


def test_checks_in_a_hidden_folder_leave_no_trace_in_the_kit(course, out):
    course.write("checks/words/hidden/test_more.py", IN_A_HIDDEN_FOLDER)
    course.edit("course.toml", "[assignments.words]\n", "[assignments.words]\npoints = 101\n")
    course.write("course.toml", re.sub(r"push = (\d+)", one_more, course.read("course.toml")))
    assert course.run("regenerate").exit_code == 0
    assert "ZEBRA" in course.read("expected_outputs/words/hidden_recordings.json")
    assert course.run("release", "words", "--out", out).exit_code == 0
    assert [path for path in files_in(out) if b"ZEBRA" in path.read_bytes().upper()] == []
    course.write("checks/words/old.txt", IN_A_HIDDEN_FOLDER)
    course.run("regenerate")
    assert "the hidden check test_rare_word" in said(course.run("release", "words", "--out", out))


@pytest.mark.parametrize("command", ["release", "export gradescope"])
def test_a_stale_course_is_refused(course, out, command):
    course.edit("solution/words.py", "Popped {word}.", "Took {word}.")
    outcome = course.run(*command.split(), "words", "--out", out)
    assert outcome.exit_code == 2
    assert "Run `autograder regenerate words` first" in said(outcome)
    assert not out.exists()


def test_an_untouched_kit_is_replaced_and_one_with_work_in_it_is_not(course, out):
    course.write("checks/words/notes.txt", "last term's")
    course.run("regenerate")
    assert course.run("release", "words", "--out", out).exit_code == 0
    (course.root / "checks/words/notes.txt").unlink()
    course.run("regenerate")
    assert course.run("release", "words", "--out", out).exit_code == 0
    assert not (out / "checks/words/notes.txt").exists()
    (out / "words.py").write_text("my work")
    outcome = course.run("release", "words", "--out", out)
    assert outcome.exit_code == 2
    assert "words.py. Nothing was changed" in said(outcome)
    assert (out / "words.py").read_text() == "my work"


def test_the_course_itself_is_no_place_for_a_kit(course):
    before = course.files()
    assert course.run("release", "words", "--out", course.root).exit_code == 2
    assert course.files() == before


def test_without_typst_the_kit_comes_without_a_pdf_and_the_way_to_get_one(course, out, monkeypatch):
    monkeypatch.setitem(sys.modules, "typst", None)
    outcome = course.run("release", "words", "--out", out)
    assert 'pip install ".[pdf]"' in said(outcome)
    assert [path.name for path in (out / "handouts").glob("words.*")] == ["words.md"]
    assert "pdf" not in (out / "README.md").read_text()
