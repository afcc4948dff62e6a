"""The `student` fixture: a submission, running in a worker, as a check sees it."""

from collections.abc import Callable, Sequence
from functools import wraps
from itertools import pairwise
from typing import Any, TypeVar

from autograder.checks import growth
from autograder.checks.call import Call
from autograder.checks.caller import Caller
from autograder.checks.failure import CheckFailed, Mistake
from autograder.checks.objects.calls import last_shown
from autograder.checks.objects.failures import catchable, fail_if_the_students
from autograder.checks.objects.imports import running
from autograder.checks.session import Scenario, Session, scenario_key
from autograder.checks.structure import shapes
from autograder.checks.structure.releasing import expect_released
from autograder.compat import OldStudentNames, without_speed_options
from autograder.course.examples import Example
from autograder.errors import CourseError

T = TypeVar("T")


class Student(OldStudentNames):
    """`student.name(...)` calls the student's function, and fails the check if it does not return.

    The arguments are mirrors: afterwards they show what the call did to them.
    """

    def __init__(self, session: Session) -> None:
        self.caller = Caller(session)
        self._spec = session.program.spec
        self._settings = self._spec.assignment.settings

    def __getattr__(self, function: str) -> Any:
        if function.startswith("__") or function == "_spec":
            raise AttributeError(function)
        if function in self._spec.own_classes:
            return self.caller.use(function, "import", (function,), {})
        if not self._spec.has_function(function):
            raise AttributeError(f"the assignment has no function called {function}")

        def call_and_return(*arguments: Any, **options: Any) -> Any:
            call = self.call(function, *arguments, **options)
            try:
                call.expect_finished()
            except CheckFailed as failure:
                raise catchable(failure, self.caller.raised) from None
            return call.value

        return call_and_return

    @property
    def _session(self) -> Session:
        return self.caller.session

    @property
    def calls(self) -> list[Call]:
        return self.caller.calls

    @property
    def last(self) -> Call:
        return self.calls[-1]

    @property
    def public_seed(self) -> int:
        return self._settings.public_seed

    @property
    def hidden_seeds(self) -> list[int]:
        if not self._session.hidden:
            raise CourseError(
                "Only a check in a file with `hidden` in its name may use hidden seeds."
            )
        return self._settings.hidden_seeds

    @property
    def fingerprint(self) -> str:
        """A seed for input that the program's author cannot have prepared for."""
        return self._session.program.submission.sha256

    def example(self, name: str) -> Example:
        return self._spec.example(name)

    def seed(self, seed: int, picks: Sequence[int] = ()) -> None:
        """Seed `random` before the next call. From then on, seeding it again is a mistake.

        The first random choices then fall on the places in `picks`, counted from 0.
        """
        self.caller.seed, self.caller.picks = seed, list(picks)

    def set_constants(self, **values: Any) -> None:
        """Change given constants for the calls to come. A correct program need not read them."""
        self.caller.constants = self.caller.constants | values

    def set_numbers(self, numbers: dict[int, int]) -> None:
        """Before the first call: change these numbers wherever the student has written them out."""
        self.caller.session = self._session.with_numbers(numbers)

    def set_recursion_limit(self, depth: int) -> None:
        """For the calls to come, unless the program sets a limit of its own."""
        program, name = self._session.program, "setrecursionlimit"
        sets_one = name in program.submission.source or program.mentions(name)  # or a sibling does
        self.caller.depth = 0 if sets_one else depth

    def write_files(self, files: dict[str, str]) -> None:
        """Put files beside the program before the next call."""
        self.caller.files = self.caller.files | files  # a new dict, so that it is sent

    @without_speed_options
    def call(self, function: str, *arguments: Any, **keywords: Any) -> Call:
        """Call a function and report what happened, without judging it.

        These keywords are options, unless the function has a parameter of that name:
        `typed` answers `input`. `steps` is a budget, or names one of course.toml. `memory=True`
        fills `survivors`, and leaves the arguments as they are.
        """
        if not self._spec.has_function(function):
            raise LookupError(f"the assignment has no function called {function}")
        names = {"typed", "steps", "memory"}.difference(self._spec.parameters(function))
        options = {name: keywords.pop(name) for name in names if name in keywords}
        return self.caller.call(function, arguments, keywords, **options)

    def once(self, scenario: Scenario[T], *args: Any) -> T:
        """`scenario(student, *args)` on a freshly loaded program, shared by a function's checks.

        The scenario may be another check, which is then not run a second time.
        """
        key = scenario_key(scenario, args)
        if key not in self._session.played:
            fresh = type(self)(self._session)
            try:
                self._session.played[key] = _playable(scenario)(fresh, *args), fresh.calls
            except CheckFailed as failure:
                self._session.played[key] = failure
        if isinstance(outcome := self._session.played[key], CheckFailed):
            raise outcome
        value, calls = outcome
        self.calls.extend(calls)
        return value  # type: ignore[no-any-return]

    def reference(self, scenario: Scenario[Any], *args: Any, **rules: Any) -> Any:
        """The JSON data that `scenario(solution, *args)` returns, with `rules` changed if any.

        `autograder regenerate` records it, so the student kit has it without the solution.
        """
        assert self._session.answers is not None
        return self._session.answers.get(_playable(scenario), args, rules, self._session.hidden)

    def uses_number(self, number: int) -> bool:
        """Whether the student's own code has this number written out."""
        return bool(self.lines_with_number(number))

    def lines_with_number(self, number: int) -> list[int]:
        return self._session.program.lines_with_number(number)

    def expect_return(self, expected: Any, mistake: Mistake | None = None) -> None:
        self.last.expect_return(expected, mistake)

    def expect_list(
        self, head: Any, nodes: Sequence[Any], name: str = "head", mistake: Mistake | None = None
    ) -> None:
        """After the last call, `head` leads through exactly these nodes.

        A node that was never passed to the student stands for a new one with the same data. If
        the class has a second link, it must point back.
        """
        links: dict[Any, dict[str, Any]] = {}
        for (previous, node), following in zip(
            pairwise([None, *nodes]), [*nodes[1:], None], strict=False
        ):
            fields = self.last.formatter.link_fields(node)
            links[node] = dict(zip(fields, (following, previous), strict=False))
        self.expect_shape(head, nodes[0] if nodes else None, links, name, mistake)

    def expect_shape(
        self,
        actual: Any,
        root: Any,
        links: shapes.Links,
        name: str = "root",
        mistake: Mistake | None = None,
    ) -> None:
        """`actual` is `root`, and below it every link is as before the call or as `links` says."""
        shapes.Shape(self.last, name, root, links, mistake).expect(actual)

    def expect_released(self, *nodes: Any, mistake: Mistake | None = None) -> None:
        expect_released(self.last, nodes, mistake)

    def expect_growth(
        self,
        kind: str,
        scenario: Callable[[int], object],
        sizes: Sequence[int] = (10, 100, 1000),
        unit: str = "nodes",
    ) -> None:
        """`scenario(size)` builds something, and then calls the function that is measured.

        `kind` is "constant", "logarithmic" or "linear".
        """

        def measure(size: int) -> tuple[Call, int]:
            self.caller.uses -= 3 * size  # building it is no endless loop
            start = len(self.calls)
            scenario(size)
            made = self.calls[start:]
            call = last_shown([c for c in made if c.function == self._session.judged] or made)
            if call is None:
                raise CourseError("The scenario of expect_growth must call the student's code.")
            call.expect_finished()
            # A generator does its work in the calls that follow.
            own = [c for c in made[made.index(call) + 1 :] if c.function == call.function]
            return call, sum(each.reply.steps for each in (call, *own))

        growth.expect_growth(kind, sizes, unit, measure)

    def expect_unchanged(self, *things: Any) -> None:
        """The last call changed no field of these objects or, if none is named, of any."""
        shapes.expect_unchanged(self.last, things)


class _Shadowed:
    """A Student for an assignment with a function called, say, `last`. The function comes first."""

    def __init__(self, student: Student) -> None:
        self._student = student

    def __getattr__(self, name: str) -> Any:
        student = self._student
        is_function = name in student._spec.assignment.rubric
        return student.__getattr__(name) if is_function else getattr(student, name)


def as_fixture(student: Student) -> Any:
    is_shadowed = any(hasattr(Student, name) for name in student._spec.assignment.rubric)
    return _Shadowed(student) if is_shadowed else student


def _playable(scenario: Scenario[T]) -> Scenario[T]:
    """The scenario, with the checks' imports meaning the program that it is given."""

    @wraps(scenario)
    def play(student: Student, *args: Any) -> T:
        with running(student.caller):
            try:
                return scenario(as_fixture(student), *args)
            except Exception as error:
                fail_if_the_students(error)
                raise

    return play
