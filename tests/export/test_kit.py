"""The kit as a student meets it, on a Python that has no package installed."""

import ast
import json
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys

import msgspec
import pytest

from autograder.cli.student import spelt_out
from autograder.course.layout import is_hidden
from autograder.errors import UserError
from autograder.export import contents
from autograder.export.kit import kit_files, release
from tests.export.helpers import COURSE, SAMPLE, WAR, kit_result, war

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the commands are a POSIX shell's")

BARE = f"{shlex.quote(sys.executable)} -S"
WRONG = war(("table[first] + table[other(first)]", "table[other(first)] + table[first]"))
UNRELEASED = war(("    card.nextptr = None\n", ""))
ENVIRONMENT = {n: v for n, v in os.environ.items() if not n.startswith(("PYT", "LINKDECK"))}


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    folder = tmp_path_factory.mktemp("Data Structures [2026]") / "my kit"
    release(WAR, folder)
    assert "Begin with deck_size." in check(folder)
    return folder


def shell(folder, command, **options):
    options |= {"env": ENVIRONMENT | {"COLUMNS": "100"}, "capture_output": True, "text": True}
    return subprocess.run(command, shell=True, cwd=folder, **options)


def check(folder, words="", script="check.py"):
    done = shell(folder, f'{BARE} "{script}" {words}')
    assert done.stderr == ""
    return done.stdout


def test_a_right_program_passes_even_beside_a_file_called_random_and_a_staged_deck(kit, request):
    request.addfinalizer((kit / "random.py").unlink)
    (kit / "war.py").write_text(war())
    (kit / "random.py").write_text("raise SystemExit('not the real one')")
    shutil.copy(kit / "expected_outputs/war/one_trick.deck.txt", kit / "deck.txt")
    assert "All checks passed" in check(kit, "--html report.html")
    assert "All checks passed" in (kit / "report.html").read_text(encoding="utf-8")
    assert "No leaks" in check(kit, "memcheck one_trick")


@pytest.mark.parametrize("name", SAMPLE)
def test_the_kits_own_packages_give_the_result_of_the_real_ones(kit, name):
    (kit / "war.py").write_text(SAMPLE[name], encoding="utf-8")
    (ours,) = json.loads(check(kit, "--json -"))["results"]
    assert ours | {"isolation": ""} == kit_result(kit, SAMPLE[name]) | {"isolation": ""}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("", "grade war.py"),
        ("search clean_up() --all", "grade war.py --all --only=search --only=clean_up"),
        ("--html search.html", "grade war.py --html search.html"),
        ("--all other.py test_x[1]", "grade other.py --all --only=test_x[1]"),
        ("run one_trick", "run war.py one_trick"),
        ("one_trick --all", "run war.py one_trick --all"),
        ("run other.py one_trick", "run other.py one_trick"),
        ("memcheck -", "memcheck war.py -"),
    ],
)
def test_short_commands_mean_what_a_student_means(typed, meant, monkeypatch):
    monkeypatch.chdir(COURSE.root)
    assert spelt_out(typed.split(), WAR) == meant.split()


def test_a_misspelt_word_gets_a_guess():
    with pytest.raises(UserError, match="Did you mean search"):
        spelt_out(["serch"], WAR)


def test_help_lists_the_commands(kit):
    assert re.search(r"check.py --watch +checks again", check(kit, "help"))


def test_the_commands_in_a_report_work_as_typed_from_outside_the_kit(kit):
    (kit / "war.py").write_text(WRONG)
    report = check(kit.parent, "play_round", script="my kit/check.py")
    commands = dict(re.findall(r"(check again|watch it) +(.*)", report))
    assert "✗ play_round" in shell(kit.parent, commands["check again"]).stdout
    assert "does not match" in shell(kit.parent, commands["watch it"]).stdout


def test_the_kit_grades_the_same_with_the_back_end_of_windows_and_macos(kit):
    (kit / "war.py").write_text(UNRELEASED)
    words = "remove_deck --json -"
    spawned = shell(kit, f"LINKDECK_BACKEND=spawn {BARE} check.py {words}").stdout
    assert json.loads(spawned) == json.loads(check(kit, words))
    assert 0 < json.loads(spawned)["results"][0]["score"] < WAR.rubric["remove_deck"]


