import re
import shutil

from tests.authoring.courses import REPOSITORY, SOLUTION, Folder

NEW_RULES = {"FACE_DOWN": "2", "TRICK_LIMIT": "75", "FIRST_DEALT": "2", "PICK_UP_FIRST": '"winner"'}


def test_check_names_the_stale_files_and_changes_none(course):
    course.edit(SOLUTION, "Popped {word}.", "Took {word}.")
    before = course.files()
    run = course.run("regenerate", "--check")
    assert run.exit_code == 1
    assert "stale    expected_outputs/words/sample.out" in run.stdout
    assert course.files() == before


def test_a_solution_that_prints_differently_each_time_is_refused(course):
    course.edit(SOLUTION, "for word in words:", "for word in set(words):")
    before = course.files()
    run = course.run("regenerate")
    assert run.exit_code == 2
    assert "two runs on sample.in print different things" in run.stderr
    assert course.files() == before


def test_a_failure_while_writing_puts_back_what_was_already_written(course):
    course.edit(SOLUTION, "Popped {word}.", "Took {word}.")
    shutil.rmtree(course.root / "skeleton")
    course.write("skeleton", "a file where the folder should be")
    before = course.files()
    run = course.run("regenerate")
    assert run.exit_code == 2
    assert "Cannot write" in run.stderr
    assert course.files() == before


def test_a_new_term_of_war_is_one_edit(tmp_path):
    course = Folder(tmp_path)
    for name in ("solution", "checks", "skeleton", "expected_outputs", "handouts"):
        shutil.copytree(REPOSITORY / name, tmp_path / name)
    for name in ("course.toml", "deck.txt"):
        shutil.copy(REPOSITORY / name, tmp_path)
    source = course.read("solution/war.py")
    course.write("last_term/war.py", source)
    for rule, value in NEW_RULES.items():
        source, count = re.subn(rf"(?m)^{rule} = .*?  #", f"{rule} = {value}  #", source)
        assert count == 1
    course.write("solution/war.py", source)

    run = course.run("regenerate", "war")
    assert run.exit_code == 0, run.output
    assert "changed  handouts/figures/war/war-picked-up.svg" in run.stdout
    assert "changed  expected_outputs/war/double_war.deck.txt" in run.stdout
    assert "FACE_DOWN = 2" in course.read("skeleton/war.py")
    handout = " ".join(course.read("handouts/war.md").split())
    for words in ("lays 2 face down", "number 75", "player 2 first", "all of the winner's cards"):
        assert words in handout
    assert course.score("solution/war.py") == 100
    assert course.score("last_term") < 100
