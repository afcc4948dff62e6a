"""Writing the gradebook, the reports and the uploads, each whole or not at all."""

import hashlib
import itertools
from pathlib import Path

from autograder.classroom.lms.canvas import upload as canvas
from autograder.classroom.lms.moodle import upload as moodle
from autograder.classroom.outcome import ClassOutcome
from autograder.classroom.output.changes import render_changes
from autograder.classroom.output.gradebook import render_gradebook
from autograder.classroom.output.reports import render_report
from autograder.classroom.records import State
from autograder.classroom.store import Store
from autograder.files import write_atomically
from autograder.report.terminal.progress import progress
from autograder.report.text import count


def write_outputs(outcome: ClassOutcome, store: Store, state: State) -> None:
    _write_reports(outcome, store, state)
    _write_gradebook(outcome, state)
    store.write_state(state)
    if changes := state.changes + (outcome.changes or []):
        write_atomically(outcome.out / "changes.csv", render_changes(changes))
    uploads = _canvas_upload(outcome) | _moodle_uploads(outcome)
    for name in (canvas.FILE, moodle.WORKSHEET, moodle.FEEDBACK):
        if name in uploads:
            write_atomically(outcome.out / name, uploads[name])
        else:
            (outcome.out / name).unlink(missing_ok=True)
    outcome.uploads = list(uploads)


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


def _canvas_upload(outcome: ClassOutcome) -> dict[str, str | bytes]:
    if outcome.column is None:
        return {}
    points = outcome.assignment.settings.points
    return {
        canvas.FILE: canvas.render_import(outcome.grades, outcome.roster, outcome.column, points)
    }


def _moodle_uploads(outcome: ClassOutcome) -> dict[str, str | bytes]:
    roster = outcome.roster if outcome.roster and outcome.roster.lms == "Moodle" else None
    if roster is None and outcome.download.lms != "Moodle":
        return {}
    from_moodle = outcome.download.lms == "Moodle"
    feedback = moodle.pack_feedback(
        outcome.grades, outcome.out / "reports", from_moodle, bool(roster)
    )
    points = outcome.assignment.settings.points
    worksheet = moodle.render_worksheet(outcome.grades, roster, points) if roster else None
    if worksheet is None:
        outcome.warnings.append(
            f"For {moodle.WORKSHEET}, give as --roster the grading worksheet of a Moodle "
            "assignment that is marked in points."
        )
        return {moodle.FEEDBACK: feedback}
    if capped := sum(score > points for score in outcome.scores):
        outcome.warnings.append(
            f"Moodle takes no grade above its maximum, so {moodle.WORKSHEET} leaves out the "
            f"extra credit of {count(capped, 'student')}. gradebook.csv has it."
        )
    return {moodle.WORKSHEET: worksheet, moodle.FEEDBACK: feedback}
