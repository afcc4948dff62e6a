"""The kit's stand-in beside the real msgspec."""

import dataclasses
import enum
from functools import cached_property
from typing import Annotated, Any, Literal, NamedTuple

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder.export import pure_msgspec

seeded = settings(derandomize=True, max_examples=200, deadline=None, database=None)
SCALARS = st.none() | st.booleans() | st.integers(-(2**63), 2**63) | st.floats() | st.text()
DATA = st.recursive(
    SCALARS,
    lambda inner: (
        st.lists(inner)
        | st.tuples(inner, inner)
        | st.dictionaries(st.text() | st.integers(), inner)
    ),
    max_leaves=8,
)


def classes(library):
    class Base(library.Struct, frozen=True, forbid_unknown_fields=True):
        pass

    class Inner(Base):
        count: Annotated[int, library.Meta(ge=1)]
        name: Annotated[str, library.Meta(pattern="^a")] | None = None

    class Outer(library.Struct, kw_only=True, dict=True, omit_defaults=True):
        share: float = 0
        inner: Inner
        kind: Literal["a", "b"] = "a"
        text: str | list[str] = ""
        rows: list[tuple[int, str | None]] = []
        by_number: dict[int, list[Any]] = {}
        by_name: dict[str, Inner] = library.field(default_factory=lambda: {"x": Inner(1)})

        @cached_property
        def twice(self):
            return self.inner.count * 2

    return Inner, Outer


def both(action):
    """What the action gives or raises with each library."""

    def outcome(library):
        try:
            return action(library, *classes(library))
        except library.ValidationError as error:
            return "invalid", str(error)
        except library.DecodeError:
            return "malformed"
        except (TypeError, AttributeError) as error:
            return "misused", isinstance(error, TypeError)

    return outcome(pure_msgspec), outcome(msgspec)


@seeded
@given(DATA)
def test_data_is_encoded_to_the_same_bytes(value):
    assert pure_msgspec.json.encode(value) == msgspec.json.encode(value)


def test_so_is_all_else_that_a_check_may_record():
    class Colour(enum.Enum):
        RED = "red"

    class Pair(NamedTuple):
        one: int

    Match = dataclasses.make_dataclass("Match", ["seed", "_deck"])
    floats = [mantissa * 10.0**power for mantissa in (1, -1.25) for power in range(-9, 23)]
    value = [Colour.RED, Pair(1), Match(1, {2}), b"bytes", {1.5: frozenset()}, floats]
    assert pure_msgspec.json.encode(value) == msgspec.json.encode(value)


@pytest.mark.parametrize(
    "fields",
    [
        "",
        '"share": 2, "other": 1',
        '"share": true',
        '"kind": "b", "text": ["x"]',
        '"kind": "c"',
        '"text": 1',
        '"rows": [[1, null], [2, "x"]]',
        '"rows": [[1, null], [2, 3]]',
        '"rows": [[1.0, null]]',
        '"by_number": {"7": [[], {}]}',
        '"by_name": {"y": {"count": 1, "name": "ab"}}',
        '"by_name": {"y": {"count": 1, "name": "b"}}',
        '"by_name": {"y": {"count": 0}}',
        '"by_name": {"y": {"count": 1, "typo": 2}}',
        '"by_name": {"y": {}}',
        '"by_name": []',
        '"share": NaN',
        '"share": ',
    ],
)
def test_json_is_read_or_refused_in_the_same_words(fields):
    text = '{"inner": {"count": 1}' + ", " * bool(fields) + fields + "}"
    ours, real = both(lambda m, _, Outer: m.json.encode(m.json.Decoder(Outer).decode(text)))
    assert ours == real


ACTIONS = {
    "equal": lambda m, Inner, Outer: (len({Inner(1), Inner(1)}), Inner(1) == Inner(2)),
    "frozen": lambda m, Inner, Outer: setattr(Inner(1), "count", 2),
    "unhashable": lambda m, Inner, Outer: hash(Outer(inner=Inner(1))),
    "positional": lambda m, Inner, Outer: Outer(0, Inner(1)),
    "own default": lambda m, Inner, Outer: Outer(inner=1).rows is Outer(inner=1).rows,
    "cached": lambda m, Inner, Outer: Outer(inner=Inner(2)).twice,
    "replace": lambda m, Inner, Outer: m.structs.asdict(m.structs.replace(Inner(1), name="x")),
    "builtins": lambda m, Inner, Outer: m.to_builtins(Outer(inner=Inner(1), rows=[(1, "a")])),
    "toml": lambda m, Inner, Outer: m.convert(m.toml.decode("count = 3"), Inner).count,
    "bad toml": lambda m, Inner, Outer: m.toml.decode("count ="),
    "raw": lambda m, *_: m.json.decode(m.json.decode('[{"a": 1}]', type=list[m.Raw])[0]),
    "no encoding": lambda m, *_: m.json.encode(object()),
}


@pytest.mark.parametrize("name", ACTIONS)
def test_structs_behave_the_same(name):
    ours, real = both(ACTIONS[name])
    assert ours == real


def test_what_it_lacks_is_an_error():
    with pytest.raises(TypeError, match="no Struct option 'tag'"):

        class Tagged(pure_msgspec.Struct, tag=True):
            pass

    with pytest.raises(TypeError, match="cannot read the type"):
        pure_msgspec.convert("", bytes)
