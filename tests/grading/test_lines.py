"""The search for the faulty line."""

import msgspec
import pytest

from autograder.authoring.audit.mutants import labelled_slips, overlaid
from autograder.grading.grader import open_grader
from autograder.grading.lines.kinds import Kinds
from autograder.grading.lines.ranking import edits_of
from autograder.grading.lines.sides import mirrored
from autograder.grading.lines.source import sources_of
from autograder.grading.lines.vocabulary import Vocabulary
from autograder.grading.version import Version
from autograder.sandbox.messages import Reply
from autograder.submission.program.program import read_program
from autograder.submission.program.specification import Specification
from autograder.submission.submission import Submission
from tests.corpus.overlay import COURSE
from tests.grading.helpers import WAR, graded, submission_of

# For each way of undoing a slip, the wrong text of a labelled slip that needs it.
SLIPS = {
    "war": [
        "if curr.rank == spot:",
        "spot = random.randrange(size)",
        "who = (i + 1) % 2 + 1",
        "loser = who_has_more(piles)",
        "for queue in [one, two]:",
        "your_table.clear",
        "while one.length < 52 and two.length < 52 and tricks_left > 0:",
        "table2 = table1",
        "result = compare_card(c1, c2)",
        "turn = turn + 1",
        "return old_top",
        "if deck_size(p1) < 4:",
        "table = []",
        "result = compare_card(pot1[0], pot2[0])",
        "return best",
        "hand2 = collect(collect(hand2, middle2), middle1)",
        "deck = remove_deck(deck, 0)",
        "laid = [[]] * 2",
        "cutAt = search(pile, amount)",
        "ref = Referee",
        "def showdown():",
        "others, pile = take(pile, n)",
        "return mine",
        "choice = random.choice(left_over)",
        "home = a if outcome else b",
        "won_card = winnings[0]",
        "while player1_card == player2_card:",
        "for j in range(face_up):",
        "global xs, ys",
        "pairs.append(a, b)",
        "table = table + [pile]",
        "for won in table1, table2:",
        "lay()",
        "return {0: None, 1: red, 2: blue}(compare_card(c1, c2))",
        "p1. p2 = dealCards(deck)",
        "state = war",
        "return piles[seat]",
        "if min(sizes(piles) <= FACE_DOWN):",
        "log = DECK_HAS.format(count=deck_size(stock))",
        "return None, pile",
        "return add_all(insert_back_deck(pile, cards[0]), cards[1])",
        "mine, yours, last = battle(mine, yours, [], [], 1)",
        "while other.length() > 0:",
        'print("Player " + str(trick_winner) + "wins the war.")',
        "gHeads[iFrom] = pCard.nextptr",
        "print(template.format(fields))",
        "return contest(a, b, depth)",
        "map(clean_up, (a, b))",
        "collect(a, b, winner, n)",
        "return finish(a, b)",
        "table1, table2 = new1, new2",
        "for card in (*table1, table2):",
        "case Ending.SHORT:",
        "return Card(rank=card.rank, type=type)",
        "del pile",
        "outcome = face_up",
        "if 0 in counts:",
    ],
    "go_fish": [
        "except TypeError:",
        "pair = pair.next",
        "result.append(players[index])",
        "fish = deck[-1]",
        "finished = take_turn(players, up_next, deck)",
        "if deck is None:",
        "group = group + [bot_name]",
        "my_ranks.append(item.card)",
        "champ = champs[0]",
        "leaders.append(seat)",
        'outcome = "done"',
        "seats = [seat for seat in range(len(players)) if seat != HUMAN]",
        "winners.append(player)",
        "turn = (turn + 1) % 2",
        "deck = deck",
        "for current in itertools.cycle(players):",
        "player.pair_count = list_size(player.pairs) / 2",
        'return ", ".join(ranks[:2])',
        "if find_rank(players[chosen_seat].hand, chosen_rank) is None:",
        "return [p for i, p in enumerate(players) if p.pair_count == m]",
        "playerList.append(name)",
        'text = text + ","',
        "if players[me].hand_count == None:",
        "return top_names",  # most edits only move its failure to another game
        "for p in filter(lambda p: p.hand, who):",
        "return players[seat], rank",
        "most = sum(player.pair_count for player in players)",
    ],
}
SETS = "twenty_sixth twenty_third twelfth first fifth seventh third fourth ninth tenth"
ODD_SYNTAX = """
def odd(items, *rest, size=(n := 2)):
    '''
    ... += 1
    '''
    first, *others = [item for item in items if (n := size) if item]
    with open(first) as file, size as others[0]:
        del items[size : size + 1], first.link
    match items:
        case [one, two] if size:
            return {size: f"{one!r:>{size}}", **two}
    try:
        yield (lambda key=size: key)(size, *rest, end=size)
    except (KeyError, TypeError):
        return ()
    else:
        assert size, -1
"""


