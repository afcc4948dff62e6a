"""One check's line to a worker: its calls go out, and the objects on both sides stay in step."""

import sys
from collections.abc import Callable, Sequence
from typing import Any

from autograder.checks.call import Call, Survivor
from autograder.checks.failure import CheckFailed, Mistake
from autograder.checks.objects.calls import ObjectCall, Transcript, last_shown
from autograder.checks.objects.failures import RAISED_BY
from autograder.checks.objects.imports import resolved
from autograder.checks.objects.lending import answer_callback
from autograder.checks.session import LONG_LOG, Session
from autograder.sandbox.messages import Problem, Reply, Request
from autograder.sandbox.worker.heap import MOST_OBJECTS, Heap, Record
from autograder.sandbox.worker.proxies import Proxy

ENDLESS_CHECK = Mistake(
    "a check that never ends",
    "Look for a list that is a ring, or for something that never becomes empty.",
    is_symptom=True,
)
# A class is used in many small calls, and each one compares every object that is being watched.
_MOST_WATCHED = 150
_READS_IN_A_USE, _CALLBACKS_IN_A_USE = 50, 5
_COMPARISONS = {f".__{name}__" for name in ("eq", "ne", "lt", "le", "gt", "ge")}
_FORGED = (ValueError, TypeError, LookupError, AttributeError, RecursionError, ArithmeticError)


