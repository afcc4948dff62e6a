"""Answering the grader's requests: load the program, call a function, say what happened."""

import _thread
import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import CodeType, FrameType
from typing import TYPE_CHECKING, Any, NoReturn

from . import scratch
from .console import Streams
from .heap import MOST_OBJECTS, Heap, plain_text
from .loading import LoadedProgram
from .memory import Census
from .proxies import perform
from .steps import Meter, stack_from, work_of
from .tracing import Trace
from .world import World

if TYPE_CHECKING:
    from .debugging import Debugger

Message = dict[str, Any]
Stack = list[tuple[FrameType, int]]

_SHOWN_FRAMES = 6
_MOST_DESCRIPTORS = 128
_NODES_AFTER_A_STOP = 300
_OUTPUT_AFTER_A_STOP = 1_000_000
_RESERVE_BYTES = 16_000_000
_set_recursion_limit = sys.setrecursionlimit
_to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class _SeenEnough(BaseException):
    """Ends a glance at a call, and spares the worker. If it is caught, the next limit is final."""


class Runner:
    def __init__(
        self,
        receive: Callable[[], Message],
        send: Callable[[bytes], None],
        leave: Callable[[], NoReturn],
        folder: str,
        debugger: "Debugger | None" = None,
    ) -> None:
        self._receive, self._send_bytes, self._leave, self._folder = receive, send, leave, folder
        self._console = Streams(self._stop, debugger.terminal if debugger else None)
        self._world = World(self._stop, lambda: self._program.line_of(sys._getframe()), debugger)
        self.stand_ins = self._world.stand_ins
        self._statements: list[tuple[int, CodeType]] = []
        self._heap = Heap({})
        self._census = Census()
        self._trace: Trace | None = None
        self._is_a_glance = False
        # Given back when memory runs out, to have room for the reply.
        self._reserve = bytes(_RESERVE_BYTES)

    def close(self) -> None:
        self._census.end()

    def answer(self, request: Message) -> None:
        self._request = request
        self._load_work = 0
        if "bundle" in request:
            self._statements = [
                (line, code or self._statements[place][1])
                for place, (line, code) in enumerate(request["bundle"]["statements"])
            ]
            self._program = LoadedProgram(request["bundle"] | {"statements": self._statements})
            self._limits = request["limits"]
            self._world.longest_sleep = self._limits["sleep_seconds"]
        for name, text in request["files"].items():
            scratch.put(os.path.join(self._folder, name), text.encode())
        if request["fresh"]:
            self._load()
        if request["function"] is None:
            self._send(
                {"value": ["tuple", self._program.function_names()], "work": self._load_work}
            )
        else:
            self._call()

    def _load(self) -> None:
        self._census.end()
        os.chdir(self._folder)
        self._world.reset()
        self._console.begin([], self._limits["output_bytes"])
        self._heap = Heap({})
        self._meter = Meter(self._limits["load_steps"], self._stop_loop, self._report_steps)
        self._program.load(self._run_statement)
        self._load_work = work_of(self._meter.used, self._console.output())
        self._renew_heap()

    def _renew_heap(self) -> None:
        self._heap = Heap(self._program.classes, self._call_back, self._program.own_classes)

    def _run_statement(
        self, line: int, code: CodeType, namespace: dict[str, Any]
    ) -> BaseException | None:
        probing = self._request["function"] is None
        if probing:
            self._send({"loading": line})
        try:
            exec(code, namespace)
        except BaseException as error:
            if probing:
                self._send({"loading": line, "problem": self._describe(error)})
            return error
        return None

    def _call(self) -> None:
        request = self._request
        # The objects of a class assignment were made by earlier calls, and all of them count.
        if request["memory"] and not self._program.own_classes:
            self._census.begin()
            self._renew_heap()  # the grader numbers its objects afresh
        try:
            arguments, keywords = self._unpack(request)
        except KeyError as missing:
            self._send({"problem": self._describe(NameError(f"name {missing} is not defined"))})
            return
        if request["memory"]:
            self._renew_heap()  # the old one would keep every node alive
        self._program.namespace.update(request["constants"])
        if request["seed"] is not None:
            self._world.seed(request["seed"], request["picks"])
            self._world.keeps_seed = True
        self._world.seeded_at = None
        most_bytes = min(request.get("output_bytes") or sys.maxsize, self._limits["output_bytes"])
        self._console.begin(request["typed"], most_bytes, request["steps"])
        if not request["memory"]:  # the log would keep nodes alive
            self._trace = Trace(self._program, request, self._heap, self._console.output)
        self._meter = Meter(request["steps"] + 1, self._stop_loop, self._report_steps)
        self._is_a_glance = request.get("is_a_glance", False)
        with _recursion_limit(request.get("depth", 0)):
            value, problem = self._attempt(request, arguments, keywords)
        self._is_a_glance, was_cut_off = False, problem and problem["kind"] != "error"
        # It may have ended while its loops were being watched.
        if self._meter.used > request["steps"] and not was_cut_off:
            self._stop("steps", _stack_at(self._meter.first_frame))
        self._reply(value, problem)

    def _unpack(self, request: Message) -> tuple[list[Any], dict[str, Any]]:
        return self._heap.unpack_call(request["arguments"], request["keywords"], request["records"])

    def _attempt(
        self, request: Message, arguments: list[Any], keywords: dict[str, Any]
    ) -> tuple[object, Message | None]:
        """What came back or was raised, and a description of the latter."""
        try:
            if request["operation"] == "import":
                return self._program.find(*arguments), None
            if request["operation"]:
                return perform(request["operation"], arguments, keywords), None
            return self._program.find(request["function"])(*arguments, **keywords), None
        except _SeenEnough as limit:
            return None, {"kind": str(limit)}
        except MemoryError as error:
            self._stop("memory", _stack_of(error))
        except BaseException as error:
            return error if isinstance(error, Exception) else None, self._describe(error)

    def _call_back(
        self, _: str, operation: str, arguments: tuple[Any, ...], keywords: dict[str, Any]
    ) -> Any:
        """Use an object of the check's. It may use the student's objects before it answers."""
        if operation == "count":
            return None
        room = self._request["room"]
        self._send({"callback": operation, **self._heap.pack_call(arguments, keywords, room)})
        while (request := self._receive())["operation"] not in ("return", "raise"):
            self.answer_within_call(request)
        (answer,), _keywords = self._unpack(request)
        if request["operation"] == "raise":
            raise answer
        return answer

    def answer_within_call(self, request: Message) -> None:
        value, problem = self._attempt(request, *self._unpack(request))
        (encoded,), records = self._heap.pack([value], request["room"])
        self._send({"value": encoded, "records": records, "problem": problem})

    def _reply(self, value: object, problem: Message | None, stopped: bool = False) -> None:
        # First, since its last lines may pass the limit, and that reply needs the trace.
        output = self._console.output()
        trace, self._trace = self._trace, None
        if trace is not None:
            trace.close()
        too_deep = isinstance(value, RecursionError)
        levels = too_deep * (self._request.get("depth") or sys.getrecursionlimit())
        reply: Message = {
            "problem": problem,
            "stopped": stopped,
            "is_spoilt": _thread._count() > 0 or _is_short_of_descriptors(),
            "unread": self._console.unread,
            "steps": self._meter.used,
            "work": self._load_work + work_of(self._meter.used, output, levels),
            "last_line": self._program.line_of(self._meter.first_frame),
            "seeded_at": self._world.seeded_at,
            "stderr": plain_text(self._console.errors()),
        }
        self._meter.first_frame = None  # its local variables are not the program's leak
        ran_away = stopped or too_deep
        reply |= self._objects(value, trace, ran_away, self._request["memory"] and not problem)
        if self._request["memory"]:
            self._renew_heap()
        self._send(reply, output[:_OUTPUT_AFTER_A_STOP] if stopped else output)

    def _objects(self, value: object, trace: Trace | None, ran_away: bool, count: bool) -> Message:
        alive = self._census.survivors(self._program) if count else []
        # Nodes that the program has dropped are sent too.
        nodes = [*(trace.nodes(ran_away) if trace else ()), *(node for node, _ in alive)]
        room = _NODES_AFTER_A_STOP if ran_away else MOST_OBJECTS if count else self._request["room"]
        (encoded,), records = self._heap.pack([value], room, also=nodes)
        number = self._heap.number_of
        return {
            "value": encoded,
            "records": records,
            "survivors": [(n, line) for node, line in alive if (n := number(node)) is not None],
            **(trace.report(number, ran_away) if trace else {}),
        }

    def _report_steps(self, steps: int) -> None:
        self._send({"running": True, "steps": steps})

    def _stop_loop(self, frame: FrameType, line: int) -> NoReturn:
        self._stop("steps", [*_stack_at(frame.f_back), (frame, line)])

    def _stop(self, kind: str, stack: Stack | None = None) -> NoReturn:
        """Report a limit and leave. No bare `except:` keeps the program going."""
        if self._is_a_glance and kind in ("steps", "output", "input"):
            self._is_a_glance = False
            raise _SeenEnough(kind)
        try:
            self._reserve = b""
            _set_recursion_limit(1_000_000)
            frames = self._frames(stack or _stack_at(sys._getframe()))
            self._reply(None, {"kind": kind, "frames": frames}, stopped=True)
        finally:
            self._leave()

    def _describe(self, error: BaseException) -> Message:
        try:
            text = plain_text(str(error), 300)
        except BaseException:
            text = ""
        frames = self._frames(_stack_of(error))
        return {"kind": "error", "name": type(error).__name__, "text": text, "frames": frames}

    def _frames(self, stack: Stack) -> list[tuple[str, int, str]]:
        own = [
            (self._program.own_files[frame.f_code.co_filename], line or 0, frame.f_code.co_name)
            for frame, line in stack
            if frame.f_code.co_filename in self._program.own_files
        ]
        return list(dict.fromkeys(own))[-_SHOWN_FRAMES:]

    def _send(self, message: Message, output: bytes = b"") -> None:
        self._send_bytes(_to_json(message).encode() + b"\n" + output)


def _is_short_of_descriptors() -> bool:
    try:
        os.close(lowest_free := os.open(os.devnull, os.O_RDONLY))
    except OSError:
        return True
    return lowest_free > _MOST_DESCRIPTORS


@contextmanager
def _recursion_limit(depth: int) -> Iterator[None]:
    """So many calls deeper than here. With 0 the limit is left to the program."""
    before = sys.getrecursionlimit()
    if depth:
        _set_recursion_limit(len(stack_from(sys._getframe())) + depth)
    try:
        yield
    finally:
        if depth:
            _set_recursion_limit(before)


def _stack_at(frame: FrameType | None) -> Stack:
    return [(outer, outer.f_lineno) for outer in stack_from(frame)]


def _stack_of(error: BaseException) -> Stack:
    stack, traceback = [], error.__traceback__
    while traceback is not None:
        stack.append((traceback.tb_frame, traceback.tb_lineno))
        traceback = traceback.tb_next
    return stack
