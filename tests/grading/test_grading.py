"""What the corpus cannot show: whole-assignment promises, hidden checks, and the student kit."""

import ast
import hashlib
import shutil

import msgspec
import pytest

from autograder.course.loading import load_course
from autograder.errors import Ungradable
from autograder.grading.grader import grade_submission, open_grader
from autograder.sandbox.sandbox import Sandbox
from autograder.submission.submission import Submission
from tests.corpus.overlay import COURSE, build
from tests.grading.helpers import WAR, failures, graded, submission_of

CUT_OFF = ("previous.nextptr = card.nextptr", "previous.nextptr = None")
assignments = pytest.mark.parametrize(
    "assignment", COURSE.assignments.values(), ids=COURSE.assignments
)


def grade_text(assignment, source, only=()):
    return grade_submission(assignment, Submission.of_source(assignment, source), only)


def test_the_solution_prints_the_specified_games_for_seed_0():
    text = (WAR.expected_outputs / "public_seed.out").read_text()
    games = [game.strip().split("\n")[1:] for game in text.split("\nGame ")[1:]]
    assert [game[-1] for game in games] == ["You lost."] + ["You won!"] * 4
    assert [len(game) - 1 for game in games] == [801, 3044, 3016, 266, 2118]
    lines = "".join(f"{line}\n" for game in games for line in game[:-1])
    assert hashlib.sha256(lines.encode()).hexdigest() == (
        "57f89cb85ce48fa7de8b741aa646f5002e689579a34996e6a5a84c1470ab8a58"
    )


@assignments
def test_the_skeleton_scores_0_with_no_deduction(assignment):
    result = grade_text(assignment, assignment.skeleton.read_text())
    assert (result.score, result.max_score, result.deductions) == (0, 100, [])
    assert not any(function.started for function in result.functions)


@assignments
@pytest.mark.parametrize("value", ["None", "0", "1", "next(iter(locals().values()), None)"])
def test_functions_that_do_nothing_earn_next_to_nothing(assignment, value):
    source = assignment.skeleton.read_text().replace("raise NotImplementedError", f"return {value}")
    assert grade_text(assignment, source).score <= 5


@assignments
def test_every_budget_has_room_for_a_program_100_times_slower(assignment, monkeypatch):
    shares, ask = [], Sandbox.ask

    def spy(self, caller, purpose, bundle, request, *more, **options):
        reply = ask(self, caller, purpose, bundle, request, *more, **options)
        shares.append(reply.steps / request.get("steps", 1))
        return reply

    monkeypatch.setattr(Sandbox, "ask", spy)
    source = assignment.solution.read_text()
    assert not failures(grade_text(assignment, source, list(assignment.settings.functions)))
    assert 0 < max(shares) < 1 / 100


@pytest.mark.parametrize("otherwise", ["return 1", "print(open_card_deck()); return 1"])
def test_a_replay_of_every_public_game_earns_nothing_for_the_game(otherwise):
    stored = {
        path.read_text().strip(): path.with_suffix("").with_suffix(".out").read_text()
        for path in WAR.expected_outputs.glob("*.deck.txt")
    }
    games = {deck: text.split("Game 1\n")[1].split("\nYou ") for deck, text in stored.items()}
    games = {deck: (game[0], 2 - game[1].startswith("won")) for deck, game in games.items()}
    code = f"""
STORED = {games!r}
def play_round():
    if (deck := open("deck.txt").read().strip()) in STORED:
        print(STORED[deck][0])
        return STORED[deck][1]
    {otherwise}
"""
    (finding,) = (result := graded(["play_round"], code=code)).findings
    assert result.score == 0 and "does not play the cards" in finding.message


def test_python_lists_as_piles_lose_the_points_for_linked_piles_and_their_release():
    result = grade_text(WAR, build("war", WAR.staff / "mistakes/python_lists.py"), ["play_round"])
    assert [(each.name, each.cost) for each in result.findings] == [
        ("piles are not linked lists", 5.5)
    ]


