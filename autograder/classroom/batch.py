"""Giving each hand-in its result, and grading only what the store does not hold."""

from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from autograder.classroom.lms.handin import Handin
from autograder.classroom.records import GradedHandin, ResultSummary
from autograder.classroom.store import Store, digest_of, version_of
from autograder.course.layout import Assignment
from autograder.errors import CourseError, MachineFault, Ungradable, UserError
from autograder.grading.pool import BrokenCheck, grade_in_parallel
from autograder.result import Result
from autograder.submission.submission import Submission


@dataclass(frozen=True)
class Job:
    """A hand-in to grade: the entry to fill in, and the way to its program."""

    entry: GradedHandin
    find_program: Callable[[], Submission]

    @classmethod
    def of(cls, handin: Handin, assignment: Assignment) -> "Job":
        entry = GradedHandin(
            who=handin.who,
            feedback_id=handin.feedback_id,
            submitted_at=handin.submitted_at,
            marked_late=bool(handin.late),
            is_group=handin.is_group,
            co_submitters=handin.co_submitters,
            notes=[_encodable(note) for note in handin.notes],
            problem="Not graded yet: the last run was for other students only.",
        )
        return cls(entry, partial(handin.submission, assignment))

    def read(self) -> Submission | Ungradable | MachineFault:
        try:
            submission = self.find_program()
        except CourseError:
            raise
        except MachineFault as fault:
            return fault
        except (OSError, MemoryError) as error:
            return MachineFault(f"The files could not be read: {str(error) or 'out of memory'}")
        except UserError as error:
            return Ungradable(str(error))
        except Exception as error:  # One bad submission never stops the rest.
            return Ungradable(f"The files could not be read: {type(error).__name__}: {error}")
        return replace(submission, rivals=[_encodable(name) for name in submission.rivals])


@dataclass
class Batch:
    assignment: Assignment
    store: Store
    processes: int
    advance: Callable[[], None]
    reuse: bool = True
    graded: int = 0
    reused: int = 0

    def grade(self, jobs: list[Job]) -> None:
        """Fills in each entry. A result is stored as it arrives, so an interruption loses none."""
        waiting: dict[str, list[GradedHandin]] = {}
        submissions = self._not_stored(jobs, waiting)
        try:
            with closing(grade_in_parallel(self.assignment, submissions, self.processes)) as pool:
                for digest, outcome in pool:
                    if isinstance(outcome, Result):
                        self.store.save(digest, outcome)
                        self.graded += len(waiting[digest])
                    for entry in waiting.pop(digest):
                        self._record(entry, digest, outcome)
        except BrokenCheck as error:
            who = waiting[error.key][0].who
            raise CourseError(
                f"{error}\nThe run stopped at {who}. No grade has changed."
            ) from error

    def _not_stored(
        self, jobs: list[Job], waiting: dict[str, list[GradedHandin]]
    ) -> Iterator[tuple[str, Submission]]:
        for job in jobs:
            entry, submission = job.entry, job.read()
            if not isinstance(submission, Submission):
                self._record(entry, "", submission)
                continue
            entry.version, entry.rivals = version_of(submission), submission.rivals
            digest = digest_of(submission, self.assignment)
            if digest in waiting:
                waiting[digest].append(entry)
            elif self.reuse and (result := self.store.find(digest)):
                self.reused += 1
                self._record(entry, digest, result)
            else:
                waiting[digest] = [entry]
                yield digest, submission

    def _record(self, entry: GradedHandin, digest: str, outcome: Result | Exception) -> None:
        if isinstance(outcome, Result):
            entry.result, entry.problem = ResultSummary.of(digest, outcome), ""
        else:
            entry.result, entry.problem = None, _encodable(str(outcome))
        entry.machine_fault = isinstance(outcome, MachineFault)
        self.advance()


def _encodable(text: str) -> str:
    """A file name that is not UTF-8 holds surrogates, which JSON cannot."""
    return text.encode(errors="backslashreplace").decode()
