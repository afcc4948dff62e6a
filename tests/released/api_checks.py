"""Checks for the stack that use every released name of `Student`, `Call` and `Mistake`.

test_python.py adds this file to the released course. Each check is worth one point.
"""

import pytest

from autograder import Call, Difference, Example, Mistake, Student, expect_any, given, points

Node = given(check_file=__file__).Node
check = points(amount=1, function="print_reversed")

POPPED = "Popped {word}."
LINES = ["Words on the stack: 2.", "Popped b.", "Popped a."]
ODD = Mistake(name="odd", hint="Look again.", explains_all=False, is_slip=False)
OTHER_WORDS = Mistake("other words", "Use POPPED.", True, True)


def fails():
    return pytest.raises(AssertionError)


def printed(program, words):
    return program.call("print_reversed", words.split()).lines


@check
def test_mistakes(student):
    """A Mistake is a value."""
    assert (ODD.name, ODD.hint, ODD.explains_all, ODD.is_slip) == ("odd", "Look again.", 0, 0)
    assert (OTHER_WORDS.explains_all, OTHER_WORDS.is_slip) == (True, True)
    assert {ODD: 1}[Mistake("odd", "Look again.")] == 1


@check
def test_calling(student):
    """Calls return values, and are kept in order."""
    assert isinstance(student, Student)
    assert student.size(Node("a")) == 1
    call = student.call(function="main", typed=["a b", "spare"], steps="short_game")
    assert isinstance(call, Call)
    assert [each.function for each in student.calls] == ["size", "main"]
    assert student.last is call
    assert (call.value, call.finished, call.unread) == (None, True, 1)
    assert call.output.endswith("Popped a.\n")
    assert call.lines[-3:] == LINES
    assert "a b" in call.setup
    call.setup, call.example = "staged", "sample"
    assert (call.setup, call.example) == ("staged", "sample")


@check
def test_speed_options(student):
    """The speed options change no result."""
    for options in ({"only_leaks": True}, {"only_leaks": False}, {"traced_writes": 0}):
        assert student.call("print_reversed", ["a", "b"], **options).lines == LINES
        assert student.size(Node("a"), **options) == 1
    call = student.call("push", Node("b"), "a", only_leaks=True, traced_writes=100)
    assert [link.target.word for link in call.still_linked()] == ["b"]
    assert student.call("push", Node("b"), "a", memory=True, memory_lines=False).survivors


@check
def test_links_and_survivors(student):
    """Links and survivors have their fields."""
    below = Node("b")
    top = student.push(below, "a")
    for (link,) in (student.last.links, student.last.still_linked()):
        assert (link.node, link.field, link.target) == (top, "next", below)
        assert isinstance(link.line, int)
    call = student.call("push", None, "a", memory=True, memory_lines=True)
    (survivor,) = call.survivors
    node, line = survivor
    assert (node.word, type(line)) == ("a", int)
    assert (survivor.node, survivor.line) == (node, line)


@check
def test_staging(student):
    """Seeds, files, constants and examples can be set and read."""
    student.seed(seed=student.public_seed)
    student.write_files(files={"deck.txt": "2 of Clubs\n"})
    student.set_constants(POPPED="Took {word}.")
    assert printed(student, "a")[-1] == "Took a."
    example = student.example(name="sample")
    assert isinstance(example, Example)
    assert (example.name, type(example.typed), example.files) == ("sample", list, {})
    assert student.uses_number(number=1)
    assert not student.uses_number(52)


@check
def test_fingerprint(student):
    """The fingerprint is text."""
    assert isinstance(student.fingerprint, str)
    assert student.fingerprint


@check
def test_whole_runs(student):
    """Scenarios run on the program and on the solution."""
    assert student.once(printed, "a b") == student.reference(printed, "a b") == LINES
    assert student.last.lines == LINES
    assert student.once(scenario=one_word) == student.reference(scenario=one_word)
    changed = student.reference(printed, "a", POPPED="Took {word}.")
    assert changed[-1] == "Took a."
    rules = {OTHER_WORDS: {"POPPED": "Took {word}."}}
    assert student.known_mistakes(rules, printed, "a")(changed) == OTHER_WORDS
    assert student.known_mistakes(mistakes=rules, scenario=one_word)([]) is None


