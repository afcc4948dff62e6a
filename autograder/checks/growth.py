"""How the steps of a call grow with the size of its input."""

from collections.abc import Callable, Sequence
from math import log2

from autograder.checks.call import Call
from autograder.checks.failure import Mistake
from autograder.errors import CourseError

_CURVES: dict[str, tuple[Callable[[int], float], str]] = {
    "constant": (lambda _: 1, "It must take about as many steps at every size."),
    "logarithmic": (log2, "Twice the size may add only a few steps."),
    "linear": (float, "Twice the size may take only twice the steps."),
}
# Room for a longer path or one more turn of a loop.
_SLACK_STEPS, _SLACK_FACTOR = 2, 1.5
_TOO_MUCH_WORK = Mistake("too much work", "Look for a loop that visits nodes it does not need.")


def expect_growth(
    kind: str, sizes: Sequence[int], unit: str, measure: Callable[[int], tuple[Call, int]]
) -> None:
    """`measure` gives the call for a size, and its steps. The largest is held to the others."""
    if kind not in _CURVES:
        raise CourseError(f"Growth is one of {', '.join(_CURVES)}, not {kind!r}.")
    if len(set(sizes)) < 2 or min(sizes) < 2:
        raise CourseError("Growth needs at least two sizes, each of 2 or more.")
    curve, rule = _CURVES[kind]
    steps = {}
    for size in sorted(sizes):
        call, steps[size] = measure(size)
    *smaller, largest = steps
    factor = 1 if kind == "constant" else _SLACK_FACTOR
    allowed = max(factor * (steps[size] + 1) * curve(largest) / curve(size) for size in smaller)
    if steps[largest] > allowed + _SLACK_STEPS:
        first = f"{steps[smaller[0]]:,} steps on {smaller[0]:,} {unit}"
        name = call.function.rpartition(".")[2]
        message = f"{name} took {first}, and {steps[largest]:,} on {largest:,}. {rule}"
        call.fail(message, _TOO_MUCH_WORK, structure=None, setup="")
