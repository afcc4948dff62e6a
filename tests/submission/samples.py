"""A course of two assignments that share a function, and programs for it."""

import json
from pathlib import Path

import msgspec

from autograder.course.layout import Course
from autograder.course.settings import CourseSettings

WAR_FUNCTIONS = ["deck_size", "search", "remove_deck", "clean_up", "play_round"]
FISH_FUNCTIONS = ["list_size", "find_rank", "clean_up", "play_game"]


def _settings(title, file, functions):
    return {"title": title, "file": file, "functions": dict.fromkeys(functions, 1)}


_ASSIGNMENTS = {
    "war": _settings("War", "war.py", WAR_FUNCTIONS),
    "go_fish": _settings("Go Fish", "go_fish.py", FISH_FUNCTIONS),
}
COURSE = Course(Path(), msgspec.convert({"format": 1, "assignments": _ASSIGNMENTS}, CourseSettings))
WAR, GO_FISH = BOTH = list(COURSE.assignments.values())


def program(body="return 1", functions=WAR_FUNCTIONS):
    return "".join(
        f'def {name}(head: int) -> int:\n    """Do it."""\n    {body}\n\n\n' for name in functions
    )


WORK = program()
OTHER_WORK = program("return 2")
SKELETON = program("# Your code here.\n    raise NotImplementedError")
FISH_WORK = program(functions=FISH_FUNCTIONS)
PDF = b"%PDF-1.7\n1 0 obj"


def notebook(*cells):
    """A cell is its code, or else a dict with what differs from a code cell."""
    blank = {"cell_type": "code", "metadata": {}, "outputs": []}
    fields = [c if isinstance(c, dict) else {"source": c.splitlines(True)} for c in cells]
    return json.dumps({"cells": [blank | cell for cell in fields], "nbformat": 4}, indent=1)
