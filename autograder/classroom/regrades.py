"""--student: grading a few students again, and keeping their new hand-ins in later runs."""

from dataclasses import replace
from functools import partial

from autograder.classroom.batch import Job
from autograder.classroom.lms.handin import Download
from autograder.classroom.records import GradedHandin, State
from autograder.classroom.roster.enrolment import enrol
from autograder.classroom.roster.people import Directory
from autograder.classroom.roster.reading import Roster
from autograder.classroom.store import Store, version_of
from autograder.classroom.tables import MAX_BYTES
from autograder.errors import MachineFault, UserError
from autograder.files import write_atomically
from autograder.submission.files.entries import entry_at
from autograder.submission.submission import Submission

_NOTE = "This hand-in was given with --student, and counts in place of the download's."


def whole_class(download: Download, is_regrade: bool, state: State, store: Store) -> Download:
    """A regrade's download may be one file. The LMS and its roster stay those of the class."""
    copy = store.folder / "roster.csv"
    if download.roster:
        write_atomically(copy, download.roster.read(MAX_BYTES))
    elif not is_regrade:
        copy.unlink(missing_ok=True)
    elif copy.exists():
        download = replace(download, roster=entry_at(copy))
    state.lms = state.lms if is_regrade and state.lms else download.lms
    return replace(download, lms=state.lms)


def choose_students(
    jobs: list[Job], names: tuple[str, ...], state: State, roster: Roster | None, store: Store
) -> tuple[list[Job], list[GradedHandin]]:
    """The jobs of the named students alone, and the class's entries with theirs renewed."""
    before = {entry.who.key: entry for entry in state.entries}
    _recognise_senders(jobs, state, roster)
    available = {job.entry.who.key: job for job in jobs}
    entries = {key: job.entry for key, job in available.items()} | before
    students = {one.who.key: one for one in enrol([*entries.values()], state.lms, roster)}
    directory = Directory(student.who for student in students.values())
    counted = {grade.who.key: grade.entry for grade in state.grades}
    chosen = {}
    for name in names:
        if len(found := directory.find(name)) != 1:
            raise UserError(f"--student: {directory.why_not_one(name)}")
        own = students[found[0].key].entry
        key = own.who.key if own else counted.get(found[0].key, "")
        if key not in available:
            raise UserError(f"--student: the download holds nothing from {found[0]}.")
        chosen[key], entries[key] = available[key], available[key].entry
    for key, job in chosen.items():
        _keep_if_new(job, before.get(key), store)
    return list(chosen.values()), list(entries.values())


def with_kept_handins(
    jobs: list[Job], state: State, store: Store, warnings: list[str]
) -> list[Job]:
    """The download's jobs, except where --student brought a later hand-in."""
    by_key = {job.entry.who.key: job for job in jobs}
    for kept in (entry for entry in state.entries if entry.replaces):
        job = by_key.get(kept.who.key)
        version = _read(job)[1] if job else None
        if version is None or version in kept.replaces:
            by_key[kept.who.key] = Job(kept, partial(store.load_submission, kept.version))
        elif version != kept.version:
            warnings.append(
                f"The download has a new hand-in from {kept.who}. "
                "It replaces the one that was given with --student."
            )
    return list(by_key.values())


def _recognise_senders(jobs: list[Job], state: State, roster: Roster | None) -> None:
    """A file that came by mail has no LMS number, so it takes the id of the sender's entry."""
    students = {one.who.key: one for one in enrol(state.entries, state.lms, roster)}
    directory = Directory(student.who for student in students.values())
    for entry in (job.entry for job in jobs if not job.entry.who.lms_id):
        found = directory.find(entry.who.key)
        if len(found) == 1 and (old := students[found[0].key].entry):
            entry.who, entry.co_submitters = old.who, old.co_submitters
            entry.is_group, entry.feedback_id = old.is_group, old.feedback_id


def _keep_if_new(job: Job, old: GradedHandin | None, store: Store) -> None:
    submission, version = _read(job)
    older = {old.version, *old.replaces} if old else {""}
    if submission and (replaces := sorted(older - {version})):
        store.save_submission(version, submission)
        job.entry.replaces = replaces
        job.entry.notes.append(_NOTE)


def _read(job: Job) -> tuple[Submission | None, str]:
    found = job.read()
    if isinstance(found, MachineFault):  # Without the file, nobody can tell which one counts.
        raise found
    return (found, version_of(found)) if isinstance(found, Submission) else (None, "")
