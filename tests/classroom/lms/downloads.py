"""Sample downloads as each LMS lays them out. All names and ids are made up.

A layout turns students into `{path: content}`; `write_zip` and `write_folder` put that on disk.
"""

import io
import re
import zipfile
from dataclasses import dataclass
from datetime import datetime

import yaml


@dataclass(frozen=True)
class Student:
    name: str
    id: int
    files: dict
    late: bool = False
    time: datetime = datetime(2026, 2, 20, 21, 26)
    partners: tuple = ()
    """Other Students, for Gradescope."""

    @property
    def login(self):
        return f"user_{self.id}"

    @property
    def email(self):
        return f"{self.login}@example.edu"

    @property
    def sid(self):
        return f"{self.id:07}"


def canvas(students):
    entries = {}
    for student in students:
        first, _, last = student.name.rpartition(" ")
        prefix = re.sub(r"\W", "", f"{last}{first}").lower() + ("_LATE" if student.late else "")
        for file, content in student.files.items():
            entries[f"{prefix}_{student.id}_{9000000 + len(entries)}_{file}"] = content
    return entries


def moodle(students, joint="/"):
    """`joint` is "/" in newer releases, "_/" in older ones, and "_" without folders."""
    return {
        f"{student.name}_{student.id}_assignsubmission_file{joint}{file}": content
        for student in students
        for file, content in student.files.items()
    }


def blackboard(students):
    entries = {}
    for student in students:
        attempt = f"Home_work 1_{student.login}_attempt_{student.time:%Y-%m-%d-%H-%M-%S}"
        receipt = f"Name: {student.name} ({student.login})\r\nAssignment: Home_work 1\r\n"
        entries[f"{attempt}.txt"] = receipt
        entries |= {f"{attempt}_{file}": content for file, content in student.files.items()}
    return entries


def brightspace(students, joint="/"):
    """`joint` is " - " without folders."""
    entries = {"index.html": "<html></html>"}
    for student in students:
        time = student.time
        when = f"{time:%b} {time.day}, {time.year} {time.hour % 12 or 12}{time:%M %p}"
        for file, content in student.files.items():
            entries[f"{student.id}-880042 - {student.name} - {when}{joint}{file}"] = content
    return entries


def gradescope(students):
    root, entries, records = "assignment_77_export", {}, []
    for number, student in enumerate(students, start=310000001):
        people = (student, *student.partners)
        record = {
            ":submitters": [{":name": p.name, ":sid": p.sid, ":email": p.email} for p in people],
            ":created_at": f"{student.time}.123456000 Z",
            ":results": {"tests": [{"name": "a", "output": "one\n\n...\ntwo"}]},
            ":history": [{":created_at": "2026-01-01 08:00:00 Z", ":score": 0.0}],
        }
        records.append(yaml.safe_dump({f"submission_{number}": record}, sort_keys=False))
        for file, content in student.files.items():
            entries[f"{root}/submission_{number}/{file}"] = content
    return entries | {f"{root}/submission_metadata.yml": "---\n" + "".join(records)}


def plain(students):
    return {
        f"{student.login}/{file}": content
        for student in students
        for file, content in student.files.items()
    }


LAYOUTS = {
    "Canvas": canvas,
    "Moodle": moodle,
    "Blackboard": blackboard,
    "Brightspace": brightspace,
    "Gradescope": gradescope,
    "plain": plain,
}


def zipped(entries, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in entries.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def write_zip(path, entries):
    path.write_bytes(zipped(entries))
    return path


def write_folder(path, entries):
    path.mkdir(parents=True, exist_ok=True)
    for name, content in entries.items():
        file = path / name
        if name.endswith("/"):
            file.mkdir(parents=True, exist_ok=True)
        else:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content.encode() if isinstance(content, str) else content)
    return path
