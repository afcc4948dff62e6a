"""From hand-ins to entries with marks, grading only what the store does not hold."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from autograder.classroom.lms.handin import Handin
from autograder.classroom.records import GradedHandin, ResultSummary
from autograder.classroom.store import Store, digest_of
from autograder.course.layout import Assignment
from autograder.errors import CourseError, Ungradable, UserError
from autograder.grading.pool import BrokenCheck, grade_in_parallel
from autograder.result import Result
from autograder.submission.submission import Submission


def entry_of(handin: Handin) -> GradedHandin:
    return GradedHandin(
        who=handin.who,
        feedback_id=handin.feedback_id,
        submitted_at=handin.submitted_at,
        marked_late=bool(handin.late),
        is_group=handin.is_group,
        co_submitters=handin.co_submitters,
        notes=[_encodable(note) for note in handin.notes],
        problem="Not graded yet: the last run was for other students only.",
    )


@dataclass
class Batch:
    assignment: Assignment
    store: Store
    jobs: int
    advance: Callable[[], None]
    when_idle: Callable[[], None]
    """Work for the core that is free while the last submissions are being graded."""
    reuse: bool = True
    graded: int = 0
    reused: int = 0

    def mark(self, work: list[tuple[Handin, GradedHandin]]) -> None:
        """Fills in each entry. A result is stored as it arrives, so an interruption loses none."""
        waiting: dict[str, list[GradedHandin]] = {}
        outcomes = grade_in_parallel(self.assignment, self._to_grade(work, waiting), self.jobs)
        try:
            for digest, outcome in outcomes:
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
        finally:
            outcomes.close()

    def _to_grade(
        self, work: list[tuple[Handin, GradedHandin]], waiting: dict[str, list[GradedHandin]]
    ) -> Iterator[tuple[str, Submission]]:
        for handin, entry in work:
            submission = self._read(handin)
            if isinstance(submission, Ungradable):
                self._record(entry, "", submission)
                continue
            entry.rivals = [_encodable(rival) for rival in submission.rivals]
            digest = digest_of(submission, self.assignment)
            if digest in waiting:
                waiting[digest].append(entry)
            elif self.reuse and (result := self.store.find(digest)):
                self.reused += 1
                self._record(entry, digest, result)
            else:
                waiting[digest] = [entry]
                yield digest, submission
        self.when_idle()

    def _read(self, handin: Handin) -> Submission | Ungradable:
        try:
            return handin.submission(self.assignment)
        except CourseError:
            raise
        except UserError as error:
            return Ungradable(str(error))
        except Exception as error:  # One bad submission never stops the rest.
            return Ungradable(f"The files could not be read: {type(error).__name__}: {error}")

    def _record(self, entry: GradedHandin, digest: str, outcome: Result | Ungradable) -> None:
        if isinstance(outcome, Result):
            entry.result, entry.problem = ResultSummary.of(digest, outcome), ""
        else:
            entry.result, entry.problem = None, _encodable(str(outcome))
        self.advance()


def _encodable(text: str) -> str:
    """A file name that is not UTF-8 holds surrogates, which JSON cannot."""
    return text.encode(errors="backslashreplace").decode()