class Caller:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.calls: list[Call] = []
        self.files = dict(session.program.spec.assignment.data_files)
        self.seed: int | None = None
        self.picks: list[int] = []
        self.constants = session.rules
        self.depth = 0
        self.uses = 0.0
        self.raised: Exception | None = None
        """By the last call."""
        self.stop: CheckFailed | None = None
        """What ended the check, even if the check went on to catch it."""
        self.after_call: Callable[[Call], None] = lambda _: None
        self._spec = session.program.spec
        self._heap = self._new_heap()
        self._transcript = Transcript()
        self._files_sent: dict[str, str] | None = None
        self._stdout = sys.stdout

    def call(
        self,
        function: str,
        arguments: Sequence[Any],
        keywords: dict[str, Any],
        operation: str = "",
        typed: Sequence[str] = (),
        steps: str | int = "call",
        memory: bool = False,
    ) -> Call:
        """Report what happened, without judging it."""
        arguments, keywords = resolved((arguments, keywords))
        if not self.session.sandbox.remembers(self):
            self._heap.forget_the_other_side()
            self._files_sent = None
        if memory and not self._spec.own_classes:
            self._heap = self._new_heap()
        budgets = self._spec.assignment.course.settings.limits.steps
        request = self._request(function, operation, arguments, keywords)
        request["files"] = {} if self._files_sent is self.files else self.files
        request["typed"] = [str(answer) for answer in typed]
        request["steps"] = steps if isinstance(steps, int) else budgets[steps]
        request["memory"] = memory
        self._files_sent, self.seed = self.files, None
        before = self._records(operation)
        is_plain = not (operation or keywords or self._spec.has_objects)
        call = (Call if is_plain else ObjectCall)(
            function=function,
            program=self.session.program,
            reply=self._exchange(request),
            heap=self._heap,
            arguments=request["arguments"],
            before=before,
            after=before,
            setup=f"typed: {', '.join(map(repr, typed))}" if typed else "",
        )
        self._receive(call, self._new_heap() if memory else self._heap)
        if memory:
            self._heap = self._new_heap()
        else:
            call.after = self._records(operation)
            call.before = call.after and before
        self._transcript.add(call, operation, arguments, keywords)
        self.calls.append(call)
        if sys.stdout is not self._stdout:  # the check is capturing what is printed
            sys.stdout.write(call.output)
        self.after_call(call)
        return call

    def use(
        self, label: str, operation: str, arguments: tuple[Any, ...], keywords: dict[str, Any]
    ) -> Any:
        """What a proxy does. An exception of the student's is raised here, as itself."""
        if operation in _COMPARISONS and not self._may_compare(operation[1:], *arguments):
            return NotImplemented
        try:
            self._count(1 / _READS_IN_A_USE if operation == "count" else 1)
            if operation == "count":
                return None
            label = self._transcript.origin(arguments[0]) or label
            call = self.call(label, arguments, keywords, operation)
            if self.raised is None:
                call.expect_finished()
                return call.value
        except CheckFailed as failure:
            self.stop = self.stop or failure
            raise
        raise self.raised

    def begin_the_check(self) -> None:
        """What was made for the globals of the checks is no part of this check's story."""
        self.calls.clear()
        self._transcript.start_again()

    def _count(self, amount: float) -> None:
        self.uses += amount
        most = self._spec.assignment.settings.most_uses
        if self.stop is not None:
            raise self.stop
        if self.uses > most:
            message = f"This check never ends. It was stopped after {most:,} uses of your objects."
            if call := last_shown(self.calls):
                call.fail(message, ENDLESS_CHECK, status="limit")
            raise CheckFailed(message, ENDLESS_CHECK, status="limit")

    def _may_compare(self, method: str, target: object, other: object = None, *_: object) -> bool:
        """An object that claims to equal everything must not pass for an expected value."""
        names = (kind.__name__ for kind in type(target).__mro__)
        return isinstance(other, Proxy) or any(self._spec.declares(n, method) for n in names)

    def _new_heap(self) -> Heap:
        return Heap(self._spec.classes, self.use)

    def _room(self, operation: str) -> int:
        is_small = operation and self._spec.has_objects
        return _MOST_WATCHED - len(self._heap.records) if is_small else MOST_OBJECTS

    def _records(self, operation: str) -> dict[int, Record]:
        """Empty if some fields are not known, so that no false picture is drawn."""
        return dict(self._heap.records) if self._room(operation) > 0 else {}

    def _request(
        self, function: str, operation: str, arguments: Sequence[Any], keywords: dict[str, Any]
    ) -> Request:
        request: Any = self._heap.pack_call(arguments, keywords)
        request |= {"function": function, "operation": operation, "room": self._room(operation)}
        request |= {"seed": self.seed, "picks": self.picks}
        request |= {"constants": self.constants, "depth": self.depth}
        return request  # type: ignore[no-any-return]

    def _exchange(self, request: Request) -> Reply:
        """Until the call is over, answer what it asks of the check's own objects."""

        def respond(reply: Reply) -> Request:
            self._count(1 / _CALLBACKS_IN_A_USE)
            try:
                asked = self._heap.unpack_call(reply.arguments, reply.keywords, reply.records)
            except _FORGED as error:
                raise ConnectionAbortedError from error
            how, answer = answer_callback(self._heap, reply.callback, *asked)
            return request | self._request("", how, [answer], {})

        reply = self.session.ask(self, request | {"respond": respond})
        try:
            while reply.callback:
                reply = self.session.ask(self, respond(reply))
        except ConnectionAbortedError:
            return self._hang_up()
        except BaseException:
            self._hang_up()  # it is still waiting for the answer
            raise
        return reply

    def _receive(self, call: Call, heap: Heap) -> None:
        reply, self.raised = call.reply, None
        call.has_a_short_log = reply.log_is_cut and self.session.logged_writes < LONG_LOG
        try:
            (value,) = heap.unpack([reply.value], reply.records)
            known = heap.objects
            call.survivors = [Survivor(known[node], line) for node, line in reply.survivors]
        except _FORGED:
            call.reply = self._hang_up()
            return
        if call.finished:
            call.value, self.raised = value, None
        elif isinstance(value, Exception) and not reply.stopped:
            self.raised, vars(value)[RAISED_BY] = value, call

    def _hang_up(self) -> Reply:
        self.session.sandbox.dismiss()
        return Reply(problem=Problem("died"), stopped=True)
