"""Whole games, held line by line against the solution's."""

from dataclasses import dataclass

from autograder import Mistake

from .piles import war

WENT_WRONG = Mistake(
    "", "Compare that trick with the handout's steps, one by one.", is_symptom=True
)
TOO_DEEP = Mistake(
    "one more call for each trick", "Python stops at 1,000 calls within calls. Use a loop here."
)
DEEPEST = 950  # Python's 1,000, less the calls that lead to play_round


@dataclass(frozen=True)
class Match:
    """One or more games in a row, from one seed."""

    seed: int
    deck: str = ""
    """The text of deck.txt; empty for the whole deck."""
    games: int = 1
    example: str = ""


def example_match(student, name, games=1):
    example = student.example(name)
    return Match(int(example.typed[0]), example.files.get("deck.txt", ""), games, name)


def play(program, match):
    if match.deck:
        program.write_files({"deck.txt": match.deck})
    program.seed(match.seed)
    program.set_recursion_limit(DEEPEST)
    for number in range(1, match.games + 1):
        call = program.call("play_round", steps="long_game")
        deck = ", ".join(match.deck.splitlines()) or "the whole deck"
        call.setup, call.example = (
            f"seed {match.seed}, game {number}\ndeck.txt: {deck}",
            match.example,
        )
        yield call


def first_game(program, match):
    return next(play(program, match))


def outcomes(program, match):
    games = []
    for call in play(program, match):
        call.expect_finished()
        games.append({"lines": call.lines, "winner": call.value})
    return games


def expect_match(student, match):
    """Every line is right, but for stray ones and misspellings."""
    expected = student.reference(outcomes, match)
    for number, (call, game) in enumerate(zip(play(student, match), expected, strict=True), 1):
        expect_lines(call, game["lines"], f"Game {number}")


def expect_lines(call, lines, name):
    if (difference := call.compare_output(lines).difference) is not None:
        piles = war.PILES.partition("{")[0]
        trick = 1 + sum(line.startswith(piles) for line in lines[: difference.line_number - 1])
        if not call.finished and call.reply.problem.name == "RecursionError" and trick > 100:
            message = f"{name} was right until trick {trick}. Then its calls went too deep."
            call.fail(message, TOO_DEEP, structure=None)
        call.expect_finished(WENT_WRONG, difference=difference)
        focus = max(0, difference.line_number - 3), difference.line_number + 1
        call.fail(
            f"{name} went wrong at trick {trick}.", WENT_WRONG, difference=difference, focus=focus
        )
    call.expect_finished(WENT_WRONG)
