"""What the checks of take_turn and play_game share: what a crash or a wrong word means."""

from autograder import Mistake

WENT_WRONG = Mistake("", "Compare that turn with the handout's steps, one by one.", is_symptom=True)


def expect_no_crash(call, mistake, **evidence):
    """A crash shows in which step the program failed, but not which mistake it made there."""
    call.expect_finished(Mistake("", "", step=mistake.step if mistake else ""), **evidence)


def expect_given_words(call, expected):
    """After a crash, the last line may be a question that was never answered."""
    (call.expect_only_templates if call.finished else call.expect_no_misprints)(expected)
