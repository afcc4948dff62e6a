"""The table of usual slips, and the edits that are made from it."""

import ast
import re

import pytest

from autograder.grading.lines import patterns, usual_slips
from autograder.grading.lines.kinds import Kinds
from autograder.grading.lines.patterns import pattern_edits
from autograder.grading.lines.source import sources_of
from autograder.grading.lines.vocabulary import Vocabulary
from autograder.sandbox.messages import Reply
from autograder.submission.program.program import read_program
from autograder.submission.program.specification import Specification
from tests.grading.helpers import WAR, submission_of

TABLES = [usual_slips.USUAL_SLIPS, *usual_slips.AFTER_AN_ERROR.values()]
ROWS = [row for table in TABLES for rows in table.values() for row in rows]
TYPES = {"node": "Card", "other": "Card", "pot1": "list", "pot2": "list", "n": "int", "word": "str"}
KINDS = {f"f:{name}": [kind] for name, kind in TYPES.items()} | {"Card.nextptr": ["Card"]}
EXAMPLES = {"NODE": "node", "NODE2": "other", "LIST": "pot1", "LIST2": "pot2", "N": "n"}
EXAMPLES |= {"TEXT": "word", "NEW": "[]", "FIELD": "nextptr", "PLACE": "other", "OLD": "other"}


def edited(line, crash=""):
    """What the table makes of the one line of a function."""
    code = f"def f({', '.join(TYPES)}):\n    {line}"
    program = read_program(submission_of(code=code), Specification(WAR))
    kinds = Kinds([Reply(kinds=KINDS)], {})
    (source,) = sources_of(program.definition("f"), kinds)
    edits = pattern_edits(source, Vocabulary(program, crash))
    return {ast.unparse(ast.parse(text).body[0].body) for e in edits for _, text in e.rewritten()}


def test_every_row_is_python_in_the_words_that_the_table_explains():
    explained = set(re.findall(r"\b[A-Z]+\b", usual_slips.__doc__))
    for pattern in (each for written, meant, _ in ROWS for each in (written, meant)):
        ast.parse(pattern)
        assert set(re.findall(r"\b([A-Z]+)\d?\b", pattern)) <= explained, pattern


def test_every_row_makes_an_edit_of_an_example(monkeypatch):
    def example(word):
        return EXAMPLES.get(word[0], EXAMPLES.get(word[1], "n"))

    for row in ROWS:
        line = re.sub(r"\b([A-Z]+)\d?\b", example, row[0]).removesuffix(";")
        monkeypatch.setattr(patterns, "USUAL_SLIPS", {"": [row]})
        assert edited(line), row


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("node.nextptr == None", "node.nextptr = None"),
        ("node.nextptr", "node = node.nextptr"),
        ("node.nextptr = other", "other.nextptr = node"),
        ("return 2 * (n - (n + 1))", "return 2 * (n + 1 - n)"),
        ("return pot1 is None", "return not pot1"),
        ("return pot1.pop() + pot1.pop()", "return pot1[-1] + pot1[-1]"),
        ("pot1 = []", "pot1 = [other]"),
    ],
)
def test_a_slip_is_undone(written, meant):
    assert meant in edited(written)


def test_a_word_stands_only_for_values_of_its_kind():
    assert "return not node" not in edited("return node is None")


def test_a_row_for_an_error_waits_for_that_error():
    meant = "n = (n + 1) % len(pot1)"
    assert meant in edited("n += 1", "IndexError: list index out of range")
    assert meant not in edited("n += 1")
