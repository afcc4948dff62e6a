import pytest

from tests.authoring.courses import small_course


@pytest.fixture
def course(tmp_path):
    return small_course(tmp_path / "course")
