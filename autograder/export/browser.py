"""What the web page runs on Pyodide. worker.js passes it each of the page's questions."""

import json
import tempfile
from base64 import b64decode
from contextlib import ExitStack
from pathlib import Path

from msgspec.structs import replace

from autograder.course.examples import Example
from autograder.course.loading import load_course
from autograder.errors import UserError
from autograder.files import write_atomically
from autograder.grading.example_run import failure_of, open_runner
from autograder.grading.grader import open_grader
from autograder.report import outline
from autograder.report.html.report import render_page
from autograder.report.terminal.check import write_failure
from autograder.report.terminal.console import Console
from autograder.submission.files.search import find_submissions
from autograder.submission.submission import Submission

_WIDTH = 42  # fits a phone

Sources = dict[str, str]
"""The text of each file in the editor, by its name."""


class Page:
    def __init__(self, kit: str) -> None:
        (self._assignment,) = load_course(Path(kit)).assignments.values()
        self._open = ExitStack()  # for as long as the worker lives
        self._grader = self._open.enter_context(open_grader(self._assignment))

    def answer(self, question: str) -> str:
        asked = json.loads(question)
        try:
            return json.dumps({"value": getattr(self, asked["method"])(*asked["values"])})
        except UserError as error:
            return json.dumps({"error": str(error)})

    def check(self, sources: Sources) -> dict[str, str]:
        result = self._grader.grade(self._submission(sources))
        return {"html": render_page([result]), "summary": outline.score(result)}

    def play(self, sources: Sources, answers: list[str]) -> dict[str, str]:
        """The ending is empty while the program waits for another answer."""
        with open_runner(self._assignment, self._submission(sources)) as runner:
            (call,) = runner.calls(Example("", answers))
        if call.reply.problem and call.reply.problem.kind == "input":
            ending = ""
        elif failure := failure_of(call):
            out = Console(_WIDTH, unicode=True, colour=False)
            write_failure(out, runner.result, replace(failure, stdout=""))
            ending = out.text()
        else:
            ending = call.reply.stderr + "The program has ended."
        return {"output": call.output, "ending": ending}

    def read(self, name: str, base64: str) -> Sources:
        """The code in a file from disk, which may also be a notebook or a zip."""
        found = self._find({name: b64decode(base64)}, name)
        files = {f"{module}.py": source for module, source in found.siblings.items()}
        own = name if name in self._assignment.settings.modules else self._assignment.settings.file
        return files | {own: found.source}

    def _submission(self, sources: Sources) -> Submission:
        files = {name: source.encode(errors="replace") for name, source in sources.items()}
        return self._find(files, self._assignment.settings.file)

    def _find(self, files: dict[str, bytes], main: str) -> Submission:
        with tempfile.TemporaryDirectory() as folder:
            for name, data in files.items():
                write_atomically(Path(folder, name), data)
            try:
                return find_submissions(Path(folder, main), [self._assignment])[0]
            except UserError as error:
                raise UserError(str(error).replace(f"{folder}/", "")) from error
