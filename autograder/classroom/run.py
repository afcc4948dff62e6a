"""A class run from end to end: read, grade, apply the policy, write."""

import time
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path

from autograder.classroom.batch import Batch, Job
from autograder.classroom.lms.download import read_download
from autograder.classroom.lms.handin import Download
from autograder.classroom.lms.systems import find_roster, render_uploads
from autograder.classroom.lms.upload import UploadRequest
from autograder.classroom.marking.versions import read_versions
from autograder.classroom.outcome import ClassOutcome
from autograder.classroom.output.changes import find_changes
from autograder.classroom.output.warnings import find_warnings
from autograder.classroom.output.writing import write_outputs
from autograder.classroom.policy.deciding import decide_grades
from autograder.classroom.policy.options import merge_settings, read_policy, write_empty_forms
from autograder.classroom.policy.partners import form_teams
from autograder.classroom.records import Settings, State
from autograder.classroom.regrades import choose_students, whole_class, with_kept_handins
from autograder.classroom.roster.enrolment import enrol
from autograder.classroom.roster.people import Directory
from autograder.classroom.rubric import Rubric
from autograder.classroom.sheets import SheetReader
from autograder.classroom.similarity.comparing import read_earlier
from autograder.classroom.store import Store, locked
from autograder.course.layout import Assignment
from autograder.errors import UserError
from autograder.report.terminal.progress import progress


@dataclass(frozen=True)
class ClassRequest:
    download: Path
    assignment: Assignment
    out: Path
    jobs: int
    settings: Settings = field(default_factory=Settings)
    forget: tuple[str, ...] = ()
    only: tuple[str, ...] = ()
    """Students to grade again while everyone else keeps their result."""
    similarity: bool = True


def grade_class(request: ClassRequest) -> ClassOutcome:
    started = time.perf_counter()
    _check_out_folder(request)
    store = Store(request.out)
    store.read_state(request.assignment.name)  # Refuses another's folder before touching it.
    download = read_download(request.download, request.assignment.settings.file)
    with store.locked(), ExitStack() as locks:
        state = store.read_state(request.assignment.name)
        warnings: list[str] = []
        settings, kept = merge_settings(request.settings, state.settings, request.forget, warnings)
        if settings.ledger:  # Runs for other assignments write to it too.
            ledger = Path(settings.ledger)
            locks.enter_context(locked(ledger.with_name(f".{ledger.name}.lock"), ledger))
        outcome = _grade(request, settings, download, store, state)
        outcome.kept_options, outcome.warnings = kept, [*warnings, *outcome.warnings]
        write_outputs(outcome, store, state, request.similarity)
        store.keep_only(state.entries)
    outcome.seconds = time.perf_counter() - started - outcome.similarity_seconds
    return outcome


def _grade(
    request: ClassRequest, settings: Settings, download: Download, store: Store, state: State
) -> ClassOutcome:
    """Also brings `state` up to date. All that the user typed is checked before any grading."""
    assignment, rubric = request.assignment, Rubric.of(request.assignment)
    download = whole_class(download, bool(request.only), state, store)
    roster = find_roster(download, settings.roster)
    jobs = [Job.of(handin, assignment) for handin in download.handins]
    warnings = list(roster.warnings) if roster else []
    if request.only:
        jobs, entries = choose_students(jobs, request.only, state, roster, store)
    else:
        if "student" not in request.forget:
            jobs = with_kept_handins(jobs, state, store, warnings)
        entries = [job.entry for job in jobs]
    students = enrol(entries, state.lms, roster)
    directory = Directory(student.who for student in students)
    reader = SheetReader(directory, warnings)
    policy = read_policy(settings, request.out, assignment.name, rubric, reader)
    versions = read_versions(request.out, state, policy.marks)
    render_uploads(UploadRequest(state.lms, roster, assignment, settings.column))
    read_earlier(request.settings.earlier, assignment)
    state.settings = settings
    store.write_state(state)  # An interrupted run goes on with the same options.
    write_empty_forms(request.out, settings)

    with progress("Grading", len(jobs)) as advance:
        batch = Batch(assignment, store, request.jobs, advance, reuse=not request.only)
        batch.grade(jobs)
    teams = form_teams(students, directory, assignment.settings.partners)
    grades = decide_grades(teams, policy, rubric, versions)
    outcome = ClassOutcome(
        assignment=assignment,
        rubric=rubric,
        out=request.out,
        download=download,
        roster=roster,
        policy=policy,
        grades=grades,
        changes=find_changes(state.grades, grades) if state.grades else None,
        graded=batch.graded,
        reused=batch.reused,
    )
    outcome.warnings = warnings + find_warnings(outcome)
    state.rubric, state.entries, state.mark_versions = rubric, entries, versions
    state.grades = [grade.record() for grade in grades]
    state.changes += outcome.changes or []
    return outcome


def _check_out_folder(request: ClassRequest) -> None:
    if request.out.resolve().is_relative_to(request.download.resolve()):
        raise UserError(
            f"--out {request.out} is inside the download, where the next run would take it "
            f"for a student. Choose a folder outside {request.download}."
        )
    if request.out.exists() and not request.out.is_dir():
        raise UserError(f"--out {request.out} is a file. It must be a folder.")
