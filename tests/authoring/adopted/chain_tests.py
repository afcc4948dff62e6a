"""Ordinary tests that know nothing of the grader."""

import copy
import random
import unittest
from collections.abc import Iterator, Sized
from fractions import Fraction
from unittest.mock import Mock

import chain
import pytest
from chain import LIMIT, Chain, Empty, Pair, Side

SHARED = Chain([1, 2])


@pytest.fixture
def abc():
    return Chain("abc")


def test_len(abc):
    assert len(abc) == 3
    assert not Chain()
    assert isinstance(abc, Chain) and type(abc) is chain.Chain and isinstance(abc, Sized)


def test_iter_is_lazy(abc):
    values = iter(abc)
    assert isinstance(values, Iterator) and not isinstance(abc, Iterator)
    assert next(values) == "a"
    abc.add("d")
    assert list(values) == ["b", "c", "d"]


@pytest.mark.parametrize(("side", "expected"), [(Side.FRONT, "xabc"), (Side.BACK, "abcx")])
def test_add(abc, side, expected):
    abc.add("x", side=side)
    assert "".join(abc) == expected


def test_add_keeps_the_very_object():
    thing, values = object(), [random.random(), b"\xff", float("inf"), LIMIT, {1, 2}]
    assert list(Chain([thing, *values])) == [thing, *values]
    assert Chain([thing]).first is thing


def test_first(abc):
    abc.first = "z"
    assert abc.first == "z"
    with pytest.raises(Empty, match="first of an empty") as caught:
        _ = Chain().first
    assert caught.type is Empty and caught.value.what == "first"
    assert isinstance(caught.value, IndexError)


def test_of_and_half():
    assert Chain.of(1, 2) == SHARED == [1, 2]
    assert Chain.half(3) == Fraction(3, 2)


def test_where():
    chains = Chain([Chain([1]), Chain([1, 2])])
    assert len(chains.where(lambda inner: len(inner) == 2)) == 1
    condition = Mock(side_effect=[True, KeyError("stop")])
    with pytest.raises(KeyError, match="stop"):
        Chain("ab").where(condition)
    condition.assert_called_with("b")


def test_count_into():
    counts = {"a": 1}
    Chain("aab").count_into(counts)
    assert counts == {"a": 3, "b": 1}


def test_pairs():
    assert Chain([1, 1]).pairs() == {Pair(1, 1)}


def test_show(abc, capsys):
    abc.show()
    assert capsys.readouterr().out == "a -> b -> c\n"


@pytest.mark.skip
def test_that_is_left_out():
    raise AssertionError


class TestOperators(unittest.TestCase):
    def setUp(self):
        self.numbers = Chain(range(200))

    def test_getitem(self):
        for index in (0, 199):
            with self.subTest(index):
                self.assertEqual(self.numbers[index], index)
        self.assertEqual(self.numbers[1:3], [1, 2])

    def test_joining(self):
        self.assertEqual(len(self.numbers + copy.deepcopy(SHARED)), 202)
