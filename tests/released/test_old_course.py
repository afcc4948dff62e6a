"""A course made by the released `init` and `new` gives the released grades."""

import pytest

# An edit of the solution, and the points that the released engine took off for it.
WRONG = {
    "war: a card is not released": (
        ("    card.nextptr = None\n    return head", "    return head"),
        {"remove_deck": 2},
    ),
    "war: a pile leaks": (("    clean_up(piles[2])\n", ""), {"play_round": 3}),
    "war: a misspelt line": (("print(TIE)", 'print("Tie!! WAR")'), {"play_round": 2}),
    "war: a known wrong rule, at mistake_cap": (
        ("table[first] + table[other(first)]", "table[other(first)] + table[first]"),
        {"play_round": 10},
    ),
    "war: a missing line, at mistake_cap": (("        print(TIE)\n", ""), {"play_round": 10}),
    "war: seeding again, at mistake_cap": (
        ("    piles = deal(deck)\n", "    random.seed(1)\n    piles = deal(deck)\n"),
        {"play_round": 10},
    ),
    "go_fish: other words, at slip_cap": (
        ("print(GO_FISH.format(name=asked.name))", 'print("No luck.")'),
        {"take_turn": 5},
    ),
    "go_fish: a known wrong rule": (
        ("lucky and LUCKY_DRAW_GOES_AGAIN", "lucky"),
        {"take_turn": 4.5},
    ),
    "go_fish: a crash on the empty deck": (
        ("            if len(deck) == 0:\n                return False\n", ""),
        {"take_turn": 4.25},
    ),
    "go_fish: a secret is shown": (("    if shown:\n", "    if True:\n"), {"take_turn": 4.5}),
    "stack: a wrong helper": (("count += 1", "pass"), {"size": 20}),
}
FULL = {"war": 100, "go_fish": 110, "stack": 100}

CAPPED_CHECKS = '''
import pytest

from autograder import Mistake, points

MISTAKES = {{
    "rule": Mistake("wrong rule", "Look again.", explains_all=True),
    "slip": Mistake("slip", "Look again.", explains_all=True, is_slip=True),
    "plain": Mistake("plain", "Look again."),
}}


@points(4, "print_reversed")
@pytest.mark.parametrize("number", range(4))
def test_capped(student, number):
    """It says nothing odd."""
    call = student.call("print_reversed", [])
    if "odd" in call.output:
        call.fail("It is odd.", MISTAKES[{kind!r}])
'''


def losses(result):
    lost = {each["name"]: each["max_score"] - each["score"] for each in result["functions"]}
    return {name: points for name, points in lost.items() if points}


@pytest.mark.parametrize("assignment", FULL)
def test_a_solution_gets_full_marks(course, assignment):
    result = course.grade(course.program(assignment))
    assert (result["score"], result["max_score"]) == (FULL[assignment], 100)


@pytest.mark.parametrize("case", WRONG)
def test_a_wrong_program_loses_the_same_points(course, case):
    assignment, (edit, lost) = case.partition(":")[0], WRONG[case]
    result = course.grade(course.program(assignment, edit))
    assert losses(result) == lost
    assert result["score"] == FULL[assignment] - sum(lost.values())


def test_a_changed_signature_is_deducted(course):
    edit = ("def push(top: Node | None, word: str)", "def push(top, word, extra)")
    result = course.grade(course.program("stack", edit))
    assert (result["score"], losses(result)) == (75, {"push": 20})


@pytest.mark.parametrize(
    ("kind", "setting", "lost"),
    [
        ("plain", "", 16),
        ("rule", "", 10),
        ("slip", "", 5),
        ("rule", "mistake_cap = 7", 7),
        ("slip", "slip_cap = 3", 3),
        ("slip", "mistake_cap = 2", 2),
    ],
)
def test_a_mistake_that_explains_all_costs_at_most_its_cap(course, kind, setting, lost):
    course.add_checks(CAPPED_CHECKS.format(kind=kind), points=16)
    course.set_for_stack(setting)
    program = course.program("stack", ("    top = None\n", "    top = None\n    print('odd')\n"))
    result = course.grade(program, *(f"--check=test_capped[{number}]" for number in range(4)))
    assert (result["score"], result["max_score"]) == (16 - lost, 16)


@pytest.mark.parametrize(
    ("case", "score", "most"),
    [
        ("war", 96, 96),
        ("go_fish", 95.5, 95.5),
        ("stack", 100, 100),
        ("war: a known wrong rule, at mistake_cap", 87, 96),
        # It was "at least 86": the callers of a function with one slip are no longer blocked.
        ("go_fish: a known wrong rule", 93.5, 95.5),
    ],
)
def test_it_grades_as_a_kit_from_its_old_recordings(course, case, score, most):
    edits = [WRONG[case][0]] if case in WRONG else []
    program = course.program(case.partition(":")[0], *edits)
    course.cut_down_to_a_kit()
    result = course.grade(program)
    assert (result["score"], result["max_score"]) == (score, most)


def test_without_the_solution_a_caller_of_a_wrong_function_is_blocked(course):
    # With two slips, so that no single edit makes it right.
    program = course.program("stack", ("count += 1", "pass"), ("return count", "return 0"))
    course.cut_down_to_a_kit()
    result = course.grade(program)
    blocked = {check["blocked_by"] for check in result["checks"] if check["status"] == "blocked"}
    assert (blocked, result["lower_bound"]) == ({"size"}, True)
    assert result["score"] == 70


def test_regenerate_follows_a_changed_rule(course):
    course.edit("solution/stack.py", "Popped {word}.", "Took {word}.")
    course.run("regenerate", "stack", "--check", status=1)
    assert "Took " not in course.read("skeleton/stack.py")
    course.run("regenerate", "stack")
    course.run("regenerate", "stack", "--check", status=0)
    for made in ("skeleton/stack.py", "expected_outputs/stack/sample.out", "handouts/stack.md"):
        assert "Took " in course.read(made)
    program = course.program("stack")
    course.cut_down_to_a_kit()
    assert course.grade(program)["score"] == 100
