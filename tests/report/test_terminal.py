import io
import shlex
import subprocess
import sys

import click
import pytest

from autograder.graph import Graph, Node
from autograder.report.terminal.report import print_report, render_check, render_text
from autograder.result import Cell, Deduction, Difference, Frame, FunctionScore, Structure
from tests.report.graphs import (
    chain,
    cut_off,
    everything,
    failure,
    full_tree,
    graph,
    linked,
    result,
)

COMMAND = "autograder grade lists.py"


def shown(check, command="", **options):
    return render_check(result(check), check, command, **options)


def left(actual, **fields):
    """The words of a check that left `actual`, with the line breaks taken out."""
    structure = Structure(fields.pop("before", actual), actual=actual, **fields)
    return " ".join(shown(failure(structure=structure)).split())


def test_a_failed_list_check_shows_the_lists_and_the_line():
    assert shown(cut_off(hint="Look again."), COMMAND) == (
        "✗ remove  0/2  Removing a middle node keeps the rest.\n"
        "    problem       A node was lost.\n"
        "    before        head → [n1] → [n2] → [n3] → None\n"
        "    called        remove(head, 1)\n"
        "    expected      head → [n1] → [n3] → None\n"
        "    you left      head → [n1] → None\n"
        "                  lost: [n3]\n"
        "    lists.py:4    previous.next = None    this line cut off [n3]\n"
        "    hint          Look again.\n"
        "    check again   autograder grade lists.py --check test_middle\n"
    )


def test_the_report_leads_with_the_score_and_the_one_thing_to_fix_first():
    report = render_text(
        result(failure(id="a", function="size"), cut_off(), fix_first="test_middle")
    )
    assert report.startswith("Lists: 0/4 (lists.py)\nFix first: remove (lists.py:4). A node was")
    assert report.index("\n✗ remove") < report.index("\n✗ size")


def test_a_right_submission_is_told_so():
    report = render_text(result(failure(status="passed", score=2, message="")))
    assert report == "Lists: 2/2 (lists.py)\nAll checks passed.\n\n  ✓ remove  2/2\n"


def test_an_untouched_skeleton_takes_one_screen():
    checks = [cut_off(id=f"t{n}", function=f"f{n % 12}") for n in range(60)]
    functions = [FunctionScore(f"f{n}", 0, 10, started=False) for n in range(12)]
    report = render_text(result(*checks, functions=functions), COMMAND)
    assert "Not started. Begin with f0." in report
    assert report.count("not started") == 12
    assert len(report.splitlines()) < 24


def unreadable(number, **fields):
    usual = {"status": "error", "message": "Python cannot read remove.", "line": 3}
    return failure(id=f"t{number}", title=f"Rule {number}.", **usual | fields)


def test_only_a_call_that_was_made_is_said_to_have_crashed():
    assert "(could not run)" in shown(unreadable(1))
    assert "(crashed)" in shown(unreadable(1, call="remove(head, 0)"))


def test_nodes_of_an_earlier_call_are_left_out_unless_this_one_touches_them():
    before = graph(chain(2) | chain(2, start=7), head=1)
    assert "n7" not in left(before)
    assert "detached: [n8] → [n1]" in left(graph(chain(2) | {7: 8, 8: 1}, head=1), before=before)


def test_a_template_that_was_not_filled_in_is_named():
    difference = Difference(1, [], ["From 1 to 3?"], ["From 1 to {most}?"])
    check = failure(difference=difference)
    assert "{most} was not filled in" in shown(check)


def test_a_line_that_just_fits_is_shown_whole():
    difference = Difference(1, [], ["a" * 50 + "b" * 10 + ".."], ["a" * 50 + "c" * 10 + ".."])
    assert f"you printed   {difference.actual[0]}\n" in shown(failure(difference=difference))


def test_blocked_checks_name_their_cause_and_the_score_is_a_lower_bound():
    blocked = failure(id="b", function="play", status="blocked", blocked_by="remove")
    report = render_text(result(cut_off(), blocked, lower_bound=True))
    for words in ("at least 0/4", "may then be higher", "1 check waiting for remove"):
        assert words in report


