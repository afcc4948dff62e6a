"""A worker in this very process, for a student's debugger and for the browser.

It runs the same Runner, but it isolates nothing, and only steps limit it.
"""

import builtins
import os
import sys
from typing import TYPE_CHECKING, Any, NoReturn

from autograder.sandbox.faults import raise_if_machine_fault, scratch_folder
from autograder.sandbox.messages import Reply, Request
from autograder.sandbox.replies import decode_reply, stopped
from autograder.sandbox.turns import ProgramState
from autograder.sandbox.worker import scratch
from autograder.sandbox.worker.runner import Runner
from autograder.sandbox.worker.steps import REFILL, STEPS

if TYPE_CHECKING:
    from autograder.sandbox.worker.debugging import Debugger


class _Stopped(BaseException):
    """Unwinds the program, once its reply has been sent."""


class InlineChannel:
    """Has the methods of `Channel`. LINKDECK_DEBUG names the file that a debugger stops in."""

    isolation = "inline"

    def __init__(self) -> None:
        self.folder = scratch_folder()
        self._worker: _Worker | None = None
        self._debugger = None
        if path := os.environ.get("LINKDECK_DEBUG"):
            from autograder.sandbox.worker.debugging import Debugger

            self._debugger = Debugger(path, self._interrupt)

    def close(self) -> None:
        self.hang_up()
        if self._debugger:
            self._debugger.close()
        scratch.remove(self.folder)

    def hang_up(self) -> None:
        if self._worker is not None:
            self._worker.close()
        self._worker = None

    def start_worker(self) -> None:
        self.hang_up()
        scratch.empty(self.folder)
        self._worker = _Worker(self.folder, self._debugger)

    def exchange(self, request: Request, progress: list[Reply], patient: bool) -> Reply:
        assert self._worker is not None
        if self._debugger:
            request = {**request, "detail": ""}  # there is one trace function, and it is taken
            if "bundle" in request:
                request["bundle"] = self._debugger.with_real_paths(request["bundle"])
        return self._worker.answer(request, progress)

    def raise_if_suspended(self) -> None:
        """No limit here is one of time."""

    def _interrupt(self) -> NoReturn:
        assert self._worker is not None
        self._worker.interrupt()


class _Worker:
    def __init__(self, folder: str, debugger: "Debugger | None") -> None:
        self._runner = Runner(self._respond, self._take, self._leave, folder, debugger)
        self._state = ProgramState(self._runner.stand_ins, folder, self.interrupt)
        self._requests: list[Request] = []
        """Those under way. A check's answer to a callback may make further ones."""
        self._progress: list[Reply] = []
        self._reply = Reply()
        self._error: BaseException | None = None
        """To be raised in the grader, once the program has been unwound."""
        self._programs_depth = 0

    def close(self) -> None:
        self._runner.close()

    def answer(self, request: Request, progress: list[Reply]) -> Reply:
        answer = self._runner.answer_within_call if self._requests else self._runner.answer
        self._requests.append(request)
        self._progress, depth = progress, sys.getrecursionlimit()
        try:
            self._state.enter()
            sys.setrecursionlimit(max(depth, self._programs_depth))
            answer(dict(request))
        except _Stopped:
            pass
        except Exception as error:  # the program has broken what the runner needs
            raise_if_machine_fault(error)
            self._reply = stopped("died")
        finally:
            self._state.leave()
            self._programs_depth = sys.getrecursionlimit()
            sys.setrecursionlimit(depth)
            self._requests.pop()
        if self._error is not None:
            raise self._error
        return self._reply

    def interrupt(self, *_: object) -> NoReturn:
        self._error = KeyboardInterrupt()
        self._leave()

    def _take(self, message: bytes) -> None:
        self._leave_if_over()
        reply = decode_reply(message)
        if reply.loading is not None:
            self._progress.append(reply)
        elif not reply.running:
            self._reply = reply

    def _respond(self) -> Any:
        self._state.leave()
        try:
            answer = self._requests[-1]["respond"](self._reply)
        except BaseException as error:
            self._error = error
        self._state.enter()
        self._leave_if_over()
        return answer

    def _leave_if_over(self) -> None:
        if self._error is not None or self._reply.stopped:
            self._leave()

    def _leave(self) -> NoReturn:
        """The program may catch the exception, so each of its further steps raises it again."""
        vars(builtins).update({STEPS: (), REFILL: self._leave})
        raise _Stopped
