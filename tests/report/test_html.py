import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from autograder.graph import Step
from autograder.report.html.pages import environment
from autograder.report.html.report import Comment, StaffNotes, render_fragment, render_page
from autograder.result import Cell, Difference, FunctionScore, Structure
from tests.browser import chromium_page
from tests.report.graphs import (
    CUT_OFF,
    any_graph,
    chain,
    cut_off,
    everything,
    failure,
    finding,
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
    is_cut = "all => all.some(each => each.scrollWidth > each.clientWidth + 1)"
    assert not page.locator("pre, dd, .picture").evaluate_all(is_cut)
    assert page.locator(".words:visible").first.inner_text().split()[:3] == ["head", "→", "n1"]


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
    fragment = render_fragment(result(cut_off()))
    style = "[...document.querySelectorAll('#n, #n *')].map(e => ({...getComputedStyle(e)}))"
    notebook = (
        "<!DOCTYPE html><meta charset=utf-8><div id=n><h1>a</h1><pre class=line>b</pre></div>"
    )
    alone = show(notebook).evaluate(style)
    page = show(notebook + fragment * 2)
    assert page.evaluate(style) == alone
    page.locator("input").last.check()
    shown = page.locator(".step:visible").all_inner_texts()
    assert [text[:9] for text in shown] == ["2. lists.", "You left:"]


def test_a_hidden_check_shows_no_evidence():
    html = render_page([result(cut_off(hidden=True, setup="seed 4711"))], "autograder grade a.py")
    assert "hidden check" in html
    assert not any(secret in html for secret in ("4711", "--check", "<svg"))


@pytest.mark.parametrize("flood", ["x" * 10**6, "x\n" * 10**5], ids=["one line", "many lines"])
def test_the_page_stays_small_whatever_was_printed(flood):
    assert len(render_page([everything(flood)])) < 80_000


def test_a_hundred_failures_are_all_explained_on_a_small_page():
    html = render_page(
        [result(*(cut_off(id=f"t{n}", structure=replace(CUT_OFF, steps=[])) for n in range(100)))]
    )
    assert html.count("you left") == 100
    assert len(html) < 400_000


def test_another_page_can_build_on_the_base(tmp_path):
    (tmp_path / "a.html").write_text(
        '{% extends "base.html" %}{% block body %}{{ x }}{% endblock %}'
    )
    html = environment(tmp_path).get_template("a.html").render(x="<b>")
    assert "&lt;b&gt;" in html
    assert ".linkdeck .panel" in html


@settings(derandomize=True, max_examples=50, deadline=None)
@given(any_graph(["next"]), st.lists(any_graph(["next"]), min_size=1, max_size=4))
def test_a_replay_has_each_step_and_then_the_end_whatever_the_links(before, states):
    steps = [Step(line=1, function="remove", changes=state) for state in states]
    html = render_page([result(failure(structure=Structure(before, actual=before, steps=steps)))])
    assert html.count('<div class="step') == len(steps) + 1


def test_nodes_of_an_earlier_call_are_in_no_picture():
    def with_leftovers(state):
        return replace(state, nodes=state.nodes | graph({77: 78, 78: None, 79: None}).nodes)

    states = map(with_leftovers, (CUT_OFF.before, CUT_OFF.expected, CUT_OFF.actual))
    structure = Structure(*states, CUT_OFF.lost, steps=CUT_OFF.steps)
    assert render_page([result(cut_off(structure=structure))]) == render_page([result(cut_off())])


def test_the_replay_opens_at_the_faulty_line_and_is_stepped_through_by_buttons_and_by_keys(show):
    page = show(render_page([result(cut_off())]))
    step, picture = page.locator(".step:visible"), page.locator(".step:visible svg")
    page.locator(".replay").scroll_into_view_if_needed()
    box = page.locator(".replay").bounding_box()
    assert "previous.next = None\n\n[n1].next is now None." in step.inner_text()
    page.mouse.click(box["x"] + 160, box["y"] + 48)  # Next
    assert picture.get_attribute("aria-label").endswith("node → [n2] → None; lost: [n3]")
    page.keyboard.press("ArrowRight")
    assert picture.get_attribute("aria-label") == "head → [n1] → None; lost: [n3]"
    page.mouse.click(box["x"] + 50, box["y"] + 48)  # Back
    assert "node.next = None" in step.inner_text()


def test_a_replay_that_stops_early_says_so():
    endless = replace(CUT_OFF, steps_cut=True)
    assert "are not shown" in render_page([result(cut_off(structure=endless))])
    assert "are not shown" not in render_page([result(cut_off())])


def test_fix_first_leads_to_the_mistake_and_that_to_the_marked_line(show):
    page = show(render_page([result(failure(id="a"), cut_off(), fix_first="test_middle")]))
    page.click(".advice a")
    page.click(":target dt a")
    assert page.inner_text(":target").strip() == "previous.next = None"
    assert page.inner_text(":target + p") == "▲ A node was lost."


def test_a_line_where_a_fault_was_only_noticed_is_not_marked_as_wrong(show):
    check = failure(seen_at=6)
    page = show(render_page([result(check, findings=[finding(check, seen_at=6)])]))
    assert page.locator(".fault").count() == 0
    assert "may be right" in page.inner_text(".source p.noticed")


def test_line_numbers_restart_in_each_cell(show):
    graded = result(cut_off(line=2), source="a\nb\n\nc\n", cells=[Cell(1, 1), Cell(4, 4)])
    lines = show(render_page([graded])).locator(".source pre").all()
    assert [line.get_attribute("data-n") for line in lines] == ["1", "2", "3", "1"]


def test_staff_add_a_name_points_and_comments(show):
    comments = [Comment("<i>Good</i>\n" + "word " * 400, 2), Comment("Well done.")]
    manual = [FunctionScore("style", 7, 10)]
    staff = StaffNotes(student="Ada", manual=manual, comments=comments, advice=False)
    page = show(render_page([result(cut_off())], staff=staff))
    assert page.title() == "Ada · Lists: 0/2"
    assert page.inner_text("#r1-line-2 + p").split()[3:] == comments[0].text.split()
    assert "style 7/10 marked by staff" in " ".join(page.inner_text(".functions").split())
    assert "Well done." in page.inner_text("article")
    assert page.locator(".advice").count() == 0


def test_paper_has_every_step_and_the_folded_checks(show):
    checks = cut_off(), cut_off(id="b", title="Another rule.")
    page = show(render_page([result(*checks, findings=[finding(*checks)])]))
    assert not page.is_visible("h4")
    page.emulate_media(media="print")
    shown = page.locator(".step:visible").count(), page.inner_text(".others")
    page.emulate_media(media="null")
    assert shown[0] == 4
    assert "Another rule." in shown[1]
