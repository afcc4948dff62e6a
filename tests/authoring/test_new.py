import re
import shutil
import subprocess
import sys

import pytest

from autograder.course.loading import load_course
from tests.authoring.courses import REPOSITORY


def test_a_new_assignment_has_full_marks_and_passes_its_audit(course):
    settings, before = course.read("course.toml"), course.files()
    assert course.run("new", "to_do").exit_code == 0
    assert course.read("course.toml").startswith(settings)
    assert [name for name in before if course.files()[name] != before[name]] == ["course.toml"]
    assert course.run("regenerate", "to_do", "--check").exit_code == 0
    assert (course.score("solution/to_do.py"), course.score("skeleton/to_do.py")) == (100, 0)
    audit = course.run("audit", "to_do")
    assert audit.exit_code == 0, audit.output


def test_settings_written_with_dotted_keys_keep_their_meaning(course):
    dotted = (
        'assignments.a.title = "A"\nassignments.a.file = "a.py"\nassignments.a.functions.f = 100'
    )
    course.write("course.toml", f"format = 1\n{dotted}")
    assert course.run("new", "to_do").exit_code == 0
    assert load_course(course.root).assignment("a").rubric == {"f": 100}


def test_the_scaffold_has_no_word_of_cards(course):
    texts = [content.decode() for content in course.files().values() if content]
    assert not re.search(r"\b(cards?|decks?)\b", " ".join(texts), re.IGNORECASE)


@pytest.mark.parametrize(
    "name",
    ["", "Trees", "my tree", "../up", "2nd", "é", "a" * 41, "class", "random", "check", "nul",
     "hidden_gems", "words", "drafted"],
)  # fmt: skip
def test_a_bad_or_taken_name_is_refused(course, name):
    course.write("checks/drafted/test_it.py", "# the instructor's own work")
    before = course.files()
    run = course.run("new", name)
    assert run.exit_code == 2
    assert repr(name) in run.stderr
    assert course.files() == before


def test_a_file_that_cannot_be_written_leaves_no_half_assignment(course):
    shutil.rmtree(course.root / "handouts/source")
    course.write("handouts/source", "a file where the folder should be")
    before = course.files()
    run = course.run("new", "to_do")
    assert run.exit_code == 2
    assert "Cannot write" in run.stderr
    assert course.files() == before


def test_the_course_inside_an_installed_package_is_copied_and_never_changed(course, tmp_path):
    package = tmp_path / "site" / "autograder"
    shutil.copytree(REPOSITORY / "autograder", package)
    course.root = course.root.rename(package / "bundled")
    before = course.files()

    def run(*arguments):
        command = [sys.executable, "-m", "autograder", *arguments]
        return subprocess.run(command, cwd=package.parent, capture_output=True, text=True)

    for refused in (run("new", "to_do"), run("regenerate")):
        assert refused.returncode == 2
        assert "autograder init DIR" in refused.stderr
    assert run("init", "mine").returncode == 0
    assert (package.parent / "mine/solution/words.py").is_file()
    assert course.files() == before
