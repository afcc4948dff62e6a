import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder.checks.output.abridging import abridge, is_flood
from autograder.checks.output.by_template import TemplateComparison
from autograder.checks.output.transcript import compare, lines_of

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
        ("Round over!\n", "Round over! ", "different wording"),
        (" scores ", ":\nscore ", "different wording"),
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


@pytest.mark.parametrize(
    ("old", "new", "mistake", "faulty"),
    [
        ("Round over!", "", "a line is missing", ["Round over!"]),
        ("Round over!", "zzz", "different wording", ["Round over!"]),
        ("Seat? 1", "Seat? 1\nBo scores 0.", "a line too many", ["{name} scores {count}."]),
        ("scores 3", "scores 4", None, ["{name} scores {count}."]),
        ("2.\nSeat 0", "9.\nSeat 1", None, ["Seat {seat} wins.", "{name} scores {count}."]),
        ("Round over!\nAda scores 2.\nSeat 0", "Ada scores 9.\nSeat 1", None, []),
    ],
)
def test_a_wrong_run_is_narrowed_down_to_its_templates(old, new, mistake, faulty):
    narrowing = TemplateComparison(RIGHT, changed(old, new), TEMPLATES)
    assert getattr(narrowing.mistake(), "name", None) == mistake
    assert sorted(narrowing.faulty_templates()) == faulty


def test_numbers_that_run_together_are_no_slip():
    assert compare(["1", "2"], ["12"], []).difference is not None


@pytest.mark.parametrize("flood", ["x\n" * 200_000, "x" * 2_000_000 + "\n"], ids=["many", "long"])
@pytest.mark.parametrize("line", ["Bo scores 1.", "Bo scored 1", "Bo scores 7."])
def test_a_flood_is_cut_down_and_judged_the_same(flood, line):
    output = "\n".join(RIGHT).replace("Bo scores 1.", flood + line)
    short = abridge(output, TEMPLATES)
    assert is_flood(output) and len(short) < 25_000
    comparison = compare(RIGHT, lines_of(short), TEMPLATES)
    assert (comparison.difference is None) == ("7" not in line)


def test_a_long_run_in_the_students_own_words_is_kept_whole():
    output = "".join(f"ada scored {n} {'.' * 150}\n" for n in range(9_000))
    assert is_flood(output) and abridge(output, TEMPLATES) == output


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.tuples(st.integers(0, len(RIGHT)), st.text("xyz 01{}%\\", max_size=8))))
def test_stray_lines_never_make_a_right_run_wrong_nor_a_wrong_one_right(strays):
    right, wrong = list(RIGHT), changed("scores 3", "scores 4")
    for place, text in strays:
        right.insert(place, text)
        wrong.insert(place, text)
    assert compare(RIGHT, right, TEMPLATES).difference is None
    assert compare(RIGHT, wrong, TEMPLATES).difference is not None
