"""The table of learning management systems. To add one, write its module and add a line."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from autograder.classroom.lms import blackboard, brightspace, canvas, gradescope, moodle, plain
from autograder.classroom.lms.handin import Claim, Download
from autograder.classroom.lms.upload import UploadRequest, Uploads
from autograder.classroom.roster.reading import HEADINGS, Roster, distinct
from autograder.classroom.tables import MAX_BYTES, Table, parse_table, read_table
from autograder.errors import UserError
from autograder.submission.files.entries import Entry, Unreadable


@dataclass(frozen=True)
class Lms:
    name: str
    claims: Callable[[list[Entry]], Iterator[Claim]]
    """The entries of a download that are named in this LMS's way, each with its owner."""
    read_roster: Callable[[Table], Roster | None] = lambda table: None
    """None unless the table is this LMS's export."""
    add_uploads: Callable[[UploadRequest, Uploads], None] = lambda request, uploads: None
    upload_files: tuple[str, ...] = ()
    index_file: str = ""
    """A file in the download that is no student's."""
    roster_file: str = ""
    """The roster, in a download that brings its own."""


# Canvas's names are the least distinctive, so it comes last and loses a tie.
SYSTEMS = [
    Lms("Gradescope", gradescope.claims, index_file=gradescope.METADATA),
    Lms("Moodle", moodle.claims, moodle.read_roster, moodle.add_uploads, moodle.FILES),
    Lms("Blackboard", blackboard.claims),
    Lms("Brightspace", brightspace.claims, index_file="index.html"),
    Lms(
        "Canvas",
        canvas.claims,
        canvas.read_roster,
        canvas.add_uploads,
        canvas.FILES,
        roster_file=canvas.PULLED_ROSTER,
    ),
]
UPLOAD_FILES = tuple(name for lms in SYSTEMS for name in lms.upload_files)


def find_roster(download: Download, path: str) -> Roster | None:
    """The roster at `path`, else the download's own."""
    own = download.roster
    if path:
        table = read_table(Path(path), HEADINGS)
        if own and own.name != table.path.name:
            table.warnings.append(
                f"--roster takes the place of {own.name}, which has the hand-in times, due dates "
                "and groups. To use those, run again with --forget roster."
            )
        return _read_roster(table)
    try:
        return (
            _read_roster(parse_table(Path(own.name), own.read(MAX_BYTES), HEADINGS))
            if own
            else None
        )
    except Unreadable as problem:
        raise UserError(f"The roster in the download {problem}.") from problem


def _read_roster(table: Table) -> Roster:
    exports = (lms.read_roster(table) for lms in SYSTEMS)
    roster = next(filter(None, exports), None) or plain.read_roster(table)
    if not roster.members:
        raise UserError(
            f"{table.path} lists no student. It needs a header with one of the columns name, "
            "first name and last name, id, username or email, and then a row for each student."
        )
    roster.members = distinct(roster.members)
    roster.warnings += table.warnings
    return roster


def render_uploads(request: UploadRequest) -> Uploads:
    """For the LMS of the download, and that of the roster. Raises UserError if it must ask."""
    uploads = Uploads()
    for lms in SYSTEMS:
        if lms.name == request.lms or request.export_of(lms.name):
            lms.add_uploads(request, uploads)
    return uploads
