"""What a class's download holds, whichever LMS made it."""

from dataclasses import dataclass, field
from datetime import datetime

from autograder.course.layout import Assignment
from autograder.submission.files.entries import Entry
from autograder.submission.files.search import find_among
from autograder.submission.submission import Submission


@dataclass(frozen=True)
class Person:
    name: str
    email: str = ""
    sid: str = ""


@dataclass(kw_only=True)
class Handin:
    """All that one student, or one group, handed in. What the LMS does not tell is empty."""

    key: str
    """Unique in the download and the same in the next one: the LMS's id where there is one."""
    name: str
    lms_id: str = ""
    """Canvas's `ID` column, Moodle's participant number, Brightspace's first number."""
    login: str = ""
    email: str = ""
    sid: str = ""
    submitted_at: datetime | None = None
    """Without a time zone, it is the LMS's local time."""
    late: bool | None = None
    is_group: bool = False
    co_submitters: list[Person] = field(default_factory=list)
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
    """Canvas, Moodle, Blackboard, Brightspace, Gradescope, or "plain"."""
    handins: list[Handin]
    unplaced: list[Unplaced]
    litter: int = 0
    """How many entries were an operating system's own, such as .DS_Store."""
