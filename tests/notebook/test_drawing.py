import gc
import weakref
from collections import namedtuple
from dataclasses import dataclass
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest

from autograder import Sketch, UserError, draw


class Stop:
    def __init__(self, town, onward=None):
        self.town = town
        self.onward = onward


class Cell:
    __slots__ = ("item", "next")

    def __init__(self, item, next=None):
        self.item, self.next = item, next


def cells(*items):
    nodes = [Cell(item) for item in items]
    for node, following in zip(nodes, nodes[1:], strict=False):
        node.next = following
    return nodes


def words(drawing):
    tree = ElementTree.fromstring(drawing._repr_svg_())
    return [element.text for element in tree.iter("{http://www.w3.org/2000/svg}text")]


def test_a_link_is_found_whatever_it_is_called():
    drawing = draw(Stop("Ayr", Stop("Bath")))
    assert repr(drawing) == "head → [Ayr] → [Bath] → None"
    assert words(drawing) == ["head", "Ayr", "Bath", "None"]


def test_one_node_and_no_node():
    assert draw(one=Cell(1), none=None).text == "one → [1] → None\nnone → None"
    assert draw(Stop("Ayr")).text == "head → [Ayr] → None"
    assert draw(stack=SimpleNamespace(size=0, top=None)).text == "stack.top → None"


def test_rings_and_shared_nodes_are_marked():
    a, b, c = cells("a", "b", "c")
    assert "shared" in words(draw(first=a, second=Cell("x", b)))
    c.next = b
    assert draw(a).text == "head → [a] → [b] → [c] → [b] (again: a ring)"


def test_a_doubly_linked_list_in_its_holder():
    class Deque:
        pass

    @dataclass(eq=False)
    class Link:
        value: int
        prev: object = None
        next: object = None

    deque = Deque()
    deque.size, deque.front, deque.back = 2, Link(1), Link(2)
    deque.front.next, deque.back.prev = deque.back, deque.front
    assert draw(q=deque).text == "q.front → [1] ⇄ [2] → None\nq.back → [2] (in q.front)"


def test_trees_with_two_children_or_many():
    Tree = namedtuple("Tree", "key left right")
    Folder = namedtuple("Folder", "name inside")
    text = draw(root=Tree(2, Tree(1, None, None), Tree(3, None, None))).text
    assert text == "root → [2]\n├ left: [1]\n└ right: [3]"
    assert {"a", "b", "c", "d"} < set(words(draw(Folder("a", [Folder(n, []) for n in "bcd"]))))


def test_a_payload_is_the_label_even_without_text_of_its_own():
    class Parcel:
        def __init__(self):
            self.to, self.kilos = "Ayr", 3

    assert draw(Cell(Parcel(), Cell((1, 2)))).text == "head → [Ayr 3] → [(1, 2)] → None"


def test_a_nodes_own_text_is_used_unless_it_follows_the_links():
    class Loud(Cell):
        def __str__(self):
            return self.item.upper()

    class Whole(Cell):
        def __str__(self):
            return f"{self.item} -> {self.next}"

    assert draw(Loud("a", Whole("b", Whole("c")))).text == "head → [A] → [b] → [c] → None"


def test_links_can_be_named():
    assert draw(Stop("Ayr"), links="onward").text == "head → [Ayr] → None"
    with pytest.raises(UserError, match="head has no field called nxt"):
        draw(Stop("Ayr"), links=["nxt"])


def test_what_holds_no_node_is_refused_by_name():
    with pytest.raises(UserError, match="count is of type int"):
        draw(count=3)


def test_markup_in_a_label_stays_text():
    assert "<script>&" in words(draw(Cell("<script>&")))


def test_a_very_long_list_gives_a_small_picture():
    drawing = draw(cells(*range(100_000))[0])
    assert len(drawing.svg) < 30_000
    assert "None" not in drawing.text


def test_a_picture_keeps_no_node_alive():
    stop = Stop("Ayr", Stop("Bath"))
    drawing, alive = draw(stop), weakref.ref(stop)
    gc.disable()
    try:
        del stop
        assert alive() is None and "Ayr" in drawing.text
    finally:
        gc.enable()


def test_a_sketch_shows_once_what_changed_and_what_was_lost():
    a, b, c = cells("a", "b", "c")
    sketch = Sketch()
    plain = sketch.draw(a)
    a.next = None
    cut = sketch.draw(a)
    assert cut.text == "head → [a] → None\nlost: [b] → [c]"
    assert 'stroke-width="2.6"' in cut.svg and 'stroke-width="2.6"' not in plain.svg
    assert sketch.draw(a) == draw(a)
