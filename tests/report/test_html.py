import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from autograder.graph import LinkWrite
from autograder.report.html.pages import environment
from autograder.report.html.report import render_fragment, render_page
from autograder.result import Cell, Difference, Structure
from tests.browser import chromium_page
from tests.report.graphs import (
    CUT_OFF,
    any_graph,
    chain,
    cut_off,
    everything,
    failure,
    full_tree,
    graph,
    result,
)


@pytest.fixture(scope="module")
def browser():
    with chromium_page() as page:
        yield page


@pytest.fixture
def show(browser, tmp_path):
    def open_page(html, width=1000):
        path = tmp_path / "report.html"
        path.write_text(html, encoding="utf-8")
        browser.set_viewport_size({"width": width, "height": 700})
        browser.goto(path.as_uri())
        return browser

    return open_page


def test_the_page_shows_the_score_the_lists_and_the_line(show):
    page = show(render_page([result(cut_off())], "autograder grade lists.py"))
    assert page.title() == "Lists: 0/2"
    assert page.inner_text(".advice") == "Fix first: remove (lists.py:4). A node was lost."
    assert [svg.get_attribute("aria-label") for svg in page.locator("dd svg").all()] == [
        "head → [n1] → [n2] → [n3] → None",
        "head → [n1] → [n3] → None",
        "head → [n1] → None; lost: [n3]",
    ]
    assert page.inner_text("dd.line") == "previous.next = None this line cut off [n3]"
    assert page.inner_text(".command") == "autograder grade lists.py --check test_middle"


def test_the_replay_is_reached_and_stepped_through_by_keyboard(show):
    page = show(render_page([result(cut_off())]))
    for _ in range(6):
        if not page.locator("input:focus").count():
            page.keyboard.press("Tab")
    step, picture = page.locator(".step:visible"), page.locator(".step:visible svg")
    assert (
        "lists.py:4 previous.next = None\n\n[n1].next was [n2] and is now None."
        in step.inner_text()
    )
    page.keyboard.press("ArrowRight")
    assert "lists.py:5 node.next = None" in step.inner_text()
    assert picture.get_attribute("aria-label") == "head → [n1] → None; lost: [n3]; unlinked: [n2]"
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowLeft")
    assert picture.get_attribute("aria-label") == "head → [n1] → [n2] → [n3] → None"


def test_a_replay_that_stops_early_says_so():
    endless = replace(CUT_OFF, writes=CUT_OFF.writes * 500)
    assert "are not shown" in render_page([result(cut_off(structure=endless))])
    assert "are not shown" not in render_page([result(cut_off())])


def test_the_place_of_a_failure_leads_to_the_marked_line(show):
    page = show(render_page([result(cut_off())]))
    page.click("dt a")
    marked = " ".join(page.inner_text(":target").split())
    assert marked == "4 previous.next = None ▲ A node was lost. (this line cut off [n3])"


def test_line_numbers_stay_level_with_their_lines_and_restart_in_each_cell(show):
    graded = result(cut_off(line=2), source="a\nb\n\n\nc\nd\n", cells=[Cell(1, 1), Cell(4, 6)])
    page = show(render_page([graded]))
    columns = page.locator(".run pre").all_text_contents()
    assert columns == ["1", "a", "2", "b", "3\n4\n5", "\n\nc", "1", "d"]


def test_the_difference_is_side_by_side_with_an_invisible_character_marked(show):
    difference = Difference(9, ["same"], ["a b", "next"], ["a\tb"])
    page = show(render_page([result(failure(difference=difference))]))
    cells = ["8", "same", "same", "✗ 9", "a·b", "a\\tb", "10", "next", ""]
    assert page.locator(".sides td").all_inner_texts() == cells
    assert page.locator("mark").all_inner_texts() == ["·", "\\t"]


def test_nothing_sticks_out_of_a_phones_screen(show):
    wide = Structure(graph(chain(52), head=1), actual=full_tree(15))
    graded = [result(cut_off(structure=wide)), everything("x" * 500)]
    page = show(render_page(graded, "autograder grade " + "y" * 200), width=320)
    assert page.evaluate("document.documentElement.scrollWidth") == 320


