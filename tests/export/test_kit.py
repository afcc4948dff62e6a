"""The kit as a student meets it: released, set up by check.py, and used."""

import ast
import json
import os
import re
import shutil
import subprocess
import sys

import msgspec
import pytest

from autograder.course.layout import is_hidden
from autograder.export import contents
from autograder.export.kit import kit_files, release
from tests.export.helpers import COURSE, WAR, skip_if_offline, war

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the commands are a POSIX shell's")

WRONG = war(("table[first] + table[other(first)]", "table[other(first)] + table[first]"))


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kits") / "my kit"
    release(WAR, folder)
    first = shell(folder, f'"{sys.executable}" check.py')
    skip_if_offline(first)
    assert "Setting up" in first.stderr
    assert "Not started. Begin with deck_size." in first.stdout, first.stderr
    return folder


def shell(folder, command):
    environment = {n: v for n, v in os.environ.items() if not n.startswith(("PYTHON", "LINKDECK"))}
    environment |= {"COLUMNS": "100", "PIP_COMPILE": "no"}
    return subprocess.run(
        command, shell=True, cwd=folder, env=environment, capture_output=True, text=True
    )


def check(folder, words="", script="check.py"):
    done = shell(folder, f'"{sys.executable}" "{script}" {words}')
    assert done.stderr == ""
    return done.stdout


def test_a_right_program_passes_even_beside_a_file_called_random(kit):
    (kit / "war.py").write_text(war())
    (kit / "random.py").write_text("raise SystemExit('not the real one')")
    assert "War: 96/96" in check(kit, "--html report.html")
    assert "96/96" in (kit / "report.html").read_text(encoding="utf-8")
    assert "No leaks" in check(kit, "memcheck war.py one_trick")


@pytest.fixture(scope="module")
def commands(kit):
    """Those of a report that was asked for from outside the kit, by their labels."""
    (kit / "war.py").write_text(WRONG)
    report = check(kit.parent, "--check 'test_rule[pick_up]'", script="my kit/check.py")
    return dict(re.findall(r"(check again|watch it) +(.*)", report))


@pytest.mark.parametrize(
    ("label", "shows"),
    [("check again", "play_round  0/1"), ("watch it", "does not match pick_up_order.out")],
)
def test_a_command_in_a_report_works_as_typed(kit, commands, label, shows):
    (kit / "war.py").write_text(WRONG)
    assert "check.py" in commands[label]
    assert shows in shell(kit.parent, commands[label]).stdout


def test_the_kit_grades_the_same_with_the_back_end_of_windows_and_macos(kit):
    (kit / "war.py").write_text(war(("    card.nextptr = None\n", "")))
    words = "--only remove_deck --json -"
    spawned = shell(kit, f'LINKDECK_BACKEND=spawn "{sys.executable}" check.py {words}').stdout
    assert json.loads(spawned) == json.loads(check(kit, words))
    assert 0 < json.loads(spawned)["results"][0]["score"] < WAR.rubric["remove_deck"]


def test_the_pdf_has_the_handouts_words(kit):
    pytest.importorskip("typst")
    if not shutil.which("pdftotext"):
        pytest.skip("pdftotext is not installed")
    text = " ".join(shell(kit, "pdftotext handouts/war.pdf -").stdout.split())
    for heading in re.findall(r"^#{2,} (.*)", WAR.handout.read_text(encoding="utf-8"), re.M):
        assert heading in text
    assert "head = head.nextptr" in text
    assert "King" in text
    assert "regenerate" not in text


@pytest.mark.parametrize("assignment", COURSE.assignments.values(), ids=COURSE.assignments)
def test_a_kit_has_its_own_assignment_and_nothing_of_the_staffs(assignment):
    files = kit_files(assignment)
    settings = msgspec.toml.decode(files["course.toml"])["assignments"]
    assert list(settings) == [assignment.name]
    assert "hidden_seeds" not in settings[assignment.name]
    assert files[assignment.settings.file] == assignment.skeleton.read_bytes()
    assert not [name for name in files if name.startswith("solution") or "hidden" in name]
    assert any(map(is_hidden, assignment.checks.iterdir()))
    for name in (name for name in files if name.endswith(".ipynb")):
        label = json.loads(files[name])["metadata"]["linkdeck"]
        assert label["audience"] == "students"
        assert assignment.name in (label["assignments"] or [assignment.name])
    assert any(name.endswith(".ipynb") for name in files)


def test_the_kits_engine_imports_only_itself_and_what_it_installs():
    files = contents.engine()
    required = files["requirements.txt"].decode().splitlines()
    project = msgspec.toml.decode((COURSE.root / "pyproject.toml").read_bytes())["project"]
    assert set(required) <= set(project["dependencies"])
    known = {re.match(r"[\w-]+", line)[0].replace("-", "_") for line in required}
    known |= {*sys.stdlib_module_names, "_pytest", "markupsafe", "IPython"}
    for name in (name for name in files if name.endswith(".py")):
        for node in ast.walk(ast.parse(files[name])):
            if isinstance(node, ast.Import | ast.ImportFrom) and not getattr(node, "level", 0):
                path = (getattr(node, "module", "") or node.names[0].name).replace(".", "/")
                in_kit = {f"{path}.py", f"{path}/__init__.py"} & files.keys()
                assert in_kit or path.partition("/")[0] in known, f"{name} imports {path}"


def test_the_course_inside_a_wheel_stays_out(tmp_path, monkeypatch):
    for name in ("bundled/solution/war.py", "cli/grade.py", "cli/release.py", "audit.pyc"):
        (tmp_path / "autograder" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "autograder" / name).touch()
    monkeypatch.setattr(contents, "_PACKAGE", tmp_path / "autograder")
    assert set(contents.engine()) == {"autograder/cli/grade.py", "requirements.txt"}
