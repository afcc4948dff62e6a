"""`new`: a small working assignment, added to a course for its instructor to rewrite."""

import keyword
import re
import sys
import tempfile
from pathlib import Path
from string import Template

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


def add_assignment(course: Course, name: str) -> list[Path]:
    """The files that are now to be edited, from the course's folder."""
    _expect_usable(name)
    _expect_free(course, name)
    sources = {Path(place.format(name=name)): _filled(t, name) for t, place in _PLACES.items()}
    sources[Path(COURSE_FILE)] = _with_assignment(course, name)
    data = {Path(n): t for each in course.assignments.values() for n, t in each.data_files.items()}
    with tempfile.TemporaryDirectory() as draft:
        write_together({draft / path: text for path, text in (data | sources).items()})
        generated = {c.path: c.text for c in plan_changes(load_course(Path(draft)), [name])}
    write_together({course.root / path: text for path, text in (generated | sources).items()})
    return list(sources)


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


def _filled(template: str, name: str) -> str:
    text = read_text(_TEMPLATES / f"{template}.template")
    return Template(text).substitute(name=name, title=name.replace("_", " ").capitalize())


def _with_assignment(course: Course, name: str) -> str:
    """Added as text: tomlkit's own insertion misplaces dotted keys."""
    file = course.root / COURSE_FILE
    text = f"{read_text(file).rstrip()}\n\n{_filled('course.toml', name)}"
    try:
        msgspec.toml.decode(text)
    except msgspec.DecodeError as error:
        problem = "an inline table cannot be added to. Write each one as [assignments.NAME]"
        raise course_error(file, ["assignments"], problem) from error
    return text
