"""The zip, unpacked into Gradescope's layout under a temporary root, and run with Python 3.10."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from autograder.errors import MachineFault, UserError
from autograder.export.gradescope import export_gradescope
from autograder.export.gradescope_results import results
from autograder.export.nbgrader_marks import marks
from autograder.grading.grader import Grader
from tests.export.helpers import COURSE, WAR, graded, skip_if_offline, war

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Gradescope runs Linux")
IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0

PROBE = """
def deck_size(head):
    seen = []
    for path, mode in {attempts!r}:
        try:
            open(path, mode).close()
            seen.append("open")
        except PermissionError:
            seen.append("closed")
    raise ValueError("-".join(seen))
"""


def python_3_10():
    pyenv = Path(os.environ.get("PYENV_ROOT", "~/.pyenv")).expanduser()
    for python in [*pyenv.glob("versions/3.10*/bin/python3.10"), shutil.which("python3.10")]:
        if python and subprocess.run([python, "-V"], capture_output=True).returncode == 0:
            return python
    pytest.skip("there is no Python 3.10 on PATH or in pyenv")


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    tools = tmp_path_factory.mktemp("tools")
    (tools / "python3").symlink_to(python_3_10())
    export_gradescope(WAR, tools / "war.zip")
    # Not below pytest's folder: that is closed to other users already, and /autograder is not.
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        root.chmod(0o755)
        shutil.unpack_archive(tools / "war.zip", root / "source")
        shutil.copy(root / "source/run_autograder", root)
        (root / "submission_metadata.json").write_text("{}")
        environment = os.environ | {"PATH": f"{tools}:{os.environ['PATH']}", "PIP_COMPILE": "no"}
        command = ["bash", root / "source/setup.sh"]
        setup = subprocess.run(command, env=environment, capture_output=True, text=True)
        skip_if_offline(setup)
        assert setup.returncode == 0, setup.stderr
        assert (root / "venv/lib/python3.10").is_dir()
        yield root


def hand_in(root, source, **variables):
    for name in ("submission", "results"):
        shutil.rmtree(root / name, ignore_errors=True)
        (root / name).mkdir()
    (root / "source").chmod(0o755)
    if source is not None:
        (root / "submission/war.py").write_text(source)
    environment = {"PATH": os.defpath} | variables
    subprocess.run(["bash", "run_autograder"], cwd=root, env=environment, check=True)
    document = json.loads((root / "results/results.json").read_bytes())
    assert document["output_format"] == "text"
    return document


def needs_isolation(document):
    if not IS_ROOT and "tests" not in document:
        pytest.skip("neither root nor Landlock is at hand")
    return document


def test_a_wrong_program_gets_the_grade_and_the_feedback_of_the_command(root):
    source = war(
        ("    return Card(card.rank, card.type)", "    raise ValueError('<b>mine</b>')"),
        ('print("You lost.")', 'print("Bad luck.")'),
    )
    document = needs_isolation(hand_in(root, source))
    tests = document["tests"]
    assert document["score"] == graded(WAR, root / "submission").score == 90
    assert sum(test["score"] for test in tests) == pytest.approx(90)
    assert sum(test["max_score"] for test in tests) == pytest.approx(100)
    assert "ValueError: <b>mine</b>" in tests[0]["output"]
    assert document["test_output_format"] == document["test_name_format"] == "text"
    hidden = [test for test in tests if "hidden seed" in test["name"]]
    assert {test["visibility"] for test in hidden} == {"after_published"}
    assert {test.get("visibility", "visible") for test in tests if test not in hidden} == {
        "visible"
    }
    shown = [test for test in tests if test not in hidden and test["max_score"]]
    most = sum(test["max_score"] for test in shown)
    assert f"War: {most - 5:g}/{most:g} in the public checks" in document["output"]
    assert not any(str(seed) in json.dumps(document) for seed in WAR.settings.hidden_seeds)


def test_an_empty_submission_is_told_why(root):
    document = hand_in(root, None)
    assert document["score"] == 0
    assert "your submission is empty" in document["output"]


def test_a_failure_of_the_grader_still_leaves_results(root):
    document = hand_in(root, war(), LINKDECK_BACKEND="broken")
    assert document["score"] == 0
    assert "This is not your grade" in document["output"]


def test_a_fault_of_the_machine_is_never_a_score(tmp_path, monkeypatch):
    def fail(*_):
        raise MachineFault("The disk is full.")

    (tmp_path / "war.py").write_text(war())
    monkeypatch.setattr(Grader, "grade", fail)
    with pytest.raises(MachineFault):
        results(WAR, tmp_path, "hidden")
    with pytest.raises(MachineFault):
        marks(WAR, tmp_path / "war.py")


@pytest.mark.parametrize("level", ["landlock", "user"])
def test_student_code_can_neither_read_the_source_nor_write_the_results(root, level):
    if level == "user" and not IS_ROOT:
        pytest.skip("only root can run student code as another user")
    attempts = [
        (f"{root}/source/solution/war.py", "r"),
        (f"{root}/results/results.json", "a"),
        (f"{root}/submission_metadata.json", "r"),
        (f"{root}/run_autograder", "r"),  # no secret: it shows that the root itself can be entered
    ]
    source = WAR.skeleton.read_text() + PROBE.format(attempts=attempts)
    document = needs_isolation(hand_in(root, source, LINKDECK_ISOLATION=level))
    if not document["extra_data"]["isolation"].startswith(level):
        pytest.skip("this system has no Landlock")
    last = "open" if level == "user" else "closed"
    assert f"ValueError: closed-closed-closed-{last}" in document["output"]


def test_with_no_isolation_at_all_student_code_is_not_run(tmp_path, monkeypatch):
    monkeypatch.setenv("LINKDECK_ISOLATION", "limits")
    (tmp_path / "war.py").write_text(war(append=f"\nopen({str(tmp_path / 'ran')!r}, 'w')\n"))
    with pytest.raises(UserError, match="could read the solution"):
        results(WAR, tmp_path, "hidden")
    assert not (tmp_path / "ran").exists()


def test_extra_credit_goes_beyond_the_maximum(tmp_path):
    assignment = COURSE.assignment("go_fish")
    shutil.copy(assignment.solution, tmp_path)
    document = results(assignment, tmp_path, "after_due_date")
    assert document["score"] == sum(assignment.rubric.values()) > 100
    assert sum(test["max_score"] for test in document["tests"]) == pytest.approx(100)
    assert {test["visibility"] for test in document["tests"]} == {"visible", "after_due_date"}


def test_only_an_earlier_export_is_overwritten(tmp_path):
    export_gradescope(WAR, tmp_path / "war.zip")
    export_gradescope(WAR, tmp_path / "war.zip", "hidden")
    subprocess.run(
        [sys.executable, "-m", "zipfile", "-e", "war.zip", "."], cwd=tmp_path, check=True
    )
    assert "hidden_checks=hidden\n" in (tmp_path / "run_autograder").read_text()
    (tmp_path / "submissions.zip").write_text("a class's work")
    with pytest.raises(UserError, match="not an earlier export"):
        export_gradescope(WAR, tmp_path / "submissions.zip")
