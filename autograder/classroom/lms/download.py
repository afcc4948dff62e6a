"""Reading a whole class's download: which LMS made it, and whose each entry is."""

import io
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from msgspec import structs

from autograder.classroom.lms import plain
from autograder.classroom.lms.handin import Claim, Download, Handin, Unplaced
from autograder.classroom.lms.systems import SYSTEMS, Lms
from autograder.errors import UserError
from autograder.submission.files import limits, names
from autograder.submission.files.archive import open_zip
from autograder.submission.files.entries import Entry, Unreadable, entry_at
from autograder.submission.files.walking import is_zip

_PLAIN = Lms(plain.NAME, plain.claims)


def read_download(path: Path, file: str = "") -> Download:
    """Who handed in what, in a zip or folder. No program is read until it is asked for.

    `file`, the assignment's file name, tells a lone student's folder from one around a class.
    """
    whole = entry_at(path)
    download = _read_level(_top_level(path, whole), file, "")
    if not download.handins:
        found = ", ".join(unplaced.entry for unplaced in download.unplaced[:5])
        raise UserError(f"There are no submissions in {path}. Found: {found or 'nothing'}.")
    if download.lms == plain.NAME and plain.is_one_students(download.handins, file):
        named = structs.replace(whole, name=entry_at(path.resolve()).name)
        return Download(plain.NAME, [handin for _, handin in plain.claims([named])], [])
    return download


def _top_level(path: Path, whole: Entry) -> list[Entry]:
    try:
        if whole.problem:
            raise Unreadable(whole.problem)
        if whole.is_folder or names.is_code(whole.name):
            return whole.contents()
        return open_zip(lambda: path.absolute().open("rb"), limits.DOWNLOAD_ENTRIES)[0]
    except Unreadable as problem:
        raise UserError(f"{path} {problem}.") from problem


def _read_level(everything: list[Entry], file: str, prefix: str) -> Download:
    entries = [entry for entry in everything if not entry.is_litter]
    lms, claims = _recognise(entries)
    roster = next((entry for entry in entries if entry.name == lms.roster_file), None)
    download = Download(lms.name, _gather([handin for _, handin in claims]), [], roster=roster)
    reason = f"not named as {lms.name} names a student's work"
    if lms is _PLAIN:
        reason = "neither a student's folder nor a program"
        if len(claims) == 1:
            download = _unwrapped(claims[0][0], file, prefix) or download
    placed = {lms.index_file, lms.roster_file, *(entry.name for entry, _ in claims)}
    unplaced = [Unplaced(prefix + one.name, reason) for one in entries if one.name not in placed]
    litter = download.litter + len(everything) - len(entries)
    return replace(download, unplaced=unplaced + download.unplaced, litter=litter)


def _recognise(entries: list[Entry]) -> tuple[Lms, list[Claim]]:
    """The LMS whose names fit best, if they fit half of what could be students' work."""
    found = [(lms, list(lms.claims(entries))) for lms in SYSTEMS]
    lms, claims = max(found, key=lambda pair: len(pair[1]))
    claimed = {entry.name for entry, _ in claims}
    others = sum(entry.name not in claimed and plain.may_be_work(entry) for entry in entries)
    if claims and len(claimed) >= others:
        return lms, claims
    return _PLAIN, list(plain.claims(entries))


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
    if download.lms != plain.NAME:
        return download
    has_folder = any(item.is_folder and not item.is_litter for item in inside)
    could_be_class = len(download.handins) > 1 or has_folder
    is_class = could_be_class and not plain.is_one_students(download.handins, file)
    return download if is_class else None


def _gather(parts: list[Handin]) -> list[Handin]:
    owners: dict[tuple[str, str], list[Handin]] = defaultdict(list)
    for part in parts:
        owners[part.who.key, part.who.name].append(part)
    handins = [_merged(same) for same in owners.values()]
    uses = Counter(handin.who.key for handin in handins)
    for handin in handins:
        if uses[(who := handin.who).key] > 1:
            handin.notes.append(f"Work under another name has the same id, {who.key}.")
            handin.who = structs.replace(who, key=f"{who.key}-{who.name}")
    return sorted(handins, key=lambda handin: (handin.who.name.casefold(), handin.who.key))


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
