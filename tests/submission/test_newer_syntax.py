import sys

import pytest

from autograder.submission.program.newer_syntax import first_newer_line

NEWER = {
    (3, 11): ["try: pass\nexcept* ValueError: pass"],
    (3, 12): [
        'f"{cards["top"]}"',
        "f'{\"\\n\".join(names)}'",
        'f"{1 +\n2}"',
        'f"""{1  # one\n}"""',
        "f'{f'{1}'}'",
        "type Rank = int",
    ],
}
OLD = [
    "f\"{cards['top']!r:>{width}}\\n\"",
    'f"""{cards["top"]\n}"""',
    "f'{f\"{1}\"}' f'\\'{2}\\''",
    "match 1:\n    case 1: pass",
    "def broken(:",
]


@pytest.mark.parametrize(("needs", "code"), [(v, c) for v, codes in NEWER.items() for c in codes])
def test_newer_syntax_is_found_on_its_line(needs, code):
    if sys.version_info < needs:
        pytest.skip("this Python cannot read it either")
    assert first_newer_line(f"x = 1\n{code}\n", f"3.{needs[1] - 1}") in (2, 3)
    assert first_newer_line(f"x = 1\n{code}\n", f"3.{needs[1]}") is None


@pytest.mark.parametrize("code", OLD)
def test_nothing_else_is(code):
    assert first_newer_line(code, "3.10") is None
