"""The files and settings of an assignment, from its solution and its tests."""

import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

import tomlkit

from autograder.authoring.adopting.stubbing import draft_skeleton
from autograder.authoring.adopting.survey import Survey, attribute_tests, survey
from autograder.authoring.scaffolding import Draft, filled, title_of, try_out
from autograder.authoring.writing import write_together
from autograder.checks.shares import share_out
from autograder.checks.suite import Check
from autograder.course.layout import Course
from autograder.course.settings import AssignmentSettings
from autograder.errors import UserError
from autograder.files import read_text
from autograder.submission.files.decoding import try_parsing
from autograder.submission.files.skimming import imported_modules
from autograder.submission.program.outline import Outline

_MOST_USES_SURVEYED = 100_000
_ROOM_FOR_STUDENTS = 3  # times the uses that the solution needs
_MISTAKE_CAP = 20
_PLAIN_SECONDS = 120


def adopt(course: Course, name: str, solution: Path, tests: Path, skeleton: Path | None) -> Draft:
    source, test_text = _read_python(solution), _read_python(tests)
    if name not in imported_modules(test_text):
        raise UserError(f"{tests} does not import {name}. Name the assignment as its tests do.")
    modules = _imported_from_beside(solution, name)
    helpers = _imported_from_beside(tests, name, "conftest")
    helpers = {file: text for file, text in helpers.items() if file not in modules}
    own_skeleton, test_file = (
        Path(f"solution/{name}/skeleton.py"),
        Path(f"checks/{name}/test_{name}.py"),
    )
    files = {
        Path(f"solution/{name}.py"): source,
        **{Path("solution", file): text for file, text in modules.items()},
        test_file: test_text,
        **{test_file.with_name(file): text for file, text in helpers.items()},
    }
    origins = {Path(f"solution/{name}.py"): solution, test_file: tests}
    origins |= {test_file.parent: tests, Path(f"skeleton/{name}.py"): skeleton or solution}
    settings: dict[str, Any] = {"title": title_of(name), "file": f"{name}.py", "free_design": True}
    settings |= {"modules": list(modules)} if modules else {}

    defined = Outline(source, "").definitions
    defined = {n: statement for n, statement in defined.items() if statement.kind != "import"}
    if not defined:
        raise UserError(f"{solution} defines nothing that a test could use.")
    first = next(iter(defined))
    trial = {"functions": dict.fromkeys(defined, 0) | {first: 100}, "tests": {"*": first}}
    trial_files = {
        Path("skeleton", p.name): t for p, t in files.items() if p.parts[0] == "solution"
    }
    trial_settings = _as_toml(name, settings | trial | {"most_uses": _MOST_USES_SURVEYED})
    with try_out(course, Draft(files | trial_files, trial_settings, origins)) as copy:
        found = survey(copy.assignment(name))
        if found.failure:
            raise _refusal(*found.failure, {path.name: t for path, t in files.items()}, name)

    words = set(re.findall(r"\w+", "\n".join([test_text, *helpers.values()])))
    # The iterator that a solution happens to use is not asked of the students.
    called = {function for functions in found.called.values() for function in functions}
    graded = [n for n in defined if n in called and words.intersection(n.split("."))]
    graded = [n for n in graded if not defined[n].is_stub]
    graded = graded or [n for n in defined if n in words][:1] or [first]
    settings |= _grading(found, graded)
    skeleton_text = (
        _read_python(skeleton) if skeleton else draft_skeleton(source, graded, words, found.links)
    )
    given = Outline(skeleton_text, "").definitions
    signatures = [f"### `{n}`" + f'\n\n{{{{ signature("{n}") }}}}' * (n in given) for n in graded]
    handout = filled("draft.md", name, signatures="\n\n".join(signatures))
    files |= {own_skeleton: skeleton_text, Path(f"handouts/source/{name}.md"): handout}
    return Draft(files, _as_toml(name, settings), origins)


def _grading(found: Survey, graded: list[str]) -> dict[str, Any]:
    """Every test is worth the same."""
    tests = attribute_tests(found.called, graded)
    counts: Counter[str] = Counter()
    for test, function in tests.items():
        counts[function] += found.cases[test]
    worth = dict(zip(counts, share_out(100.0, list(map(float, counts.values()))), strict=True))
    points = {name: worth.get(name, 0.0) for name in graded}
    settings: dict[str, Any] = {"mistake_cap": _MISTAKE_CAP}
    needed = round(_ROOM_FOR_STUDENTS * found.most_uses)
    if needed > AssignmentSettings(title="", file="", functions={}).most_uses:
        settings["most_uses"] = needed
    settings["functions"] = {name: int(p) if p.is_integer() else p for name, p in points.items()}
    return settings | ({"links": found.links} if found.links else {}) | {"tests": tests}


def _as_toml(name: str, settings: dict[str, Any]) -> str:
    return tomlkit.dumps({"assignments": {name: settings}})


def _read_python(path: Path) -> str:
    if not path.is_file():
        raise UserError(f"{path} is not a file.")
    text = read_text(path)
    if isinstance(error := try_parsing(text), SyntaxError):
        raise UserError(f"{path}:{error.lineno or 1}: this is not valid Python: {error.msg}.")
    return text


def _imported_from_beside(path: Path, name: str, *also: str) -> dict[str, str]:
    """The files that it imports from its own folder, each after those that it needs."""
    found: dict[str, str] = {}
    seen = {name, path.stem, *sys.stdlib_module_names}

    def visit(modules: list[str]) -> None:
        for module in modules:
            file = path.with_name(f"{module}.py")
            if module not in seen and file.is_file():
                seen.add(module)
                visit(imported_modules(text := _read_python(file)))
                found[file.name] = text

    visit([*imported_modules(read_text(path)), *also])
    return found


def _refusal(check: Check, raised: BaseException, files: dict[str, str], name: str) -> UserError:
    """Plain pytest tells a wrong solution from a test that needs what cannot cross."""
    with tempfile.TemporaryDirectory() as folder:
        write_together({Path(folder, file): text for file, text in files.items()})
        test = f"test_{name}.py::{check.item.nodeid.partition('::')[2]}"
        command = [sys.executable, "-m", "pytest", "-q", "-pno:cacheprovider", test]
        try:
            run = subprocess.run(command, cwd=folder, capture_output=True, timeout=_PLAIN_SECONDS)
            passes_alone = run.returncode == 0
        except subprocess.TimeoutExpired:
            passes_alone = False
    reason = " ".join(f"{type(raised).__name__}: {raised}".removeprefix("CheckFailed: ").split())
    if not passes_alone:
        return UserError(f"{check.place}: the solution fails {check.id}. {reason[:400]}")
    return UserError(
        f"{check.place}: {check.id} passes with plain pytest, but cannot be graded."
        f" {reason[:400]}\n"
        "The student's code runs in another process, under the limits of course.toml. A test"
        " cannot patch it, share files or threads with it, or depend on another test.\n"
        "Change this test, or mark it as skipped."
    )
