"""The steps that one submission may use in all, so that no program keeps a grader busy."""

from collections import Counter

from autograder.checks.failure import SLOW_STOPS, CheckFailed, Mistake
from autograder.course.layout import Assignment
from autograder.sandbox.messages import Reply

_STEPS_IN_ALL = 200_000_000
# A function that has run away once is wrong, and is not given the room of a slow right one again.
_TIGHT_SHARE = 40
_OUTPUT_OF_A_TRY = 300_000  # bytes


class Budget:
    """One function's share, in proportion to its points. It is the same under any load."""

    def __init__(
        self,
        assignment: Assignment,
        function: str,
        *,
        is_a_try: bool,
        most_for_a_call: int,
        most_runaways: int,
    ) -> None:
        largest = max(assignment.course.settings.limits.steps.values())
        share = assignment.rubric[function] / (assignment.settings.points or 1)
        self._left = max(int(max(_STEPS_IN_ALL, 4 * largest) * share), 1)
        self._function, self._most_for_a_call = function, most_for_a_call
        self._is_tight, self._must_stop = is_a_try, False
        self._most_needed: Counter[int] = Counter()
        """By a call that ended, for each of the course's limits."""
        self._runaways_left = most_runaways
        self.output_bytes = _OUTPUT_OF_A_TRY if is_a_try else 0
        """A lower limit than the usual one, or 0. Many edits make a game print without end."""

    def allow(self, steps: int) -> int:
        """The steps of the next call, whose own limit is `steps`."""
        if self._left <= 0 or self._must_stop or not self._runaways_left:
            message = f"Not run, since {self._function} had to be stopped in earlier checks."
            raise CheckFailed(message, Mistake("", "", is_symptom=True), status="limit")
        if self._is_tight:
            steps = min(steps, max(steps // _TIGHT_SHARE, 4 * self._most_needed[steps]))
        return min(steps, self._left, self._most_for_a_call)

    def spend(self, steps: int, reply: Reply) -> None:
        self._left -= reply.work
        if reply.problem is None:
            self._most_needed[steps] = max(self._most_needed[steps], reply.steps)
        elif reply.problem.kind in ("steps", "output") or reply.problem.name == "RecursionError":
            self._is_tight = True
            self._runaways_left -= 1
        else:
            self._must_stop |= reply.problem.kind in SLOW_STOPS