def test_deductions_notes_and_partners_are_listed():
    deductions = [Deduction(5, "Given code was changed.", 2)]
    report = render_text(result(deductions=deductions, notes=["Took a.py."], partners=["Zoë"]))
    assert "Deduction -5: Given code was changed. (lists.py:2)\nNote: Took a.py.\n" in report
    assert "Partners: Zoë\n" in report


def test_a_hidden_check_gives_its_rule_but_no_evidence_and_no_command():
    text = shown(cut_off(hidden=True, setup="seed 4711", example="deal"), COMMAND)
    assert "keeps the rest. (hidden check)" in text
    assert not any(secret in text for secret in ("4711", "autograder", "before"))


@pytest.mark.parametrize("path", ["a.py", "my work/it's.py", "a --b/c.py"])
def test_the_commands_can_be_pasted_into_a_shell(path):
    command = shlex.join(["autograder", "grade", path, "--course", "my course"])
    again, watch = shown(failure(id="t[$a b]", example="tie"), command).splitlines()[-2:]
    assert shlex.split(again)[2:] == [*shlex.split(command), "--check", "t[$a b]"]
    assert shlex.split(watch)[2:] == ["autograder", "run", path, "tie", "--course", "my course"]


def test_endless_recursion_takes_a_line_and_shows_the_list_at_the_crash():
    frames = [Frame("helpers.py", 7, "go", "remove(a, 1)"), *[Frame("lists.py", 2, "remove")] * 900]
    text = shown(cut_off(status="error", frames=frames, line=2, remark=""))
    assert "at the crash  head → [n1] → None" in text
    assert "helpers.py:7  remove(a, 1)    in go\n" in text
    assert text.count("lists.py:2") == 1
    assert "the mistake is on this line" in text
    assert "in remove, 900 times" in text


def test_a_line_in_a_notebook_is_given_by_its_cell():
    report = render_text(result(cut_off(), cells=[Cell(1, 1), Cell(5, 3)]))
    assert "cell 5, line 2\n                  previous.next = None" in report


def test_rings_and_shared_nodes_are_named():
    assert "[n3] → [n2] (again: a ring)" in left(graph(chain(3) | {3: 2}, head=1))
    assert "b → [n4] → [n2] (shared with a)" in left(graph(chain(3) | {4: 2}, a=1, b=4))


def test_a_removed_node_that_still_has_its_link_is_shown():
    expected = graph({1: 3, 2: None, 3: None}, head=1)
    before = graph(chain(3), head=1)
    text = left(graph({1: 3, 2: 3, 3: None}, head=1), before=before, expected=expected)
    assert "unlinked: [n2] you left" in text
    assert "detached: [n2] → [n3] (in head)" in text


def test_a_list_that_no_name_leads_to_any_more_goes_by_its_old_name():
    text = left(graph(chain(3), head=2), before=graph(chain(3), head=1))
    assert "old head: [n1] → [n2] (in head)" in text


def test_a_copy_and_a_relabelled_node_cannot_pass_for_the_original():
    actual = Graph({"head": 1}, {1: Node("n2", {"next": 9}), 9: Node("n1", {"next": None})})
    assert "[n2](was n1) → [n1](new) → None" in left(actual, before=graph(chain(2), head=1))


def test_a_long_list_is_cut_down_to_where_it_goes_wrong():
    whole = graph(chain(52), head=1)
    text = left(graph(chain(52) | {30: 32}, head=1), before=whole, expected=whole, lost=[31])
    assert "(25 more) → [n29] → [n30] → [n32] → (19 more) → [n52] → None lost: [n31]" in text


def test_doubly_linked_lists_and_trees_are_drawn():
    both = linked(["next", "prev"], {1: (2, None), 2: (3, 1), 3: (None, None)}, head=1)
    assert "head → [n1] ⇄ [n2] → [n3](prev: None) → None" in left(both)
    assert "root → [n1] ├ left: [n2] │ ├ left: [n4] │ └ right: None └ right: [n3]" in left(
        full_tree(4)
    )


def test_a_short_label_gives_way_to_the_full_one_without_unicode():
    nodes = Graph({"head": 1}, {1: Node("one star", {"next": None}, "1★")})
    check = failure(structure=Structure(nodes), line=4, remark="cut off [one star]")
    assert shown(check).count("[1★]") == 2
    assert shown(check, unicode=False).count("[one star]") == 2


