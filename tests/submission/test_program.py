"""A submission as a Program: its statements, and who calls whom."""

import pytest

from autograder.submission.program.program import Program
from autograder.submission.program.specification import Specification
from autograder.submission.submission import Submission
from tests.submission.samples import WAR


def read(source):
    return Program(Submission.of_source(WAR, source), Specification(WAR))


def test_a_rewritten_statement_keeps_its_lines_and_leaves_the_original_alone():
    program = read("x = 1\n\ndef search(head, spot):\n    return 1\n\ny = 2\n")
    old = program.definition("search")
    edited = program.with_statement(old, old.text.replace("1", "deck_size(head)"))
    assert edited.definition("search").lines == old.lines == range(3, 5)
    assert (edited.callees("search"), program.callees("search")) == ({"deck_size"}, set())
    assert edited.statements[0] is program.statements[0]
    for text in ("def search(:", "def search(head, spot):\n    break"):
        with pytest.raises(SyntaxError):
            program.with_statement(old, text)


def test_a_broken_statement_has_all_its_text_and_can_be_rewritten():
    program = read("def search(head, spot)\n    x = 1\n    return x\n\n\ny = 2\n")
    old = program.definition("search")
    assert (old.lines, old.text) == (range(1, 4), "def search(head, spot)\n    x = 1\n    return x")
    edited = program.with_statement(old, old.text.replace(")", "):"))
    assert not any(statement.broken for statement in edited.outline.statements)
    assert edited.definition("search").parameters == ("head", "spot")
