"""Fetching an assignment from Canvas, as a download that brings its own roster."""

import re
from dataclasses import dataclass, field
from datetime import datetime, timezone, tzinfo
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from canvasapi.exceptions import ResourceDoesNotExist
from dateutil.parser import isoparse

from autograder.classroom.lms.canvas.api import Connection, group_label
from autograder.classroom.lms.canvas.gradebook import (
    POINTS_ROW,
    PULLED_COLUMNS,
    PULLED_ROSTER,
    STUDENT_COLUMNS,
)
from autograder.classroom.tables import heading_key, render_csv
from autograder.errors import UserError
from autograder.files import read_text, write_atomically
from autograder.report.terminal.progress import progress
from autograder.submission.files import limits

_RECORD = ".canvas-pull"
"""The assignment's address, and then the files that pulls have written."""
_INCOMING = ".incoming"


@dataclass
class Pulled:
    students: int = 0
    handed_in: int = 0
    files: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def pull(canvas: Connection, out: Path) -> Pulled:
    """`out` changes only when everything has arrived. Another try skips the files that have."""
    earlier = _earlier_files(canvas, out)
    students = canvas.course.get_users(
        enrollment_type=["student"], include=["enrollments", "email"]
    )
    users = {user.id: user for user in students}
    found = canvas.assignment.get_submissions(include=["group"])
    submissions = {one.user_id: one for one in found if one.user_id in users}
    handed_in = [one for one in submissions.values() if one.submitted_at]
    roster = _roster(canvas, users, submissions)
    files = _files(handed_in, users)
    pulled = Pulled(len(users), len(handed_in), list(files))
    if canvas.charges_for_lateness():
        pulled.warnings.append(
            "Canvas's own late policy is on. With --late-penalty, late students would pay twice."
        )

    write_atomically(out / _RECORD, "\n".join([canvas.url, *earlier.union(files)]))
    with progress("Fetching", len(files)) as advance:
        for name, source in files.items():
            if isinstance(source, str):
                write_atomically(out / _INCOMING / name, source)
            elif not any(_is_whole(folder / name, source) for folder in (out, out / _INCOMING)):
                write_atomically(out / _INCOMING / name, _fetch(canvas, name, source, pulled))
            advance()
    for name in files:
        if (out / _INCOMING / name).exists():
            (out / _INCOMING / name).replace(out / name)
    for name in earlier.difference(files):
        (out / Path(name).name).unlink(missing_ok=True)
    write_atomically(out / PULLED_ROSTER, roster)
    return pulled


def _earlier_files(canvas: Connection, out: Path) -> set[str]:
    if not (out / _RECORD).exists():
        if out.exists() and (out.is_file() or any(out.iterdir())):
            raise UserError(f"{out} is not empty, and no earlier pull made it. Use another --out.")
        return set()
    url, *names = read_text(out / _RECORD).split("\n")
    if url != canvas.url:
        raise UserError(f"{out} holds {url}. Give this assignment an --out of its own.")
    return set(filter(None, names))


def _files(handed_in: list[Any], users: dict[int, Any]) -> dict[str, Any]:
    """Each attachment or typed text, under the name that Canvas's own download gives it."""
    files: dict[str, Any] = {}
    of_group: dict[str, set[int]] = {}
    for submission in sorted(handed_in, key=lambda one: not one.attachments):
        owner, ids = (
            users[submission.user_id].sortable_name,
            {one.id for one in submission.attachments},
        )
        # Each member of a group shows the same files, or none.
        if (group := group_label(submission)) and group not in of_group:
            owner, of_group[group] = group, ids
        elif group and ids <= of_group[group]:
            continue
        start = (
            f"{heading_key(owner)[-45:]}{'_LATE' if submission.late else ''}_{submission.user_id}"
        )
        for file in submission.attachments:
            # Some systems refuse these characters, and a leading number would look like an id.
            name = re.sub(r"[^\w .()+-]|^(?=\d+_)", "_", file.display_name)
            name = name.encode()[-80:].decode(errors="ignore").lstrip(".")
            files[f"{start}_{file.id}_{name}"] = file
        if not submission.attachments:
            files[f"{start}_text.html"] = submission.body or submission.url or ""
    return files


def _is_whole(path: Path, attachment: Any) -> bool:
    return path.exists() and path.stat().st_size == attachment.size


def _fetch(canvas: Connection, name: str, attachment: Any, pulled: Pulled) -> bytes:
    """A file that can never be had is left empty, so that it does not hold up the class."""
    problem = f"is larger than {limits.in_mb(limits.ZIP_BYTES)}"
    if (attachment.size or 0) <= limits.ZIP_BYTES:
        try:
            return bytes(canvas.requester.request("GET", _url=attachment.url).content)
        except ResourceDoesNotExist:
            problem = "is no longer in Canvas"
    pulled.warnings.append(f"{name} {problem}, so it is empty here. Look at this student's grade.")
    return b""


def _roster(canvas: Connection, users: dict[int, Any], submissions: dict[int, Any]) -> str:
    assignment = canvas.assignment
    sections = {section.id: section.name for section in canvas.course.get_sections()}
    zone_name = getattr(canvas.course, "time_zone", "")
    zone = ZoneInfo(zone_name) if zone_name in available_timezones() else timezone.utc
    rows = [
        [*STUDENT_COLUMNS, f"{assignment.name} ({assignment.id})", *PULLED_COLUMNS],
        [POINTS_ROW, "", "", "", "", f"{assignment.points_possible or 0:.2f}"],
    ]
    for user in users.values():
        sid, login, email = (
            getattr(user, key, "") or "" for key in ("sis_user_id", "login_id", "email")
        )
        own_sections = {sections.get(one["course_section_id"], "") for one in user.enrollments}
        row = [user.sortable_name, str(user.id), sid, login, " and ".join(sorted(own_sections))]
        if submission := submissions.get(user.id):
            grade = "EX" if submission.excused else ""
            rows.append([*row, grade, email, group_label(submission), *_times(submission, zone)])
        else:
            rows.append([*row, "N/A", email])
    return render_csv(rows)


def _times(submission: Any, zone: tzinfo) -> list[str]:
    """When the student handed in, and their own due date."""
    texts = submission.submitted_at, submission.cached_due_date
    submitted, due = (isoparse(text) if text else None for text in texts)
    if submitted and due and not submission.late:
        due = max(due, submitted)  # A teacher can take the late mark away.
    times: list[datetime | None] = [submitted, due]
    return [time.astimezone(zone).isoformat(timespec="seconds") if time else "" for time in times]
