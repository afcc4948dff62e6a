"""The output folder's memory: a file for each result, and the state of the last run."""

import hashlib
import sys
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import msgspec

from autograder.classroom.records import State
from autograder.course.layout import Assignment
from autograder.errors import UserError
from autograder.files import write_atomically
from autograder.result import FORMAT, Result
from autograder.submission.submission import Submission

_ENGINE = Path(__file__).resolve().parent.parent
_DECIDES_NO_SCORE = {"authoring", "bundled", "classroom", "cli", "export", "report"}


class _Versioned(msgspec.Struct):
    format: int


class _Stored(_Versioned):
    result: Result


class Store:
    def __init__(self, out: Path) -> None:
        self.out = out
        self._folder = out / ".autograder"
        self._results = self._folder / "results"
        self._state = self._folder / "state.json"

    def read_state(self, assignment: str) -> State:
        if not self._state.exists():
            self._refuse_foreign_files()
            return State(assignment=assignment)
        data = self._state.read_bytes()
        try:
            if msgspec.json.decode(data, type=_Versioned).format > FORMAT:
                raise UserError(f"{self.out} was written by a newer release. Use that release.")
            state = msgspec.json.decode(data, type=State)
        except msgspec.DecodeError as error:
            raise UserError(f"{self._state} is damaged ({error}). Use a new --out.") from error
        if state.assignment != assignment:
            raise UserError(
                f"{self.out} holds the grades for {state.assignment}. "
                f"Give {assignment} an --out of its own."
            )
        return state

    def write_state(self, state: State) -> None:
        write_atomically(self._state, msgspec.json.encode(state))

    def find(self, digest: str) -> Result | None:
        """None also for a file that is damaged or too new: grading again replaces it."""
        try:
            stored = msgspec.json.decode(self._path(digest).read_bytes(), type=_Stored)
        except (OSError, msgspec.DecodeError):
            return None
        return stored.result if stored.format <= FORMAT else None

    def load(self, digest: str) -> Result:
        if (result := self.find(digest)) is None:
            raise UserError(
                f"{self._path(digest)} is gone or damaged. Run again for the whole class."
            )
        return result

    def save(self, digest: str, result: Result) -> None:
        write_atomically(self._path(digest), msgspec.json.encode(_Stored(FORMAT, result)))

    def keep_only(self, digests: Collection[str]) -> None:
        for path in self._results.glob("*.json"):
            if path.stem not in digests:
                path.unlink()

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keeps a second run out, and clears away what a killed one was writing."""
        self._folder.mkdir(parents=True, exist_ok=True)
        with (self._folder / "lock").open("a") as lock:
            if sys.platform != "win32":
                import fcntl

                try:
                    fcntl.lockf(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                except (BlockingIOError, PermissionError) as error:
                    raise UserError(f"Another run is writing to {self.out}.") from error
            for folder in (self.out, self.out / "reports", self._folder, self._results):
                for partial in folder.glob(".*.partial"):
                    partial.unlink()
            yield

    def _path(self, digest: str) -> Path:
        return self._results / f"{digest}.json"

    def _refuse_foreign_files(self) -> None:
        for pattern in ("gradebook.csv", "changes.csv", "index.html", "reports/*.html"):
            for path in self.out.glob(pattern):
                raise UserError(f"{path} is not from an earlier run here. Use another --out.")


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
