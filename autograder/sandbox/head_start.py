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


class Answer(NamedTuple):
    progress: list[Reply]
    reply: Reply


class _Run(NamedTuple):
    """One worker's requests, and its answers so far."""

    requests: list[Request]
    answers: list[Answer]


class HeadStart:
    """Has the channel to itself until `wait` or `abandon` returns."""

    def __init__(self, channel: Channel, script: list[list[Request]]) -> None:
        self._channel = channel
        self._runs = self._agreeing = [_Run(requests, []) for requests in script]
        self._news = threading.Condition()
        self._is_over = self._is_abandoned = False
        self._thread = threading.Thread(target=self._play, daemon=True)
        self._thread.start()

    def answer(self, request: Request, place: int) -> Answer | None:
        """To be asked for each request of one worker in turn, from place 0."""
        runs = self._agreeing if place else self._runs
        self._agreeing = [run for run in runs if run.requests[place : place + 1] == [request]]
        if not self._agreeing:
            return None
        answers = self._agreeing[0].answers
        with self._news:
            self._news.wait_for(lambda: place < len(answers) or self._is_over)
        return answers[place] if place < len(answers) else None

    def wait(self) -> None:
        self._thread.join()

    def abandon(self) -> None:
        self._is_abandoned = True
        while self._thread.is_alive():
            self._channel.cut_short()
            self._thread.join(0.05)

    def _play(self) -> None:
        try:
            with suppress(UserError):  # the first real request will meet it again
                all(map(self._play_run, self._runs))
            self._channel.hang_up()
        finally:
            self._is_over = True
            self._tell()

    def _play_run(self, run: _Run) -> bool:
        """False after a call that went wrong: the checks will then ask for other things."""
        self._channel.start_worker()
        self._channel.send(run.requests)
        for request in run.requests:
            progress: list[Reply] = []
            reply = self._channel.receive(request, progress)
            run.answers.append(Answer(progress, reply))
            self._tell()
            if reply.problem or reply.stopped or self._is_abandoned:
                return False
        return True

    def _tell(self) -> None:
        with self._news:
            self._news.notify()
