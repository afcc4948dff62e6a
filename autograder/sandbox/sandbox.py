"""The place where student code runs: one worker at a time, asked one thing at a time."""

from collections import defaultdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

from autograder.course.layout import Assignment
from autograder.course.settings import Limits
from autograder.errors import MachineFault
from autograder.sandbox.faults import check_disk, check_memory
from autograder.sandbox.messages import Reply, Request
from autograder.sandbox.options import backend_name

if TYPE_CHECKING:
    from autograder.sandbox.channel import Channel
    from autograder.sandbox.inline import InlineChannel

Bundle = dict[str, Any]

# The program may have caused these, but so may the machine. Steps and output leave no doubt.
_DOUBTFUL = {"cpu", "wait", "died", "memory", "MemoryError", "OSError"}
_A_CALL, _AN_OBJECT, _A_NEW_WORKER = 8_000, 30, 60_000  # steps that take as long


class Sandbox:
    def __init__(self, limits: Limits, secrets: list[Path]) -> None:
        self._limits = {
            "load_steps": limits.steps["call"],
            "sleep_seconds": limits.sleep_seconds,
            "output_bytes": limits.output_kb * 1000,
        }
        self._memory_bytes = limits.memory_mb * 2**20
        self._channel = _open_channel(limits, secrets)
        self._history: list[Request] = []
        """All that was asked since the program was last loaded."""
        self._program: object = None
        self._confirmed: defaultdict[str, set[str]] = defaultdict(set)
        """For each kind of stop, the functions of that program that met it on a second try."""
        self._worker_key: object = None
        self._caller: object = None
        self._bundle: Bundle | None = None
        self._is_spoilt = self._has_seen_hidden = False
        self.work = 0
        """What all the requests so far have cost on both sides, as a number of steps."""

    @property
    def isolation(self) -> str:
        return self._channel.isolation

    def close(self) -> None:
        self._channel.close()

    def dismiss(self) -> None:
        """Make sure that the next request meets a new worker."""
        self._channel.hang_up()
        self._caller = self._worker_key = self._bundle = None

    def raise_if_suspended(self) -> None:
        """After a check's timeout: raises MachineFault if the clock ran on without the check."""
        self._channel.raise_if_suspended()

    def remembers(self, caller: object) -> bool:
        """Whether the worker still holds the program as this caller left it."""
        return self._caller is caller

    def ask(
        self,
        caller: object,
        worker_key: object,
        bundle: Bundle,
        request: Request,
        progress: list[Reply] | None = None,
        hidden: bool = False,
    ) -> Reply:
        """One request and its reply. A new caller gets the program loaded afresh.

        Only requests with equal keys share a worker, so what it learnt or broke for one key never
        touches another. A key starts with the submission. A worker that has seen hidden input is
        asked nothing that may be shown.
        """
        program = worker_key[0] if isinstance(worker_key, tuple) else worker_key
        if program is not self._program:
            self._program, self._confirmed = program, defaultdict(set)
        is_spoilt = self._is_spoilt and not self.remembers(caller)
        if worker_key != self._worker_key or is_spoilt or (self._has_seen_hidden and not hidden):
            self.dismiss()
            self._channel.start_worker()
        request = {**request, "fresh": not self.remembers(caller)}
        if bundle != self._bundle:
            news = _without_the_known(bundle, self._bundle)
            request = {**request, "bundle": news, "limits": self._limits, "fresh": True}
        self._caller, self._worker_key = caller, worker_key
        self._bundle, self._has_seen_hidden = bundle, hidden
        if request["fresh"]:
            self._history.clear()
        self._history.append(request)
        progress = [] if progress is None else progress
        try:
            reply = self._confirmed_reply(request, bundle, progress)
        except BaseException:
            self.dismiss()  # without a whole reply, the worker is not fit for another request
            raise
        self.work += _work_of(reply)
        self._is_spoilt = reply.is_spoilt
        if reply.stopped:
            self.dismiss()
        return reply

    def _is_in_doubt(self, replies: list[Reply]) -> bool:
        """Raises MachineFault if the machine is plainly to blame."""
        problems = [reply.problem for reply in replies if reply.problem]
        if not problems or self.isolation == "inline":
            return False
        check_disk(self._channel.folder)
        names = {name for problem in problems for name in (problem.kind, problem.name)}
        if names & {"memory", "MemoryError", "died"}:
            check_memory(self._memory_bytes)
        return not names.isdisjoint(_DOUBTFUL)

    def _confirmed_reply(self, request: Request, bundle: Bundle, progress: list[Reply]) -> Reply:
        """The first try gets little time. If its end is in doubt, a second try decides."""
        reply = self._channel.exchange(request, progress, patient=False)
        function, kind = request["function"], reply.problem.kind if reply.problem else ""
        if not self._is_in_doubt([*progress, reply]) or function in self._confirmed[kind]:
            return reply
        self._channel.start_worker()
        self._history[0] = {**self._history[0], "bundle": bundle, "limits": self._limits}
        for earlier in self._history[:-1]:
            if self._channel.exchange(earlier, [], patient=True).stopped:
                raise MachineFault("A call that had finished was stopped on a second try.")
        progress.clear()
        # A program that has used up this limit in full does not get it in full again.
        patient = kind not in ("cpu", "wait") or not self._confirmed[kind]
        reply = self._channel.exchange(self._history[-1], progress, patient)
        self._is_in_doubt([*progress, reply])  # for the faults that it raises
        if function and reply.problem and reply.stopped:
            self._confirmed[reply.problem.kind].add(function)
        return reply


def _work_of(reply: Reply) -> int:
    objects = len(reply.links) + len(reply.records)
    return _A_CALL + reply.work + _AN_OBJECT * objects + _A_NEW_WORKER * reply.stopped


def _without_the_known(bundle: Bundle, known: Bundle | None) -> Bundle:
    """An edit changes one statement, and the worker has the others."""
    old = dict(enumerate(known["statements"] if known else ()))
    statements = [
        (line, None if code is old.get(place, (0, None))[1] else code)
        for place, (line, code) in enumerate(bundle["statements"])
    ]
    return bundle | {"statements": statements}


def _open_channel(limits: Limits, secrets: list[Path]) -> "Channel | InlineChannel":
    # Imported here, since a browser has no processes and a grade needs no debugger.
    if (name := backend_name()) == "inline":
        from autograder.sandbox.inline import InlineChannel

        return InlineChannel()
    from autograder.sandbox.channel import Channel

    return Channel(name, limits, secrets)


def open_sandbox(assignment: Assignment) -> Sandbox:
    return Sandbox(assignment.course.settings.limits, [assignment.course.root])
