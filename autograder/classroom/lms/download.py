"""Reading a whole class's download: which LMS made it, and whose each entry is."""

import io
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from autograder.classroom.lms import blackboard, brightspace, gradescope, plain
from autograder.classroom.lms.canvas import download as canvas
from autograder.classroom.lms.handin import Claim, Download, Handin, Unplaced
from autograder.classroom.lms.moodle import download as moodle
from autograder.errors import UserError
from autograder.submission.files import limits, names
from autograder.submission.files.archive import open_zip
from autograder.submission.files.entries import Entry, Unreadable, entry_at
from autograder.submission.files.walking import is_zip

# Canvas's names are the least distinctive, so it loses a tie.
_LAYOUTS: dict[str, Callable[[list[Entry]], Iterator[Claim]]] = {
    "Gradescope": gradescope.claims,
    "Moodle": moodle.claims,
    "Blackboard": blackboard.claims,
    "Brightspace": brightspace.claims,
    "Canvas": canvas.claims,
}
PLAIN = "plain"


def read_download(path: Path, file: str = "") -> Download:
    """Who handed in what, in a zip or folder. No program is read until it is asked for.

    `file`, the assignment's file name, tells a lone student's folder from one around a class.
    """
    download = _read_level(_top_level(path), file, "")
    if not download.handins:
        found = ", ".join(unplaced.entry for unplaced in download.unplaced[:5])
        raise UserError(f"There are no submissions in {path}. Found: {found or 'nothing'}.")
    return download


def _top_level(path: Path) -> list[Entry]:
    entry = entry_at(path)
    try:
        if entry.is_folder:
            return entry.contents()
        if entry.problem:
            raise Unreadable(entry.problem)
        return open_zip(lambda: path.absolute().open("rb"), limits.DOWNLOAD_ENTRIES)[0]
    except Unreadable as problem:
        raise UserError(f"{path} {problem}.") from problem


def _read_level(everything: list[Entry], file: str, prefix: str) -> Download:
    entries = [entry for entry in everything if not entry.is_litter]
    lms, claims = _recognise(entries)
    claimed = {id(entry) for entry, _ in claims}
    download = Download(lms, _gather([handin for _, handin in claims]), [])
    if lms == PLAIN and len(claims) == 1:
        download = _unwrapped(claims[0][0], file, prefix) or download
    unplaced = [
        Unplaced(prefix + entry.name, _reason(entry, lms))
        for entry in entries
        if id(entry) not in claimed and entry.name != gradescope.METADATA
    ]
    litter = download.litter + len(everything) - len(entries)
    return replace(download, unplaced=unplaced + download.unplaced, litter=litter)


def _recognise(entries: list[Entry]) -> tuple[str, list[Claim]]:
    """The LMS whose names fit best, if they fit half of what could be students' work."""
    found = {lms: list(claims(entries)) for lms, claims in _LAYOUTS.items()}
    lms = max(found, key=lambda lms: len(found[lms]))
    claimed = {id(entry) for entry, _ in found[lms]}
    others = sum(id(entry) not in claimed and plain.may_be_work(entry) for entry in entries)
    if claimed and len(claimed) >= others:
        return lms, found[lms]
    return PLAIN, list(plain.claims(entries))


def _unwrapped(entry: Entry, file: str, prefix: str) -> Download | None:
    """The class inside the only folder or zip, unless that is one student's work."""
    inside = entry.contents() if entry.is_folder else []
    if is_zip(entry):
        with suppress(Unreadable):
            data = entry.read(limits.ZIP_BYTES)
            inside, _ = open_zip(partial(io.BytesIO, data), limits.DOWNLOAD_ENTRIES)
    if prefix.count("/") >= limits.ZIP_NESTING or any(item.name == file for item in inside):
        return None
    download = _read_level(inside, file, f"{prefix}{entry.name}/")
    is_class = len(download.handins) > 1 or any(i.is_folder and not i.is_litter for i in inside)
    return download if download.handins and (download.lms != PLAIN or is_class) else None


def _reason(entry: Entry, lms: str) -> str:
    if lms == "Brightspace" and entry.name == "index.html":
        return "Brightspace's own list of the submissions"
    if lms == PLAIN:
        return "neither a student's folder nor a program"
    return f"not named as {lms} names a student's work"


def _gather(parts: list[Handin]) -> list[Handin]:
    owners: dict[tuple[str, str], list[Handin]] = defaultdict(list)
    for part in parts:
        owners[part.key, part.name].append(part)
    handins = [_merged(same) for same in owners.values()]
    uses = Counter(handin.key for handin in handins)
    for handin in handins:
        if uses[handin.key] > 1:
            handin.notes.append(f"Work under another name has the same id, {handin.key}.")
            handin.key = f"{handin.key}-{handin.name}"
    return sorted(handins, key=lambda handin: (handin.name.casefold(), handin.key))


def _merged(parts: list[Handin]) -> Handin:
    """One student's entries as attempts. The latest that could hold a program gives the time."""
    attempts: dict[str, Handin] = {}
    for part in parts:
        attempt = attempts.setdefault(_when(part), replace(part, attempts=[[]]))
        attempt.attempts[0] += part.attempts[0]
        attempt.late = attempt.late or part.late
    ordered = [attempts[when] for when in sorted(attempts)]
    with_code = [each for each in ordered if any(map(_may_hold_code, each.attempts[0]))] or ordered
    notes = list(dict.fromkeys(note for part in parts for note in part.notes))
    if len(ordered) > 1:
        time = with_code[-1].submitted_at
        which = f", of {time:%Y-%m-%d %H:%M}," if time else ""
        notes.append(f"Of {len(ordered)} attempts, the latest with code{which} counts.")
    return replace(with_code[-1], notes=notes, attempts=[each.attempts[0] for each in with_code])


def _when(part: Handin) -> str:
    time = part.submitted_at
    if time is not None and (offset := time.utcoffset()) is not None:
        time = time.replace(tzinfo=None) - offset
    return time.isoformat() if time else ""


def _may_hold_code(entry: Entry) -> bool:
    return not entry.is_litter and plain.may_be_work(entry) and not names.kind_of(entry.name)
