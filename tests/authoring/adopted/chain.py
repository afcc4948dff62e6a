"""A chain of values."""

from dataclasses import dataclass
from enum import Enum
from fractions import Fraction

LIMIT = 10**30


class Side(Enum):
    FRONT = 1
    BACK = 2


class Empty(IndexError):
    def __init__(self, what):
        super().__init__(f"{what} of an empty chain")
        self.what = what


@dataclass(frozen=True)
class Pair:
    left: int
    right: int


class _Link:
    def __init__(self, value, before=None, after=None):
        self.value, self.before, self.after = value, before, after


class Chain:
    def __init__(self, values=()):
        self._first = self._last = None
        self._size = 0
        for value in values:
            self.add(value)

    @classmethod
    def of(cls, *values):
        return cls(values)

    @staticmethod
    def half(number):
        return Fraction(number, 2)

    @property
    def first(self):
        self._expect_some("first")
        return self._first.value

    @first.setter
    def first(self, value):
        self._first.value = value

    def _expect_some(self, what):
        if self._first is None:
            raise Empty(what)

    def add(self, value, side=Side.BACK):
        if self._first is None:
            self._first = self._last = _Link(value)
        elif side is Side.BACK:
            self._last.after = _Link(value, before=self._last)
            self._last = self._last.after
        else:
            self._first.before = _Link(value, after=self._first)
            self._first = self._first.before
        self._size += 1

    def where(self, condition):
        return Chain(value for value in self if condition(value))

    def count_into(self, counts):
        for value in self:
            counts[value] = counts.get(value, 0) + 1

    def pairs(self):
        return {Pair(value, value) for value in self}

    def show(self):
        print(*self, sep=" -> ")

    def __len__(self):
        return self._size

    def __iter__(self):
        link = self._first
        while link is not None:
            yield link.value
            link = link.after

    def __getitem__(self, index):
        return list(self)[index]

    def __eq__(self, other):
        return list(self) == list(other)

    def __add__(self, other):
        return Chain([*self, *other])
