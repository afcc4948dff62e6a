"""play_game: the result, which is judged by the program's own counts, and the release."""

import re
from itertools import zip_longest

from autograder import Mistake

from . import reading
from .cards import NAMESAKES, Table
from .games import count_in, deck_of_misses, game_of_misses, games_with, play, rule, second_in_a_row
from .reading import first, of_kind
from .rules import expect_given_words
from .structure import NAME_AS_IDENTITY, expect_nothing_kept, expect_numbers, holds_a_card
from .turns import SPARE_ANSWERS
from .whole_games import example_match, expect_match

LEFT_OVER = Mistake(
    "one game changes the next",
    "Look for a global or a default argument that keeps its value after the game.",
    is_symptom=True,
)
WINS = (
    lambda game: game.winners == [0] and max(game.pairs) > 1,
    lambda game: len(game.winners) == 1 and game.winners[0] > 1,
)
TIES = (
    lambda game: len(game.winners) == 2 < len(game.pairs) and 0 not in game.winners,
    lambda game: len(game.winners) >= 3,
)


def has_one_pair(game):
    return {0, 1} < set(game.pairs)


def has_only_pairs_left(game):
    return any(player.pair_count and not player.hand_count for player in game.table.seats)


def each_kind_of_game(student):
    return games_with(student, *WINS, *TIES, has_one_pair, has_only_pairs_left)


@rule(0.5)
def test_prints_each_seats_pairs(student):
    """Step 5: GAME_OVER is printed, and then each seat's number of pairs."""
    hint = "After the last turn print GAME_OVER once, and then one line for each seat, from seat 0."
    mistake = Mistake("the result is printed wrongly", hint, step="step 5")
    for game in games_with(student, *WINS, has_one_pair):
        for seat, line in enumerate(game.result[1:-1]):
            fact = first(game.count_lines[seat:])
            is_right = fact and (fact.kind == "HAS_ONE_PAIR" or count_in(fact) == game.pairs[seat])
            if not is_right or game.seats_in(fact) != [seat]:
                what = "is wrong" if fact else "is not printed"
                game.fail(f"The line with {game.names[seat]}'s pairs {what}.", mistake, fact, line)
        if (opening := game.ending[0]) in (*game.count_lines, *game.winner_lines):
            game.fail("The result should start with GAME_OVER.", mistake, opening, game.result[0])


@rule(0.5, test_prints_each_seats_pairs)
def test_one_pair_is_called_a_pair(student):
    """Step 5: a seat with one pair gets HAS_ONE_PAIR, and every other seat HAS_PAIRS."""
    hint = "A seat with exactly one pair has a template of its own."
    mistake = Mistake("one pair is called pairs", hint, step="step 5")
    for game in games_with(student, has_one_pair):
        if not game.count_lines:
            game.fail("No seat's pairs are printed.", mistake, line=game.result[1])
        for fact, count, line in zip(game.count_lines, game.pairs, game.result[1:], strict=False):
            if re.search(r"pairs" if count == 1 else r"pair\b(?!\()", fact.text):
                game.fail("HAS_ONE_PAIR is for exactly one pair.", mistake, fact, line)


def expect_winner_line(game, message, mistake):
    """One line that names the winners. In the given words, it must be the right one."""
    fact, line = first(game.winner_lines), game.result[-1]
    if not fact or game.seats_in(fact) != game.winners:
        game.fail(message, mistake, fact, line)
    if fact.is_given and fact.text != line:
        message = "The last line says rightly who has won, but something else in it is wrong."
        game.fail(message, mistake, fact, line)
    for other in [each for each in game.winner_lines[1:] if each.is_given and each.text != line]:
        game.fail(message, mistake, other)
    if fact.is_given and any(each.is_given for each in game.count_lines if each.place > fact.place):
        game.fail("The winner is named once, after every seat's pairs.", mistake, fact)


@rule(0.5)
def test_names_the_winner(student):
    """Step 5: WINNER names the one seat with the most pairs."""
    hint = "find_winners gives the seats. Print that player's name and number of pairs."
    mistake = Mistake("the winner is printed wrongly", hint, step="step 5")
    for game in games_with(student, *WINS):
        expect_winner_line(game, "The last line should name the winner.", mistake)


