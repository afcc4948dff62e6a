import pytest

from autograder.course.loading import load_course
from autograder.errors import CourseError
from tests.authoring.courses import Folder

SETTINGS = """format = 1
[assignments.a]
title = "A"
file = "a.py"
data_files = ["map.csv"]
functions = { f = 100 }
"""


@pytest.mark.parametrize(
    "file", ["map.csv", "expected_outputs/a/one.map.csv", "checks/a/cases.json"]
)
def test_every_data_file_is_in_the_fingerprint(tmp_path, file):
    course = Folder(tmp_path)
    for name, text in {
        "course.toml": SETTINGS,
        "solution/a.py": "",
        "map.csv": "",
        file: "1",
    }.items():
        course.write(name, text)
    before = load_course(tmp_path).assignment("a").fingerprint
    course.write(file, "2")
    assert load_course(tmp_path).assignment("a").fingerprint != before


def test_an_empty_course_file_is_called_empty(tmp_path):
    (tmp_path / "course.toml").touch()
    with pytest.raises(CourseError, match="course.toml is empty"):
        load_course(tmp_path)
