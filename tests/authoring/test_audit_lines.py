from autograder.authoring.audit.mutants import labelled_slips
from tests.authoring.courses import small_course
from tests.grading.helpers import WAR

SLIPS = """
[[slip]]
function = "size"
was = "count = 0"
now = "count = 1"
"""


def test_the_lines_are_measured_apart_for_each_set_of_slips(tmp_path):
    course = small_course(tmp_path)
    course.write("solution/words/slips/mine.toml", SLIPS)
    run = course.run("audit", "words", "--lines", "--only", "size", "--jobs", "1")
    own, mine = run.stdout.split("slips/mine.toml")
    assert "the audit's mutants" in own and "The true line in" in own
    assert "The true line in 1 of 1. A right line in 0 of 1." in mine


def test_a_slip_may_be_made_in_several_places(tmp_path):
    file = tmp_path / "slips.toml"
    file.write_text(
        '[[slip]]\nfunction = "play_round"\nwas = "tricks = 0"\nnow = "tricks = 1"\n'
        'also = [["player = FIRST_DEALT", "pass\\n    player = 2"]]'
    )
    (slip,) = labelled_slips(WAR, file)
    lines = [line.strip() for line in ["", *slip.source.split("\n")]]
    assert lines[slip.line : slip.line + 2] == ["pass", "player = 2"]
    assert [(lines[line], now) for line, now in slip.also] == [("tricks = 1", "tricks = 1")]


def test_a_slip_that_fits_no_line_is_refused(tmp_path):
    course = small_course(tmp_path)
    course.write("solution/words/slips/mine.toml", SLIPS.replace("count = 0", "nothing"))
    run = course.run("audit", "words", "--lines")
    assert run.exit_code == 2 and "'nothing' must be in words.py exactly once" in run.stderr
