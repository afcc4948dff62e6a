"""The parts that exports are made of, gathered in memory so that they can be verified first."""

import io
import sys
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
TEMPLATES = Path(__file__).with_name("templates")
_STAFF_ONLY = ["authoring", "bundled", "classroom", "export", "report/terminal/progress.py"]
_STUDENT_CLI = {"__init__", "main", "options", "grade", "run", "memcheck"}
_STUDENT_CLI |= {"student", "jupyter", "plain_pytest", "watching", "debugging"}


def require_fresh(assignment: Assignment) -> None:
    if not assignment.solution.is_file():
        raise CourseError(f"{assignment.solution} is missing. Export from the staff's course.")
    if is_untouched(assignment):
        return
    if stale := plan_changes(assignment.course, [assignment.name]):
        more = f" and {len(stale) - 1} more files are" if stale[1:] else " is"
        advice = f"Run `autograder regenerate {assignment.name}` first."
        raise CourseError(f"{stale[0].path.as_posix()}{more} out of date. {advice}")


def engine(*scripts: str) -> Files:
    """The `autograder` package without what only staff use, but with these files of export/."""

    def is_needed(path: Path) -> bool:
        if path.parts[0] == "cli":
            return path.stem in _STUDENT_CLI
        return not any(map(path.is_relative_to, _STAFF_ONLY))

    paths = (path for path in files_in(_PACKAGE) if is_needed(path.relative_to(_PACKAGE)))
    more = [Path(__file__).with_name(name) for name in ("__init__.py", *scripts) if scripts]
    return gather(_PACKAGE.parent, [*paths, *more])


def course_files(assignment: Assignment, *, secret: bool) -> Files:
    """A course of this one assignment. `secret` keeps the solution and all that is hidden."""
    root = assignment.course.root
    paths = [
        path
        for folder in (assignment.checks, assignment.expected_outputs)
        for path in files_in(folder)
        if secret or not is_hidden(path, folder)
    ]
    paths += [
        *with_modules(assignment, assignment.skeleton),
        *map(root.joinpath, assignment.data_files),
    ]
    paths += with_modules(assignment, assignment.solution) * secret
    return gather(root, paths) | {COURSE_FILE: _settings(assignment, secret).encode()}


def with_modules(assignment: Assignment, file: Path) -> list[Path]:
    """The skeleton or the solution, and the assignment's other files beside it."""
    return [file.with_name(name) for name in assignment.files]


def _settings(assignment: Assignment, secret: bool) -> str:
    # Made anew from the values, since a comment may hold anything, such as last term's seeds.
    settings = tomlkit.parse(read_text(assignment.course.root / COURSE_FILE)).unwrap()
    own = settings["assignments"][assignment.name]
    if not secret:
        own.pop("hidden_seeds", None)
        settings.setdefault("python", f"3.{sys.version_info.minor}")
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
    text = read_text(TEMPLATES / name)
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
    files = engine(script) | course_files(assignment, secret=True)
    return files | {"requirements.txt": template("requirements.txt")}
