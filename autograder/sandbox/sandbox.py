"""The place where student code runs: one worker at a time, asked one thing at a time."""

from pathlib import Path
from typing import Any, NamedTuple

from autograder.course.layout import Assignment
from autograder.course.settings import Limits
from autograder.sandbox.channel import Channel
from autograder.sandbox.head_start import HeadStart
from autograder.sandbox.messages import Reply, Request

Bundle = dict[str, Any]


class Asked(NamedTuple):
    """One worker's requests. The hidden ones came after the others."""

    purpose: Any
    public: list[Request]
    hidden: list[Request]


class Sandbox:
    def __init__(self, limits: Limits, secrets: list[Path]) -> None:
        self.log: list[Asked] | None = None
        """If it is a list, it gets an entry for each worker."""
        self._limits = {
            "load_steps": limits.steps["call"],
            "sleep_seconds": limits.sleep_seconds,
            "output_bytes": limits.output_kb * 1000,
        }
        self._channel = Channel(limits, secrets)
        self._purpose: object = None
        self._caller: object = None
        self._has_threads = self._has_seen_hidden = False
        self._head_start: HeadStart | None = None
        self._has_worker = False
        self._unsent: list[Request] = []
        """What the head start has answered in the name of a worker that is not yet started."""

    @property
    def isolation(self) -> str:
        return self._channel.isolation

    def close(self) -> None:
        if self._head_start is not None:
            self._head_start.abandon()
        self._channel.close()

    def dismiss(self) -> None:
        """Make sure that the next request meets a new worker."""
        if self._has_worker:
            self._channel.hang_up()
        self._has_worker, self._unsent = False, []
        self._caller = self._purpose = None

    def run_ahead(self, bundle: Bundle, script: list[list[Request]]) -> None:
        """Before any request: start on those that are likely, given for each worker."""
        opened = [[self._opening(first, bundle), *others] for first, *others in script]
        self._head_start = HeadStart(self._channel, opened)

    def remembers(self, caller: object) -> bool:
        """Whether the worker still holds the program as this caller left it."""
        return self._caller is caller

    def ask(
        self,
        caller: object,
        purpose: object,
        bundle: Bundle,
        request: Request,
        progress: list[Reply] | None = None,
        hidden: bool = False,
    ) -> Reply:
        """One request and its reply. A new caller gets the program loaded afresh.

        A worker serves one purpose, so what it learnt or broke for one never touches another.
        One that has seen hidden input is asked nothing that may be shown.
        """
        known = self.remembers(caller)
        is_spoilt = (self._has_threads and not known) or (self._has_seen_hidden and not hidden)
        new_worker = purpose != self._purpose or is_spoilt
        self._has_seen_hidden = hidden
        request = {**request, "fresh": new_worker or not known}
        if self.log is not None:
            self.log += [Asked(purpose, [], [])] * new_worker
            (self.log[-1].hidden if hidden else self.log[-1].public).append(request)
        if new_worker:
            self.dismiss()
            request = self._opening(request, bundle)
        # Until a whole reply is in, the worker is not fit for another request.
        self._caller = self._purpose = None
        progress = [] if progress is None else progress
        reply = self._given_in_advance(request, progress) or self._exchange(request, progress)
        self._has_threads = reply.threads > 0  # they would outlive a fresh load
        if not reply.stopped:
            self._caller, self._purpose = caller, purpose
        return reply

    def _opening(self, request: Request, bundle: Bundle) -> Request:
        return {**request, "bundle": bundle, "limits": self._limits}

    def _given_in_advance(self, request: Request, progress: list[Reply]) -> Reply | None:
        if self._has_worker or self._head_start is None:
            return None
        if (answer := self._head_start.answer(request, len(self._unsent))) is None:
            self._head_start.wait()
            return None
        self._unsent.append(request)
        progress += answer.progress
        return answer.reply

    def _exchange(self, request: Request, progress: list[Reply]) -> Reply:
        """A worker that joins late first does all that the head start did in its name."""
        if not self._has_worker:
            self._channel.start_worker()
            self._has_worker = True
        earlier, self._unsent = self._unsent, []
        self._channel.send([*earlier, request])
        for each in earlier:
            self._channel.receive(each, [])
        return self._channel.receive(request, progress)


def open_sandbox(assignment: Assignment) -> Sandbox:
    return Sandbox(assignment.course.settings.limits, [assignment.course.root])