@rule(1, test_names_the_winner)
def test_names_every_winner_of_a_tie(student):
    """Step 5: TIE names every winner, if two or more seats have the most pairs."""
    hint = "Up to four seats can tie. Give join_names all of their names, in seat order."
    mistake = Mistake("a tie is printed wrongly", hint, step="step 5")
    for game in games_with(student, *TIES):
        expect_winner_line(game, "After a tie, one line TIE should name every winner.", mistake)


def finished(student):
    """The games that returned. If none did, what they did before the crash still counts."""
    games = list(each_kind_of_game(student))
    return [game for game in games if game.call.finished] or games


@rule(0.75)
def test_returns_the_winners(student):
    """play_game returns the winning seats, and leaves the counts as they were."""
    mistake = Mistake("returns the wrong winners", "Return the list that find_winners gives.")
    for game in finished(student):
        if not game.call.finished:
            game.fail("play_game does not return.", mistake)
        expect_numbers(game.call, game.winners, mistake)
    for field in ("hand_count", "pair_count"):
        games = finished(student)
        if not any(getattr(player, field) for game in games for player in game.table.seats):
            mistake = Mistake("the counts are wiped", "Release the lists, but leave the counts.")
            games[0].fail(f"After the game, every player's {field} is 0.", mistake)


@rule(0.25)
def test_game_among_namesakes(student):
    """Players who share a name each have their own turns and their own result."""
    for game in games_with(student, TIES[0]):
        alike = student.once(play, game.deck, len(game.names), NAMESAKES)
        kinds = [[fact.kind for fact in each.facts if fact.is_given] for each in (game, alike)]
        seats_differ = game.call.value == game.winners != alike.call.value
        tie = re.sub("|".join(game.names), NAMESAKES[0], game.result[-1])
        tie_differs = game.result[-1] in game.call.lines and tie not in alike.call.lines
        if kinds[0] != kinds[1] or seats_differ or tie_differs:
            message = f"The same deck gives another game when everyone is called {NAMESAKES[0]}."
            alike.fail(message, NAME_AS_IDENTITY)


@rule(0.25)
def test_play_game_words(student):
    """Every line is spelt as in its template, and no other line is printed."""
    for game in each_kind_of_game(student):
        played = [fact.text for fact in of_kind(game.facts, *reading.TURN) if fact.is_given]
        expect_given_words(game.call, played + game.result)


@rule(1.5)
def test_releases_every_list(student):
    """After the game every node's next is None, and so is each player's hand and pairs."""
    hint = "Release both lists of every player, and then set hand and pairs to None."
    mistake = Mistake("lists are not released", hint, step="Release")
    for game in finished(student):
        where = game.call.at_return()
        if any(map(holds_a_card, game.call.still_linked())):
            game.fail("The game is over, but nodes are still linked.", mistake, leak=True, **where)
        for player in game.table.seats:
            for field in [
                field for field in ("hand", "pairs") if getattr(player, field) is not None
            ]:
                game.fail(
                    f"The game is over, but {player}'s {field} is not None.", mistake, **where
                )


@rule(0.25)
def test_nodes_do_not_pile_up(student):
    """No nodes stay in memory from one game to the next."""

    def arguments():
        table = Table(["", ""], deck=" ".join(deck_of_misses(2, 2)[::-1]))
        return table.players, table.deck

    expect_nothing_kept(student, "play_game", arguments, typed=SPARE_ANSWERS)


@rule(0.5)
def test_whole_games(student):
    """The games of the expected outputs are right in every line, and so is a second in a row."""
    ties = ("tie_2_of_2", "tie_2_of_4", "tie_4_of_4")
    for name in ("short_game", "one_pair", *ties, "three_seats", "two_seats"):
        expect_match(student, example_match(student, name))
    alone, again = game_of_misses(student, 3, 1), student.once(second_in_a_row)
    given = ([fact for fact in game.facts if fact.is_given] for game in (alone, again))
    for right, fact in zip_longest(*given):
        if (right and right.text) != (fact and fact.text):
            message = "With the same deck, a second game in one run differs from the first."
            again.fail(message, LEFT_OVER, fact, right.text if right else "")