def one_word(program):
    return printed(program, "a")


@check
def test_recording(student):
    """What only a wrong program needs is asked for while recording."""
    if student.recording or student.uses_number(77):
        assert student.reference(printed, "rare")[-1] == "Popped rare."


@check
def test_judging_nodes(student):
    """The expect_ methods pass what is right, and fail what is wrong."""
    below = Node("b")
    top = Node("a", below)
    student.size(top)
    student.expect_unchanged(top, below)
    student.expect_unchanged()
    student.pop(top)
    student.expect_return(expected=below, mistake=ODD)
    student.last.expect_return(expected=below, mistake=ODD)
    student.last.expect_finished(mistake=ODD, hint="Look again.")
    student.expect_list(head=below, nodes=[below], name="top", mistake=ODD)
    student.expect_shape(actual=below, root=below, links={}, name="top", mistake=ODD)
    student.expect_released(top, mistake=ODD)
    for wrong in (
        lambda: student.expect_return(top),
        lambda: student.expect_list(below, [top, below]),
        lambda: student.expect_shape(below, top, {}),
        lambda: student.expect_unchanged(top),
    ):
        with fails():
            wrong()
        with fails():
            expect_any([wrong, wrong])
        expect_any(attempts=[wrong, lambda: None])


@check
def test_judging_output(student):
    """Output is compared with the help of the templates."""
    call = student.call("print_reversed", ["a", "b"])
    wrong = [LINES[0], "Popped x.", LINES[2]]
    assert call.template_lines == LINES
    call.expect_output(expected=LINES)
    call.expect_exact_output(expected=LINES)
    seen = []
    with fails():
        call.expect_output(wrong, diagnose=seen.append)
    assert seen == [call.compare_output(expected=wrong).difference]
    assert seen == [Difference(2, LINES[:1], wrong[1:], LINES[1:])]
    right = call.compare_output(LINES)
    assert (right.difference, right.slip) == (None, None)
    assert call.narrow_down(expected=wrong).faulty_templates() == {POPPED}
    assert call.narrow_down(wrong).mistake() is None
    assert call.narrow_down(wrong).faulty_templates(most=0) == set()
    empty = student.call("print_reversed", [])
    assert empty.narrow_down([*empty.lines, "Popped a."]).mistake().explains_all


@check
def test_the_reply(student):
    """The reply has what the released checks read."""
    reply = student.call("print_reversed", ["a", "b"]).reply
    assert (reply.problem, reply.stopped) == (None, False)
    assert reply.steps > 0
    assert isinstance(reply.printed.get("Popped a."), int)
    crash = student.call("size", 5)
    assert not crash.finished
    assert crash.reply.problem.name == "AttributeError"
    assert "next" in crash.reply.problem.text
    with fails():
        crash.expect_finished()


@check
def test_words_for_messages(student):
    """A call can put itself and its values into words."""
    call = student.call("push", Node("b"), "a")
    assert call.text == "push(top, 'a')"
    assert (call.painter.words(call.value), call.painter.words(None)) == ("[a]", "None")
    assert set(call.at_return()) >= {"line", "remark"}
    structure = call.structure(roots={"top": call.value}, expected=None)
    with fails():
        call.fail(message="It is odd.", mistake=ODD, structure=structure, **call.at_return())


@check
def test_the_parts_of_a_call(student):
    """These attributes are there. What they hold is the engine's own business."""
    call = student.call("size", Node("a"))
    for name in ("program", "heap", "arguments", "before", "after", "earlier"):
        assert getattr(call, name) is not None


@check
def test_evidence(student):
    """All that `fail` is told reaches the result."""
    call = student.call("size", None)
    if student.uses_number(99):
        call.setup, call.example = "staged", "sample"
        call.fail("It is odd.", ODD, line=3, remark="here", expected="1", actual="2")
