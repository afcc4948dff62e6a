"""Asking workers in advance, on another core, what they will probably be asked.

A worker's replies follow from its requests alone. So one that was given in advance may stand in
whenever all the requests up to it are the same, and no grade depends on this file.
"""

import threading
from contextlib import suppress
from typing import NamedTuple

from autograder.errors import UserError
from autograder.sandbox.channel import Channel
from autograder.sandbox.messages import Reply, Request


class Exchange(NamedTuple):
    request: Request
    reply: Reply


class HeadStart:
    """Has the channel to itself until `wait` or `abandon` returns."""

    def __init__(self, channel: Channel, script: list[list[Request]]) -> None:
        self._channel = channel
        self._runs: list[list[Exchange]] = []
        self._abandoned = False
        self._thread = threading.Thread(target=self._play, args=[script], daemon=True)
        self._thread.start()

    def wait(self) -> list[list[Exchange]]:
        """For each worker, all that it was asked and answered."""
        self._thread.join()
        return self._runs

    def abandon(self) -> None:
        self._abandoned = True
        while self._thread.is_alive():
            self._channel.cut_short()
            self._thread.join(0.05)

    def _play(self, script: list[list[Request]]) -> None:
        with suppress(UserError):  # the first real request will meet it again
            all(map(self._play_worker, script))
        self._channel.hang_up()

    def _play_worker(self, requests: list[Request]) -> bool:
        """False after a call that went wrong: the checks will then ask for other things."""
        self._channel.start_worker()
        self._channel.send(requests)
        self._runs.append([])
        for request in requests:
            reply = self._channel.receive(request)
            self._runs[-1].append(Exchange(request, reply))
            if reply.problem or reply.stopped or self._abandoned:
                return False
        return True
