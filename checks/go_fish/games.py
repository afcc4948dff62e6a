"""Playing whole games with a program, and holding them against the solution's."""

import random
import re
from dataclasses import dataclass

from .cards import CODES, RANKS, Table, card, go_fish, in_words
from .structure import PAIR_IN_HAND
from .turns import SPARE_ANSWERS, WRONG_RULES, digest, fits

CARD_NAME = re.compile(rf"\b(?:{'|'.join(go_fish.FACES)}) of (?:{'|'.join(go_fish.SUITS)})\b")
DEAL_RULE = (
    f"Step 1: seat by seat, each player draws all {go_fish.HAND_SIZE} cards from the deck as it"
    " is, and lays pairs down at once."
)
ORDER_RULE = (
    "Step 2: seat 0 starts, and turns go up the seats and round again until one ends the game."
)
END_RULE = "Step 5: GAME_OVER, a line for each seat, and then one line that names every winner."


@dataclass(frozen=True)
class Game:
    seed: int
    names: list[str]
    typed: list[str]
    example: str = ""


def staged(student, name):
    """The game of an expected output."""
    seed, _, opponents, *rest = student.example(name).typed
    seats = int(opponents) + 1
    return Game(int(seed), rest[:seats], rest[seats:], name)


def play(program, game):
    table = Table([""] * len(game.names), names=game.names)
    program.seed(game.seed)
    deck = program.new_deck()
    call = program.call("play_game", table.players, deck, typed=game.typed, steps="short_game")
    call.setup = f"seed {game.seed}, then new_deck()\nnames: {', '.join(game.names)}"
    call.example = game.example
    return call, table


def outcome(program, game):
    call, table = play(program, game)
    call.expect_finished()
    return {"lines": call.lines, "winners": call.value, "counts": counts(table)}


def counts(table):
    return [[player.hand_count, player.pair_count] for player in table.seats]


def game_digest(program, game):
    return digest(play(program, game)[0].template_lines)


def game_of(student, game):
    """The student's call, the table that it left, and the solution's outcome."""
    return *student.once(play, game), student.reference(outcome, game)


def is_right(call, due):
    return call.finished and call.compare_output(due["lines"]).difference is None


def expect_game(student, game, mistake=None):
    call, _, due = game_of(student, game)
    recognise = student.known_mistakes(WRONG_RULES, game_digest, game)

    def diagnose(difference):
        named = mistake or recognise(digest(call.template_lines)) or unlaid_pair(call)
        return named or rule_at_stake(difference, game)

    call.expect_output(due["lines"], diagnose)


def unlaid_pair(call):
    for line in call.template_lines:
        faces = [name.split()[0] for name in CARD_NAME.findall(line)]
        if len(set(faces)) < len(faces):
            return PAIR_IN_HAND
    return None


def rule_at_stake(difference, game):
    due, got = ("".join(lines[:1]) for lines in (difference.expected, difference.actual))
    first_hand = len(game.names) + 2  # the line after the first table
    if difference.line_number <= first_hand and due != go_fish.TABLE:
        return DEAL_RULE
    ended = go_fish.GAME_OVER in (*difference.context, due) or len(difference.expected) < 3
    return END_RULE if ended and not fits(go_fish.ASKS, got) else ORDER_RULE


def unseen_deal(program):
    chance = random.Random(program.fingerprint)
    codes = [CODES[rank, chance.choice(go_fish.SUITS)] for rank in chance.sample(RANKS, len(RANKS))]
    table = Table(["", ""], deck=" ".join(codes))
    call = program.call("play_game", table.players, table.deck, typed=SPARE_ANSWERS)
    call.setup = f"deck, top card last: {in_words(' '.join(codes))}"
    return call, {str(card(code)) for code in codes}


def expect_real_play(student):
    """Rules out a program that prints stored games, by giving it a deck that nobody has seen."""
    call, names = student.once(unseen_deal)
    shown = set(CARD_NAME.findall(call.output))
    if not shown or not shown <= names:
        call.setup = ""
        call.expect_finished()
        hint = "Deal from the deck that you are given, and play every turn with take_turn."
        call.fail("play_game does not play the cards in its deck.", hint=hint, structure=None)
