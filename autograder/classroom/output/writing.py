"""Writing the gradebook, the reports and the uploads, each whole or not at all."""

import hashlib
import itertools
from pathlib import Path

from autograder.classroom.lms.systems import UPLOAD_FILES, render_uploads
from autograder.classroom.lms.upload import UploadRequest
from autograder.classroom.outcome import ClassOutcome
from autograder.classroom.output.changes import render_changes
from autograder.classroom.output.gradebook import render_gradebook
from autograder.classroom.output.reports import render_report
from autograder.classroom.records import State
from autograder.classroom.store import Store
from autograder.files import write_atomically
from autograder.report.terminal.progress import progress


def write_outputs(outcome: ClassOutcome, store: Store, state: State) -> None:
    _write_reports(outcome, store, state)
    _write_gradebook(outcome, state)
    store.write_state(state)
    if changes := state.changes + (outcome.changes or []):
        write_atomically(outcome.out / "changes.csv", render_changes(changes))
    request = UploadRequest(
        outcome.download.lms,
        outcome.roster,
        outcome.assignment,
        state.settings.column,
        outcome.uploadable,
        outcome.out / "reports",
    )
    uploads = render_uploads(request)
    for name in UPLOAD_FILES:
        if name in uploads.files:
            write_atomically(outcome.out / name, uploads.files[name])
        else:
            (outcome.out / name).unlink(missing_ok=True)
    outcome.uploads = [name for name in uploads.files if not name.startswith(".")]
    outcome.warnings += uploads.warnings


def _write_reports(outcome: ClassOutcome, store: Store, state: State) -> None:
    folder = outcome.out / "reports"
    folder.mkdir(exist_ok=True)
    grades = [grade for grade in outcome.grades if grade.report]
    with progress("Writing reports", len(grades)) as advance:
        for grade in grades:
            write_atomically(folder / grade.report, render_report(grade, outcome.assignment, store))
            advance()
    names = [grade.report for grade in grades]
    for stale in set(state.reports).difference(names):
        (folder / Path(stale).name).unlink(missing_ok=True)
    state.reports = names


def _write_gradebook(outcome: ClassOutcome, state: State) -> None:
    path = outcome.out / "gradebook.csv"
    content = render_gradebook(outcome.grades, outcome.assignment).encode(errors="replace")
    old = path.read_bytes() if path.exists() else content
    if old != content and hashlib.sha256(old).hexdigest() != state.gradebook_sha256:
        copies = (outcome.out / f"gradebook-edited-{n}.csv" for n in itertools.count(1))
        copy = next(copy for copy in copies if not copy.exists())
        write_atomically(copy, old)
        outcome.warnings.append(
            f"gradebook.csv had been edited, and that version is now {copy.name}. "
            "Marks that should last go in overrides.csv."
        )
    write_atomically(path, content)
    state.gradebook_sha256 = hashlib.sha256(content).hexdigest()
