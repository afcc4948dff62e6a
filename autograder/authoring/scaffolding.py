"""`new`: adding an assignment to a course, by default a small one to rewrite."""

import keyword
import re
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from string import Template
from typing import NamedTuple

import msgspec

from autograder.authoring.regenerate import plan_changes
from autograder.authoring.writing import write_together
from autograder.course.layout import COURSE_FILE, Course, is_hidden
from autograder.course.loading import course_error, load_course
from autograder.errors import UserError
from autograder.files import read_text

_TEMPLATES = Path(__file__).with_name("scaffold")
_PLACES = {
    "solution.py": "solution/{name}.py",
    "checks.py": "checks/{name}/test_{name}.py",
    "handout.md": "handouts/source/{name}.md",
    "sample.in": "expected_outputs/{name}/sample.in",
}
_OWNED = """solution/{name} solution/{name}.py skeleton/{name}.py checks/{name} handouts/{name}.md
handouts/source/{name}.md handouts/figures/{name} expected_outputs/{name}"""
# What a student kit imports or holds, and what Windows cannot name a file.
_RESERVED = re.compile(r"autograder|checks?|conftest|pytest|con|prn|aux|nul|(com|lpt)\d")


class Draft(NamedTuple):
    """An assignment that is not yet in a course."""

    files: dict[Path, str]
    """From the course's folder."""
    settings: str
    origins: Mapping[Path, Path] = {}
    """The instructor's own file, for an error to name in place of its copy."""


def scaffold(name: str, templates: Path = _TEMPLATES) -> Draft:
    places = {t: p for t, p in _PLACES.items() if (templates / f"{t}.template").is_file()}
    files = {Path(p.format(name=name)): filled(t, name, templates) for t, p in places.items()}
    return Draft(files, filled("course.toml", name, templates))


def add_assignment(
    course: Course, name: str, make: Callable[[str], Draft] = scaffold
) -> list[Path]:
    """The files that are now to be edited, from the course's folder."""
    _expect_usable(name)
    _expect_free(course, name)
    draft = make(name)
    for path in draft.files:
        if (course.root / path).exists():
            raise UserError(f"{name!r} needs {course.root / path}, which exists.")
    with try_out(course, draft) as copy:
        generated = {change.path: change.text for change in plan_changes(copy, [name])}
    sources = draft.files | {Path(COURSE_FILE): _with_assignment(course, draft)}
    write_together({course.root / path: text for path, text in (generated | sources).items()})
    return list(sources)


@contextmanager
def try_out(course: Course, draft: Draft) -> Iterator[Course]:
    """A temporary course that has the draft."""
    data = {Path(n): t for each in course.assignments.values() for n, t in each.data_files.items()}
    files = data | draft.files | {Path(COURSE_FILE): _with_assignment(course, draft)}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name).resolve()
        write_together({folder / path: text for path, text in files.items()})
        try:
            yield load_course(folder)
        except UserError as error:
            message = str(error)
            for copy, original in (*draft.origins.items(), (Path(), course.root)):
                message = message.replace(str(folder / copy), str(original))
            raise UserError(message) from error


def title_of(name: str) -> str:
    return name.replace("_", " ").capitalize()


def filled(template: str, name: str, templates: Path = _TEMPLATES, **more: str) -> str:
    text = read_text(templates / f"{template}.template")
    return Template(text).substitute(more, name=name, title=title_of(name))


def _expect_usable(name: str) -> None:
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,39}", name):
        problem = "use up to 40 small letters, digits and _, with a letter first, as in word_stack"
    elif keyword.iskeyword(name) or name in sys.stdlib_module_names or _RESERVED.fullmatch(name):
        problem = f"a file called {name}.py would clash with Python, the kit or the system"
    elif is_hidden(Path(name)):
        problem = "files with `hidden` in their name are kept from students"
    else:
        return
    raise UserError(f"{name!r} cannot name an assignment: {problem}.")


def _expect_free(course: Course, name: str) -> None:
    for other in course.assignments.values():
        if name in (other.name.lower(), other.solution.stem.lower()):
            raise UserError(f"{name!r} is taken by the assignment {other.name}.")
    for place in _OWNED.format(name=name).split():
        if (course.root / place).exists():
            raise UserError(f"{name!r} is taken: {course.root / place} exists.")


def _with_assignment(course: Course, draft: Draft) -> str:
    """Added as text: tomlkit's own insertion misplaces dotted keys."""
    file = course.root / COURSE_FILE
    text = f"{read_text(file).rstrip()}\n\n{draft.settings}"
    try:
        msgspec.toml.decode(text)
    except msgspec.DecodeError as error:
        problem = "an inline table cannot be added to. Write each one as [assignments.NAME]"
        raise course_error(file, ["assignments"], problem) from error
    return text
