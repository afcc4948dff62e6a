"""play_round: wars, and wars that cannot be finished."""

from autograder import Mistake, holds

from . import first_trick, unnamed
from . import test_round_1_tricks as tricks
from .games import BY_THE_RULES, planned
from .own_wars import PLAIN_WARS, counting_game, own_laying, with_wars
from .pick_ups import cards_of_each, expect_pick_up
from .piles import war
from .rules import expect_cards, expect_the_end, expect_winners, rule

ENOUGH = war.FACE_DOWN + 1
WRONG_PILES = Mistake(
    "wrong piles after a war",
    "The winner takes every card that was laid, once. Print PILES after that.",
    step="step 5",
)
SHORT_WAR = Mistake(
    "a war with too few cards",
    "After a tie, look at both piles before anyone lays a card.",
    step="step 4",
)
WAR_RULE = f"In a war, each player lays {war.FACE_DOWN} cards face down and 1 face up."


@rule(1.5, tricks.test_plays_tricks)
def test_plays_a_war(student):
    """Step 4: after a tie each lays the face-down cards and one face up, and the higher wins."""
    hint = "The cards of the tie stay on the table. The face-down cards come after them."
    if (laying := student.once(own_laying)) not in (None, BY_THE_RULES):
        if laying.late:
            name = "the wrong card is turned up in a war"
            message = f"In a war, the last of the {ENOUGH} cards is turned up."
            message += f" Your players turn up card {ENOUGH - laying.late}."
        else:
            name = f"{laying.face_down} face down in a war"
            message = f"In a war, each player lays {war.FACE_DOWN} cards face down."
            message += f" Your players lay {laying.face_down}."
        game = counting_game(student)
        line = game.script.tricks[war.FACE_DOWN].lines[0]
        game.fail(message, Mistake(name, hint, step="step 4"), 0, line, game.of_kind("PLAYS")[1])
    expect_a_war(student)


def expect_a_war(student):
    """However the program lays its cards."""
    hint = "Compare the new face-up cards. Then all the cards on the table leave both piles."
    mistake = Mistake("a war is played wrongly", hint, step="step 4")
    for name in PLAIN_WARS:
        game = with_wars(student, name)
        expect_cards(game, mistake, WAR_RULE, 1)
        expect_winners(game, mistake, "The higher of the last face-up cards wins a war.", 1)


def wars_that_come_round(student):
    names = ["war_pick_up_order"]
    names += ["double_war_pick_up_order"] * holds(student, expect_a_double_war)
    return [with_wars(student, name) for name in names]


@rule(0.5, tricks.expect_whole_tricks, expect_a_war)
def test_takes_every_card_of_a_war(student):
    """Step 5: the winner of a war takes every card on the table, once."""
    games = wars_that_come_round(student)
    if holds(student, test_plays_repeated_ties):
        games.append(with_wars(student, "fifth_tie"))
    for game in games:
        kinds = [fact.kind for fact in game.facts]
        comes_last = "WINS" in kinds and "PILES" not in kinds[: kinds.index("WINS")]
        if not (comes_last and holds(student, tricks.test_prints_the_piles)):
            continue  # the lines have checks of their own
        for number, trick in enumerate(game.script.tricks[: 2 if game.faces else 1]):
            fact = game.piles_after(number)
            if fact and len(fact.values) == 2 and fact.values != trick.counts:
                message = "After {}, the piles should hold {} and {} cards, not {} and {}."
                message = message.format(trick.special, *trick.counts, *fact.values)
                game.fail(message, WRONG_PILES, number, trick.lines[-1], fact)


@rule(1.5, tricks.expect_whole_tricks, expect_a_war)
def test_picks_up_a_war(student):
    """Step 5: the winner of a war puts its cards at the back, in the right order."""
    games = wars_that_come_round(student)
    if not all(game.faces for game in games):
        student.once(tricks.test_picks_up_a_trick)
        unnamed.expect_the_public_winners(student, WRONG_PILES, "A war may be picked up wrongly.")
    for game in [game for game in games if game.faces]:
        if cards_of_each(game.faces) != cards_of_each(game.script.faces):
            student.once(test_takes_every_card_of_a_war)
        expect_pick_up(game, "war")


def expect_a_double_war(student, names=("double_war",)):
    hint = (
        "A war can tie again, any number of times. Use a loop, not one copy of the code for each."
    )
    mistake = Mistake("repeated ties are played wrongly", hint, step="step 4")
    for name in names:
        game = with_wars(student, name)
        ties = len(game.script.tricks[0].faces) - 1
        expect_cards(game, mistake, f"After {ties} ties in a row, the war still goes on.", 1)
        expect_winners(game, mistake, "The last face-up cards decide a war.", 1)


