import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from autograder import Ungradable, UserError, given_code, grade, grade_notebook

ROOT = Path(__file__).parents[2]
SCRIPT = """
from autograder import grade

for _ in range(2):
    print(repr(grade("handed_in", only="deck_size")))
"""


def test_a_plain_script_grades_twice_from_any_folder(tmp_path):
    (tmp_path / "handed_in").mkdir()
    shutil.copy(ROOT / "solution/war.py", tmp_path / "handed_in")
    (tmp_path / "script.py").write_text(f"import sys; sys.path.append({str(ROOT)!r}){SCRIPT}")
    run = subprocess.run(
        [sys.executable, "script.py"], cwd=tmp_path, capture_output=True, text=True
    )
    assert (run.stdout, run.stderr) == ("War: 6/6 (war.py)\nAll checks passed.\n" * 2, "")


def test_a_result_is_short_at_the_prompt_and_whole_when_printed():
    result = grade(ROOT / "skeleton/war.py", "war", course=str(ROOT), only=["search"])
    assert repr(result) == "War: 0/8 (war.py)\nNot started. Begin with search."
    assert "search  0/8" in str(result)


def test_a_folder_with_two_assignments_needs_a_name():
    with pytest.raises(UserError, match="Say which to grade: .*'war'"):
        grade(ROOT / "skeleton", course=ROOT)


def test_a_missing_path_is_named(tmp_path):
    with pytest.raises((Ungradable, UserError), match="nowhere.py"):
        grade(tmp_path / "nowhere.py")


def test_outside_a_notebook_the_error_points_to_grade():
    with pytest.raises(UserError, match=r"use grade\(path\)"):
        grade_notebook("war")


def test_given_code_has_the_rules_and_none_of_the_solution():
    war = given_code("war", course=ROOT)
    assert f"TRICK_LIMIT = {war.TRICK_LIMIT} " in (ROOT / "solution/war.py").read_text()
    with pytest.raises(NotImplementedError):
        war.deck_size(None)
