"""How mistakes are charged and shown, in programs that have several, or no game at all."""

import shutil
from functools import cache

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder.course.loading import load_course
from autograder.grading.grader import open_grader
from autograder.grading.lines.search import Search
from autograder.submission.submission import Submission
from tests.corpus.overlay import COURSE, HERE, build, cases
from tests.grading.helpers import WAR, graded, submission_of

MESSY = HERE / "war" / "messy"
LABELS = {
    (file.parts[-3], name): label
    for file in sorted(HERE.glob("*/messy/labels.toml"))
    for name, label in msgspec.toml.decode(file.read_bytes()).items()
}
# Their labels take less, or more, than the rubric has for those rules.
FURTHER_OFF = {
    "global_piles": 2.5,
    "reseeded_class": 2.5,
    "out_of_time": 2.5,
    "copy_paste": 3.5,
    "typed_dataclass": 3.5,
    "sixteenth_walking_cursors": 3.5,
    "eighteenth_seat_index": 4.25,
    "eighteenth_boolean_flags": 5,
    "twelfth_score_keeper": 7,
}
# Each is on a line of its own, so any of them can be made together.
MISTAKES = [
    ("    player = FIRST_DEALT\n", "    player = 2\n"),
    ("count=deck_size(deck)", "deck_size(deck)"),
    ("table[first] + table[other(first)]", "table[other(first)] + table[first]"),
    ("FACE_DOWN + 1)", "FACE_DOWN)"),
    ("deck_size(piles[1]) <= FACE_DOWN or ", ""),
    ("deck_size(piles[1]) >= deck_size(piles[2])", "deck_size(piles[1]) > deck_size(piles[2])"),
    ("tricks == TRICK_LIMIT", "tricks > TRICK_LIMIT"),
    ("        print(TIE)\n", ""),
    ("    clean_up(piles[2])\n", ""),
    ("    return winner\n", "    return winer\n"),
]
NO_GAMES = {
    "shows the deck": "h = open_card_deck(); print(h); clean_up(h); return 1",
    "counts the deck": "h = open_card_deck(); print(DECK_HAS.format(count=deck_size(h)))",
    "guesses": "print(WINS_TRICK.format(winner=1)); return random.randint(1, 2)",
    "shows a card and guesses": "h = open_card_deck(); print(h); clean_up(h);"
    " print(WINS_TRICK.format(winner=1)); return 1",
}
FAKE_LINKS = {
    "set and cleared": "piles[1][0].nextptr = piles[1][-1]; piles[1][0].nextptr = None",
    "between copies": "[Card(2, a.type, Card(2, b.type)) for p in piles.values()"
    " for a, b in zip(p, p[1:])]",
}


@settings(derandomize=True, max_examples=4, deadline=None, database=None)
@given(st.lists(st.sampled_from(MISTAKES), min_size=3, max_size=3, unique=True))
def test_fixing_a_mistake_never_lowers_the_score(mistakes):
    with open_grader(WAR) as grader:
        programs = (submission_of(edits=mistakes[fixed:]) for fixed in range(len(mistakes)))
        scores = [grader.grade(program, ["play_round"]).score for program in programs]
    assert scores == sorted(scores) and scores[-1] < 40


@cache
def messy_result(game, name):
    assignment = COURSE.assignment(game)
    source = build(game, HERE / game / "messy" / f"{name}.py")
    with open_grader(assignment) as grader:
        return grader.grade(Submission.of_source(assignment, source))


@pytest.mark.parametrize(("game", "name"), LABELS)
def test_a_program_with_several_mistakes_gets_a_markers_score(game, name):
    result, label = messy_result(game, name), LABELS[game, name]
    low, high = label["fair"]
    allowance = FURTHER_OFF.get(name, 2)
    assert low - allowance <= result.score <= high + allowance
    assert {finding.function for finding in result.findings} == set(label["faulty"])
    assert result.score == pytest.approx(100 - sum(finding.cost for finding in result.findings))


