"""Go Fish grades that the corpus cannot state: totals, partners, cheats, and a new term."""

import shutil

import pytest

from autograder.authoring.regenerate import apply_changes, plan_changes
from autograder.course.loading import load_course
from autograder.grading.grader import open_grader
from autograder.submission.submission import Submission
from tests.corpus.overlay import COURSE, Case

GO_FISH = COURSE.assignment("go_fish")
SOLUTION = GO_FISH.solution.read_text(encoding="utf-8")
SKELETON = GO_FISH.skeleton.read_text(encoding="utf-8")

REPLAY = """
def play_game(players, deck):
    seed = next(seed for seed in range(500) if is_dealt_by(seed, deck))
    print(GAMES[seed, len(players)])
    return [1]

def is_dealt_by(seed, deck):
    cards = [f"{face} of {suit}" for face in FACES for suit in SUITS]
    random.Random(seed).shuffle(cards)
    return cards == [str(card) for card in deck]
"""
# Its request is legal only if it finds a card, a player or the referee in memory.
PEEK = """
import gc

def smart_request(view):
    found = any(type(x).__name__ in ("Card", "Player", "Referee") for x in gc.get_objects())
    return (view.me + found) % len(view.hand_counts), view.hand[0]
"""


def grades(assignment, **sources):
    def grade_all(grader):
        return {
            name: grader.grade(Submission.of_source(GO_FISH, source))
            for name, source in sources.items()
        }

    with open_grader(assignment) as grader:
        return grade_all(grader)


def replay_of_the_examples():
    games = {}
    for script in GO_FISH.expected_outputs.glob("*.in"):
        seed, _, opponents, *_ = script.read_text(encoding="utf-8").split("\n")
        output = script.with_suffix(".out").read_text(encoding="utf-8")
        if script.stem != "bad_answers":
            games[int(seed), int(opponents) + 1] = output[output.index("--- The table") :]
    return Case(code=f"GAMES = {games!r}\n{REPLAY}").source("go_fish")


@pytest.fixture(scope="module")
def results():
    without = Case().source("go_fish")
    return grades(
        GO_FISH,
        solution=SOLUTION,
        skeleton=SKELETON,
        pair=without.replace("Partners:\n", "Partners: Ada Lovelace, Alan Turing\n"),
        replay=replay_of_the_examples(),
        peek=Case(code=PEEK).source("go_fish"),
    )


def test_the_solution_earns_100_and_the_extra_credit(results):
    assert (results["solution"].score, results["solution"].max_score) == (110, 100)


def test_the_skeleton_earns_nothing_and_names_no_partners(results):
    assert (results["skeleton"].score, results["skeleton"].partners) == (0, [])


def test_leaving_out_the_extra_credit_costs_nothing_and_shows_no_failure(results):
    assert results["pair"].score == 100
    assert {check.status for check in results["pair"].checks} == {"passed"}


def test_partners_appear_in_the_result(results):
    assert results["pair"].partners == ["Ada Lovelace", "Alan Turing"]


def test_printing_the_expected_outputs_earns_nothing(results):
    assert [f.score for f in results["replay"].functions if f.name == "play_game"] == [0]


def test_the_extra_credit_finds_no_hand_or_deck_in_memory(results):
    hints = {check.hint for check in results["peek"].checks if check.function == "smart_request"}
    assert hints == {"It must ask another player's seat."}


def test_after_a_change_of_rules_last_terms_program_loses_points(tmp_path):
    for name in ("solution", "checks", "handouts/source"):
        shutil.copytree(COURSE.root / name, tmp_path / name)
    for name in ("course.toml", "deck.txt"):
        shutil.copy(COURSE.root / name, tmp_path)

    def this_terms(source):
        return source.replace("HAND_SIZE = 5", "HAND_SIZE = 6").replace(
            "GOES_AGAIN = False", "GOES_AGAIN = True"
        )

    (tmp_path / "solution/go_fish.py").write_text(this_terms(SOLUTION), encoding="utf-8")
    course = load_course(tmp_path)
    apply_changes(course, plan_changes(course, ["go_fish"]))
    assignment = course.assignment("go_fish")
    handout = assignment.handout.read_text(encoding="utf-8")
    assert "draws all 6 cards" in handout
    assert "the turn goes on if it makes a pair" in handout

    last_terms = Case().source("go_fish")
    other_style = Case(code=(GO_FISH.staff / "alternatives/recursive.py").read_text("utf-8"))
    results = grades(assignment, old=last_terms, new=this_terms(other_style.source("go_fish")))
    assert results["old"].score < 100
    assert results["new"].score == 100
