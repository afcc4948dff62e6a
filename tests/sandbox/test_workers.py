"""What one worker is allowed to carry from one request to the next."""

from contextlib import closing

import pytest

from autograder.checks.session import Session
from autograder.checks.student import Student
from autograder.sandbox.sandbox import open_sandbox
from autograder.submission.program.program import Program
from autograder.submission.program.specification import Specification
from tests.grading.helpers import WAR, submission_of

CODE = """
import builtins
KEPT = []
def deck_size(head):
    builtins.calls = getattr(builtins, "calls", 0) + 1
    return builtins.calls
def search(head, spot):
    with open("deck.txt", "r+") as file:
        text = file.read()
        file.write("scribble" * spot)
    return text
def clean_up(head):
    Card(2, "freed")
    KEPT.append(Card(3, "kept"))
"""


@pytest.fixture(scope="module")
def program():
    return Program(submission_of(code=CODE), Specification(WAR))


@pytest.fixture
def new_student(program):
    with closing(open_sandbox(WAR)) as sandbox:
        yield lambda **options: Student(Session(sandbox, program, **options))


def test_a_worker_that_has_seen_a_hidden_check_never_runs_a_public_one(new_student):
    order = (False, False, True, True, False)
    assert [new_student(hidden=hidden).deck_size(None) for hidden in order] == [1, 2, 3, 4, 1]


def test_each_check_finds_its_own_files_whatever_was_there(new_student):
    for text, scribbles in [("long text", 0), ("long", 0), ("long", 1), ("long", 0), ("", 0)]:
        student = new_student()
        student.write_files({"deck.txt": text})
        assert student.search(None, scribbles) == text


def test_a_node_in_memory_has_the_line_that_made_it(new_student, program):
    new_student().call("clean_up", None)
    call = new_student().call("clean_up", None, memory=True)
    line = program.submission.source.split("\n").index('    KEPT.append(Card(3, "kept"))') + 1
    assert [(s.node.type, s.line) for s in call.survivors] == [("kept", line)]


@pytest.mark.parametrize(
    ("body", "kind", "is_gone"),
    [
        ("while True: pass", "steps", False),
        ("while True: print('again')", "output", False),
        ("input()", "input", False),
        (
            "while True:\n        try:\n            while True: pass\n        except: pass",
            "steps",
            True,
        ),
    ],
)
def test_a_glance_spares_the_worker_unless_the_program_goes_on(body, kind, is_gone):
    code = f"def deck_size(head):\n    {body}\ndef clean_up(head):\n    print('x' * 500)"
    program = Program(submission_of(code=code), Specification(WAR))
    with closing(open_sandbox(WAR)) as sandbox:
        session = Session(sandbox, program)
        assert Student(session).call("deck_size", None).reply.stopped
        reply = session.ask(
            object(), session.log[0].request | {"is_a_glance": True, "output_bytes": 100}
        )
        assert (reply.problem.kind, reply.stopped) == (kind, is_gone)
        assert Student(session).call("clean_up", None).lines == ["x" * 500]
