"""What the tests of the exports, and of `run` and `memcheck`, have in common."""

import pytest
from click.testing import CliRunner

from autograder.cli.main import main
from autograder.grading.grader import grade_submission
from autograder.submission.files.search import find_submissions
from tests.corpus.overlay import COURSE, Case

WAR = COURSE.assignment("war")


def war(*edits, append=""):
    return Case(edits=list(edits), append=append).source("war")


def autograder(*words, **options):
    return CliRunner().invoke(
        main, [str(word) for word in words], catch_exceptions=False, **options
    )


def said(outcome):
    """The output, whatever the window's width."""
    return " ".join(outcome.output.split())


def line_of(source, text):
    return source[: source.index(text)].count("\n") + 1


def graded(assignment, path):
    return grade_submission(assignment, *find_submissions(path, [assignment]))


def skip_if_offline(process):
    if process.returncode and "NewConnectionError" in process.stdout + process.stderr:
        pytest.skip("pip cannot reach a package index")
