"""What the tests of the exports, and of `run` and `memcheck`, have in common."""

import json

import pytest
from click.testing import CliRunner

from autograder.cli.main import main
from autograder.course.loading import load_course
from autograder.grading.grader import grade_submission
from autograder.report.json_view import render_json
from autograder.submission.files.search import find_submissions
from tests.corpus.overlay import COURSE, Case

WAR = COURSE.assignment("war")


def war(*edits, append=""):
    return Case(edits=list(edits), append=append).source("war")


_THREE_WRONG = """
def search(head, spot):
    while True:
        pass

def copy_card(card):
    print("é")
    return card.next

def compare_card(a, b):
    return compare_card(b, a)
"""
_NO_GAME = "def play_round():\n    raise NotImplementedError\n"
SAMPLE = {
    "right": war(),
    "lost card": war(("    card.nextptr = None\n", ""), append=_NO_GAME),
    "wrong game": war(("table[first] + table[other(first)]", "table[other(first)] + table[first]")),
    "runaways": war(append=_THREE_WRONG + _NO_GAME),
}


def kit_result(kit, source):
    """As JSON, from this process, which has the real packages."""
    (assignment,) = load_course(kit).assignments.values()
    (kit / assignment.settings.file).write_text(source, encoding="utf-8")
    result = graded(assignment, kit / assignment.settings.file)
    return json.loads(render_json([result]))["results"][0]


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
