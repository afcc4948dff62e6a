import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder.checking.transcript import compare, lines_of

TEMPLATES = ["{name} scores {count}.", "Round over!", "Seat {seat} wins.", "Seat? {answer}"]
RIGHT = ["Seat? 1", "Ada scores 3.", "Bo scores 1.", "Round over!", "Ada scores 2.", "Seat 0 wins."]


def changed(old, new):
    return lines_of("\n".join(RIGHT).replace(old, new))


@pytest.mark.parametrize(
    ("old", "new", "mistake"),
    [
        ("Round over!", "debug 7\nRound over!", "stray output"),
        ("0 wins.", "0 wins.\nbye", "stray output"),
        ("Round over!", "Round over!\nRound over!", "a line is doubled"),
        ("Round over!", "round over", "different wording"),
        (" scores ", " scored ", "different wording"),
        ("Seat 0", "  Seat 0", "different wording"),
        ("Seat?", "Which seat:", "different wording"),
    ],
)
def test_a_slip_is_named_and_is_not_a_wrong_run(old, new, mistake):
    comparison = compare(RIGHT, changed(old, new), TEMPLATES)
    assert comparison.difference is None
    assert comparison.slip.mistake.name == mistake


@pytest.mark.parametrize(
    ("old", "new", "line_number"),
    [
        ("scores 1", "scores 11", 3),
        ("Bo scores 1.", "Bo scored 2", 3),
        ("Seat 0 wins.", "", 6),
        ("0 wins.", "0 wins.\nRound over!", 7),
        ("Bo scores 1.\n", "", 3),
        ("Bo scores 1.", "Bo scored 0\nBo scored 1", 3),
    ],
)
def test_a_wrong_fact_is_found_at_its_line(old, new, line_number):
    assert compare(RIGHT, changed(old, new), TEMPLATES).difference.line_number == line_number


def test_a_line_that_is_never_printed_is_recognised():
    assert compare(RIGHT, changed("Round over!", ""), TEMPLATES).never_printed == "Round over!"


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.tuples(st.integers(0, len(RIGHT)), st.text("xyz 01{}%\\", max_size=8))))
def test_stray_lines_never_make_a_right_run_wrong_nor_a_wrong_one_right(strays):
    right, wrong = list(RIGHT), changed("scores 3", "scores 4")
    for place, text in strays:
        right.insert(place, text)
        wrong.insert(place, text)
    assert compare(RIGHT, right, TEMPLATES).difference is None
    assert compare(RIGHT, wrong, TEMPLATES).difference is not None