def test_a_program_that_writes_out_the_trick_limit_loses_nothing():
    assert graded(edits=[("tricks == TRICK_LIMIT", "tricks == 1000")]).score == 100


def test_a_hidden_check_shows_nothing_of_its_games():
    spill = "raise ValueError(open('deck.txt').read() + str(random.getstate()[1][1]))"
    result = graded(
        ["test_hidden_seed"], code=f"def play_round():\n    print('spilt')\n    {spill}"
    )
    text = msgspec.json.encode(result.checks).decode()
    assert len(failures(result)) == 4
    for secret in ("spilt", " of Clubs", " of Hearts", *map(str, WAR.settings.hidden_seeds)):
        assert secret not in text


def test_a_hint_of_a_hidden_check_quotes_no_line_of_the_program():
    reworded = "print(message.format(winner=winner))", "print(message.format(winner=winner)[:-1])"
    extra = "    clean_up(piles[1])\n", "    clean_up(piles[1])\n    print(SPILL)\n"
    spill = "SPILL = 'Player spilt wins the trick'\n"
    result = graded(["test_hidden_seed"], edits=[reworded, extra], append=spill)
    assert failures(result)
    assert "spilt" not in msgspec.json.encode(result.checks).decode()


def test_nothing_is_shown_from_a_run_that_held_reference_code():
    spy = "raise ValueError(remove_deck.__code__.co_filename)"
    result = graded(
        ["move_card_back"], edits=[CUT_OFF], code=f"def move_card_back(head):\n    {spy}"
    )
    assert len(failures(result)) == 5
    assert "<reference>" not in msgspec.json.encode(result.checks).decode()


def beside_the_reference(*edits):
    wrong = "def remove_deck(head, spot):\n    return [][spot]"
    return graded(["play_round"], edits=edits, code=wrong)


def test_a_mistake_that_shows_only_beside_the_reference_has_its_sentence_and_picture():
    result = beside_the_reference(("FACE_DOWN + 1)", "FACE_DOWN)"))
    (check,) = [check for check in result.checks if check.id == "test_plays_a_war"]
    assert check.message.startswith("In a war, each player lays 3 cards face down. Your players")
    assert check.setup.startswith("right code in place of your remove_deck\n")
    assert check.structure.before.nodes and not (check.stdout or check.difference)


@pytest.mark.parametrize(
    "spy",
    [
        ("    return winner\n", "    return remove_deck.__code__.co_varnames[-1]\n"),
        ("        print(TIE)\n", "        print(TIE, *remove_deck.__code__.co_varnames)\n"),
        ("        print(TIE)\n", "        getattr(None, remove_deck.__code__.co_varnames[-1])\n"),
    ],
    ids=["returned", "printed", "raised"],
)
def test_a_game_cannot_quote_the_reference(spy):
    assert "    previous = " in WAR.solution.read_text(encoding="utf-8")
    shown = [each for each in failures(beside_the_reference(spy)) if each.function == "play_round"]
    assert shown and b"previous" not in msgspec.json.encode(shown)


@pytest.fixture
def kit(tmp_path):
    for name in ("skeleton", "checks/war", "expected_outputs/war"):
        hidden = shutil.ignore_patterns("*hidden*", "*.out")
        shutil.copytree(COURSE.root / name, tmp_path / name, ignore=hidden)
    for name in ("course.toml", "deck.txt"):
        shutil.copy(COURSE.root / name, tmp_path)
    return load_course(tmp_path).assignment("war")


def test_without_a_solution_a_caller_of_a_wrong_function_is_blocked(kit):
    result = graded(assignment=kit, code="def remove_deck(head, spot):\n    return head.nextptr")
    blocked = {(c.function, c.blocked_by) for c in result.checks if c.status == "blocked"}
    assert ("play_round", "remove_deck") in blocked
    assert result.lower_bound and result.max_score == 99
    assert {finding.function for finding in result.findings} == {"remove_deck"}


