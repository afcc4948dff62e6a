"""What the checks of take_turn and play_game share: one rule each, and evidence of real play."""

from functools import wraps

from autograder import Mistake, points

from .reading import at_line, facts_in

OWN_WORDS = Mistake("own words", "Print only with the given templates, and take out debug prints.")
WENT_WRONG = Mistake("", "Compare that turn with the handout's steps, one by one.", is_symptom=True)


def rule_of(function, real_play, amount, *basics):
    """A check of one rule. If it fails and one of `basics` does too, that one is the mistake."""

    def decorate(check):
        @points(amount, function)
        @wraps(check)
        def judged(student):
            try:
                check(student)
            except AssertionError:
                for basic in (real_play, *basics):
                    student.once(basic)
                raise
            student.once(real_play)

        return judged

    return decorate


def holds(student, check):
    try:
        student.once(check)
    except AssertionError:
        return False
    return True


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
