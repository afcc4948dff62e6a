import pytest

from tests.export.helpers import COURSE, WAR, autograder, line_of, said, war


@pytest.fixture
def run(tmp_path):
    def run(source, *words):
        (tmp_path / "war.py").write_text(source)
        return autograder("run", tmp_path / "war.py", *words, "--course", COURSE.root)

    return run


@pytest.mark.parametrize("assignment", COURSE.assignments.values(), ids=COURSE.assignments)
def test_a_right_program_matches_the_example_that_the_list_suggests(assignment):
    listed = autograder("run", assignment.solution, "--course", COURSE.root)
    for script in assignment.expected_outputs.glob("*.in"):
        assert f"  {script.stem} " in listed.output
    example = listed.output.split()[-1]
    outcome = autograder("run", assignment.solution, example, "--all", "--course", COURSE.root)
    assert outcome.exit_code == 0
    assert outcome.output.startswith((assignment.expected_outputs / f"{example}.out").read_text())
    assert f"Your output matches {example}.out." in outcome.output


def test_a_long_output_shows_only_its_start(run):
    outcome = run(war(), "expected_outputs/war/double_war.in")
    assert outcome.output.startswith("Seed: ")
    assert "more lines. Add --all" in outcome.output
    assert len(outcome.output.splitlines()) < 30


def test_the_first_difference_comes_with_the_line_that_printed_it(run):
    source = war(("table[first] + table[other(first)]", "table[other(first)] + table[first]"))
    outcome = run(source, "pick_up_order")
    assert outcome.exit_code == 1
    assert "does not match pick_up_order.out" in outcome.output
    assert "you printed" in outcome.output
    assert f"war.py:{line_of(source, 'print(PLAYS.format')}" in outcome.output
    assert "0/0" not in outcome.output


def test_a_stray_line_is_a_difference_and_its_escape_codes_are_shown_as_text(run):
    source = war(("    piles = deal(deck)", "    print('\\x1b[2Jdealing')\n    piles = deal(deck)"))
    outcome = run(source, "one_trick")
    assert "stray line" in said(outcome)
    assert "\\x1b[2Jdealing" in outcome.output
    assert "\x1b" not in outcome.output


def test_a_crash_names_its_line(run):
    source = war(("    piles = deal(deck)", "    piles = dael(deck)"))
    outcome = run(source, "one_trick")
    assert "NameError" in outcome.output
    assert f"war.py:{line_of(source, 'dael')}" in outcome.output


def test_trial_code_is_skipped(run):
    assert run(war(append="\ninput()\nmain()\n"), "one_trick").exit_code == 0


def test_a_misspelt_example_gets_a_suggestion(run):
    outcome = run(war(), "duble_war")
    assert outcome.exit_code == 2
    assert "Did you mean double_war" in outcome.output


def test_a_program_without_main_is_told_so(run):
    outcome = run(WAR.skeleton.read_text().replace("def main(", "def start("), "one_trick")
    assert outcome.exit_code == 2
    assert "has no main to run" in outcome.output
