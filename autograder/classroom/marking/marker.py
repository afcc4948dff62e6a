"""The changes that one marker can make. Each is on disk when its method returns."""

import re
from contextlib import AbstractContextManager
from dataclasses import replace

from autograder.classroom.marking.folder import ClassFolder, Work
from autograder.classroom.marking.marks import (
    FOLDER,
    MarkRow,
    edit_marks,
    marker_files,
    why_not_points,
)
from autograder.classroom.marking.versions import record_versions
from autograder.classroom.store import locked
from autograder.classroom.tables import Row, as_text, parse_number
from autograder.errors import UserError

LONGEST_COMMENT = 10_000


class Marker:
    def __init__(self, name: str, folder: ClassFolder) -> None:
        if not re.fullmatch(r"\w([\w .'-]{0,60}\w)?", name):
            raise UserError(f"--marker {name!r} cannot name a file. Use letters and digits.")
        # Some disks ignore case, so Ann and ann must be one marker.
        known = (path.stem for path in marker_files(folder.out))
        self.name = next((one for one in known if one.casefold() == name.casefold()), name)
        self.folder = folder
        self.path = folder.out / FOLDER / f"{self.name}.csv"

    def locked(self) -> AbstractContextManager[None]:
        """Hold this for a change, because the same marker may have started two servers."""
        return locked(self.path.with_name(f".{self.name}.lock"), self.path)

    def give_points(self, work: Work, item: str, text: str, reason: str = "") -> None:
        """An empty `text` takes this marker's points back."""
        rubric, points, reason = self.folder.rubric, parse_number(text), _checked(reason)
        if item not in rubric.limits:
            raise UserError(f"There is no item {item!r}. Reload the page.")
        if points is None and text.strip():
            raise UserError(f"{text!r} is not a number. Write it like 7 or 7.5.")
        if points is not None and (problem := why_not_points(points, item, rubric)):
            raise UserError(problem)
        if points is not None and item not in rubric.manual and not reason:
            raise UserError("An override needs a reason. The student will read it.")
        old = [mark for mark in self._own(work) if mark.item == item and mark.points is not None]
        # In a spreadsheet, a comment can share a row with points. It must outlive them.
        new = [replace(m, points=None) for m in old if m.comment and item in rubric.manual]
        if points is not None:
            new.append(MarkRow(self.name, work.key, item, points, None, reason))
        self._save(old, [(mark, work.version) for mark in new])

    def comment(self, places: list[tuple[Work, int | None]], text: str, replaces: str = "") -> None:
        """Writes `text` at each place, instead of the comment whose id is `replaces`."""
        if not (text := _checked(text)):
            raise UserError("The comment is empty.")
        new = [
            (MarkRow(self.name, work.key, line=line, comment=text), work.version)
            for work, line in places
        ]
        old = [mark for work, _ in places for mark in self._own(work) if mark.id == replaces]
        self._save(old, new + self._points_of(old, places[0][0]))

    def delete_comment(self, work: Work, mark_id: str, everywhere: bool) -> None:
        old = [mark for mark in self._own(work) if mark.id == mark_id]
        kept = self._points_of(old, work)
        if old and everywhere:
            old += self.same_comments(old[0])
        self._save(old, kept)

    def confirm(self, work: Work) -> None:
        """Everyone's marks hold for the new hand-in too."""
        stale = self.folder.marking(work).stale
        record_versions(self.folder.out, self.name, [(mark, work.version) for mark in stale])

    def same_comments(self, mark: MarkRow) -> list[MarkRow]:
        """This marker's comments with the same text, for any student."""
        own = [one for work in self.folder.works.values() for one in self._own(work)]
        return [one for one in own if one.comment == mark.comment and one.points is None]

    def _own(self, work: Work) -> list[MarkRow]:
        return [mark for mark in self.folder.marks(work) if mark.marker == self.name]

    def _points_of(self, marks: list[MarkRow], work: Work) -> list[tuple[MarkRow, str]]:
        scored = [mark for mark in marks if mark.points is not None]
        return [(replace(mark, line=None, comment=""), work.version) for mark in scored]

    def _save(self, old: list[MarkRow], new: list[tuple[MarkRow, str]]) -> None:
        folder, added = self.folder, [mark for mark, _ in new]
        record_versions(folder.out, self.name, new)  # A record without its mark does no harm.
        edit_marks(self.path, folder.reader(), folder.rubric, {*old, *added}, added)


def _checked(text: str) -> str:
    if len(text) > LONGEST_COMMENT:
        raise UserError(f"A comment can have at most {LONGEST_COMMENT:,} characters.")
    return Row("", [as_text(text)])[0]  # As it will be read back, so that the mark keeps its id.
