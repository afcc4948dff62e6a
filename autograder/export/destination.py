"""Writing an export into a folder, where only what an earlier export left untouched is replaced."""

import hashlib
from pathlib import Path

import msgspec

from autograder.errors import UserError
from autograder.export.contents import Files, files_in
from autograder.files import write_atomically

_Manifest = dict[str, list[str]]
"""For each path, the digests of what an export wrote there."""

_MOST_NAMED = 4


def write_folder(folder: Path, files: Files, manifest: str, *, alone: bool) -> None:
    """`manifest` is where the export keeps its list. `alone` allows no other file in `folder`."""
    if folder.exists() and not folder.is_dir():
        raise UserError(f"{folder} is a file, and the export needs a folder.")
    earlier = _read_manifest(folder / manifest)
    fresh = {name: [_digest(data)] for name, data in files.items()}
    ours = {name: earlier.get(name, []) + fresh.get(name, []) for name in earlier | fresh}
    present = {name for name in ours if (folder / name).exists()}
    if alone:
        present |= {path.relative_to(folder).as_posix() for path in files_in(folder)}
    if theirs := sorted(n for n in present if not _holds(folder / n, ours.get(n, []))):
        more = f" and {len(theirs) - _MOST_NAMED} more" if theirs[_MOST_NAMED:] else ""
        raise UserError(
            f"{folder} holds work that this export did not write: {', '.join(theirs[:_MOST_NAMED])}"
            f"{more}. Nothing was changed. Move that away, or choose another folder."
        )
    # Both versions are listed first, so that an interrupted export can simply be run again.
    write_atomically(folder / manifest, msgspec.json.encode(ours))
    for name, data in files.items():
        write_atomically(folder / name, data)
    for name in present - files.keys():
        (folder / name).unlink()
    write_atomically(folder / manifest, msgspec.json.encode(fresh))


def _read_manifest(path: Path) -> _Manifest:
    try:
        listed = msgspec.json.decode(path.read_bytes(), type=_Manifest)
    except (OSError, msgspec.DecodeError):
        return {}
    return {n: d for n, d in listed.items() if not Path(n).anchor and ".." not in Path(n).parts}


def _holds(path: Path, digests: list[str]) -> bool:
    return path.is_file() and _digest(path.read_bytes()) in digests


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:20]
