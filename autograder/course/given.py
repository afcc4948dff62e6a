"""The skeleton as a module in the grader's process: the given classes, rules and templates."""

import hashlib
import sys
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from autograder.course.layout import COURSE_FILE, Assignment
from autograder.course.loading import load_course
from autograder.errors import CourseError
from autograder.files import read_text


def given(check_file: str) -> Any:
    """The given code of the assignment that a file of checks belongs to. Pass `__file__`."""
    for folder in Path(check_file).absolute().parents:
        if folder.parent.name == "checks" and (folder.parent.parent / COURSE_FILE).is_file():
            return given_module(load_course(folder.parent.parent).assignment(folder.name))
    raise CourseError(f"{check_file} is not below the checks/ folder of a course.")


def given_module(assignment: Assignment) -> ModuleType:
    if not assignment.skeleton.is_file():
        raise CourseError(f"{assignment.skeleton} is missing. Run `autograder regenerate`.")
    others = tuple(assignment.modules_beside(assignment.skeleton).items())
    return _cached_module(read_text(assignment.skeleton), assignment.skeleton, others)


def trusted_module(text: str, path: Path, others: tuple[tuple[str, str], ...] = ()) -> ModuleType:
    """Run the instructor's own code. Never a student's.

    It can import `others`, each a name and a source, and gets their names too. One of these can
    import those before it.
    """
    earlier = {name: sys.modules.get(name) for name, _ in others}
    names: dict[str, Any] = {}
    try:
        for name, source in others:
            sys.modules[name] = _run(source, path.with_name(f"{name}.py"))
            names |= vars(sys.modules[name])
        module = _run(text, path)
    finally:
        for name, was in earlier.items():
            sys.modules.pop(name, None)
            sys.modules.update({name: was} if was else {})
    vars(module).update(names | vars(module))
    return module


def _run(text: str, path: Path) -> ModuleType:
    module = ModuleType(f"_course_{hashlib.sha256(f'{path}{text}'.encode()).hexdigest()[:12]}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # dataclasses look their module up
    try:
        exec(compile(text, str(path), "exec", dont_inherit=True), vars(module))
    except Exception as error:
        raise crash_in_course(error, path) from error
    return module


def crash_in_course(error: BaseException, place: Path) -> CourseError:
    """An exception in course code, at the last line that it passed in or below `place`."""
    where = str(place)
    if isinstance(error, SyntaxError):
        where = f"{error.filename}:{error.lineno}"
    traceback = error.__traceback__
    while traceback is not None:
        file = Path(traceback.tb_frame.f_code.co_filename)
        if file.is_relative_to(place):
            where = f"{file}:{traceback.tb_lineno}"
        traceback = traceback.tb_next
    return CourseError(f"{where}: {type(error).__name__}: {error}")


_cached_module = cache(trusted_module)
