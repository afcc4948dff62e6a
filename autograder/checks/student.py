"""The `student` fixture: a submission, running in a worker, as a check sees it."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any, TypeVar

from autograder.checks.call import Call, Link, Survivor
from autograder.checks.failure import CheckFailed, Mistake
from autograder.checks.session import Scenario, Session, scenario_key
from autograder.checks.structure import shapes
from autograder.compat import OldStudentNames, without_speed_options
from autograder.course.examples import Example
from autograder.errors import CourseError
from autograder.sandbox.messages import Problem, Reply, Request
from autograder.sandbox.worker.heap import Heap

T = TypeVar("T")


class Student(OldStudentNames):
    """`student.name(...)` calls the student's function, and fails the check if it does not return.

    The arguments are mirrors: afterwards they show what the call did to them.
    """

    def __init__(self, session: Session) -> None:
        self.calls: list[Call] = []
        self._session = session
        self._spec = session.program.spec
        self._settings = self._spec.assignment.settings
        self._heap = Heap(self._spec.classes)
        self._files = dict(self._spec.assignment.data_files)
        self._files_are_there = False
        self._seed: int | None = None
        self._constants = session.rules

    def __getattr__(self, function: str) -> Callable[..., Any]:
        if function.startswith("_") or not self._spec.has_function(function):
            raise AttributeError(f"the assignment has no function called {function}")

        def call_and_return(*arguments: Any, **options: Any) -> Any:
            call = self.call(function, *arguments, **options)
            call.expect_finished()
            return call.value

        return call_and_return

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
        return self._spec.examples[name]

    def seed(self, seed: int) -> None:
        """Seed `random` before the next call. From then on, seeding it again is a mistake."""
        self._seed = seed

    def set_constants(self, **values: Any) -> None:
        """Change given constants for the calls to come. A correct program need not read them."""
        self._constants = self._constants | values

    def set_numbers(self, numbers: dict[int, int]) -> None:
        """Before the first call: change these numbers wherever the student has written them out."""
        self._session = self._session.with_numbers(numbers)

    def write_files(self, files: dict[str, str]) -> None:
        """Put files beside the program before the next call."""
        self._files = self._files | files  # a new dict, since earlier requests hold the old
        self._files_are_there = False

    @without_speed_options
    def call(
        self,
        function: str,
        *arguments: Any,
        typed: Sequence[str] = (),
        steps: str = "call",
        memory: bool = False,
    ) -> Call:
        """Call a function and report what happened, without judging it.

        `steps` names a budget of course.toml. `memory=True` fills `survivors`, and leaves the
        arguments as they are.
        """
        session = self._session
        if not self._spec.has_function(function):
            raise LookupError(f"the assignment has no function called {function}")
        if memory:
            self._heap = Heap(self._spec.classes)
        elif not session.sandbox.remembers(self):
            self._heap.records = {}
        sent, records = self._heap.pack(arguments)
        before = dict(self._heap.records)
        request: Request = {
            "function": function,
            "arguments": sent,
            "records": records,
            "files": {}
            if self._files_are_there and session.sandbox.remembers(self)
            else self._files,
            "seed": self._seed,
            "constants": self._constants,
            "typed": [str(answer) for answer in typed],
            "steps": self._spec.assignment.course.settings.limits.steps[steps],
            "memory": memory,
        }
        self._files_are_there, self._seed = True, None
        call = Call(
            function=function,
            program=session.program,
            reply=session.ask(self, request),
            heap=self._heap,
            arguments=sent,
            before=before,
            after=before,
            setup=f"typed: {', '.join(map(repr, typed))}" if typed else "",
        )
        self._receive(call, Heap(self._spec.classes) if memory else self._heap)
        if memory:
            self._heap = Heap(self._spec.classes)
        self.calls.append(call)
        return call

    def once(self, scenario: Scenario[T], *args: Any) -> T:
        """`scenario(student, *args)` on a freshly loaded program, shared by a function's checks.

        The scenario may be another check, which is then not run a second time.
        """
        key = scenario_key(scenario, args)
        if key not in self._session.played:
            fresh = type(self)(self._session)
            self._session.played[key] = scenario(fresh, *args), fresh.calls
        if isinstance(outcome := self._session.played[key], CheckFailed):
            raise outcome
        value, calls = outcome
        self.calls += calls
        return value  # type: ignore[no-any-return]

    def reference(self, scenario: Scenario[Any], *args: Any, **rules: Any) -> Any:
        """The JSON data that `scenario(solution, *args)` returns, with `rules` changed if any.

        `autograder regenerate` records it, so the student kit has it without the solution.
        """
        assert self._session.answers is not None
        return self._session.answers.get(scenario, args, rules, self._session.hidden)

    def uses_number(self, number: int) -> bool:
        """Whether the student's own code has this number written out."""
        return self._session.program.uses_number(number)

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
        advice = "Set a node's links to None before you let go of it."
        for node in nodes:
            if shapes.is_released(self.last, node):
                continue
            links = {node: dict.fromkeys(self.last.formatter.link_fields(node))}
            self.expect_shape(
                node, node, links, "released", mistake or Mistake("not released", advice)
            )

    def expect_unchanged(self, *things: Any) -> None:
        """The last call changed no field of these objects or, if none is named, of any."""
        shapes.expect_unchanged(self.last, things)

    def _receive(self, call: Call, heap: Heap) -> None:
        reply = call.reply
        try:
            (value,) = heap.unpack([reply.value], reply.records)
            known = heap.objects
            call.links = [
                Link(known[node], field, None if to is None else known[to], line)
                for node, field, to, line in reply.links
            ]
            call.survivors = [Survivor(known[node], line) for node, line in reply.survivors]
        except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
            call.reply = Reply(problem=Problem("died"), stopped=True)
            self._session.sandbox.dismiss()
            return
        call.value = value
        if heap is call.heap:
            call.after = dict(heap.records)
