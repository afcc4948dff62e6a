import ast

import pytest

from autograder.authoring.audit.mutants import mutants_of
from autograder.course.loading import load_course
from autograder.submission.program.specification import Specification
from tests.authoring.courses import CHECKS, REPOSITORY, SOLUTION

EXCUSES = "solution/words/audit.toml"
RELEASE_CHECK = "student.expect_released(top, mistake=NOT_RELEASED)"
NO_RELEASE_IS_FINE = """
[[right]]
function = "pop"
was = "top.next = None"
now = "pass"
reason = "This course does not ask for release."
"""


def mutants(root, name):
    return mutants_of(Specification(load_course(root).assignment(name)))


def audit(course, function):
    return course.run("audit", "words", "--only", function, "--jobs", 1)


def weaken_release_checks(course):
    course.edit(CHECKS, RELEASE_CHECK, "student.expect_list(student.last.value, [_])")
    course.edit(CHECKS, "in call.still_linked():", "in []:")


def test_each_kind_of_slip_is_tried_and_none_in_given_code():
    found = [mutant for mutant in mutants(REPOSITORY, "war") if mutant.function]
    assert {mutant.kind for mutant in found} >= {
        "a wrong comparison",
        "off by one",
        "a dropped link",
        "links set in the wrong order",
        "a missing case",
        "a missing release",
        "swapped arguments",
    }
    assert {m.at_fault for m in found if m.function == "deal"} == {("play_round",)}
    assert not [m for m in found if m.function in ("main", "empty") or m.was.startswith("assert")]
    assert all(ast.parse(mutant.source) for mutant in found)


def test_a_mutant_keeps_its_meaning_beside_accents_and_tighter_operators(course):
    course.edit(SOLUTION, "count += 1", 'count += len("é") * 1 * 1 ** 2')
    changed = {mutant.now for mutant in mutants(course.root, "words")}
    assert 'count += len("é") * 1 * 1 ** 3' in changed
    assert "count += (len('é') + 1) * 1 ** 2" in changed


def test_a_survivor_is_shown_as_a_diff_with_a_call_that_tells_it_apart(course):
    weaken_release_checks(course)
    run = audit(course, "pop")
    assert run.exit_code == 1
    place = course.place(SOLUTION, "top.next = None")
    assert f"{place}: a missing release in pop\n    - top.next = None\n    + pass\n" in run.stdout
    assert "differs in its structure in pop(top); top: [" in run.stdout


def test_a_survivor_is_found_on_an_input_that_no_check_or_example_has(course):
    course.edit(CHECKS, "enumerate([*nodes, None]", "enumerate(nodes")
    run = audit(course, "pop")
    assert run.exit_code == 1
    assert "+ if False:\n    Loses no point, but differs in its ending in pop(None)" in run.stdout


def test_a_mutant_that_behaves_the_same_is_listed_but_is_no_fault(course):
    course.edit(
        SOLUTION, "if top is None:\n        return None", "if top is None:\n        return top"
    )
    run = audit(course, "pop")
    assert run.exit_code == 0
    assert "- return top\n    + return None\n    Behaves as the solution does in" in run.stdout


def test_a_reason_holds_when_lines_move_and_is_stale_once_its_mutant_is_caught(course):
    course.write(EXCUSES, NO_RELEASE_IS_FINE)
    run = audit(course, "pop")
    assert run.exit_code == 1
    assert f"{EXCUSES}:2: no such mutant of pop survives" in run.stdout

    weaken_release_checks(course)
    course.edit(SOLUTION, "    count = 0\n", "    count = 0\n\n\n")
    run = audit(course, "pop")
    assert run.exit_code == 0
    assert "1 listed as right, 0 survive" in run.stdout


def test_a_reason_for_a_whole_function_covers_all_its_mutants(course):
    course.write(EXCUSES, '[[right]]\nfunction = "size"\nreason = "Any estimate will do."')
    run = audit(course, "size")
    assert run.exit_code == 0
    assert "2 of 2 checks fail" in run.stdout
    assert "9 mutants: 0 caught, 0 behave the same, 9 listed as right" in run.stdout


def test_a_check_that_leans_on_another_function_is_charged_to_the_wrong_one(course):
    leaning = 'top = student.push(None, "first")'
    course.edit(CHECKS, leaning, f"assert student.size(None) == 0\n    {leaning}")
    run = audit(course, "size")
    assert run.exit_code == 1
    assert "+ count = 1\n    At fault: size. Charged: push." in run.stdout


def test_a_mistake_that_only_a_caller_notices_is_charged_to_the_wrong_function(course):
    course.edit(CHECKS, RELEASE_CHECK, "pass")
    run = audit(course, "pop")
    assert run.exit_code == 1
    assert "+ pass\n    At fault: pop. Charged: print_reversed." in run.stdout


def test_a_check_that_no_mutant_fails_needs_a_mistake_of_the_course(course):
    check = (
        'top = student.push(None, "first")\n    student.expect_list(top, [Node("first")], "top")'
    )
    course.edit(CHECKS, check, 'assert not student.call("push", None, "first").output')
    run = audit(course, "push")
    assert run.exit_code == 1
    assert ": test_pushes_on_an_empty_stack\n" in run.stdout

    noisy = "def push(top, word):\n    print(word)\n    return Node(word, top)\n"
    course.write("solution/words/mistakes/noisy.py", noisy)
    assert audit(course, "push").exit_code == 0


def test_a_mistake_of_the_course_that_loses_nothing_is_a_survivor(course):
    course.write("solution/words/mistakes/unseen.py", "# At fault: push\nUNUSED = 1\n")
    run = audit(course, "push")
    assert run.exit_code == 1
    assert "Survivors\nsolution/words/mistakes/unseen.py:1" in run.stdout


def test_a_right_program_that_loses_points_fails_the_audit(course):
    course.edit(CHECKS, "student.expect_return(6)", "assert not student.uses_number(2)")
    doubling = (
        "def size(top):\n    return 0 if top is None else 2 - 1 * len('a') + size(top.next)\n"
    )
    course.write("solution/words/alternatives/odd.py", doubling)
    run = audit(course, "push")
    assert run.exit_code == 1
    assert "alternatives/odd.py: 90 of 100\n    test_counts_every_word" in run.stdout


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        (EXCUSES, '\n[[right]]\nfunction = "pop"\n', ":2: Object missing required field `reason`"),
        (EXCUSES, "[[same]]\n", ":1: this file may only hold"),
        ("solution/words/mistakes/a.py", "\n# At fault: pip\n", ":2: write `# At fault"),
        ("solution/words/alternatives/a.py", "\ndef pop(:\n", ":2: SyntaxError"),
        ("skeleton/words.py", "", " is out of date"),
    ],
)
def test_a_broken_file_stops_the_audit_and_is_named(course, file, text, message):
    course.write(file, text)
    run = audit(course, "pop")
    assert run.exit_code == 2
    assert f"{course.root / file}{message}" in run.stderr
