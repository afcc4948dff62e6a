"""A course that holds one small assignment of functions, and ways to change it and run it."""

import json
import tempfile
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from click.testing import CliRunner

from autograder.authoring.scaffolding import add_assignment, scaffold
from autograder.cli.main import main
from autograder.course.layout import Course
from autograder.course.settings import CourseSettings

REPOSITORY = Path(__file__).parent.parent.parent
SOLUTION = "solution/words.py"
CHECKS = "checks/words/test_words.py"
HANDOUT = "handouts/source/words.md"

# The small budget stops endless mutants early.
_SETTINGS = """\
format = 1  # a comment to keep

[limits.steps]
call = 2_000

[assignments]
"""


@dataclass
class Folder:
    root: Path

    def run(self, *arguments):
        words = [*map(str, arguments), "--course", str(self.root)]
        return CliRunner().invoke(main, words, catch_exceptions=False)

    def score(self, program):
        return self.result(program)["score"]

    def result(self, program):
        run = self.run("grade", self.root / program, "--json", "-")
        assert run.exit_code == 0, run.output
        return json.loads(run.stdout)["results"][0]

    def read(self, name):
        return (self.root / name).read_text(encoding="utf-8")

    def write(self, name, content):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_bytes(content.encode() if isinstance(content, str) else content)

    def edit(self, name, old, new):
        """Changes the first place where `old` stands."""
        assert old in self.read(name)
        self.write(name, self.read(name).replace(old, new, 1))

    def place(self, name, text):
        """`file:line` of the first line with this text."""
        return f"{name}:{self.read(name).split(text)[0].count(chr(10)) + 1}"

    def files(self):
        """Every file with its bytes, and every folder."""
        return {
            path.relative_to(self.root).as_posix(): path.read_bytes() if path.is_file() else None
            for path in self.root.rglob("*")
        }


def small_course(root):
    course = Folder(root)
    for name, content in _small_course_files().items():
        if content is not None:
            course.write(name, content)
    return course


@cache
def _small_course_files():
    with tempfile.TemporaryDirectory() as name:
        course = Folder(Path(name))
        course.write("course.toml", _SETTINGS)
        empty = Course(course.root, CourseSettings(format=1, assignments={}))
        add_assignment(
            empty, "words", partial(scaffold, templates=Path(__file__).with_name("words"))
        )
        return course.files()
