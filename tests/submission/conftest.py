import pytest

from autograder.submission.files.search import find_submissions
from tests.classroom.lms.downloads import write_folder
from tests.submission.samples import WAR


@pytest.fixture
def find(tmp_path):
    """The submission in a folder with these files."""

    def find(files, assignment=WAR):
        (submission,) = find_submissions(write_folder(tmp_path / "work", files), [assignment])
        return submission

    return find
