"""A class run from end to end: read, grade, apply the policy, write."""

import time
from dataclasses import dataclass, field
from pathlib import Path

from autograder.classroom.batch import Batch, entry_of
from autograder.classroom.lms.download import read_download
from autograder.classroom.lms.handin import Download, Handin
from autograder.classroom.lms.systems import find_roster, render_uploads
from autograder.classroom.lms.upload import UploadRequest
from autograder.classroom.outcome import ClassOutcome
from autograder.classroom.output.changes import find_changes, standing_of
from autograder.classroom.output.overview import write_overview
from autograder.classroom.output.reports import compile_templates
from autograder.classroom.output.warnings import find_warnings
from autograder.classroom.output.writing import write_outputs
from autograder.classroom.policy.grades import decide_grades
from autograder.classroom.policy.options import lay_out_forms, read_policy, settle
from autograder.classroom.policy.partners import form_teams
from autograder.classroom.records import GradedHandin, Settings, State
from autograder.classroom.roster.enrolment import EnrolledStudent, enrol
from autograder.classroom.roster.people import Directory
from autograder.classroom.roster.reading import Roster
from autograder.classroom.similarity.comparing import PAGE, compare_programs, read_earlier
from autograder.classroom.store import Store
from autograder.course.layout import Assignment
from autograder.errors import UserError
from autograder.files import write_atomically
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
    _refuse_overlap(request)
    store = Store(request.out)
    store.read_state(request.assignment.name)  # Refuses another's folder before touching it.
    download = read_download(request.download, request.assignment.settings.file)
    with store.locked():
        state = store.read_state(request.assignment.name)
        outcome = _grade(request, download, store, state)
        write_outputs(outcome, store, state)
        outcome.seconds = time.perf_counter() - started
        if request.similarity:
            page = compare_programs(outcome, store, state.settings.earlier)
            write_atomically(request.out / PAGE, page)
        write_overview(outcome, store)
        # Last, so that a run which is cut short lists the same changes again.
        state.standings = [standing_of(grade) for grade in outcome.grades]
        state.changes += outcome.changes or []
        store.write_state(state)
        store.keep_only({entry.result.digest for entry in state.entries if entry.result})
    return outcome


def _grade(request: ClassRequest, download: Download, store: Store, state: State) -> ClassOutcome:
    """All that the user typed is checked before any grading."""
    assignment, lms = request.assignment, download.lms
    settings, kept = settle(request.settings, state.settings, request.forget)
    roster = find_roster(download, settings.roster)
    work = [(handin, entry_of(handin)) for handin in download.handins]
    entries = [entry for _, entry in work]
    if request.only:
        work, entries = _narrowed(work, request.only, state, lms, roster)
    students = enrol(entries, lms, roster)
    directory = Directory(student.who for student in students)
    policy = read_policy(settings, request.out, directory, assignment)
    render_uploads(UploadRequest(lms, roster, assignment, settings.column))
    read_earlier(request.settings.earlier, assignment)
    state.settings = settings
    store.write_state(state)
    lay_out_forms(request.out, settings)

    with progress("Grading", len(work)) as advance:
        batch = Batch(
            assignment, store, request.jobs, advance, compile_templates, reuse=not request.only
        )
        batch.mark(work)
    teams = form_teams(students, directory, assignment.settings.partners)
    grades = decide_grades(teams, policy.late, policy.overrides)
    outcome = ClassOutcome(
        assignment=assignment,
        out=request.out,
        download=download,
        roster=roster,
        policy=policy,
        grades=grades,
        changes=find_changes(state.standings, grades) if state.standings else None,
        kept_options=kept,
        graded=batch.graded,
        reused=batch.reused,
    )
    outcome.warnings = find_warnings(outcome) + (roster.warnings if roster else [])
    state.entries = entries
    return outcome


def _narrowed(
    work: list[tuple[Handin, GradedHandin]],
    names: tuple[str, ...],
    state: State,
    lms: str,
    roster: Roster | None,
) -> tuple[list[tuple[Handin, GradedHandin]], list[GradedHandin]]:
    """The work for the named students alone, and the class's entries with theirs renewed."""
    entries = {entry.who.key: entry for _, entry in work}
    entries |= {entry.who.key: entry for entry in state.entries}
    students: dict[str, EnrolledStudent] = {
        s.who.key: s for s in enrol([*entries.values()], lms, roster)
    }
    directory = Directory(student.who for student in students.values())
    counted = {standing.who.key: standing.entry for standing in state.standings}
    available = {entry.who.key: (handin, entry) for handin, entry in work}
    chosen = {}
    for name in names:
        if len(found := directory.find(name)) != 1:
            raise UserError(f"--student: {directory.why_not_one(name)}")
        own = students[found[0].key].entry
        key = own.who.key if own else counted.get(found[0].key, "")
        if key not in available:
            raise UserError(f"--student: the download holds nothing from {found[0]}.")
        chosen[key] = available[key]
        entries[key] = available[key][1]
    return list(chosen.values()), list(entries.values())


def _refuse_overlap(request: ClassRequest) -> None:
    if request.out.resolve().is_relative_to(request.download.resolve()):
        raise UserError(
            f"--out {request.out} lies inside the download, where the next run would take it "
            f"for a student. Choose a folder outside {request.download}."
        )
    if request.out.exists() and not request.out.is_dir():
        raise UserError(f"--out {request.out} is a file. It must be a folder.")
