"""What pytest offers a test works in a check."""

import json

import pytest

from tests.authoring.courses import CHECKS, SOLUTION, small_course

FIRST = "def test_counts_an_empty_stack(student):"
REFUSE = "    student.size(None)\n    student.expect_return('never')\n"
WRAPPED = f"\n@pytest.fixture\ndef student(student):\n{REFUSE}"
AUTOMATIC = f"\n@pytest.fixture(autouse=True)\ndef around(student):\n    yield\n{REFUSE}"
SET_UP = "\ndef setup_function():\n    raise LookupError('the set-up ran')\n"
HOOK = "def pytest_runtest_setup(item):\n    raise LookupError('the set-up ran')\n"
AGAIN = """
RUNS = []

@points(1, "size")
def test_again(student):
    student.once(test_counts_an_empty_stack)
    assert student.calls and RUNS == [1]
"""


@pytest.fixture
def course(tmp_path):
    return small_course(tmp_path)


@pytest.mark.parametrize("fixture", [WRAPPED, AUTOMATIC], ids=["wrapped", "automatic"])
def test_a_files_own_fixtures_run(course, fixture):
    course.write(CHECKS, course.read(CHECKS) + fixture)
    assert course.score(SOLUTION) == 0


@pytest.mark.parametrize(
    ("file", "text"), [(CHECKS, SET_UP), ("checks/words/conftest.py", HOOK)], ids=["file", "hook"]
)
def test_set_up_code_runs(course, file, text):
    course.write(file, (course.read(CHECKS) if file == CHECKS else "") + text)
    run = course.run("grade", course.root / SOLUTION)
    assert run.exit_code == 2 and "the set-up ran" in run.stderr


def test_a_conftest_may_load_the_timeout_plugin_itself(course):
    course.write("checks/words/conftest.py", 'pytest_plugins = ["pytest_timeout"]\n')
    assert course.run("grade", course.root / SOLUTION, "--fail-under", "100").exit_code == 0


def test_a_parameter_may_go_through_a_fixture(course):
    fixture = "\n@pytest.fixture\ndef count(request):\n    return request.param - 1\n"
    mark = "@pytest.mark.parametrize('count', [1], indirect=True)\n"
    course.edit(CHECKS, FIRST, mark + FIRST.replace("student", "student, count"))
    course.edit(CHECKS, "expect_return(0)", "expect_return(count)")
    course.write(CHECKS, course.read(CHECKS) + fixture)
    assert course.score(SOLUTION) == 100


def test_a_check_that_never_runs_awards_nothing(course):
    course.edit(CHECKS, FIRST, f"async {FIRST}")
    assert course.run("grade", course.root / SOLUTION).exit_code == 2


def test_pytest_timeout_stands_behind_every_check(course):
    course.edit("course.toml", "[limits.steps]", "[limits]\ncheck_seconds = 2\n[limits.steps]")
    course.edit(CHECKS, "student.size(None)", "__import__('time').sleep(600)")
    assert course.score(SOLUTION) == 90


def test_a_check_may_set_a_timeout_of_its_own(course):
    course.edit(CHECKS, FIRST, f"@pytest.mark.timeout(2)\n{FIRST}")
    course.edit(CHECKS, "student.size(None)", "__import__('time').sleep(20); student.size(None)")
    assert course.score(SOLUTION) == 90


@pytest.mark.parametrize("only", [[], ["--only", "test_again"]], ids=["after it", "alone"])
@pytest.mark.parametrize(("due", "status"), [("0", "passed"), ("7", "failed")])
def test_a_check_may_build_on_another_which_runs_only_once(course, only, due, status):
    course.edit(CHECKS, f'@points(10, "size")\n{FIRST}', f'@points(9, "size")\n{FIRST}')
    course.edit(CHECKS, "expect_return(0)", f"expect_return(RUNS.append(1) or {due})")
    course.write(CHECKS, course.read(CHECKS) + AGAIN)
    run = course.run("grade", course.root / SOLUTION, "--json", "-", *only)
    checks = json.loads(run.stdout)["results"][0]["checks"]
    assert [check["status"] for check in checks if check["id"] == "test_again"] == [status]
