import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from autograder.files import decode, guessed_encoding


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        ("Иван Петров,1\nОльга Смирнова", "cp1251"),
        ("Zoë", "cp1252"),
        ("Núñez", "cp1252"),
        ("Łukasz Żółć,1\nDvořák", "cp1250"),
        ("山田 太郎", "cp932"),
        ("Zoë", "utf-8-sig"),
        ("Zoë", "utf-16"),
        ("Zoë", "utf-16-be"),
    ],
)
def test_a_short_roster_is_read_in_its_own_encoding(names, encoding):
    text = f"name,id\n{names},2\nAda Okafor,3\n"
    data = text.replace("\n", "\r\n").encode(encoding)
    assert decode(data) == text
    assert bool(guessed_encoding(data)) == encoding.startswith("cp")


@given(st.text(st.characters(exclude_categories=["Cs", "Cc"], exclude_characters="\ufeff")))
@example("a +AGEAYg- b ~{abcd~}")
@example("x" * 300_000 + "é")
@example('<meta charset="koi8-r"> é')
@example("\x1b$B0!\x1b(B")
@settings(derandomize=True, deadline=None)
def test_utf8_is_never_taken_for_anything_else(text):
    assert decode(text.encode()) == text