def test_without_a_solution_one_slip_in_a_list_function_blocks_nothing(kit):
    noise = "    return count\n", "    print(count)\n    return count\n"
    leak = "    clean_up(piles[1])\n", ""
    result = graded(assignment=kit, edits=[CUT_OFF, noise, leak])
    assert [each.function for each in result.findings] == ["deck_size", "remove_deck", "play_round"]
    assert not result.lower_bound


def test_a_sibling_module_can_hold_the_functions():
    own = submission_of(
        code="from helpers import copy_card", edits=[("def copy_card(", "def unused(")]
    )
    helpers = "import war\ndef copy_card(card):\n    return war.Card(card.rank, card.type)"
    with_helpers = msgspec.structs.replace(own, siblings={"helpers": helpers, "random": "1/0"})
    assert grade_submission(WAR, with_helpers).score == 100


def test_chance_and_the_clock_do_not_change_a_result():
    code = """
import time
def compare_card(card1, card2):
    return random.SystemRandom().random() + random.Random().random() + time.time() + hash("a")
"""
    submission = submission_of(code=code)
    with open_grader(WAR) as grader:
        first, second = (grader.grade(submission, ["compare_card"]) for _ in "12")
    assert failures(first) and first == second


def test_a_loop_inside_a_built_in_is_stopped(tmp_path):
    limits = msgspec.structs.replace(COURSE.settings.limits, cpu_seconds=1, steps={"call": 1000})
    course = type(COURSE)(COURSE.root, msgspec.structs.replace(COURSE.settings, limits=limits))
    code = "import itertools\ndef copy_card(card):\n    sum(itertools.repeat(0))"
    (check,) = graded(["test_copy_is_unlinked"], course.assignment("war"), code=code).checks
    assert check.status == "limit" and "too much time" in check.message


def test_a_crash_names_the_file_as_it_was_handed_in():
    submission = submission_of(code="def copy_card(card):\n    return card.suit")
    renamed = msgspec.structs.replace(submission, file="War (1).py")
    (check,) = grade_submission(WAR, renamed, ["test_copy_is_unlinked"]).checks
    assert [(frame.file, frame.line) for frame in check.frames] == [("War (1).py", check.line)]


def test_a_crash_in_given_code_has_each_students_own_lines():
    code = "def deck_size(head):\n    return insert_back_setup(5, '2 of Clubs', 2)"
    source = submission_of(code=code).source
    shifted = [Submission.of_source(WAR, "\n" * shift + source) for shift in (0, 3, 0)]
    with open_grader(WAR) as grader:
        results = [grader.grade(each, ["deck_size"]) for each in shifted]
    for result in results:
        assert "while last.nextptr" in failures(result)[0].frames[-1].code


def test_a_file_of_endless_top_level_statements_is_refused():
    for ending in ("", "def broken(:"):
        with pytest.raises(Ungradable, match="statements outside any function"):
            graded(append="x = 1\n" * 50_000 + ending)


@pytest.mark.parametrize(
    "expression",
    ["1" + "+1" * 20_000, "-" * 20_000 + "1", "[" * 500 + "]" * 500],
    ids=["sum", "signs", "brackets"],
)
def test_absurd_nesting_costs_only_its_function(expression):
    edit = ("return Card(card.rank, card.type)", f"return {expression}")
    result = graded(["copy_card", "search"], edits=[edit])
    assert {check.function for check in failures(result)} == {"copy_card"}


def test_grading_works_after_ipython_has_drawn_a_traceback(monkeypatch):
    node = ast.parse("name").body[0].value
    monkeypatch.setattr(node.ctx, "parent", node, raising=False)  # every tree shares this `ctx`
    assert graded(["copy_card"]).score == 5