@pytest.mark.parametrize("render", [lambda r: render_page([r], r.file), render_fragment])
def test_what_a_student_wrote_stays_text(show, render):
    hostile = "\"'><img src=x></pre>{{1}}\x00\udcff"
    page = show(render(everything(hostile)))
    assert page.locator("img").count() == 0
    assert "<img src=x></pre>{{1}}\\x00\\udcff" in page.inner_text("h1")


def test_the_page_needs_no_script_and_no_other_file(show):
    page = show(render_page([result(cut_off())]))
    assert page.locator("script, link, [src], [href]:not([href^='#'])").count() == 0
    assert "url(" not in page.content()


def test_fragments_leave_the_notebook_and_each_other_alone(show):
    fragment = result(cut_off())._repr_html_()
    style = "[...document.querySelectorAll('#n, #n *')].map(e => ({...getComputedStyle(e)}))"
    notebook = (
        "<!DOCTYPE html><meta charset=utf-8><div id=n><h1>a</h1><pre class=line>b</pre></div>"
    )
    alone = show(notebook).evaluate(style)
    page = show(notebook + fragment * 2)
    assert page.evaluate(style) == alone
    page.locator("input").last.check()
    assert [text[:10] for text in page.locator(".step:visible").all_inner_texts()] == [
        "lists.py:4",
        "lists.py:5",
    ]


def test_a_hidden_check_shows_no_evidence():
    html = render_page([result(cut_off(hidden=True, setup="seed 4711"))], "autograder grade a.py")
    assert "hidden check" in html
    assert not any(secret in html for secret in ("4711", "--check", "<svg"))


@pytest.mark.parametrize("flood", ["x" * 10**6, "x\n" * 10**5], ids=["one line", "many lines"])
def test_the_page_stays_small_whatever_was_printed(flood):
    assert len(render_page([everything(flood)])) < 60_000


def test_a_hundred_failures_are_all_explained_on_a_small_page():
    html = render_page([result(*(cut_off(id=f"t{n}") for n in range(100)))])
    assert html.count("you left") == 100
    assert len(html) < 400_000


def test_another_page_can_build_on_the_base(tmp_path):
    (tmp_path / "a.html").write_text(
        '{% extends "base.html" %}{% block body %}{{ x }}{% endblock %}'
    )
    html = environment(tmp_path).get_template("a.html").render(x="<b>")
    assert "&lt;b&gt;" in html
    assert ".linkdeck .panel" in html


_NODE = st.integers(1, 10)
_WRITE = st.builds(LinkWrite, _NODE, st.just("next"), st.none() | _NODE, st.none() | _NODE)


@settings(derandomize=True, max_examples=50, deadline=None)
@given(any_graph(["next"]), any_graph(["next"]), st.lists(_WRITE, max_size=6), st.lists(_NODE))
def test_a_replay_has_a_step_for_each_assignment_whatever_the_links(before, actual, writes, lost):
    structure = Structure(before, before, actual, lost, writes)
    html = render_page([result(failure(structure=structure))])
    steps = sum(write.node in before.nodes | actual.nodes for write in writes)
    assert html.count('class="step"') == (steps + 1 if steps else 0)


def test_nodes_of_an_earlier_call_are_in_no_picture():
    def with_leftovers(state):
        return replace(state, nodes=state.nodes | graph({77: 78, 78: None, 79: None}).nodes)

    states = map(with_leftovers, (CUT_OFF.before, CUT_OFF.expected, CUT_OFF.actual))
    structure = Structure(*states, CUT_OFF.lost, CUT_OFF.writes)
    assert render_page([result(cut_off(structure=structure))]) == render_page([result(cut_off())])


def test_a_function_that_cannot_run_has_one_panel(show):
    page = show(render_page([result(*(failure(id=f"t{n}", status="error") for n in range(3)))]))
    assert page.locator(".check summary").all_inner_texts() == [
        "✗ 0/6 All 3 checks fail for one reason. could not run"
    ]
