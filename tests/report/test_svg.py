from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder.graph import Graph, Node
from autograder.report.diagram.svg import draw_graph
from tests.report.graphs import any_graph, chain, full_tree, graph, linked

SVG = "{http://www.w3.org/2000/svg}"


def words(svg):
    return [text.text for text in ElementTree.fromstring(svg).iter(SVG + "text")]


def size(svg):
    root = ElementTree.fromstring(svg)
    return int(root.get("width")), int(root.get("height"))


def test_a_list_is_drawn_from_its_name_to_none():
    assert words(draw_graph(graph(chain(3), head=1))) == ["head", "n1", "n2", "n3", "None"]


@pytest.mark.parametrize(
    ("drawn", "lost", "mark"),
    [
        (graph(chain(3) | {3: 2}, head=1), [], "ring"),
        (graph({1: 1}, head=1), [], "ring"),
        (graph(chain(3) | {4: 2}, left=1, right=4), [], "shared"),
        (graph({1: None, 2: None}, head=1), [2], "lost"),
        (linked(["left", "right"], {1: (2, None), 2: (None, 1)}, root=1), [], "ring"),
        (linked(["left", "right"], {1: (2, 2), 2: (None, None)}, root=1), [], "shared"),
        (linked(["left", "right"], {1: (None, None), 2: (None, None)}, root=1), [2], "lost"),
    ],
)
def test_rings_and_shared_and_lost_nodes_are_marked_in_words(drawn, lost, mark):
    assert {"ring", "shared", "lost"} & set(words(draw_graph(drawn, lost=lost))) == {mark}


def test_a_name_for_a_middle_node_does_not_cut_the_list_in_two():
    found = words(draw_graph(graph(chain(3), middle=2, head=1)))
    assert found == ["head", "n1", "n2", "middle", "n3", "None"]


@pytest.mark.parametrize("fields", [("next", "prev"), ("after", "before")])
def test_a_doubly_linked_list_is_one_row_that_names_a_wrong_back_link(fields):
    links = {1: (2, None), 2: (3, 1), 3: (4, 1), 4: (None, 3)}
    found = words(draw_graph(linked(fields, links, head=1)))
    assert found == ["head", "n1", "n2", "n3", f"{fields[1]}: n1", "n4", "None"]


def test_a_tree_has_each_child_below_its_parent_and_on_its_own_side():
    texts = ElementTree.fromstring(draw_graph(full_tree(3))).iter(SVG + "text")
    at = {text.text: (float(text.get("x")), float(text.get("y"))) for text in texts}
    assert at["n2"][0] < at["n1"][0] < at["n3"][0]
    assert at["n1"][1] < at["n2"][1] == at["n3"][1]


def test_a_long_list_wraps_within_the_width():
    svg = draw_graph(graph(chain(26), head=1), width=600)
    assert size(svg)[0] <= 620
    assert {f"n{n}" for n in range(1, 27)} <= set(words(svg))


@pytest.mark.parametrize("big", [graph(chain(5000), head=1), full_tree(5000)])
def test_a_huge_structure_is_cut_down_around_the_highlighted_node(big):
    svg = draw_graph(big, highlight=[3000])
    assert "n3000" in words(svg)
    assert len(svg) < 40_000


def test_a_tree_as_deep_as_a_long_list_is_drawn():
    deep = linked(["left", "right"], {n: (None, to) for n, to in chain(3000).items()}, root=1)
    assert "2970 more" in words(draw_graph(deep, highlight=[2999]))


def test_hostile_labels_stay_text():
    hostile = Graph({'"><b>': 1}, {1: Node("</text><script>\x00é", {"next": None})})
    found = words(draw_graph(hostile, title="<i>&"))
    assert found == ['"><b>', "</text><script>\\x00é", "None", "<i>&"]


def test_typst_sets_a_drawing_with_its_words(tmp_path):
    typst = pytest.importorskip("typst")
    (tmp_path / "page.typ").write_text('#set page(width: auto, height: auto)\n#image("a.svg")')
    pictures = set()
    for name in ("head", "tail"):
        (tmp_path / "a.svg").write_text(draw_graph(graph(chain(2), **{name: 1})))
        pictures.add(typst.compile(tmp_path / "page.typ", format="png", ignore_system_fonts=True))
    assert len(pictures) == 2


@settings(derandomize=True, max_examples=100, deadline=None)
@given(any_graph(), st.sets(st.integers(1, 9)))
def test_every_node_that_a_root_leads_to_is_drawn_whatever_the_links(drawn, lost):
    found = words(draw_graph(drawn, lost=lost, width=300))
    leading = list(drawn.roots.values())
    assert {f"n{node}" for node in leading if node in drawn.nodes} <= set(found)
    if all(len(node.links) == 1 for node in drawn.nodes.values()):
        assert all(found.count(f"n{node}") == 1 for node in drawn.reachable())
