"""The student's own modules that a program imports."""

import sys
from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct

from autograder.submission.files import limits, names
from autograder.submission.files.decoding import mend_spacing, text_of
from autograder.submission.files.entries import Unreadable
from autograder.submission.files.notebook import Code
from autograder.submission.files.skimming import imported_modules
from autograder.submission.files.walking import File


class Siblings(Struct):
    sources: dict[str, str] = {}
    files: list[File] = []
    notes: list[str] = []


def find_siblings(main: File, code: Code, files: Sequence[File]) -> Siblings:
    """What `main` imports from its own folder, directly or through another module."""
    beside = _modules_beside(main, files)
    found = Siblings()
    room = limits.CODE_BYTES
    wanted = imported_modules(code.source)
    seen = {names.stem(main.entry.name)}
    for module in wanted:
        if module in seen or (module not in beside and module not in code.modules):
            continue
        seen.add(module)
        try:
            if module in sys.stdlib_module_names:
                raise Unreadable("has the name of a standard module")
            source = code.modules.get(module) or _read(beside[module])
            room -= len(source)
            if room < 0:
                raise Unreadable(f"is past the limit of {limits.in_mb(limits.CODE_BYTES)} of code")
        except Unreadable as problem:
            found.notes.append(f"{module}.py {problem}, so it was left out.")
            continue
        found.sources[module] = mend_spacing(source)[0]
        found.files += [beside[module]] if module in beside else []
        wanted += imported_modules(source)
    return found


def _read(file: File) -> str:
    data = file.entry.read(limits.CODE_BYTES)
    return text_of(data) if data.strip() else ""


def _modules_beside(main: File, files: Sequence[File]) -> dict[str, File]:
    """Of several files for one module: the latest attempt's, then the one with the very name."""
    versions: dict[str, list[File]] = defaultdict(list)
    for file in files:
        name = file.entry.alias or names.without_copy_number(file.entry.name)
        if file is not main and file.folder == main.folder and names.is_code(name):
            versions[names.stem(name)] += [] if ".ipynb" in name else [file]
    return {
        module: max(found, key=lambda f: (f.attempt, f.entry.upload, -len(f.entry.name)))
        for module, found in versions.items()
        if found
    }
