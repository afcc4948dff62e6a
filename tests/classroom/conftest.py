import pytest

from tests.classroom.classes import Classroom


@pytest.fixture
def room(tmp_path, monkeypatch):
    classroom = Classroom(tmp_path)
    monkeypatch.setattr("autograder.classroom.batch.grade_in_parallel", classroom.scripted)
    return classroom
