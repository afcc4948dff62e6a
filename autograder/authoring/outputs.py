"""Expected outputs, made as a student would make them: `python FILE < NAME.in`."""

import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from autograder.course.examples import Example
from autograder.course.layout import Assignment
from autograder.errors import CourseError
from autograder.files import decode, read_text

_SECONDS = 120


def example_files(assignment: Assignment, example: Example) -> dict[Path, str]:
    folder = assignment.expected_outputs
    staged = {folder / f"{example.name}.{name}": text for name, text in example.files.items()}
    return {folder / f"{example.name}.in": "".join(f"{line}\n" for line in example.typed)} | staged


def expected_outputs(assignment: Assignment, examples: list[Example]) -> dict[Path, str]:
    with ThreadPoolExecutor(os.cpu_count()) as threads:
        outputs = list(threads.map(lambda example: _output(assignment, example), examples))
    paths = [assignment.expected_outputs / f"{example.name}.out" for example in examples]
    return dict(zip(paths, outputs, strict=True))


def _output(assignment: Assignment, example: Example) -> str:
    files = assignment.data_files | example.files
    files |= {file: read_text(assignment.solution.with_name(file)) for file in assignment.files}
    with tempfile.TemporaryDirectory() as folder:
        for name, text in files.items():
            Path(folder, name).write_text(text, encoding="utf-8")
        first, second = (_run(assignment, example, folder, hash_seed) for hash_seed in "12")
    if first != second:
        problem = f"two runs on {example.name}.in print different things"
        raise CourseError(f"{assignment.solution}: {problem}. Seed all chance, and sort any set.")
    return first


def _run(assignment: Assignment, example: Example, folder: str, hash_seed: str) -> str:
    try:
        run = subprocess.run(
            [sys.executable, "-S", "-Xutf8", assignment.settings.file],
            input="".join(f"{line}\n" for line in example.typed).encode(),
            cwd=folder,
            env=os.environ | {"PYTHONHASHSEED": hash_seed},
            capture_output=True,
            timeout=_SECONDS,
        )
    except subprocess.TimeoutExpired as error:
        raise CourseError(f"{assignment.solution} does not finish on {example.name}.in.") from error
    if run.returncode:
        errors = decode(run.stderr).strip()
        lines = re.findall(rf'{re.escape(assignment.settings.file)}", line (\d+)', errors)
        where = ":".join([str(assignment.solution), *lines[-1:]])
        reason = errors.rpartition("\n")[2] or f"exit status {run.returncode}"
        raise CourseError(f"{where}: the solution fails on {example.name}.in: {reason}")
    return decode(run.stdout)
