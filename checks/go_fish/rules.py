"""What the checks of take_turn and play_game share: what a crash or a wrong word means."""

from autograder import Mistake

from .reading import at_line, facts_in

OWN_WORDS = Mistake("own words", "Print only with the given templates, and take out debug prints.")
WENT_WRONG = Mistake("", "Compare that turn with the handout's steps, one by one.", is_symptom=True)


def expect_no_crash(call, mistake, **evidence):
    """A crash shows in which step the program failed, but not which mistake it made there."""
    call.expect_finished(Mistake("", "", step=mistake.step if mistake else ""), **evidence)


def expect_given_words(call, expected):
    """No stray or misspelt line, also after the output has gone wrong in another way."""
    call.expect_no_misprints(expected)
    for fact in facts_in(call.lines if call.finished and call.lines != expected else []):
        if not fact.is_given:
            message = f"{fact.text[:200]!r} is not one of the given lines."
            call.fail(message, OWN_WORDS, structure=None, **at_line(call, fact))
