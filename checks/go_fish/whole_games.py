"""Whole games, held line by line against the solution's."""

from dataclasses import dataclass
from itertools import cycle

from .cards import Table, go_fish, hands_picture
from .rules import WENT_WRONG
from .structure import expect_numbers


@dataclass(frozen=True)
class Match:
    seed: int
    names: list[str]
    typed: list[str]
    example: str = ""


def example_match(student, name):
    """The game of an expected output."""
    seed, _, opponents, *rest = student.example(name).typed
    seats = int(opponents) + 1
    return Match(int(seed), rest[:seats], rest[seats:], name)


def new_table(program, match):
    table = Table([""] * len(match.names), names=match.names)
    program.seed(match.seed)
    table.deck = program.new_deck()
    return table


def play(program, match):
    table = new_table(program, match)
    call = program.call(
        "play_game", table.players, table.deck, typed=match.typed, steps="short_game"
    )
    call.setup = f"seed {match.seed}, then new_deck()\nnames: {', '.join(match.names)}"
    call.example = match.example
    return call, [[player.hand_count, player.pair_count] for player in table.seats]


def outcome(program, match):
    call, counts = play(program, match)
    call.expect_finished()
    return {"lines": call.lines, "winners": call.value, "counts": counts}


def turn_starts(program, match):
    """For each turn and then for the result: how many lines come before it, and the hands."""
    table, typed, starts = new_table(program, match), match.typed, []
    for player in table.players:
        program.draw_cards(player, table.deck, go_fish.HAND_SIZE)
    printed, seats, goes_on = 0, cycle(range(len(match.names))), True
    while goes_on:
        starts.append([printed, table.state()["hands"]])
        goes_on = program.take_turn(table.players, next(seats), table.deck, typed=typed)
        printed, typed = (
            printed + len(program.last.lines),
            typed[len(typed) - program.last.unread :],
        )
    return [*starts, [printed, table.state()["hands"]]]


def expect_match(student, match):
    """Every line is right, but for stray ones and misspellings. So are the winners and counts."""
    (call, counts), expected = student.once(play, match), student.reference(outcome, match)
    starts = [] if not match.example else student.reference(turn_starts, match)
    if (difference := call.compare_output(expected["lines"]).difference) is not None:
        where, picture = "in a turn", None
        if begun := [hands for printed, hands in starts if printed < difference.line_number]:
            where = "at the result" if len(begun) == len(starts) else f"at turn {len(begun)}"
            picture = hands_picture(call, "by the rules", begun[-1], match.names)
        evidence = {"difference": difference, "structure": picture}
        evidence["focus"] = max(0, difference.line_number - 3), difference.line_number + 1
        if not difference.actual:
            call.expect_finished(WENT_WRONG, **evidence)
        call.fail(f"The game of seed {match.seed} went wrong {where}.", WENT_WRONG, **evidence)
    call.expect_finished(WENT_WRONG)
    expect_numbers(call, expected["winners"], WENT_WRONG)
    if counts != expected["counts"]:
        message = f"Each hand_count and pair_count should be {expected['counts']}, not {counts}."
        call.fail(message, WENT_WRONG, structure=None)