@pytest.mark.parametrize(
    ("name", "words", "times"),
    [
        ("many_helpers", "when everyone is called", 0),
        ("flag_driven", "has no cards and can draw none", 0),
        ("referee_class", "After a hit and a refill the turn goes on", 1),
        ("terse_letters", "take_turn should not print GAME_OVER", 1),
        ("terse_letters", "The winner is named once", 1),
        ("kitchen_rules", "It should be seat 1's turn", 1),
        ("long_names", "nobody draws a card", 1),
        ("long_names", "has no cards and can draw none", 0),
        ("calls_itself", "After a hit and a miss", 1),
        ("own_fstrings", "Go Fish!", 1),
        ("own_fstrings", "should start with GAME_OVER", 1),
        ("no_refill", "was not refilled", 1),
        ("eighth_tiny_helpers", "was not refilled", 0),
        ("eighth_numbered_steps", "says rightly who has won", 1),
        ("eighth_late_night_draft", "play_game calls random.seed", 1),
        ("fstring_talker", "Jacks?\"' is misspelt", 1),
    ],
)
def test_a_mistake_in_go_fish_is_named_once_and_not_taken_for_another(name, words, times):
    findings = messy_result("go_fish", name).findings
    assert findings and sum(words in each.message for each in findings) == times


@pytest.mark.parametrize(
    ("name", "slip"),
    [("eighteenth_java_getters", ".type > "), ("eighteenth_chatty_notes", " move_card_back(")],
)
def test_the_mistakes_behind_an_evident_slip_are_named(name, slip):
    result = messy_result("war", name)
    findings, lines = [f for f in result.findings if f.function == "play_round"], result.source
    assert any(slip in lines.split("\n")[each.line - 1] for each in findings if each.line)
    assert len(findings) >= 7 and max(each.cost for each in findings) <= 8


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("nineteenth_c_accent", "is still linked"),  # beside a call of random.seed
        ("nineteenth_carry_over_pot", "Your players lay 0"),  # beside a PILES line within a war
    ],
)
def test_a_mistake_in_war_is_not_hidden_by_another(name, words):
    assert sum(words in each.message for each in messy_result("war", name).findings) == 1


def test_two_crashes_of_one_function_do_not_read_alike():
    code = """
def remove_deck(head, spot):
    if spot == 0:
        rest, head.nextptr = head.nextptr, None
        return rest
    if spot > 0:
        before = search(head, spot - 1)
        before.nextptr = remove_deck(search(head, spot), 0)
    return head
"""
    result = graded(["remove_deck"], code=code)
    crashes = {check.message.partition(" crashed")[0] for check in result.checks if check.frames}
    assert len(crashes) > 1 and all(each.startswith("remove_deck(") for each in crashes)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("a, b = head", "number of values"),
        ("list(head)", "A loop cannot go through one Card"),
        ("head[0]", "This Card cannot take [ ]"),
        ("head.rank()", "This int is no function"),
        ("head.type + 1", "two kinds of value"),
        ("[0][head]", "not a whole number"),
        ("', '.join([head])", "not text"),
        ("{}[1]", "a key that is not there"),
        ("1 % 0", "divides by 0"),
    ],
)
def test_a_crash_is_told_in_plain_words(line, words):
    result = graded(["copy_card"], code=f"def copy_card(card):\n    head = card\n    {line}")
    assert words in result.findings[0].message


@pytest.mark.parametrize(
    ("name", "was", "now"),
    [
        ("no_wars", "random.randrange(deck_size(deck))", "random.randint(0, deck_size(deck))"),
        ("python_lists", "compare_card(first, second)", "compare_card(first.rank, second.rank)"),
        ("lost_face_down", "remove_deck(deck, x)", "remove_deck(x, deck)"),
    ],
)
def test_a_crash_in_every_game_costs_the_cap_on_top_of_the_mistakes_behind_it(name, was, now):
    source = build("war", MESSY / f"{name}.py")
    with open_grader(WAR) as grader:
        before, after = (
            grader.grade(Submission.of_source(WAR, text), ["play_round"])
            for text in (source, source.replace(was, now, 1))
        )
    crash, *others = after.findings
    assert now in after.source.split("\n")[crash.line - 1] and after.score == before.score - 8
    assert [each.name for each in others] == [each.name for each in before.findings]


