"""What the class folder remembers: a file for each result, and the state of the last run."""

import hashlib
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout

from autograder.classroom.records import GradedHandin, State
from autograder.course.layout import Assignment
from autograder.errors import Ungradable, UserError
from autograder.files import write_atomically
from autograder.result import FORMAT, Result
from autograder.submission.submission import Submission

_ENGINE = Path(__file__).resolve().parent.parent
_DECIDES_NO_SCORE = {"authoring", "bundled", "classroom", "cli", "export", "report"}
_SECONDS_TO_WAIT = 3
"""The graders of a killed run hold its lock until they notice."""


class _Versioned(msgspec.Struct):
    format: int


class _Stored(_Versioned):
    result: Result


@contextmanager
def locked(lock: Path, what: Path) -> Iterator[None]:
    """Keeps a second writer away from `what`."""
    try:
        held = FileLock(lock).acquire(timeout=_SECONDS_TO_WAIT)
    except Timeout as error:
        raise UserError(f"Another run is writing to {what}.") from error
    with held:
        yield


class Store:
    def __init__(self, out: Path) -> None:
        self.out = out
        self.folder = out / ".autograder"
        self.state_file = self.folder / "state.json"
        self._results = self.folder / "results"
        self._submissions = self.folder / "submissions"

    def read_state(self, assignment: str = "") -> State:
        """Refuses a folder that holds anything but the grades for `assignment`, if one is given."""
        if not self.state_file.exists():
            self._refuse_foreign_files()
            return State(assignment=assignment)
        data = self.state_file.read_bytes()
        try:
            if msgspec.json.decode(data, type=_Versioned).format > FORMAT:
                raise UserError(f"{self.out} was written by a newer release. Use that release.")
            state = msgspec.json.decode(data, type=State)
        except msgspec.DecodeError as error:
            raise UserError(f"{self.state_file} is damaged ({error}). Use a new --out.") from error
        if assignment and state.assignment != assignment:
            raise UserError(
                f"{self.out} holds the grades for {state.assignment}. "
                f"Give {assignment} an --out of its own."
            )
        return state

    def write_state(self, state: State) -> None:
        write_atomically(self.state_file, msgspec.json.encode(state))

    def find(self, digest: str) -> Result | None:
        """None also for a file that is damaged or too new: grading again replaces it."""
        try:
            stored = msgspec.json.decode(self._path(digest).read_bytes(), type=_Stored)
        except (FileNotFoundError, msgspec.DecodeError):
            return None
        return stored.result if stored.format <= FORMAT else None

    def load(self, digest: str) -> Result:
        if (result := self.find(digest)) is None:
            raise UserError(
                f"{self._path(digest)} is gone or damaged. Run grade-class for the whole class."
            )
        return result

    def save(self, digest: str, result: Result) -> None:
        write_atomically(self._path(digest), msgspec.json.encode(_Stored(FORMAT, result)))

    def save_submission(self, version: str, submission: Submission) -> None:
        write_atomically(self._submissions / f"{version}.json", msgspec.json.encode(submission))

    def load_submission(self, version: str) -> Submission:
        try:
            data = (self._submissions / f"{version}.json").read_bytes()
            return msgspec.json.decode(data, type=Submission)
        except (FileNotFoundError, msgspec.DecodeError) as error:
            raise Ungradable("The hand-in given with --student is lost. Give it again.") from error

    def keep_only(self, entries: list[GradedHandin]) -> None:
        needed = {entry.result.digest for entry in entries if entry.result}
        needed |= {entry.version for entry in entries if entry.replaces}
        for path in [*self._results.glob("*.json"), *self._submissions.glob("*.json")]:
            if path.stem not in needed:
                path.unlink()

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keeps a second run out, and removes what a killed one was writing."""
        with locked(self.folder / "lock", self.out):
            for partial in list(self.folder.rglob(".*.partial")):
                partial.unlink()
            yield

    def _path(self, digest: str) -> Path:
        return self._results / f"{digest}.json"

    def _refuse_foreign_files(self) -> None:
        for pattern in ("gradebook.csv", "changes.csv", "index.html", "reports/*.html"):
            for path in self.out.glob(pattern):
                raise UserError(f"{path} is not from an earlier run here. Use another --out.")


def version_of(submission: Submission) -> str:
    """The same for the same program, whatever the course and the engine."""
    if not submission.siblings:
        return submission.sha256
    files = [submission.sha256, *sorted(submission.siblings.items())]
    return hashlib.sha256(ascii(files).encode()).hexdigest()


def digest_of(submission: Submission, assignment: Assignment) -> str:
    """The same only for the same files, the same course and the same engine."""
    parts = [submission, assignment.fingerprint, _engine_fingerprint()]
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:32]


@cache
def _engine_fingerprint() -> str:
    digest = hashlib.sha256(str(sys.version_info[:2]).encode())
    for path in sorted(_ENGINE.rglob("*.py")):
        if path.relative_to(_ENGINE).parts[0] not in _DECIDES_NO_SCORE:
            digest.update(path.read_bytes())
    return digest.hexdigest()
