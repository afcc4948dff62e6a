"""The student's own modules and packages that a program imports."""

import sys
from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct

from autograder.submission.files import limits, names
from autograder.submission.files.decoding import check_size, fix_spacing, text_of
from autograder.submission.files.entries import Unreadable
from autograder.submission.files.notebook import Code
from autograder.submission.files.skimming import imported_modules
from autograder.submission.files.walking import File, walk


class Siblings(Struct):
    sources: dict[str, str] = {}
    files: list[File] = []
    notes: list[str] = []


def find_siblings(main: File, code: Code, files: Sequence[File], listed: list[str]) -> Siblings:
    """What `main` imports from its own folder, directly or through another module.

    The files that the assignment has `listed` count as imported.
    """
    beside = _modules_beside(main, files)
    found = Siblings()
    wanted = [*imported_modules(code.source), *map(names.stem, listed)]
    seen = {names.stem(main.entry.name)}
    all_code = ""
    for name in wanted:
        if name in seen:
            continue
        seen.add(name)
        is_module = name in beside or name in code.modules
        modules = {name: beside.get(name)} if is_module else _package(name, main, files)
        for module, file in modules.items():
            try:
                if name in sys.stdlib_module_names:
                    raise Unreadable("has the name of a standard module")
                source = code.modules.get(module) or (_read(file) if file else "")
                check_size(all_code + source)
            except Unreadable as problem:
                found.notes.append(f"{module.replace('.', '/')}.py {problem}, so it was left out.")
                break
            all_code += f"{source}\n"
            found.sources[module] = fix_spacing(source)[0]
            found.files += [file] if file else []
            wanted += imported_modules(source)
    return found


def _package(name: str, main: File, files: Sequence[File]) -> dict[str, File | None]:
    """Every module below the folder of this name. A folder needs no `__init__.py`."""
    # Beside a file that the user named, no folder has been opened yet.
    closed = [file.entry for file in files if file.entry.is_folder and file.entry.name == name]
    depth = len(main.folder)
    modules: dict[str, File | None] = {}
    for file in [*files, *walk([closed])]:
        if file.folder[: depth + 1] == (*main.folder, name) and file.entry.name.endswith(".py"):
            parts = [*file.folder[depth:], names.stem(file.entry.name)]
            for end in range(1, len(parts)):
                modules.setdefault(".".join(parts[:end]), None)
            modules[".".join(parts).removesuffix(".__init__")] = file
    return {} if name in sys.stdlib_module_names else modules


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
