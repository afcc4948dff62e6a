"""What a class's download holds, whichever LMS made it."""

from dataclasses import dataclass, field
from datetime import datetime

from autograder.classroom.roster.people import Identity
from autograder.course.layout import Assignment
from autograder.submission.files.entries import Entry
from autograder.submission.files.search import find_among
from autograder.submission.submission import Submission


@dataclass(kw_only=True)
class Handin:
    """All that one student, or one group, handed in. What the LMS does not tell is empty."""

    who: Identity
    """Its key is the same in the next download: the LMS's id, where there is one."""
    feedback_id: str = ""
    """The number under which the LMS takes feedback for it."""
    submitted_at: datetime | None = None
    """Without a time zone, it is the LMS's local time."""
    late: bool | None = None
    is_group: bool = False
    co_submitters: list[Identity] = field(default_factory=list)
    """The other members of a group, where the LMS names them."""
    notes: list[str] = field(default_factory=list)
    attempts: list[list[Entry]] = field(default_factory=list, repr=False, compare=False)
    """The files of each attempt, oldest first."""

    def submission(self, assignment: Assignment) -> Submission:
        """Reads the files anew at each call. Raises Ungradable."""
        return find_among(self.attempts, [assignment], "the submission")[0]


Claim = tuple[Entry, Handin]
"""An entry of a download, and what it alone says about its owner."""


@dataclass(frozen=True)
class Unplaced:
    """An entry of the download that belongs to nobody."""

    entry: str
    reason: str


@dataclass(frozen=True)
class Download:
    lms: str
    """A name in SYSTEMS, or "plain"."""
    handins: list[Handin]
    unplaced: list[Unplaced]
    litter: int = 0
    """How many entries were an operating system's own, such as .DS_Store."""
    roster: Entry | None = None
    """The class list, if the download brings its own."""
