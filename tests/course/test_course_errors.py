"""A mistake in a course is named by file and line, changes no file, and gives nobody a score."""

from pathlib import Path

import pytest

from autograder.course.loading import load_course
from tests.authoring.courses import CHECKS, HANDOUT, SOLUTION, Folder, small_course

TOML = "course.toml"
MARK = '@points(10, "size")\n'
CALL = "student.size(None)"

# The file, old and new text, text of the line at fault, and words of the message.
IN_SETTINGS = {
    "unknown key": (TOML, "links =", "linx =", "linx", "unknown key `linx`"),
    "unknown table": (TOML, "[limits.steps]", "[limit.steps]", "[limit.", "unknown key `limit`"),
    "text for a number": (TOML, "pop = 30", 'pop = "30"', "pop =", "float"),
    "negative points": (TOML, "pop = 30", "pop = -30", "pop =", ">= 0"),
    "not toml": (TOML, "pop = 30", "pop = ", "pop =", "not valid TOML"),
    "key twice": (TOML, "pop = 30", "pop = 30\npop  = 31", "pop  =", "not valid TOML"),
    "later format": (TOML, "format = 1", "format = 2", "format", "format = 1"),
    "total": (TOML, "pop = 30", "pop = 31", "words.functions]", "add up to 101 points, not 100"),
    "points moved": (TOML, "size = 20\npush = 20", "size = 25\npush = 15", "size =", "up to 20"),
    "unknown class": (TOML, "{ Node", "{ Nod", "links =", "does not define Nod"),
    "unknown link": (TOML, '["next"]', '["nxt"]', "links =", "nxt"),
    "no data file": (TOML, "links =", 'data_files = ["a.txt"]\nlinks =', "data_files", "a.txt"),
}
IN_CHECKS = {
    "crash at import": (CHECKS, "NOT_RELEASED =", "1 / 0\nNOT_RELEASED =", "1 / 0", "ZeroDivision"),
    "exit at import": (CHECKS, "import pytest", "raise SystemExit", "raise System", "SystemExit"),
    "missing module": (CHECKS, "import pytest", "import pytset", "pytset", "pytset"),
    "syntax error": (CHECKS, "def stack(words):", "def stack(words)", "def stack", "SyntaxError"),
    "crash before a call": (CHECKS, CALL, "oops", "oops", "NameError"),
    "crash after a call": (CHECKS, CALL, f"{CALL}\n    oops", "oops", "NameError"),
    "crash in a helper": (CHECKS, "words.split()]", "words.splat()]", "splat", "AttributeError"),
    "unknown function": (CHECKS, CALL, "student.sise(None)", "sise", "sise"),
    "unknown function by name": (CHECKS, CALL, 'student.call("sise", None)', "sise", "sise"),
    "unknown budget": (CHECKS, CALL, 'student.call("size", None, steps="big")', "big", "big"),
    "unknown fixture": (CHECKS, "stack(student)", "stack(studnet)", MARK, "studnet"),
    "no points": (CHECKS, MARK, "", "def test_counts_an", "needs a @points"),
    "points of no function": (CHECKS, '"size")', '"sise")', "sise", "not a function listed"),
    "half a mark": (CHECKS, '(10, "size")', "(10)", "(10)", "function"),
    "skip mark": (CHECKS, MARK, f"@pytest.mark.skip\n{MARK}", "mark.skip", "skip"),
    "skipif mark": (CHECKS, MARK, f"@pytest.mark.skipif(False)\n{MARK}", "skipif", "skipif"),
    "xfail mark": (CHECKS, MARK, f"@pytest.mark.xfail\n{MARK}", "mark.xfail", "xfail"),
    "skip call": (CHECKS, CALL, f"{CALL}\n    pytest.skip()", "pytest.skip", "Skipped"),
    "xfail call": (CHECKS, CALL, f"{CALL}\n    pytest.xfail()", "pytest.xfail", "XFailed"),
    "skipped file": (CHECKS, "Node =", "pytest.importorskip('nope')\nNode =", "nope", "nope"),
    "an assert that nothing can pass": (CHECKS, CALL, "assert 1 > 2", "assert 1", "Assertion"),
}
IN_SOURCES = {
    "unclosed marker": (SOLUTION, "    ### END SOLUTION\n", "", "### BEGIN", "never closed"),
    "unopened marker": (SOLUTION, "    ### BEGIN SOLUTION\n", "", "### END", "has no"),
    "misspelt marker": (SOLUTION, "### END SOLUTION", "## end solution", "## end", "write this"),
    "syntax error": (SOLUTION, "rest = top.next", "rest = = top", "= = top", "SyntaxError"),
    "broken given code": (SOLUTION, "main() -> None:", "main()", "def main", "SyntaxError"),
    "crash on an input": (SOLUTION, "count += 1", "count += oops", "oops", "NameError"),
    "wrong solution": (SOLUTION, "return count", "return count + 1", "count + 1", "solution fails"),
    "handout syntax": (HANDOUT, "{{ rubric() }}", "{{ rubric( }}", "rubric(", "unexpected"),
    "handout name": (HANDOUT, "{{ rubric() }}", "{{ rubrik() }}", "rubrik", "rubrik"),
    "handout function": (HANDOUT, 'signature("pop")', 'signature("pip")', "pip", "pip"),
    "handout sample": (HANDOUT, 'sample("sample")', 'sample("simple")', "simple", "simple.out"),
}