@pytest.mark.parametrize(
    ("expected", "actual", "pointed_at", "words"),
    [
        ("wins.", "wins. ", "·", "a space in place of the end of the line"),
        ("a b", "a\tb", "\\t", "a tab in place of a space"),
        ("a b", "a\xa0b", "\\xa0", "U+00A0 NO-BREAK SPACE"),
        ("ace", "aсe", "с", "CYRILLIC SMALL LETTER ES"),
        ("ok", "\x1b[1mok", "\\x1b", "an escape code"),
        ("x" * 900 + "," + "y" * 900, "x" * 900 + "." + "y" * 900, ".", "Column 901 has '.'"),
    ],
    ids=["trailing space", "tab", "no-break space", "look-alike", "escape", "far along"],
)
def test_the_pointer_stands_under_the_first_difference(expected, actual, pointed_at, words):
    text = shown(failure(difference=Difference(7, ["right"], [expected], [actual])))
    lines = text.splitlines()
    row = next(n for n, line in enumerate(lines) if "you printed" in line)
    assert lines[row][lines[row + 1].index("^") :].startswith(pointed_at)
    assert words in " ".join(text.split())
    assert max(map(len, lines)) <= 80


@pytest.mark.parametrize(
    ("expected", "actual", "words"),
    [
        (["a"], [], "ends here, too soon"),
        ([], ["a"], "should have ended"),
        (["a", "b"], ["b", "c"], "missing"),
        (["a", "b"], ["debug", "a"], "one too many"),
        (["a"], [""], "(an empty line)"),
    ],
)
def test_missing_and_extra_lines_are_told_apart(expected, actual, words):
    assert words in shown(failure(difference=Difference(1, [], expected, actual)), width=110)


def test_what_a_student_wrote_cannot_drive_the_terminal():
    report = render_text(everything("\x1b[2J\x07\r\u202e\udcff\x9b"), COMMAND)
    assert all(line.isprintable() for line in report.split("\n"))
    assert "\\x1b[2J" in report


@pytest.mark.parametrize("flood", ["x" * 10**6, "x\n" * 10**5], ids=["one line", "many lines"])
def test_the_report_stays_small_whatever_was_printed(flood):
    assert len(render_text(everything(flood))) < 25_000


def test_a_console_without_unicode_gets_ascii():
    assert render_text(everything("Zoë → ♣"), COMMAND, unicode=False).isascii()


@pytest.mark.parametrize("width", [32, 40, 60, 80])
def test_no_line_is_wider_than_the_window(width):
    long = Structure(graph(chain(52), head=1), actual=full_tree(7))
    difference = Difference(3, ["z " * 90], ["a " * 90], ["a " * 60 + "b"])
    check = cut_off(structure=long, difference=difference, hint="word " * 50)
    report = render_text(result(check, cut_off(id="b"), notes=["note " * 30]), width=width)
    assert max(map(len, report.splitlines())) <= width


def test_colour_changes_nothing_but_the_colour():
    coloured = render_text(result(cut_off()), COMMAND, colour=True)
    assert "\x1b[" in coloured
    assert click.unstyle(coloured) == render_text(result(cut_off()), COMMAND)


@pytest.mark.parametrize(
    ("terminal", "no_color", "encoding", "start"),
    [
        (True, "", "utf-8", "\x1b[31m✗"),
        (True, "1", "utf-8", "✗"),
        (False, "", "utf-8", "✗"),
        (False, "", "cp437", "x"),
    ],
)
def test_printing_suits_the_console(monkeypatch, terminal, no_color, encoding, start):
    stream = io.TextIOWrapper(io.BytesIO(), encoding, newline="\n")
    stream.isatty = lambda: terminal
    monkeypatch.setattr(sys, "stdout", stream)
    monkeypatch.setenv("NO_COLOR", no_color)
    monkeypatch.setenv("TERM", "xterm")
    print_report(result(cut_off()), COMMAND)
    assert f"\n{start}" in stream.buffer.getvalue().decode(encoding)


def test_the_text_views_load_nothing_heavy():
    views = "autograder.report.terminal.report, autograder.report.json_view"
    code = f"import sys, {views}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"jinja2", "rich"} & set(loaded)
