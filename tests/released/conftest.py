import csv
import json
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

HERE = Path(__file__).parent


def unpack(archive, folder):
    with tarfile.open(HERE / archive) as tar:
        for member in tar:
            if member.isfile():
                path = folder / member.name
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(tar.extractfile(member).read())


def replaced(text, old, new):
    assert text.count(old) == 1, old
    return text.replace(old, new)


class Course:
    """A copy of the released course, and the command run on it from the folder above."""

    def __init__(self, folder):
        self.folder = folder
        self.root = folder / "course"
        unpack("course.tar.xz", self.root)

    def command(self, *arguments):
        return [sys.executable, "-m", "autograder", *map(str, arguments), "--course", self.root]

    def run(self, *arguments, status=0, typed=""):
        done = subprocess.run(
            self.command(*arguments),
            cwd=self.folder,
            input=typed,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        assert done.returncode == status, done.stdout + done.stderr
        return done

    def grade(self, path, *options):
        (result,) = json.loads(self.run("grade", path, "--json", "-", *options).stdout)["results"]
        return result

    def read(self, name):
        return (self.root / name).read_text(encoding="utf-8")

    def write(self, name, text):
        (self.root / name).write_text(text, encoding="utf-8")

    def edit(self, name, old, new):
        self.write(name, replaced(self.read(name), old, new))

    def program(self, assignment, *edits):
        """The path of a copy of the solution, with each (old, new) replaced."""
        source = self.read(f"solution/{assignment}.py")
        for old, new in edits:
            source = replaced(source, old, new)
        path = self.folder / "submission" / f"{assignment}.py"
        path.parent.mkdir(exist_ok=True)
        path.write_text(source, encoding="utf-8")
        return path

    def add_checks(self, source, points):
        """Give the stack's print_reversed more checks, which are worth `points` in all."""
        self.write("checks/stack/test_more.py", source)
        self.edit("course.toml", "print_reversed = 30", f"print_reversed = {30 + points}")
        self.set_for_stack(f"points = {100 + points}")

    def set_for_stack(self, setting):
        self.edit("course.toml", "[assignments.stack]\n", f"[assignments.stack]\n{setting}\n")

    def cut_down_to_a_kit(self):
        for path in [*self.root.glob("solution/**/*"), *self.root.rglob("*hidden*")]:
            if path.is_file():
                path.unlink()
        lines = self.read("course.toml").splitlines(keepends=True)
        self.write("course.toml", "".join(line for line in lines if "hidden_seeds" not in line))


class Room:
    """A copy of the released class folder, with the files that its options name."""

    def __init__(self, course):
        self.course = course
        self.folder = course.folder / "class"
        self.out = self.folder / "out"
        unpack("class.tar.xz", self.folder)
        state = self.out / ".autograder" / "state.json"
        state.write_bytes(state.read_bytes().replace(b"@CLASS@", self.folder.as_posix().encode()))

    def run(self, *options):
        where = [self.folder / "download", "--assignment", "stack", "--out", self.out]
        return self.course.run("grade-class", *where, *options)

    def rows(self, name):
        with (self.out / name).open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    def scores(self):
        return {row["login"]: row["score"] for row in self.rows("gradebook.csv")}

    def hand_in(self, name, program):
        (folder,) = self.folder.glob(f"download/*{name}*")
        (folder / "stack.py").write_bytes(program.read_bytes())


@pytest.fixture
def course(tmp_path):
    return Course(tmp_path)


@pytest.fixture
def room(course):
    return Room(course)
