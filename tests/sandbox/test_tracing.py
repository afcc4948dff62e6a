"""The log of a call, and the steps that a report shows of it, against what really happened."""

import random
from contextlib import closing, suppress
from types import SimpleNamespace

import pytest

from autograder.checks.session import Session
from autograder.checks.structure.pictures import with_steps
from autograder.checks.student import Student
from autograder.report.diagram.forest import Forest
from autograder.report.diagram.scene import scenes
from autograder.report.diagram.words import diagram_lines
from autograder.report.html.replay import replay, states
from autograder.sandbox.sandbox import open_sandbox
from autograder.sandbox.worker.tracing import Trace
from autograder.submission.program.program import Program
from autograder.submission.program.specification import Specification
from autograder.submission.submission import Submission
from tests.corpus.overlay import COURSE, Case


@pytest.fixture(scope="module")
def load():
    """Makes a student and the given classes, of an assignment's solution with some changes."""
    specs = {name: Specification(COURSE.assignment(name)) for name in ("war", "go_fish")}

    def student_of(name, detail="steps", focus=None, **case):
        spec = specs[name]
        program = Program(Submission.of_source(spec.assignment, Case(**case).source(name)), spec)
        return Student(Session(sandbox, program, detail=detail, focus=focus)), spec.classes

    with closing(open_sandbox(COURSE.assignment("war"))) as sandbox:
        yield student_of


def cards(card, count):
    head = None
    for rank in range(count, 0, -1):
        head = card(rank, f"c{rank}", head)
    return head


def recorded(call):
    return with_steps(call, call.structure())


def code_of(call, step):
    return call.program.submission.source.split("\n")[step.line - 1].strip()


def words(scene):
    return "; ".join(" ".join(line) for line in diagram_lines(Forest(scene)))


def random_body(rng):
    """Lines that move variables and links about. Some crash, and some make rings."""
    places = ["head", "a", "b", "head.nextptr", "a.nextptr", "b.nextptr", "a.nextptr.nextptr"]
    lines = ["a = head", "b = head.nextptr"]
    for number in range(rng.randrange(2, 7)):
        value = rng.choice([*places, *places, "None", f"Card(0, 'new{number}', a)"])
        line = f"{rng.choice(places)} = {value}"
        lines += rng.choice([[line], [line], ["if a is not b:", f"    {line}"]])
    return [*lines, "for _ in range(2):", "    b = b and b.nextptr"]


def truth(body, card):
    """The state after each assignment, from running the lines here with a probe after each."""
    found, met = [], {}

    def probe(code, variables):
        roots = {k: v.type for k, v in variables.items() if isinstance(v, card)}
        for node in variables.values():
            for _ in range(20):
                if isinstance(node, card):
                    met[node.type], node = node, node.nextptr
        links = {name: node.nextptr and node.nextptr.type for name, node in met.items()}
        found.append((code, roots, links))

    lines = [
        f"{line}; probe({line.strip()!r}, locals())" if " = " in line else line for line in body
    ]
    namespace = {"Card": card, "probe": probe}
    exec(function_of(lines), namespace)
    with suppress(AttributeError):
        namespace["move_card_back"](cards(card, 4))
    return found


def function_of(body):
    lines = "".join(f"    {line}\n" for line in [*body, "return head"])
    return f"def move_card_back(head):\n{lines}"


def labelled(graph):
    names = {key: node.label for key, node in graph.nodes.items()} | {None: None}
    roots = {name: names[key] for name, key in graph.roots.items() if " " not in name}
    return roots, {node.label: names[node.links["nextptr"]] for node in graph.nodes.values()}


@pytest.mark.parametrize("seed", range(40))
def test_each_step_is_the_real_state_and_the_last_is_what_was_left(load, seed):
    body = random_body(random.Random(seed))
    student, classes = load("war", code=function_of(body))
    call = student.call("move_card_back", cards(classes["Card"], 4))
    structure = recorded(call)
    graphs = states(structure.steps)
    shown = [
        (code_of(call, step), *labelled(graph))
        for step, graph in zip(structure.steps, graphs, strict=True)
        if " = " in code_of(call, step) and not step.raised
    ]
    assert shown == truth(body, classes["Card"])
    assert graphs[-1].nodes == structure.actual.nodes
    assert structure.steps[-1].raised == ("" if call.finished else "AttributeError")


