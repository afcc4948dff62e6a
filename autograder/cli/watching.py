"""`autograder grade --watch`"""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

import click

from autograder.cli.options import file_in
from autograder.course.layout import Assignment
from autograder.errors import MachineFault, Ungradable
from autograder.grading.second_core import grading_on_two_cores
from autograder.report import outline
from autograder.report.text import printable
from autograder.result import Result
from autograder.submission.files.search import find_submissions

_POLL_SECONDS = 0.03


def watch_file(
    path: Path, assignment: Assignment, only: Iterable[str], show: Callable[[list[Result]], None]
) -> None:
    """Grade now and after each save, until Ctrl-C. The checks are loaded once."""
    (first,) = find_submissions(path, [assignment])
    file = file_in(path, first.file)
    with suppress(KeyboardInterrupt), grading_on_two_cores(assignment, only) as grade:
        while True:
            seen = _last_saves(file)
            try:
                (submission,) = find_submissions(path, [assignment])
                result = grade(submission)
            except (Ungradable, MachineFault) as problem:  # perhaps the file is half saved
                news = printable(str(problem))
            else:
                click.clear()
                show([result])
                news = f"{outline.score(result)} at {time.strftime('%H:%M:%S')}."
            click.echo(f"\n{news} Save to check again. Ctrl-C stops.", err=True)
            while _last_saves(file) == seen:
                time.sleep(_POLL_SECONDS)


def _last_saves(file: Path) -> dict[Path, tuple[int, int]]:
    saves = {}
    for each in (file, *file.parent.glob("*.py")):
        with suppress(OSError):  # some editors take the file away while they save it
            facts = each.stat()
            saves[each] = facts.st_mtime_ns, facts.st_size
    return saves
