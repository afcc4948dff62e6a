"""docs/writing-checks.md, followed to the letter."""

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


def test_the_handout_draws_the_tree(course):
    before, after = (
        course.read(f"handouts/figures/search_tree/Tree.insert-{when}.svg")
        for when in ("before", "after")
    )
    assert ">30<" in after and ">30<" not in before


def test_a_student_reads_the_message_that_the_guide_shows(course):
    (shown,) = [text for language, _, text in BLOCKS if language == "text"]
    course.write("in/search_tree.py", course.read("solution/search_tree.py"))
    course.edit("in/search_tree.py", "parent.left = node.right", "parent.left = None")
    (finding,) = course.result("in/search_tree.py")["findings"]
    assert finding["message"] == shown.strip()


def test_the_check_of_growth_passes_in_the_scaffold(course):
    (check,) = [text for _, _, text in BLOCKS if "expect_growth" in text]
    assert course.run("new", "stack").exit_code == 0
    course.write("checks/stack/test_stack.py", course.read("checks/stack/test_stack.py") + check)
    assert course.run("regenerate", "stack").exit_code == 0
