"""A report lists mistakes, not failed checks."""

import json

import pytest

from autograder.report.json_view import render_json
from autograder.report.parts import part_of
from autograder.report.terminal.report import render_text
from autograder.result import Difference, Structure
from tests.report.graphs import chain, cut_off, failure, finding, graph, result

COMMAND = "autograder grade lists.py"


def text_of(check, command="", **fields):
    return render_text(result(check, findings=[finding(check, **fields)]), command)


def test_a_mistake_has_its_sentence_step_and_cost_and_its_other_checks_under_it():
    checks = [cut_off(), cut_off(id="b", function="play", title="Games end.", score=2)]
    checks += [failure(id=f"h{n}", hidden=True, title="Long lists.") for n in range(2)]
    graded = result(*checks, findings=[finding(*checks, step="step 4")])
    assert render_text(graded) == (
        "Lists: 2/8 (lists.py)\n"
        "Fix first: remove (lists.py:4). A node was lost.\n"
        "\n"
        "  ✗ remove  0/6  1 mistake\n"
        "  ✗ play    2/2  fails for a mistake in another function\n"
        "\n"
        "✗ remove  -6  A node was lost. (handout, step 4)\n"
        "    check         Removing a middle node keeps the rest.\n"
        "    before        head → [n1] → [n2] → [n3] → None\n"
        "    called        remove(head, 1)\n"
        "    expected      head → [n1] → [n3] → None\n"
        "    you left      head → [n1] → None\n"
        "                  lost: [n3]\n"
        "    lists.py:4    previous.next = None    this line cut off [n3]\n"
        "    also fails    play: Games end.\n"
        "                  Long lists. (hidden) (2 checks)\n"
    )
    assert render_text(graded, show_all=True).count("you left") == 2


def test_later_mistakes_keep_their_sentence_line_and_cost():
    graded = result(*(cut_off(id=f"t{n}", message=f"Mistake {n}.") for n in range(5)))
    report = render_text(graded, COMMAND)
    assert report.count("you left") == 3
    last = report[report.index("✗ remove  -2  Mistake 4.") :]
    assert "lists.py:4    previous.next = None" in last
    assert "--all" in report
    assert render_text(graded, COMMAND, show_all=True).count("you left") == 5


def test_a_line_where_a_fault_was_only_noticed_is_not_blamed():
    report = text_of(failure(seen_at=6), seen_at=6)
    assert "Fix first: remove. A node" in report
    assert "return head the problem shows here; the wrong line is not known" in " ".join(
        report.split()
    )


def test_a_remark_stays_with_its_own_line_when_another_is_at_fault():
    report = text_of(failure(seen_at=6, remark="it ended here"), line=3, seen_at=6)
    assert report.endswith(
        "    lists.py:3    node = previous.next    the mistake is on this line\n"
        "    lists.py:6    return head    it ended here\n"
    )


def test_a_result_without_findings_lists_each_cause_once_and_blames_no_line():
    checks = [cut_off(id=f"t{n}", mistake=name) for n, name in enumerate(["a", "a", "b"])]
    graded = result(*checks, findings=[])
    report = render_text(graded)
    assert "Fix first: remove. A node" in report
    assert [line[:12] for line in report.split("\n") if line[:1] == "✗"] == [
        "✗ remove  -4",
        "✗ remove  -2",
    ]
    [found] = json.loads(render_json([graded]))["results"]
    assert [each["checks"] for each in found["findings"]] == [["t0", "t1"], ["t2"]]


def test_a_public_part_says_nothing_of_hidden_checks():
    checks = cut_off(), failure(id="h", hidden=True, title="Secret rule.")
    report = render_text(part_of(result(*checks, findings=[finding(*checks)]), "remove", False))
    assert "✗ remove  -2 " in report
    assert "Secret" not in report


def test_a_game_shows_its_moment_and_the_lines_that_were_picked_out():
    piles = Structure(graph(chain(2) | {3: None}, **{"seat 1": 1, "seat 2": 3}), moment="trick 1")
    check = failure(structure=piles, difference=Difference(0, [], ["1 wins."], ["2 wins."]))
    assert text_of(check).endswith(
        "    trick 1       seat 1 → [n1] → [n2] → None\n"
        "                  seat 2 → [n3] → None\n"
        "    expected      1 wins.\n"
        "    you printed   2 wins.\n"
        "                  ^\n"
    )


def test_prints_are_shown_but_not_twice():
    assert "you printed   here 1\n    on stderr     oh\n" in text_of(
        failure(stdout="here 1\n", stderr="oh\n")
    )
    difference = Difference(2, ["first"], ["right"], ["wrong"])
    report = text_of(failure(difference=difference, stdout="debug\nfirst\nwrong\n"))
    assert report.endswith("all output    debug\n                  (the lines shown above)\n")
    assert "all output" not in text_of(failure(difference=difference, stdout="first\n\nwrong\n"))


def test_a_long_source_line_wraps_whole():
    code = "print(" + ", ".join(f"name{n}=value" for n in range(20)) + ")"
    assert code in " ".join(render_text(result(failure(line=1), source=code)).split())


@pytest.mark.parametrize("example", ["", "tie"])
def test_the_command_for_a_leak_is_memcheck(example):
    report = text_of(failure(leak=True, example=example), COMMAND)
    assert report.endswith(f"autograder memcheck lists.py {example}".strip() + "\n")