def slips_of(assignment):
    sets = ["twenty_eighth", "twenty_ninth"] * (assignment.name == "war") + SETS.split()
    found = (labelled_slips(assignment, assignment.staff / f"slips/{each}.toml") for each in sets)
    return {slip.now: slip for slips in found for slip in slips}


def game_with(program, was, now):
    source = overlaid(WAR, WAR.staff / "alternatives" / f"student_{program}.py")
    assert source.count(was) == 1
    with open_grader(WAR) as grader:
        return grader.grade(Submission.of_source(WAR, source.replace(was, now)), ["play_round"])


@pytest.mark.parametrize("name", SLIPS)
def test_the_true_line_is_named(name):
    assignment = COURSE.assignment(name)
    slips = slips_of(assignment)
    with open_grader(assignment) as grader:
        for slip in map(slips.get, SLIPS[name]):
            result = grader.grade(Submission.of_source(assignment, slip.source), slip.at_fault)
            assert [finding.line for finding in result.findings] == [slip.line], slip.now


@pytest.mark.parametrize(
    ("program", "left_out"),
    [
        ("globals", "    top.nextptr = None\n"),
        ("splicing", "    cutAt.nextptr = None\n"),
        ("phases", "            pot = [[], []]\n"),
        ("threeway", "    stuck = False\n"),
        ("bilingual", "                mesa = remove_deck(mesa, 0)\n"),
        ("commented", "        full_deck = remove_deck(full_deck, random_spot)\n"),
    ],
)
def test_a_forgotten_line_that_spoils_most_games_costs_the_cap(program, left_out):
    result = game_with(program, left_out, "")
    assert [finding.cost for finding in result.findings] == [8]


def test_a_line_that_only_fills_in_a_template_is_not_blamed_for_the_words_of_a_value():
    assignment = COURSE.assignment("go_fish")
    source = overlaid(assignment, assignment.staff / "alternatives" / "student_nested.py")
    source = source.replace('text = text + ", "', "text = text + chr(44)")
    with open_grader(assignment) as grader:
        (finding,) = grader.grade(Submission.of_source(assignment, source), ["show_table"]).findings
    assert "the spaces between them" in finding.message and finding.line is None


def test_a_failure_that_a_tried_edit_may_have_caused_is_not_reported():
    # No edit undoes this. One on a right line mends the tricks, and spoils the wars.
    result = game_with("referee", "{1: [], 2: []}", "{n: pot for pot in [[]] for n in (1, 2)}")
    assert [(finding.cost, finding.line) for finding in result.findings] == [(9.5, None)]


@pytest.mark.parametrize(
    ("program", "was", "now"),
    [
        ("twopiles", "piles = [None, None]", "piles = []"),
        (
            "battle",
            "[taker - 1] = insert_back_deck(hands[taker - 1]",
            "[taker] = insert_back_deck(hands[taker]",
        ),
        ("smallclass", "self.laid = list()", "self.laid.clear()"),
        ("helpers", "return deck_size(pile) >=", "return len(pile) >="),
        ("tidy", "    piles = deal(deck)", "    deal(deck)"),
        ("handoff", "return pile, table, shown", "return table, pile, shown"),
        ("seats", "for _ in range(amount):", "for seat in range(amount):"),
        (
            "gameobject",
            "deck_size(self.player1), deck_size(self.player2))\n        return s",
            "self.player1, self.player2)\n        return s",
        ),
        # An odd edit of the next line cures this one too, and comes first.
        ("recursive", "if len(cards) == 0:", "if len(cards) == 1:"),
    ],
)
def test_a_slip_that_spoils_most_games_is_one_mistake_on_its_line(program, was, now):
    result = game_with(program, was, now)
    (finding,) = result.findings
    assert finding.cost <= 8 and now.split("\n")[0] in result.source.split("\n")[finding.line - 1]


def test_a_count_that_starts_at_1_is_blamed_before_the_test_of_its_limit():
    result = game_with("modular", "played = 0", "played = 1")
    assert [result.source.split("\n")[f.line - 1].strip() for f in result.findings] == [
        "played = 1"
    ]


