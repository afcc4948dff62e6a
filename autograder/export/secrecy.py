"""Verifying that files for students hold no solution text, hidden seed or hidden check."""

import bz2
import gzip
import io
import lzma
import re
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from autograder.course.layout import Assignment, Course, is_hidden
from autograder.course.skeleton import BEGIN, END, skeleton_files
from autograder.errors import CourseError
from autograder.export.contents import Files, files_in
from autograder.files import decode, read_text
from autograder.submission.program.outline import Outline

# Fewer lines than this in a row, or fewer characters, are what any list code has in common.
_LINES_IN_A_ROW = 4
_LEAST_CHARACTERS = 24
_LEAST_SEED_DIGITS = 6
_MOST_DEPTH = 6
_REGION = re.compile(rf"{BEGIN}\n(.*?){END}", re.DOTALL)
_WHOLE = re.compile(r"(.+)", re.DOTALL)
_COMPRESSED: dict[str, Callable[[bytes], bytes]] = {
    ".gz": gzip.decompress,
    ".tgz": gzip.decompress,
    ".bz2": bz2.decompress,
    ".xz": lzma.decompress,
}
_UNREADABLE = (".7z", ".rar", ".zst", ".pyc", ".pdf")
_DAMAGE = (OSError, EOFError, RuntimeError, zipfile.BadZipFile, tarfile.TarError)


def verify_public(course: Course, files: Files) -> None:
    """Raises CourseError at the first secret of any assignment, also inside an archive."""
    assignments = list(course.assignments.values())
    passages = {text: what for each in assignments for text, what in _passages(each)}
    seeds = {str(seed): each.name for each in assignments for seed in each.settings.hidden_seeds}
    for name, data in files.items():
        for place, text in _texts(name, data):
            essence = _essence(text)
            found = [what for passage, what in passages.items() if passage in essence]
            found += [f"a hidden seed of {seeds[s]}" for s in seeds if _has_seed(place, text, s)]
            if found:
                raise _refusal(f"{place} would give students {found[0]}")


def _refusal(problem: str) -> CourseError:
    return CourseError(f"{problem}. Nothing was written.")


def _passages(assignment: Assignment) -> Iterator[tuple[str, str]]:
    """The essence of each secret passage, and what it is in words."""
    for skeleton, text in (
        skeleton_files(assignment).items() if assignment.solution.exists() else ()
    ):
        path, given = assignment.solution.with_name(skeleton.name), _essence(text)
        solution = read_text(path)
        # A solution whose skeleton was written by hand needs no markers.
        regions = _REGION if BEGIN in solution else _WHOLE
        for region in regions.finditer(solution):
            lines = [line for line in map(_essence, region[1].split("\n")) if line]
            number = solution.count("\n", 0, region.start()) + 1
            for start in range(max(1, len(lines) - _LINES_IN_A_ROW + 1)):
                passage = "".join(lines[start : start + _LINES_IN_A_ROW])
                if len(passage) >= _LEAST_CHARACTERS and passage not in given:
                    yield passage, f"solution text, from below {path}:{number}"
    for path in _hidden_files(assignment.checks):
        source = read_text(path) if path.suffix == ".py" else ""
        for statement in Outline(source, path.name).statements:
            if statement.kind == "function" and statement.binds[0].startswith("test"):
                passage = _essence(statement.text).partition(f"def{statement.binds[0]}")[2]
                yield passage, f"the hidden check {statement.binds[0]}"
    for path in _hidden_files(assignment.checks) + _hidden_files(assignment.expected_outputs):
        essence = _essence(_readable(path.name, path.read_bytes()))
        if len(essence) >= _LEAST_CHARACTERS:
            yield essence, f"a copy of {path}"


def _hidden_files(folder: Path) -> list[Path]:
    return [path for path in files_in(folder) if is_hidden(path, folder)]


def _has_seed(place: str, text: str, seed: str) -> bool:
    if len(seed) < _LEAST_SEED_DIGITS:  # as common as any number, unless it is typed first
        return place.endswith(".in") and text.split()[:1] == [seed]
    return seed in text.replace("_", "") and bool(
        re.search(rf"(?<!\d){'_?'.join(seed)}(?!\d)", text)
    )


def _essence(text: str) -> str:
    """What stays of code when its layout and comments change."""
    return "".join(re.sub(r"(?m)(^|\s)#.*", "", text).split())


def _texts(name: str, data: bytes, depth: int = 0) -> Iterator[tuple[str, str]]:
    if name.lower().endswith(_UNREADABLE) or depth > _MOST_DEPTH:
        raise _refusal(f"{name} cannot be searched for solutions. Take it out")
    try:
        members = _members(name, data)
    except (*_DAMAGE, lzma.LZMAError, zlib.error) as error:
        raise _refusal(f"{name} cannot be searched for solutions: {error}") from error
    if members is None:
        yield name, _readable(name, data)
    for inner, content in members or ():
        yield from _texts(f"{name}/{inner}", content, depth + 1)


def _members(name: str, data: bytes) -> list[tuple[str, bytes]] | None:
    """What an archive holds. None if this is no archive."""
    path = Path(name.lower())
    if data.startswith(b"PK\x03\x04"):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return [(entry.filename, archive.read(entry)) for entry in archive.infolist()]
    if path.suffix in _COMPRESSED:
        return [(path.stem + ".tar" * (path.suffix == ".tgz"), _COMPRESSED[path.suffix](data))]
    if path.suffix == ".tar":
        with tarfile.open(fileobj=io.BytesIO(data)) as tar:
            opened = ((entry.name, tar.extractfile(entry)) for entry in tar if entry.isfile())
            return [(inner, file.read()) for inner, file in opened if file]
    return None


def _readable(name: str, data: bytes) -> str:
    """JSON, as in a notebook, hides code behind its quotes and escapes."""
    text = decode(data)
    if name.endswith((".json", ".ipynb")):
        with suppress(msgspec.DecodeError):
            return "\n".join(_leaves(msgspec.json.decode(text)))
    return text


def _leaves(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _leaves(item)
    else:
        yield str(value)
