"""The place where student code runs: one worker at a time, asked one thing at a time."""

from pathlib import Path
from typing import Any

from autograder.course.layout import Assignment
from autograder.course.settings import Limits
from autograder.sandbox.channel import Channel
from autograder.sandbox.messages import Reply, Request

Bundle = dict[str, Any]


class Sandbox:
    def __init__(self, limits: Limits, secrets: list[Path]) -> None:
        self._limits = {
            "load_steps": limits.steps["call"],
            "sleep_seconds": limits.sleep_seconds,
            "output_bytes": limits.output_kb * 1000,
        }
        self._channel = Channel(limits, secrets)
        self._worker_key: object = None
        self._caller: object = None
        self._bundle: Bundle | None = None
        self._has_threads = self._has_seen_hidden = False

    @property
    def isolation(self) -> str:
        return self._channel.isolation

    def close(self) -> None:
        self._channel.close()

    def dismiss(self) -> None:
        """Make sure that the next request meets a new worker."""
        self._channel.hang_up()
        self._caller = self._worker_key = self._bundle = None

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
        touches another. A worker that has seen hidden input is asked nothing that may be shown.
        """
        is_spoilt = self._has_threads and not self.remembers(caller)
        if worker_key != self._worker_key or is_spoilt or (self._has_seen_hidden and not hidden):
            self.dismiss()
            self._channel.start_worker()
        request = {**request, "fresh": not self.remembers(caller)}
        if bundle is not self._bundle:
            request = {**request, "bundle": bundle, "limits": self._limits, "fresh": True}
        # Until a whole reply is in, the worker is not fit for another request.
        self._caller = self._worker_key = None
        self._bundle, self._has_seen_hidden = bundle, hidden
        reply = self._channel.exchange(request, [] if progress is None else progress)
        self._has_threads = reply.threads > 0  # they would outlive a fresh load
        if not reply.stopped:
            self._caller, self._worker_key = caller, worker_key
        return reply


def open_sandbox(assignment: Assignment) -> Sandbox:
    return Sandbox(assignment.course.settings.limits, [assignment.course.root])