def test_a_line_that_comes_after_its_loop_is_blamed_and_not_the_loop():
    source = overlaid(WAR, COURSE.root / "tests/corpus/war/messy/eleventh_nested_helpers.py")
    with open_grader(WAR) as grader:
        result = grader.grade(Submission.of_source(WAR, source), ["play_round"])
    assert "print(DECK_HAS" in result.source.split("\n")[result.findings[0].line - 1]


def test_what_a_guessed_edit_leaves_of_a_mistake_is_not_reported_again():
    result = game_with("recursive", "card = search(deck, spot)", "card = copy_card(deck)")
    assert [(finding.cost, finding.name) for finding in result.findings] == [
        (6.5, "the deal is wrong")
    ]


def test_a_name_that_is_left_out_of_a_global_line_costs_the_cap():
    result = game_with("phases", "global fronts, backs, sizes", "global backs, sizes")
    assert [finding.cost for finding in result.findings] == [8]


def test_a_call_is_not_blamed_for_what_may_be_wrong_in_the_def_of_a_helper():
    result = game_with("referee", "def lay(self, how_many):", "def lay():")
    (finding,) = result.findings
    assert finding.line is None and "self.lay(1)" in result.source.split("\n")[finding.seen_at - 1]


def test_a_line_that_names_no_cards_is_not_taken_for_a_wrong_war():
    result = game_with("stakes", "card1=up1.type, card2=up2.type", "card1=up1.rank, card2=up2.rank")
    (finding,) = result.findings
    assert (finding.cost, finding.name) == (4.25, "PLAYS is wrong")


def test_a_check_that_passes_is_traced_once_for_all_searches(monkeypatch):
    traced, original = [], Version.traced

    def spy(version, checks, detail):
        traced.extend(checks)
        return original(version, checks, detail)

    monkeypatch.setattr(Version, "traced", spy)
    source = overlaid(WAR, COURSE.root / "tests/corpus/war/messy/loose_ends.py")
    with open_grader(WAR) as grader:
        result = grader.grade(Submission.of_source(WAR, source), ["play_round"])
    assert len(result.findings) > 1 and traced and len(traced) == len(set(traced))


def test_a_link_that_is_cut_before_it_is_followed_is_the_faulty_line():
    code = "def clean_up(head):\n    while head:\n        head.nextptr = None\n"
    result = graded(["clean_up"], code=f"{code}        head = head.nextptr")
    (finding,) = result.findings
    assert result.source.split("\n")[finding.line - 1].strip() == "head.nextptr = None"


@pytest.mark.parametrize("kind", ["int", "str", "list", "dict", "bool", "Card"])
def test_edits_can_be_made_of_any_syntax(kind):
    program = read_program(submission_of(code=ODD_SYNTAX), Specification(WAR))
    seen = {f"odd:{name}": [kind] for name in ("items", "size", "first", "others", "n", "item")}
    kinds = Kinds([msgspec.convert({"kinds": seen | {"Card.nextptr": ["Card"]}}, Reply)], {})
    (source,) = sources_of(program.definition("odd"), kinds)
    edits = edits_of(source, Vocabulary(program))
    assert len({text for edit in edits for _, text in edit.rewritten()}) > 100


def test_a_very_deep_expression_is_graded_without_a_search():
    code = f"def deck_size(head):\n    n = 1\n    return {' + '.join(['n'] * 400)}"
    result = graded(["deck_size"], code=code)
    assert result.score < 1 and {finding.line for finding in result.findings} == {None}


def test_a_reply_cannot_flood_the_search_with_fields():
    places = {f"Card.field{n}": ["int"] for n in range(10_000)} | {"Node.not a name": []}
    kinds = Kinds([Reply(kinds=dict(reversed(places.items())))], {})
    assert len(kinds.fields(frozenset({"Card", "Node"}))) == 20


@pytest.mark.parametrize(
    ("text", "twin"),
    [
        ("p1 = piles[2]", "p2 = piles[1]"),
        ("first_left < 4", "second_left < 4"),
        ("left.size", "right.size"),
        ("a_has + handB", "b_has + handA"),
        ("deck_size(data) - 1", "deck_size(data) - 1"),
    ],
)
def test_a_name_is_mirrored_by_the_mark_that_tells_its_side(text, twin):
    assert mirrored(text) == twin
