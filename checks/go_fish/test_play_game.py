"""play_game, on the games of the expected outputs."""

from dataclasses import replace

from autograder import Mistake, points

from .cards import CLUBS, NAMESAKES, Table
from .games import expect_game, expect_real_play, game_of, is_right, staged
from .structure import (
    NAME_AS_IDENTITY,
    expect_nothing_kept,
    expect_numbers,
    holds_a_card,
    one_check_a_rule,
)
from .turns import SPARE_ANSWERS

ENDINGS = ["ending_no_card_to_draw", "ending_empty_hand"]
RULES = {
    "public_seed": (
        1.5,
        "The public seed is played right with two, three and four seats.",
        ["two_seats", "three_seats", "four_seats"],
    ),
    "endings": (
        0.5,
        "The game stops at either ending, and one pair is called a pair.",
        [*ENDINGS, "one_pair"],
    ),
    "ties": (
        1,
        "A tie of two, three or four seats names every winner.",
        ["tie_2_of_3", "tie_3_of_4", "tie_4_of_4"],
    ),
}
STAGED = [name for *_, names in RULES.values() for name in names]


def staged_games(student, names=STAGED):
    return [game_of(student, staged(student, name)) for name in names]


def finished(games):
    """The games that returned. There must be one: a crash is no evidence."""
    if not any(call.finished for call, *_ in games):
        games[0][0].expect_finished()
    return [game for game in games if game[0].finished]


@one_check_a_rule("play_game", "rule, examples", RULES)
def test_game(student, rule, examples):
    """{rule}"""
    for name in examples:
        expect_game(student, staged(student, name))
    expect_real_play(student)


@points(0.5, "play_game")
def test_game_among_namesakes(student):
    """Players who share a name each have their own turns and their own result."""
    game = staged(student, "tie_2_of_3")
    expect_game(student, game)
    namesakes = replace(game, names=NAMESAKES[: len(game.names)], example="")
    expect_game(student, namesakes, NAME_AS_IDENTITY)
    call, _, due = game_of(student, namesakes)
    if game_of(student, game)[0].value == due["winners"]:
        expect_numbers(call, due["winners"], NAME_AS_IDENTITY)
    expect_real_play(student)


@points(1, "play_game")
def test_returns_the_winners(student):
    """play_game returns the winning seats, and the counts stay as the game left them."""
    expect_real_play(student)
    for call, table, due in finished(staged_games(student)):
        # A game that went wrong has its own winners, and has lost its points above.
        if is_right(call, due) or not isinstance(call.value, list | tuple):
            expect_numbers(call, due["winners"])
        for player, counts in zip(table.seats, due["counts"], strict=True):
            left = [player.hand_count, player.pair_count]
            if left != counts and is_right(call, due):
                message = f"{player}'s hand_count and pair_count should stay {counts}, not {left}."
                call.fail(message, structure=None)


@points(0.5, "play_game")
def test_play_game_words(student):
    """play_game prints the given lines, and no other."""
    for call, _, due in staged_games(student):
        call.expect_exact_output(due["lines"])
    expect_real_play(student)


@points(2, "play_game")
def test_releases_every_list(student):
    """After the game every node's next is None, and so is each player's hand and pairs."""
    expect_real_play(student)
    hint = "Release both lists of every player, and then set hand and pairs to None."
    mistake = Mistake("lists are not released", hint)
    for call, table, _ in finished(staged_games(student)):
        for player in table.seats:
            for field in ("hand", "pairs"):
                if getattr(player, field) is not None:
                    message = f"{player}'s {field} is not None when the game is over."
                    call.fail(message, mistake, structure=None, **call.at_return())
        if leaks := [link for link in call.still_linked() if holds_a_card(link)]:
            call.fail(
                f"{len(leaks)} nodes are still linked at the end, such as [{leaks[0].node}].",
                mistake,
                structure=None,
                **call.at_return(),
            )


@points(1, "play_game")
def test_nodes_do_not_pile_up(student):
    """No nodes stay in memory from one game to the next."""

    def arguments():
        table = Table(["", ""], deck=f"{CLUBS} 5D KD")
        return table.players, table.deck

    expect_real_play(student)
    finished(staged_games(student, ENDINGS))
    expect_nothing_kept(student, "play_game", arguments, typed=SPARE_ANSWERS)
