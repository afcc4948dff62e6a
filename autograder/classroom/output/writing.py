"""Writing all that a class run leaves behind, so that the files always agree with each other."""

import hashlib
import itertools
from pathlib import Path

import msgspec

from autograder.classroom.lms.systems import UPLOAD_FILES, render_uploads
from autograder.classroom.lms.upload import UploadRequest
from autograder.classroom.outcome import ClassOutcome
from autograder.classroom.output.changes import render_changes
from autograder.classroom.output.gradebook import render_gradebook
from autograder.classroom.output.overview import render_overview
from autograder.classroom.output.reports import render_report
from autograder.classroom.output.staging import StagedOutputs
from autograder.classroom.records import State
from autograder.classroom.similarity.comparing import PAGE, compare_programs
from autograder.classroom.store import Store
from autograder.report.terminal.progress import progress


def write_outputs(outcome: ClassOutcome, store: Store, state: State, similarity: bool) -> None:
    out = outcome.out
    with StagedOutputs(out, store.folder / "staging") as staging:
        _stage_gradebook(staging, outcome, state)  # First, as it is the likeliest to be open.
        _stage_reports(staging, outcome, store, state)
        _stage_uploads(staging, outcome, state.settings.column)
        if state.changes:
            staging.write(out / "changes.csv", render_changes(state.changes))
        if ledger := outcome.policy.late.ledger:
            spent = {grade.who: grade.lateness.late_days_used for grade in outcome.grades}
            staging.write(ledger.path, ledger.render(spent, outcome.download.lms))
        if similarity:
            staging.write(out / PAGE, compare_programs(outcome, store, state.settings.earlier))
        staging.write(out / "index.html", render_overview(outcome, store))
        # Last, so that a run which is killed lists the same changes again.
        staging.write(store.state_file, msgspec.json.encode(state))
        staging.commit()


def _stage_gradebook(staging: StagedOutputs, outcome: ClassOutcome, state: State) -> None:
    path = outcome.out / "gradebook.csv"
    content = render_gradebook(outcome).encode(errors="replace")
    old = path.read_bytes() if path.exists() else content
    if old != content and hashlib.sha256(old).hexdigest() != state.gradebook_sha256:
        copies = (outcome.out / f"gradebook-edited-{n}.csv" for n in itertools.count(1))
        copy = next(copy for copy in copies if not copy.exists())
        staging.write(copy, old)
        outcome.warnings.append(
            f"gradebook.csv had been edited, and that version is now {copy.name}. "
            "Changes that should last go in overrides.csv."
        )
    staging.write(path, content)
    state.gradebook_sha256 = hashlib.sha256(content).hexdigest()


def _stage_reports(
    staging: StagedOutputs, outcome: ClassOutcome, store: Store, state: State
) -> None:
    folder = outcome.out / "reports"
    grades = [grade for grade in outcome.grades if grade.report]
    with progress("Writing reports", len(grades)) as advance:
        for grade in grades:
            staging.write(folder / grade.report, render_report(grade, store))
            advance()
    names = [grade.report for grade in grades]
    for stale in set(state.reports).difference(names):
        staging.remove(folder / Path(stale).name)
    state.reports = names


def _stage_uploads(staging: StagedOutputs, outcome: ClassOutcome, column: str) -> None:
    lms, grades, reports = outcome.download.lms, outcome.uploadable, staging.folder / "reports"
    uploads = render_uploads(
        UploadRequest(lms, outcome.roster, outcome.assignment, column, grades, reports)
    )
    for name in UPLOAD_FILES:
        if name in uploads.files:
            staging.write(outcome.out / name, uploads.files[name])
        else:
            staging.remove(outcome.out / name)
    outcome.uploads = [name for name in uploads.files if not name.startswith(".")]
    outcome.warnings += uploads.warnings
