import ast

import pytest

from tests.submission.samples import WORK

SOURCE = "# Zoë’s\ndef helper(x):\n    if x:\n        x += 1\n    return x\n" + WORK


@pytest.mark.parametrize(
    "data",
    [
        *(SOURCE.encode(name) for name in ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]),
        SOURCE.encode("cp1252"),
        SOURCE.replace("\n", "\r\n"),
        SOURCE.replace("\n", "\r"),
        SOURCE + "\x1a",
        SOURCE + "\0" * 4096,
        SOURCE.replace("\ndef", "\n\fdef"),
    ],
    ids=range(10),
)
def test_a_file_as_editors_save_it_reads_as_the_clean_one(find, data):
    found = find({"war.py": data})
    assert (found.source, found.notes) == (SOURCE, [])


@pytest.mark.parametrize(
    ("declared", "saved"),
    [("shift_jis", "shift_jis"), ("latin-1", "utf-8"), ("nonsense", "utf-8"), ("rot13", "utf-8")],
)
def test_a_coding_line_is_followed_unless_the_file_is_utf8(find, declared, saved):
    source = f"# coding: {declared}\nx = '表'\n" + WORK
    assert find({"war.py": source.encode(saved)}).source == source


@pytest.mark.parametrize(
    ("source", "note"),
    [
        (SOURCE.replace(" ", "\u00a0"), "non-breaking"),
        (SOURCE.replace("x += 1", "x\u200b += 1"), "invisible"),
        (SOURCE.replace("        x", "\t\tx"), "a tab was read as 4"),
        (SOURCE.replace("        x", "\tx"), "a tab was read as 8"),
        (SOURCE.replace("    return", "\treturn"), "a tab was read as 4"),
    ],
    ids=range(5),
)
def test_invisible_damage_is_fixed_with_a_note(find, source, note):
    found = find({"hw.py": source})
    assert ast.dump(ast.parse(found.source)) == ast.dump(ast.parse(SOURCE))
    assert note in found.notes[1]


@pytest.mark.parametrize("tail", ["", "def broken(:\n"])
def test_tabs_and_odd_spaces_that_python_accepts_are_left_alone(find, tail):
    source = SOURCE.replace("    ", "\t") + "x = '\u00a0'\n" + tail
    found = find({"war.py": source})
    assert (found.source, found.notes) == (source, [])
