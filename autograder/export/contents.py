"""The parts that exports are made of, gathered in memory so that they can be verified first."""

import io
import zipfile
from collections.abc import Iterable
from pathlib import Path

import jinja2
import tomlkit

from autograder.authoring.regenerate import plan_changes
from autograder.authoring.stamp import is_untouched
from autograder.course.layout import COURSE_FILE, Assignment, is_hidden
from autograder.errors import CourseError
from autograder.files import read_text

Files = dict[str, bytes]
"""Contents by relative path, with `/` between the folders."""

_PACKAGE = Path(__file__).resolve().parents[1]
_TEMPLATES = Path(__file__).with_name("templates")
_STAFF_ONLY = ["authoring", "bundled", "classroom", "export"]
_STAFF_ONLY += ["grading/cores.py", "grading/pool.py", "report/terminal/progress.py"]
_STUDENT_CLI = {"__init__.py", "main.py", "options.py", "grade.py", "run.py", "memcheck.py"}


def require_fresh(assignment: Assignment) -> None:
    if not assignment.solution.is_file():
        raise CourseError(f"{assignment.solution} is missing. Export from the staff's course.")
    if is_untouched(assignment):
        return
    if stale := plan_changes(assignment.course, [assignment.name]):
        more = f" and {len(stale) - 1} more files are" if stale[1:] else " is"
        advice = f"Run `autograder regenerate {assignment.name}` first."
        raise CourseError(f"{stale[0].path.as_posix()}{more} out of date. {advice}")


def engine() -> Files:
    """The `autograder` package without what only staff use."""

    def is_needed(path: Path) -> bool:
        if path.parts[0] == "cli":
            return path.name in _STUDENT_CLI
        return not any(map(path.is_relative_to, _STAFF_ONLY))

    paths = (path for path in files_in(_PACKAGE) if is_needed(path.relative_to(_PACKAGE)))
    return gather(_PACKAGE.parent, paths) | {"requirements.txt": template("requirements.txt")}


def course_files(assignment: Assignment, *, secret: bool) -> Files:
    """A course of this one assignment. `secret` keeps the solution and all that is hidden."""
    root = assignment.course.root
    paths = [
        path
        for folder in (assignment.checks, assignment.expected_outputs)
        for path in files_in(folder)
        if secret or not any(is_hidden(Path(part)) for part in path.relative_to(folder).parts)
    ]
    paths += [assignment.skeleton, *(root / name for name in assignment.data_files)]
    paths += [assignment.solution] * secret
    return gather(root, paths) | {COURSE_FILE: _settings(assignment, secret).encode()}


def _settings(assignment: Assignment, secret: bool) -> str:
    # Made anew from the values, since a comment may hold anything, such as last term's seeds.
    settings = tomlkit.parse(read_text(assignment.course.root / COURSE_FILE)).unwrap()
    own = settings["assignments"][assignment.name]
    if not secret:
        own.pop("hidden_seeds", None)
    return tomlkit.dumps(settings | {"assignments": {assignment.name: own}})


def files_in(folder: Path) -> list[Path]:
    """Without what Python, editors and file managers leave about."""
    return [
        path
        for path in sorted(folder.rglob("*"))
        if path.is_file()
        and not path.name.endswith(("~", ".pyc", ".bak", ".orig"))
        and not any(
            part.startswith((".", "__pycache__")) for part in path.relative_to(folder).parts
        )
    ]


def gather(root: Path, paths: Iterable[Path]) -> Files:
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}


def under(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": data for name, data in files.items()}


def template(name: str, /, **values: object) -> bytes:
    """A file of templates/ with LF line ends, filled in by Jinja if there are values."""
    text = read_text(_TEMPLATES / name)
    if values:
        text = jinja2.Template(
            text, undefined=jinja2.StrictUndefined, keep_trailing_newline=True, trim_blocks=True
        ).render(values)
    return text.encode()


def zipped(files: Files) -> bytes:
    """The same bytes for the same files. Scripts are executable."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in sorted(files.items()):
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3  # Unix, or the modes would be ignored
            entry.external_attr = (0o100755 if data.startswith(b"#!") else 0o100644) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def grading_bundle(assignment: Assignment, script: str) -> Files:
    """What grades with every check on another machine, by way of one module of this folder."""
    modules = [Path(__file__).with_name(name) for name in ("__init__.py", script)]
    return engine() | gather(_PACKAGE.parent, modules) | course_files(assignment, secret=True)
