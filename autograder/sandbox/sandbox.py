"""The place where student code runs: one worker at a time, asked one thing at a time."""

from pathlib import Path
from typing import Any

from autograder.course.layout import Assignment
from autograder.course.settings import Limits
from autograder.sandbox.channel import Channel, Progress
from autograder.sandbox.head_start import Exchange, HeadStart
from autograder.sandbox.messages import Reply, Request

Bundle = dict[str, Any]


class Sandbox:
    def __init__(self, limits: Limits, secrets: list[Path]) -> None:
        self.log: list[tuple[Any, list[Request]]] | None = None
        """If it is a list, it gets each worker's purpose and requests."""
        self._limits = {
            "load_steps": limits.steps["call"],
            "sleep_seconds": limits.sleep_seconds,
            "output_bytes": limits.output_kb * 1000,
        }
        self._channel = Channel(limits, secrets)
        self._purpose: object = None
        self._caller: object = None
        self._has_threads = False
        self._head_start: HeadStart | None = None
        self._runs_so_far: list[list[Exchange]] = []
        """Those of the head start that agree with all that this worker has been asked."""
        self._unsent: list[Request] = []

    @property
    def isolation(self) -> str:
        return self._channel.isolation

    def close(self) -> None:
        if self._head_start is not None:
            self._head_start.abandon()
        self._channel.close()

    def dismiss(self) -> None:
        """Make sure that the next request meets a new worker."""
        self._runs_so_far = self._head_start.wait() if self._head_start else []
        self._unsent = []
        self._channel.hang_up()
        self._caller = self._purpose = None

    def run_ahead(self, bundle: Bundle, script: list[list[Request]]) -> None:
        """Start on the requests that are likely to come, given for each worker. Does not wait."""
        self.dismiss()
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
        progress: Progress | None = None,
    ) -> Reply:
        """One request and its reply. A new caller gets the program loaded afresh.

        A worker serves one purpose, so what it learnt or broke for one never touches another.
        """
        known = self.remembers(caller)
        new_worker = purpose != self._purpose or (self._has_threads and not known)
        request = {**request, "fresh": new_worker or not known}
        if self.log is not None:
            self.log += [(purpose, [])] * new_worker
            self.log[-1][1].append(request)
        if new_worker:
            self.dismiss()
            request = self._opening(request, bundle)
        # Until a whole reply is in, the worker is not fit for another request.
        self._caller = self._purpose = None
        reply = self._given_in_advance(request) or self._exchange(request, progress)
        self._has_threads = reply.threads > 0  # they would outlive a fresh load
        if not reply.stopped:
            self._caller, self._purpose = caller, purpose
        return reply

    def _opening(self, request: Request, bundle: Bundle) -> Request:
        return {**request, "bundle": bundle, "limits": self._limits}

    def _given_in_advance(self, request: Request) -> Reply | None:
        at = len(self._unsent)
        self._runs_so_far = [
            run for run in self._runs_so_far if at < len(run) and run[at].request == request
        ]
        if not self._runs_so_far:
            return None
        self._unsent.append(request)
        return self._runs_so_far[0][at].reply

    def _exchange(self, request: Request, progress: Progress | None) -> Reply:
        """A worker that joins late first does all that the head start did in its name."""
        if not self._channel.has_worker:
            self._channel.start_worker()
        earlier, self._unsent = self._unsent, []
        self._channel.send([*earlier, request])
        for each in earlier:
            self._channel.receive(each)
        return self._channel.receive(request, progress)


def open_sandbox(assignment: Assignment) -> Sandbox:
    return Sandbox(assignment.course.settings.limits, [assignment.course.root])