def test_a_variable_moves_along_the_list_that_the_caller_still_has(load):
    student, classes = load("war")
    call = student.call("deck_size", cards(classes["Card"], 2))
    slides = replay(recorded(call))
    turn = ["while head is not None:", "count += 1", "head = head.nextptr"]
    assert [code_of(call, s.step) for s in slides[1:]] == [
        *("count = 0", *turn, *turn, turn[0], "return count")
    ]
    assert slides[4].changes == ["head is now [c2]"]
    assert words(slides[4].scene) == "head → [c2] (in old head); old head → [c1] → [c2] → None"
    assert slides[-1].values == {"count": "2", "return value": "2"}


def add_card(load, edit):
    student, classes = load("go_fish", edits=[edit])
    player, card = classes["Player"]("Ada"), classes["Card"]
    player.hand = classes["Node"](card(2, "Clubs"), classes["Node"](card(9, "Clubs")))
    call = student.call("add_card", player, card(2, "Hearts"))
    return with_steps(call, call.structure({"player.hand": player.hand}))


def test_fields_move_and_nodes_are_not_drawn_before_they_exist(load):
    structure = add_card(load, ("player.hand, held = remove_rank", "_, held = remove_rank"))
    first, *_, last = (words(slide.scene) for slide in replay(structure))
    assert first == "player.hand → [2♣] → [9♣] → None; player.pairs → None"
    left = "player.hand → [2♣] → None; player.pairs → [2♣](new) → [2♥](new) → None"
    assert last.startswith(left)
    assert words(scenes(structure)["actual"]) == left


def test_a_link_to_what_is_no_node_is_not_drawn_as_none(load):
    student, classes = load("war", code="def clean_up(head):\n    head.nextptr = 0\n")
    call = student.call("clean_up", cards(classes["Card"], 1))
    assert words(scenes(call.structure())["actual"]) == "head → [c1] → 0"


def test_a_game_is_recorded_only_between_two_lines_of_its_output(load):
    student, _ = load("war", focus=(4, 7))
    student.seed(1)
    student.write_files({"deck.txt": "".join(f"{n} of Clubs\n" for n in range(2, 11))})
    call = student.call("play_round")
    structure = recorded(call)
    assert [step.printed for step in structure.steps if step.printed] == call.lines[3:7]
    assert {"piles[1]", "piles[2]"} <= structure.steps[-1].changes.roots.keys()
    assert {"lay", "play_trick"} <= {step.function for step in structure.steps}
    assert "deck_size" not in {step.function for step in structure.steps}


@pytest.mark.parametrize("loop", ["for _ in range(50):", "while True:"])
def test_a_long_call_gives_few_steps_and_says_so(load, loop):
    student, _ = load("war", code=f"def clean_up(head):\n  n = 0\n  {loop}\n    n += 1\n")
    structure = recorded(student.call("clean_up", None))
    assert len(structure.steps) == 60
    assert any(step.skipped for step in structure.steps)
    assert structure.steps_cut == (loop == "while True:")


def test_a_huge_list_has_no_steps(load):
    student, classes = load("war")
    call = student.call("deck_size", cards(classes["Card"], 1000))
    assert (call.value, recorded(call).steps) == (1000, [])


@pytest.mark.parametrize("write", ["head.nextptr = to", "object.__setattr__(head, 'nextptr', to)"])
def test_the_log_has_each_write_with_its_line(load, write):
    code = f"def clean_up(head):\n    for to in (None, head, None):\n        {write}\n"
    student, classes = load("war", detail="", code=code)
    head = cards(classes["Card"], 2)
    call = student.call("clean_up", head)
    assert [(link.target, code_of(call, link)) for link in call.links] == [
        (to, write) for to in (None, head, None)
    ]


def test_a_long_log_has_each_distinct_link_once_and_the_latest_last(load):
    code = "def clean_up(head):\n  for to in [None, head] * 1500 + [None]:\n    head.nextptr = to"
    student, classes = load("war", detail="", code=code)
    head = cards(classes["Card"], 1)
    assert [link.target for link in student.call("clean_up", head).links] == [head, None]


def test_links_kept_in_a_dict_are_logged_too_and_the_class_is_left_as_it_was():
    class Plain:
        next = None

    node, was = Plain(), dict(vars(Plain))
    code = compile("seen = node.next; object.__setattr__(node, 'next', node)", "a.py", "exec")
    program = SimpleNamespace(
        links={Plain: ["next"]}, mentions_setattr=True, file="a.py", line_of=lambda frame: 1
    )
    variables = {"node": node}
    with closing(Trace(program, {"logged_writes": 9, "detail": ""}, None, None)) as trace:
        exec(code, variables)
    assert (variables["seen"], node.next, trace.nodes(ran_away=False)) == (None, node, [node])
    assert vars(Plain) == was
