"""Small graphs and results for the tests of the views."""

from hypothesis import strategies as st
from msgspec.structs import replace

from autograder.graph import Graph, Node, Step
from autograder.result import (
    CheckResult,
    Deduction,
    Difference,
    Finding,
    Frame,
    FunctionScore,
    Result,
    Structure,
)


def graph(links, **roots):
    """`links` maps each id to the next one. Node 3 is labelled n3."""
    return Graph(roots, {node: Node(f"n{node}", {"next": to}) for node, to in links.items()})


def chain(length, start=1):
    last = start + length - 1
    return {node: node + 1 if node < last else None for node in range(start, last + 1)}


def linked(fields, links, **roots):
    """`links` maps each id to one target for each of `fields`."""
    nodes = {n: Node(f"n{n}", dict(zip(fields, to, strict=True))) for n, to in links.items()}
    return Graph(roots, nodes)


def full_tree(size):
    links = {n: [c if c <= size else None for c in (2 * n, 2 * n + 1)] for n in range(1, size + 1)}
    return linked(["left", "right"], links, root=1)


@st.composite
def any_graph(draw, fields=None):
    """Up to nine nodes, with links that lead anywhere: also to a node that was not sent."""
    kinds = [["next"], ["next"], ["next", "prev"], ["left", "right"], ["left", "right", "parent"]]
    fields = fields or draw(st.sampled_from(kinds))
    size = draw(st.integers(0, 9))
    target = st.none() | st.integers(1, size + 1)
    links = {node: [draw(target) for _ in fields] for node in range(1, size + 1)}
    return linked(fields, links, **draw(st.dictionaries(st.sampled_from("abc"), target)))


SOURCE = """\
def remove(head, spot):
    previous = search(head, spot - 1)
    node = previous.next
    previous.next = None
    node.next = None
    return head
"""

CUT_OFF = Structure(
    before=graph(chain(3), head=1),
    expected=graph({1: 3, 2: None, 3: None}, head=1),
    actual=graph({1: None, 2: None, 3: None}, head=1),
    lost=[3],
    steps=[
        Step(line=3, function="remove", changes=graph(chain(3), head=1, node=2)),
        Step(line=4, function="remove", changes=graph({1: None}, head=1, node=2)),
        Step(line=5, function="remove", changes=graph({2: None}, head=1, node=2)),
    ],
)


def failure(**fields):
    usual = {
        "id": "test_middle",
        "function": "remove",
        "score": 0,
        "max_score": 2,
        "status": "failed",
        "title": "Removing a middle node keeps the rest.",
        "message": "A node was lost.",
    }
    return CheckResult(**usual | fields)


def cut_off(**fields):
    usual = {"line": 4, "call": "remove(head, 1)", "remark": "this line cut off [n3]"}
    return failure(**usual | {"structure": CUT_OFF} | fields)


def finding(*checks, **fields):
    first = checks[0]
    usual = {"function": first.function, "message": first.message, "line": first.line}
    cost = sum(check.max_score - check.score for check in checks)
    return Finding(**usual | {"cost": cost, "checks": [check.id for check in checks]} | fields)


def result(*checks, **fields):
    """Unless `findings` is given, each failed check is a mistake of its own."""
    functions = [
        FunctionScore(
            name,
            sum(check.score for check in checks if check.function == name),
            sum(check.max_score for check in checks if check.function == name),
        )
        for name in dict.fromkeys(check.function for check in checks)
    ]
    usual = {
        "assignment": "lists",
        "title": "Lists",
        "file": "lists.py",
        "score": sum(check.score for check in checks),
        "max_score": sum(check.max_score for check in checks),
        "isolation": "landlock",
        "sha256": "ab" * 32,
        "course": "c0ffee",
        "checks": list(checks),
        "functions": functions,
        "fix_first": next((check.id for check in checks if check.status != "passed"), ""),
        "source": SOURCE,
        "findings": [finding(c) for c in checks if c.status not in ("passed", "blocked")],
    }
    return Result(**usual | fields)


def everything(text):
    """A result with `text` in every place that a student has a say in."""
    nodes = Graph({text: 1}, {1: Node(text, {text: 1})})
    fields = dict.fromkeys(["message", "title", "setup", "call", "actual", "remark", "hint"], text)
    step = Step(
        line=1, function=text, changes=nodes, values={text: text}, printed=text, raised=text
    )
    check = cut_off(
        **fields,
        stdout=text,
        stderr=text,
        structure=Structure(nodes, nodes, nodes, moment=text, steps=[step]),
        difference=Difference(2, [text], ["a"], [text, text]),
        frames=[Frame(text, 1, text, text)],
    )
    return result(
        check,
        again := replace(check, id="again"),
        findings=[finding(check, again, step=text)],
        file=text,
        source=f"{text}\n" * 4,
        notes=[text],
        partners=[text],
        deductions=[Deduction(1, text, 1)],
    )
