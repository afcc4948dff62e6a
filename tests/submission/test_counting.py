"""Code with steps put in does what the bare code does, and no loop escapes the count."""

import ast
import builtins
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder.sandbox.worker.steps import REFILL, STEPS, Meter
from autograder.submission.program.compiling import compile_counted

LOOPS = ("while flip():", "for _ in range(3):")


class Stopped(BaseException):
    pass


def stop(_, line):
    raise Stopped(line)


def counted(source, budget=100_000, **names):
    """The steps that the source takes."""
    code = compile_counted(ast.parse(source).body, "student.py")
    meter = Meter(budget, stop)
    try:
        exec(code, names)
    finally:
        del vars(builtins)[STEPS], vars(builtins)[REFILL]
    return meter.used


def block(head, lines):
    return f"{head}\n" + textwrap.indent("\n".join(lines), "    ")


@st.composite
def statements(draw, depth=0, in_loop=False):
    kinds = ["note", "return", *["break", "continue"] * in_loop]
    kind = draw(st.sampled_from(kinds + [*LOOPS, LOOPS[0], "try:"] * (depth < 3)))

    def body(in_loop):
        return draw(st.lists(statements(depth + 1, in_loop), min_size=1, max_size=3))

    if kind == "note":
        return f"log.append({draw(st.integers(2, 99))})"
    if kind == "try:":
        return block(kind, body(in_loop)) + "\n" + block("finally:", body(in_loop))
    if kind in LOOPS:
        ending = "\n" + block("else:", body(in_loop)) if draw(st.booleans()) else ""
        return block(kind, body(True)) + ending
    return f"if not flip(): {kind}"


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.lists(statements(), min_size=1, max_size=3), st.integers(0, 2**60), st.integers(0, 30))
def test_counted_code_takes_the_same_path(lines, flips, budget):
    """A small budget runs out on the way, which also may not change the path."""
    source = block("def function():", lines) + "\nfunction()"

    def path(run):
        log = []

        def flip():
            log.append(len(log) < 60 and flips >> len(log) & 3 != 0)
            return log[-1]

        run({"log": log, "flip": flip})
        return log

    assert path(lambda names: counted(source, budget, **names)) == path(lambda n: exec(source, n))


@pytest.mark.parametrize(
    "loop",
    [
        "while n: n -= 1",
        "while n: n -= 1\nelse: pass",
        "for _ in range(n): pass",
        "[0 for _ in range(n)]",
        "list(map(lambda x: x, range(n)))",
        "def f(n): return n and f(n - 1)\nf(n)",
    ],
)
def test_each_turn_is_one_step(loop):
    assert counted(loop, n=150) - counted(loop, n=50) == 100


@pytest.mark.parametrize(
    "endless",
    [
        "while True: pass",
        "while True: continue",
        "while [0 for _ in range(9)]: pass",
        "for _ in iter(int, 1): pass",
        "{0 for _ in iter(int, 1)}",
        "any(iter(lambda: 0, 1))",
    ],
)
def test_an_endless_loop_is_stopped_at_its_line(endless):
    with pytest.raises(Stopped) as stopped:
        counted(f"for _ in range(2):\n    pass\n    {endless}", budget=100)
    assert stopped.value.args == (3,)


def test_loops_may_be_nested_almost_as_deeply_as_python_allows():
    source = "log.append(1)"
    for _ in range(19):
        source = block("while not log:", [source])
    log = []
    counted(source, log=log)
    assert log == [1]


def test_a_docstring_stays_one():
    names = {"log": []}
    counted("def f():\n    'Says so.'\n    f()\nlog.append(f.__doc__)", **names)
    assert names["log"] == ["Says so."]