@pytest.fixture
def course(tmp_path):
    return small_course(tmp_path / "course")


def expect_named(course, command, file, old, new, at, words):
    course.edit(file, old, new)
    before = course.files()
    run = course.run(*command)
    assert (run.exit_code, run.stdout) == (2, "")
    assert words in run.stderr
    assert f"{course.root / course.place(file, at)}:" in run.stderr
    assert course.files() == before


@pytest.mark.parametrize("mistake", IN_SETTINGS | IN_CHECKS)
def test_grading_stops_at_the_line_of_a_mistake_in_the_course(course, mistake):
    command = ["grade", course.root / SOLUTION, "--json", "-"]
    expect_named(course, command, *(IN_SETTINGS | IN_CHECKS)[mistake])


@pytest.mark.parametrize("mistake", IN_SOURCES)
def test_regenerate_stops_at_the_line_of_a_mistake_in_a_source(course, mistake):
    expect_named(course, ["regenerate"], *IN_SOURCES[mistake])


def test_regenerate_names_a_broken_check_in_the_course_and_not_in_its_copy(course):
    expect_named(course, ["regenerate"], *IN_CHECKS["crash after a call"])


def test_regenerate_names_the_line_of_a_crash_in_a_staging_script(course):
    course.write("solution/words/staging.py", "def examples(solution, seed):\n    return []\n")
    mistake = "solution/words/staging.py", "[]", "[oops]", "oops", "NameError"
    expect_named(course, ["regenerate"], *mistake)


def test_a_check_that_trips_over_a_wrong_value_is_the_students_loss(course):
    course.edit(CHECKS, CALL, f"{CALL} + 0")
    course.write("in/words.py", course.read(SOLUTION).replace("return count", "return str(count)"))
    assert course.score("in") == 80


def test_a_solution_that_does_not_parse_costs_a_student_nothing(course):
    """It would be needed here: print_reversed is judged with the solution's pop."""
    course.write("in/words.py", course.read(SOLUTION).replace("return rest", "return top"))
    mistake = IN_SOURCES["syntax error"]
    expect_named(course, ["grade", course.root / "in"], *mistake)


def test_a_course_of_format_1_still_opens(tmp_path):
    course = Folder(tmp_path)
    course.write(TOML, Path(__file__).with_name("format_1.toml").read_bytes())
    course.write("stations.txt", "Leeds\n")
    loaded = load_course(tmp_path)
    trains = loaded.assignment("trains")
    assert trains.rubric == {"couple": 20, "uncouple": 30, "shunt": 5}
    assert trains.settings.links == {"Wagon": ["next", "previous"]}
    assert trains.settings.hidden_seeds == [123456789, 987654321]
    assert trains.data_files == {"stations.txt": "Leeds\n"}
    assert loaded.settings.limits.steps == {"call": 100_000, "long_run": 5_000_000}
    assert loaded.settings.deductions.each == 2.5