@pytest.mark.parametrize("command", [f"{BARE} check.py pytest", "pytest"])
def test_pytest_runs_the_checks_and_the_students_own_test(kit, command):
    (kit / "war.py").write_text(UNRELEASED)
    done = shell(kit, f"{command} -rA -k 'mine or remove_deck'")
    assert done.returncode == 1
    assert "PASSED test_mine.py" in done.stdout
    assert "head → [Ace of Clubs] → [King of Clubs] → None" in done.stdout
    assert "FAILED checks/war/test_lists.py::test_releases_the_removed_card" in done.stdout
    assert "✗ remove_deck" in done.stdout


def test_debug_stops_at_a_breakpoint_once_and_then_reports(kit):
    (kit / "war.py").write_text(war(("    card.nextptr = None\n", "    breakpoint()\n")))
    done = shell(kit, f"{BARE} check.py --debug", input="p spot + 100\n" + "c\n" * 9)
    assert done.stderr.count("Debugging test_releases_the_removed_card") == 1
    assert re.search(r"my kit/war.py\(\d+\)remove_deck", done.stdout)
    assert re.search(r"\(Pdb\) 10\d", done.stdout)
    assert "✗ remove_deck" in done.stdout


def test_watch_checks_each_save_and_outlives_an_empty_file(kit):
    (kit / "war.py").write_text(UNRELEASED)
    command = [*shlex.split(BARE), "check.py", "--watch", "remove_deck"]
    streams = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=kit, env=ENVIRONMENT, **streams) as watcher:
        news = filter(str.strip, watcher.stderr)
        try:
            assert not next(news).startswith("12/12")
            for source, expected in [("", "empty"), (war(), "12/12")]:
                (kit / "saving").write_text(source)
                (kit / "saving").replace(kit / "war.py")
                assert any(expected in line for line in news)
        finally:
            watcher.send_signal(signal.SIGINT)
    assert watcher.returncode == 0


def test_a_read_only_kit_is_named_as_the_cause(tmp_path, monkeypatch):
    from autograder.cli.jupyter import open_notebooks

    (tmp_path / "notebooks").mkdir()
    monkeypatch.setattr(os, "access", lambda *_: False)  # root may write anywhere
    with pytest.raises(UserError, match="is read-only. Copy the kit"):
        open_notebooks(tmp_path, [])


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


def test_every_package_is_pure_python_and_has_its_licence(kit):
    assert not [path for path in kit.rglob("*") if path.suffix in (".so", ".pyd")]
    infos = list(kit.glob("packages/*.dist-info"))
    licensed = {
        info.name.partition("-")[0].lower() for info in infos if any(info.rglob("LICENSE*"))
    }
    present = {path.stem.strip("_") for path in (kit / "packages").iterdir() if path not in infos}
    assert present - licensed <= {"msgspec", "py", "pycache"}
    assert {"colorama", "exceptiongroup", "tomli"} <= licensed


def test_every_module_of_the_engine_loads_and_finds_its_names_in_the_stand_in(kit):
    files = {name: data.decode() for name, data in contents.engine().items() if name[-3:] == ".py"}
    modules = [name[:-3].replace("/", ".") for name in files if "/worker/" not in name]
    used = re.findall(r"\bmsgspec(?:\.\w+)+", "".join(files.values()))
    script = f"import msgspec, {', '.join(modules)}; {', '.join(set(used))}"
    assert shell(kit, f"PYTHONPATH=packages {BARE} -c '{script}'").stderr == ""


def test_the_engine_of_an_export_imports_only_itself_and_what_it_installs():
    files = contents.engine()
    required = contents.template("requirements.txt").decode().splitlines()
    project = msgspec.toml.decode((COURSE.root / "pyproject.toml").read_bytes())["project"]
    assert {r.partition(";")[0] for r in required} <= {
        dependency.partition(";")[0] for dependency in project["dependencies"]
    }
    known = {re.match(r"[\w-]+", line)[0].replace("-", "_") for line in required}
    known |= {*sys.stdlib_module_names, "markupsafe", "IPython"}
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
    assert set(contents.engine()) == {"autograder/cli/grade.py"}
