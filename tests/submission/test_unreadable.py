"""Lines that Python cannot read cost only the function that they are in, and are named."""

import sys

import pytest

from autograder.submission.program.parsing import parse
from autograder.submission.program.program import Program
from autograder.submission.program.review import reasons_for_review, refusal_of_the_whole
from autograder.submission.program.specification import Specification
from autograder.submission.submission import Submission
from tests.submission.samples import WAR

FIRST, SECOND = (
    "def first(x):\n    x += 1\n    return x\n",
    "def second(\n    x,\n):\n    return x\n",
)


def program(source, **more):
    submission = Submission(assignment="war", file="war.py", source=source, sha256="", **more)
    return Program(submission, Specification(WAR))


@pytest.mark.parametrize(
    "stray",
    [
        "<<<<<<< HEAD",
        "=======",
        "-----",
        "```",
        "}",
        ")",
        "// next",
        "2. Search",
        "part two",
        "…",
        "'",
    ],
)
def test_a_stray_line_costs_a_function_only_if_it_is_inside(stray):
    statements, (broken,) = parse(f"{FIRST}\n{stray}\n# about\n{SECOND}")
    assert [node.name for node in statements] == ["first", "second"]
    assert (broken.name, broken.line) == (None, 5)
    statements, (broken,) = parse(FIRST.replace("1\n", f"1\n{stray}\n") + SECOND)
    assert [node.name for node in statements] == ["second"]
    assert (broken.name, broken.line) == ("first", 3)


def test_lines_at_the_margin_inside_brackets_and_strings_are_not_stray():
    valid = 'A = [\n1,\n"2",\n]\nB = """\n-----\n  art\n"""\nC = (1 +\n  2)\n'
    statements, broken = parse(f"def bad(:\n    pass\n{valid}{SECOND}")
    assert (len(statements), [block.name for block in broken]) == (4, ["bad"])


def test_a_conflict_over_whole_functions_keeps_them_and_is_queued_once():
    found = program(f"{FIRST}<<<<<<< HEAD\n{SECOND}=======\n{SECOND}>>>>>>> a1b2c3\n")
    assert not any(found.definitions[name].broken for name in ("first", "second"))
    (reason,) = reasons_for_review(found)
    assert "war.py:4" in reason and "conflict marker" in reason


def test_a_saved_shell_window_is_queued():
    window = (
        "Python 3.12.1 (tags/v3.12.1, Dec  7 2023) [MSC v.1937 64 bit (AMD64)] on win32\n"
        'Type "help", "copyright", "credits" or "license()" for more information.\n'
        "\n======= RESTART: C:\\war.py =======\nThe deck has 52 cards.\n>>> \n"
    )
    (reason,) = reasons_for_review(program(window))
    assert "IDLE" in reason


@pytest.mark.parametrize(
    ("line", "minor"),
    [
        ('print(f"{x["a"]} won")', 12),
        ('print(f"Cards: {", ".join(x)}")', 12),
        ("print(f\"{'\\n'.join(x)}\")", 12),
        ('print(f"{\nx}")', 12),
        ("type Pile = list", 12),
        ("def same[T](x: T): pass", 12),
        ("try: pass\n    except A, B: pass", 14),
        ('print(t"{x}")', 14),
    ],
)
def test_newer_syntax_is_queued_with_its_version(line, minor):
    source = f"def first(x):\n    {line}\n"
    for found in program(source), program("", siblings={"helpers": source}):
        reasons = reasons_for_review(found)
        assert [f"needs Python 3.{minor}" in r for r in reasons] == [True] * (
            sys.version_info[1] < minor
        )


@pytest.mark.parametrize(
    "line", ['print(f"{x")', 'print(f"{x}" f"{x}"', "print(f\"{x['a']}\"", "x ="]
)
def test_an_ordinary_slip_is_not_queued(line):
    assert reasons_for_review(program(f"def first(x):\n    {line}\n")) == []


@pytest.mark.parametrize(
    ("line", "words"), [("print(“a”)", "“ is a curly quote"), ("x = x – 1", "– (en dash)")]
)
def test_a_character_from_a_word_processor_is_named(line, words):
    assert words in parse(f"def first(x):\n    {line}\n")[1][0].message


def test_an_import_above_a_future_import_is_reported():
    future = "from __future__ import annotations\n"
    assert refusal_of_the_whole(program(f'"""War."""\n{future}import os\n')) == []
    (note,) = refusal_of_the_whole(program(f"import os\n{future}"))
    assert note.startswith("Python cannot run war.py, because of line 2: from __future__ imports")