@rule(1.5, tricks.test_plays_tricks, expect_a_war)
def test_plays_repeated_ties(student):
    """Step 4: a tie in a war starts another, as often as it takes."""
    expect_a_double_war(student, ("double_war", "triple_war", "fourth_tie", "fifth_tie"))


@rule(0.5, tricks.test_plays_tricks, expect_a_war)
def test_fights_with_just_enough(student):
    """Step 4: a player with exactly enough cards fights the war."""
    hint = "Count the cards that are left in each pile, without those on the table."
    mistake = Mistake("a war needs too many cards", hint, step="step 4")
    names = ["war_with_just_enough", "W1"]
    for name in names + ["WW1"] * holds(student, expect_a_double_war):
        expect_cards(with_wars(student, name), mistake, f"{ENOUGH} cards are enough for a war.")


TOO_FEW = f"A player with fewer than {ENOUGH} cards cannot fight a war, and the game is over."


def expect_short_war(student, names, mistake, judges_the_loser=True):
    for game in [with_wars(student, name) for name in names]:
        expect_cards(game, mistake, TOO_FEW)
        if not game.call.finished and crashes_at_every_end(student, game):
            continue
        expect_the_end(game, mistake, TOO_FEW)
        for fact in game.of_kind("WINS")[len(game.script.tricks) - 1 :][:1]:
            if not game.of_kind("CANNOT_FINISH") and not game.faces:
                game.fail(
                    TOO_FEW, mistake, len(game.script.tricks) - 1, game.script.lines[-1], fact
                )
        if judges_the_loser:
            expect_the_loser(game, mistake, "The smaller pile loses a war that cannot be finished.")


def crashes_at_every_end(student, game):
    """Then it is no mistake of this rule's."""
    plain = planned(student, "player_2_wins").call.reply.problem
    return bool(game.of_kind("CANNOT_FINISH")) and plain == game.call.reply.problem


def expect_the_loser(game, mistake, message):
    loser = 3 - game.script.winner
    for fact in game.of_kind("CANNOT_FINISH")[:1]:
        if fact.values != (loser,):
            message = f"Your CANNOT_FINISH line should name player {loser}, the loser. {message}"
            game.fail(message, mistake, len(game.script.tricks) - 1, game.script.lines[-1], fact)


def short_war_of(student, *players, judges_the_loser=True):
    expect_short_war(student, short_wars(*players), SHORT_WAR, judges_the_loser)


def expect_no_war_with_too_few(student):
    """Whoever is then named as the loser."""
    short_war_of(student, 1, 2, judges_the_loser=False)


def short_wars(*players):
    return [f"short_player_{p}{kind}" for kind in ("", "_last_card") for p in players]


@rule(3, tricks.expect_whole_tricks, by_itself=first_trick.ends_at_a_short_war)
def test_ends_at_a_short_war(student):
    """Step 4: if either player has too few cards for a war, the game is over."""
    short_war_of(student, 1, 2)
    laying = student.once(own_laying)
    if laying and not laying.face_down and not says_it_cannot_finish(student):
        game = with_wars(student, "short_player_1")  # it lays too few to be short before it is out
        message = f"{TOO_FEW} Your game has no such ending."
        game.fail(message, SHORT_WAR, len(game.script.tricks) - 1, game.script.lines[-1])


def says_it_cannot_finish(student):
    names = [*short_wars(1, 2), "short_equal_piles"]
    return any(with_wars(student, name).of_kind("CANNOT_FINISH") for name in names)


@rule(
    1,
    tricks.expect_whole_tricks,
    expect_a_war,
    expect_no_war_with_too_few,
    expect_a_double_war,
    by_itself=first_trick.checks_after_every_tie,
)
def test_checks_the_piles_after_every_tie(student):
    """Step 4: the piles are checked again after every further tie."""
    hint = "Put the test of the piles inside the loop of the war."
    mistake = Mistake("piles not checked after a further tie", hint, step="step 4")
    right = [p for p in (1, 2) if holds(student, lambda each, p=p: short_war_of(each, p))]
    names = [f"short_player_{p}_later" for p in right or (1, 2)]
    is_played = all(len(with_wars(student, name).faces) > 2 for name in names)
    if not is_played:  # a war of fewer cards leaves the planned piles too small for its first tie
        student.once(test_plays_a_war)
    expect_short_war(student, names, mistake, judges_the_loser=bool(right))
