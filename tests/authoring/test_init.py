import signal

import pytest

from autograder.authoring import writing
from autograder.course.loading import load_course
from tests.authoring.courses import CHECKS, SOLUTION, Folder

OLD_SEEDS = [123456789, 987654321]
HIDDEN_CHECK = """
from autograder import points

from .test_words import printed


@points(10, "print_reversed")
def test_hidden_words(student):
    words = " ".join(map(str, student.hidden_seeds))
    student.call("print_reversed", words.split()).expect_output(student.reference(printed, words))
"""


@pytest.fixture
def course(course):
    course.edit("course.toml", "links =", f"hidden_seeds = {OLD_SEEDS}\nlinks =")
    course.edit(CHECKS, '@points(10, "print_reversed")', '@points(5, "print_reversed")')
    course.write("checks/words/test_hidden.py", HIDDEN_CHECK)
    return course


def seeds(folder):
    return load_course(folder).assignment("words").settings.hidden_seeds


def test_a_copy_has_fresh_seeds_and_no_trace_of_the_old_ones(course, tmp_path):
    assert course.run("regenerate").exit_code == 0
    assert str(OLD_SEEDS[0]) in course.read("expected_outputs/words/hidden_recordings.json")
    course.write("grades/gradebook.csv", "last term's")
    course.write("checks/words/__pycache__/old.pyc", "")
    before, copy = course.files(), Folder(tmp_path / "terms" / "autumn")

    assert course.run("init", copy.root).exit_code == 0
    assert len(set(seeds(copy.root)) - set(OLD_SEEDS)) == 2
    everything = b"".join(filter(None, copy.files().values())).decode()
    assert not [seed for seed in OLD_SEEDS if str(seed) in everything]
    assert "# a comment to keep" in copy.read("course.toml")
    assert set(copy.files()) == {n for n in before if "grades" not in n and "pycache" not in n}
    assert copy.run("regenerate", "--check").exit_code == 0
    assert copy.score(SOLUTION) == 100
    assert course.files() == before


def test_a_staging_script_chooses_the_seeds_and_an_empty_folder_will_do(course, tmp_path):
    course.write("solution/words/staging.py", "def hidden_seeds(words, chance): return [11, 22]")
    (tmp_path / "empty").mkdir()
    assert course.run("init", tmp_path / "empty").exit_code == 0
    assert seeds(tmp_path / "empty") == [11, 22]


@pytest.mark.parametrize("target", ["mine", "mine/notes.txt"])
def test_a_folder_with_something_in_it_is_refused(course, tmp_path, target):
    around = Folder(tmp_path)
    around.write("mine/notes.txt", "keep me")
    before = around.files()
    run = course.run("init", tmp_path / target)
    assert run.exit_code == 2
    assert "is not an empty folder" in run.stderr
    assert around.files() == before


def test_a_broken_course_leaves_no_half_made_copy(course, tmp_path):
    course.edit(SOLUTION, "return count", "return -count")
    run = course.run("init", tmp_path / "terms" / "autumn")
    assert run.exit_code == 2
    assert str(course.root / course.place(SOLUTION, "return -count")) in run.stderr
    assert not (tmp_path / "terms").exists()


def test_sigterm_while_the_files_are_written_leaves_nothing(course, tmp_path, monkeypatch):
    target, write = tmp_path / "autumn", writing.write_atomically

    def write_then_stop(path, content):
        write(path, content)
        if path == target / SOLUTION:
            signal.raise_signal(signal.SIGTERM)

    monkeypatch.setattr(writing, "write_atomically", write_then_stop)
    assert course.run("init", target).exit_code == 130
    assert not target.exists()
