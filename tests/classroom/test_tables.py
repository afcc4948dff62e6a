import csv
import io
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder.classroom.tables import Row, parse_table, render_csv
from autograder.errors import UserError

CELLS = st.text("=+-@'\",;\t\n a1é", max_size=8).map(lambda text: f"{text}x".strip())
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)


@pytest.mark.parametrize(("text", "value"), [("7,5", 7.5), ("0,125", 0.125), ("2.125", 2.125)])
def test_either_decimal_mark_is_read(text, value):
    assert Row("a.csv:2", [text]).number(0) == value


@pytest.mark.parametrize(("text", "delimiter"), [("1,000", ","), ("-12,500", ";"), ("1.000", ";")])
def test_what_could_be_thousands_is_refused(text, delimiter):
    with pytest.raises(UserError, match="a.csv:2: .* is ambiguous"):
        Row("a.csv:2", [text], delimiter).number(0)


@seeded
@given(CELLS, st.sampled_from(",;"), st.sampled_from(",;\t"))
def test_no_cell_is_a_formula_under_any_separator(cell, written, opened):
    text = render_csv([["a", cell, "b"]], written)
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=opened)
    assert not any(found.startswith(tuple("=+-@")) for row in rows for found in row)


@seeded
@given(CELLS)
def test_what_is_written_reads_back_the_same(cell):
    data = render_csv([["student", "comment"], ["ada", cell]]).encode()
    assert parse_table(Path("a.csv"), data, ["student", "comment"]).rows[0][1] == cell


def test_excel_gets_a_bom_numbers_stay_numbers_and_control_characters_are_shown():
    assert (
        render_csv([["Zoë\u3000李", "-2.5", "a\x1b[2J"]]) == "\ufeffZoë\u3000李,-2.5,a\\x1b[2J\r\n"
    )