@pytest.mark.parametrize("body", NO_GAMES.values(), ids=NO_GAMES)
def test_a_function_that_plays_no_game_earns_nothing(body):
    result = graded(["play_round"], code=f"def play_round():\n    {body}")
    assert (result.score, len(result.findings), result.needs_review) == (0, 1, [])


@pytest.mark.parametrize("fake", FAKE_LINKS.values(), ids=FAKE_LINKS)
def test_links_that_hold_no_pile_earn_nothing(fake):
    code = (WAR.staff / "mistakes/python_lists.py").read_text()
    result = graded(["play_round"], code=code.replace("laid = 1", f"laid = 1; {fake}"))
    assert "piles are not linked lists" in [finding.name for finding in result.findings]


def test_a_game_that_could_hardly_be_judged_is_for_a_person():
    result = graded(["play_round"], edits=[("    piles = deal(deck)\n", "    piles = [][1][2]\n")])
    (finding,) = result.findings
    assert finding.line is None and "[][1][2]" in result.source.split("\n")[finding.seen_at - 1]
    assert "could hardly be judged" in result.needs_review[0]


def test_a_mistake_that_costs_over_a_quarter_of_the_game_is_for_a_person():
    by_name = "(card1.type[:2] != card2.type[:2]) * (1 + (card1.type > card2.type))"
    result = graded(
        ["play_round"], edits=[("return compare_card(card1, card2)", f"return {by_name}")]
    )
    assert 10 < result.findings[0].cost <= 20 and "could hardly be judged" in result.needs_review[0]


def test_the_edit_is_never_shown():
    result = graded(["search"], edits=[("index = 0", "index = 4321")])
    assert "4321" in result.source.split("\n")[result.findings[0].line - 1]
    assert "index = 0" not in msgspec.json.encode(result).decode()


def test_a_check_past_the_cap_is_shown_as_failed_at_no_cost():
    result = graded(["play_round"], edits=[("count=deck_size(deck)", "deck_size(deck)")])
    assert {check.status for check in result.checks} == {"error"}
    assert result.score == 40 - WAR.settings.mistake_cap


@pytest.mark.parametrize("name", ["rough_draft", "own_wording"])
def test_a_kit_has_every_recording_that_a_wrong_program_needs(tmp_path, name):
    for part in ("skeleton", "checks/war", "expected_outputs/war"):
        hidden = shutil.ignore_patterns("*hidden*", "*.out")
        shutil.copytree(COURSE.root / part, tmp_path / part, ignore=hidden)
    for part in ("course.toml", "deck.txt"):
        shutil.copy(COURSE.root / part, tmp_path)
    kit = load_course(tmp_path).assignment("war")
    source = build("war", MESSY / f"{name}.py").replace("print(PLAYS", "str(PLAYS")
    with open_grader(kit) as grader:
        assert grader.grade(Submission.of_source(kit, source)).findings


def test_a_leak_is_seen_after_more_links_than_the_short_log_holds():
    busy = "    for _ in range(2000):\n        Card(2, 'spare')\n    deck = open_card_deck()\n"
    edits = [("    deck = open_card_deck()\n", busy)]
    assert graded(["play_round"], edits=edits).score == 40
    result = graded(["play_round"], edits=[*edits, ("    clean_up(piles[2])\n", "")])
    assert [finding.name for finding in result.findings] == ["cards are not released"]


@pytest.mark.parametrize(
    ("left_out", "cost"),
    [("no such text", 0), ("print(LIMIT_REACHED)", 3), ("clean_up(piles[2])", 3.5)],
)
def test_the_endings_are_judged_although_the_second_trick_goes_wrong(monkeypatch, left_out, cost):
    monkeypatch.setattr(Search, "cure", lambda *_: None)
    source = cases("war")["spread-winner_plays_the_same_card_again"].source("war")
    with open_grader(WAR) as grader:
        result = grader.grade(Submission.of_source(WAR, source.replace(left_out, "pass")))
    assert result.score == 91.5 - cost


def test_a_leak_is_not_blamed_on_a_last_line_that_is_no_return():
    ending = "    clean_up(piles[1])\n    clean_up(piles[2])\n    return winner\n"
    result = graded(["test_releases_every_card"], edits=[(ending, "    del piles\n")])
    (finding,) = result.findings
    assert finding.line is None and finding.seen_at
