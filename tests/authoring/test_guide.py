"""docs/writing-checks.md, followed to the letter."""

import json
import re
import shlex

import pytest

from tests.authoring.courses import REPOSITORY, small_course

GUIDE = (REPOSITORY / "docs/writing-checks.md").read_text(encoding="utf-8")
BLOCKS = re.findall(r'```(\w+)(?: title="(.+?)")?\n(.*?)```', GUIDE, re.DOTALL)


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    course = small_course(tmp_path_factory.mktemp("guide"))
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(course.root)
        for language, file, text in BLOCKS:
            if file == "course.toml":
                course.write(file, course.read(file).partition(text.split("\n")[0])[0] + text)
            elif file:
                course.write(file, text)
            for line in text.splitlines() if language == "console" else ():
                run = course.run(*shlex.split(line)[1:])
                assert run.exit_code == 0, run.output
    return course


def grade_with(course, old, new, *options):
    course.write("in/search_tree.py", course.read("solution/search_tree.py"))
    course.edit("in/search_tree.py", old, new)
    return course.run("grade", course.root / "in", *options).stdout


def test_the_handout_draws_the_tree(course):
    assert "Next: 30." in course.read("handouts/search_tree.md")
    before, after = (
        course.read(f"handouts/figures/search_tree/insert-{when}.svg")
        for when in ("before", "after")
    )
    assert ">30<" in after and ">30<" not in before


def test_a_student_reads_the_report_that_the_guide_shows(course):
    (shown,) = [text for _, _, text in BLOCKS if "you left" in text]
    report = grade_with(course, "rest = root.right", "rest = None")
    assert " ".join(shown.split()) in " ".join(report.split())


def test_a_leaked_tree_costs_only_the_leak_check(course):
    report = grade_with(course, "    clear(root)\n", "", "--json", "-")
    (result,) = json.loads(report)["results"]
    (failed,) = [check for check in result["checks"] if check["status"] != "passed"]
    assert (result["score"], failed["id"]) == (90, "test_leaks_nothing")
    assert "root.right = insert" in course.read("in/search_tree.py").split("\n")[failed["line"] - 1]
